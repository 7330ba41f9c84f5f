//! Each method against a plainer one.

use super::*;
use crate::algebra::set_bits;
use crate::random::Random;
use crate::search::punctuality::assert_stops_in_time;

fn system_of(checks: usize, cells: &[Vec<usize>]) -> Sparse {
    let mut system = Sparse::with_capacity(checks, cells.len(), 0);
    for cell in cells {
        system.push(cell.iter().copied());
    }
    system
}

/// Each cell is in a number of different checks from `sizes`.
fn random_system(checks: usize, cells: usize, sizes: &[usize], random: &mut Random) -> Sparse {
    let mut all: Vec<usize> = (0..checks).collect();
    let cell = |_| {
        random.shuffle(&mut all);
        all[..sizes[random.below(sizes.len())].min(checks)].to_vec()
    };
    system_of(checks, &Vec::from_iter((0..cells).map(cell)))
}

/// A cell between each two adjacent checks of a square, unless it is one of those `missing` in 8.
fn lattice(side: usize, missing: usize, random: &mut Random) -> Sparse {
    let across = (0..side * side).filter(|at| (at + 1) % side > 0);
    let down = (side..side * side).map(|at| vec![at - side, at]);
    let cells = across.map(|at| vec![at, at + 1]).chain(down);
    let cells = cells.filter(|_| !random.chance(missing, 8));
    system_of(side * side, &Vec::from_iter(cells))
}

fn sums(system: &Sparse, word: &[u8], modulus: u8) -> Vec<u8> {
    let mut sums = vec![0; system.equations()];
    for (cell, value) in (0..).zip(word) {
        for &check in system.equations_of(cell) {
            sums[check as usize] = (sums[check as usize] + value) % modulus;
        }
    }
    sums
}

fn scrambled(system: &Sparse, one_in: usize, random: &mut Random) -> Vec<u8> {
    let word = (0..system.unknowns()).map(|_| random.chance(1, one_in).into());
    sums(system, &Vec::from_iter(word), 2)
}

/// The weight of the lightest word for every set of odd checks, by a breadth-first search.
fn all_weights(system: &Sparse) -> Vec<Option<u64>> {
    let (mut weights, mut queue) = (vec![None; 1 << system.equations()], vec![(0, 0)]);
    weights[0] = Some(0);
    let mut next = 0;
    while let Some(&(odd, weight)) = queue.get(next) {
        next += 1;
        for cell in 0..system.unknowns() as u32 {
            let checks = system.equations_of(cell).iter();
            let odd: usize = checks.fold(odd, |odd, check| odd ^ 1 << check);
            if weights[odd].is_none() {
                weights[odd] = Some(weight + 1);
                queue.push((odd, weight + 1));
            }
        }
    }
    weights
}

#[track_caller]
fn proven(decoded: Decoded, system: &Sparse, parities: &[u8]) -> u64 {
    let Decoded::Solved(best) = decoded else {
        panic!("no solution was found");
    };
    assert_eq!(sums(system, &best.word, 2), parities);
    assert_eq!((best.count, best.stop), (total(&best.word), None));
    assert_eq!(best.count, best.lower_bound);
    best.count
}

#[test]
fn small_systems_agree_with_a_search_of_every_right_hand_side() {
    let (mut random, budget) = (Random::new(20), Budget::default());
    let sizes: [&[usize]; 5] = [&[2], &[0, 1, 2, 2, 2, 2], &[3], &[1, 2, 3, 4], &[2, 4]];
    for sizes in sizes.repeat(30) {
        let checks = random.between(1, 11);
        let system = random_system(checks, random.between(1, 24), sizes, &mut random);
        let (decoder, weights) = (Decoder::new(system.clone()), all_weights(&system));
        let rank = weights.iter().flatten().count().ilog2() as usize;
        assert!(decoder.rank().is_none_or(|known| known == rank));
        for _ in 0..12 {
            let (odd, mut parities) = (random.below(1 << checks), vec![0; checks]);
            set_bits(odd as u64).for_each(|check| parities[check] = 1);
            match (decoder.lightest(&parities, 22, &budget), weights[odd]) {
                (decoded, Some(weight)) => assert_eq!(proven(decoded, &system, &parities), weight),
                (Decoded::Unsolvable(marked), None) => {
                    assert_eq!(Modulus::new(2).dot(&marked, &parities), 1);
                    assert!(!sums(&system.transposed(), &marked, 2).contains(&1));
                }
                (decoded, None) => assert!(matches!(decoded, Decoded::Unknown { .. })),
            }
        }
    }
}

/// The lightest way to pair up the odd checks by shortest paths, over every subset of them.
fn by_every_pairing(system: &Sparse, odd: &[usize]) -> u64 {
    let members = system.transposed();
    let distances_from = |&start: &usize| {
        let mut distances = vec![u64::from(u32::MAX); system.equations()];
        let mut queue = std::collections::VecDeque::from([(start as u32, 0)]);
        while let Some((check, distance)) = queue.pop_front() {
            if distance < distances[check as usize] {
                distances[check as usize] = distance;
                let cells = members.equations_of(check).iter();
                let near = cells.flat_map(|&cell| system.equations_of(cell));
                queue.extend(near.map(|&other| (other, distance + 1)));
            }
        }
        distances
    };
    let distances: Vec<_> = odd.iter().map(distances_from).collect();
    let mut lightest = vec![0];
    for set in 1..1_usize << odd.len() {
        let (first, rest) = (set.trailing_zeros() as usize, set & (set - 1));
        let with = |other: usize| distances[first][odd[other]] + lightest[rest ^ 1 << other];
        let least = set_bits(rest as u64).map(with).min();
        lightest.push(least.unwrap_or(u32::MAX.into()));
    }
    lightest[lightest.len() - 1]
}

#[test]
fn matching_agrees_with_trying_every_pairing() {
    let (mut random, budget) = (Random::new(21), Budget::default());
    for round in 0..300 {
        let system = lattice(random.between(4, 24), round % 3, &mut random);
        let mut odd: Vec<usize> = (0..system.equations()).collect();
        random.shuffle(&mut odd);
        odd.truncate(12);
        let mut parities = vec![0; system.equations()];
        odd.iter().for_each(|&check| parities[check] = 1);
        let expected = by_every_pairing(&system, &odd);
        match Decoder::new(system.clone()).lightest(&parities, 0, &budget) {
            Decoded::Unsolvable(_) => assert!(expected >= u32::MAX.into()),
            decoded => assert_eq!(proven(decoded, &system, &parities), expected),
        }
    }
}

/// Deep blossoms need large graphs. There the proof is the check: the flood asserts that no two
/// regions overlap, and the word must weigh what their widths add up to.
#[test]
fn matching_meets_its_bound_on_large_graphs() {
    let (mut random, budget) = (Random::new(22), Budget::default());
    for round in 0..120 {
        let system = match round % 4 {
            0 => random_system(200, 300, &[2], &mut random),
            1 => random_system(200, 300, &[1, 2, 2, 2, 2, 2, 2, 2, 2, 2], &mut random),
            _ => lattice(40, round % 3, &mut random),
        };
        let decoder = Decoder::new(system.clone());
        for one_in in [2, 7, 20] {
            let parities = scrambled(&system, one_in, &mut random);
            proven(decoder.lightest(&parities, 0, &budget), &system, &parities);
        }
    }
}

/// A triangle of hexagons, with a check in each and a cell at each corner.
fn color_code(distance: isize) -> Sparse {
    let points = (0..=3 * (distance - 1) / 2).flat_map(|row| (0..=row).map(move |it| (row, it)));
    let (faces, corners): (Vec<_>, Vec<_>) = points.partition(|(row, it)| (row + it) % 3 == 2);
    let steps = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, -1)];
    let around = |&(row, column): &(isize, isize)| {
        let near = steps.map(|(down, right)| faces.binary_search(&(row + down, column + right)));
        near.into_iter().flatten().collect()
    };
    system_of(faces.len(), &Vec::from_iter(corners.iter().map(around)))
}

#[test]
fn the_trellis_and_the_cover_agree_on_color_codes() {
    let (mut random, budget, system) = (Random::new(23), Budget::default(), color_code(11));
    let (decoder, nullity) = (Decoder::new(system.clone()), 46);
    let (cover, mut past_the_first_turn) = (Cover::new(system.clone(), Modulus::new(2)), 0);
    for one_in in [2, 6, 12].repeat(10) {
        let parities = scrambled(&system, one_in, &mut random);
        let alone = |time| cover.first(&parities, &mut 0, None, time, &budget).unwrap();
        past_the_first_turn += usize::from(alone(FIRST_TURN).is_none());
        let decoded = decoder.lightest(&parities, nullity, &budget);
        let expected = total(&alone(f64::MAX).unwrap());
        assert_eq!(proven(decoded, &system, &parities), expected);
    }
    assert!(past_the_first_turn >= 10, "{past_the_first_turn}");
}

#[test]
fn the_cover_finds_the_least_lightest_word_for_any_modulus() {
    let mut random = Random::new(24);
    for modulus in [2_u8, 3, 4, 6].repeat(25) {
        let cells = 5000_u32.ilog(modulus.into());
        let system = random_system(5, cells as usize, &[1, 2, 3], &mut random);
        let word_of = |number: u32| {
            let digit = |cell| number / u32::from(modulus).pow(cell) % u32::from(modulus);
            Vec::from_iter((0..cells).map(|cell| digit(cell) as u8))
        };
        let all = 0..u32::from(modulus).pow(cells);
        let start = word_of(random.below(all.len()) as u32);
        let goals = sums(&system, &start, modulus);
        let solutions = all
            .map(word_of)
            .filter(|it| sums(&system, it, modulus) == goals);
        let expected = solutions.map(|word| (total(&word), word)).min();
        let mut best = Lightest::unproven(start.clone(), total(&start), 0, Stop::GaveUp);
        let cover = Cover::new(system, Modulus::new(modulus.into()));
        cover.least(&goals, &mut best, &Budget::default()).unwrap();
        assert_eq!((Some((best.count, best.word)), best.stop), (expected, None));
    }
}

#[test]
fn a_stopped_matching_gives_a_solution_and_a_true_bound() {
    let mut random = Random::new(25);
    let system = lattice(40, 0, &mut random);
    let (parities, decoder) = (
        scrambled(&system, 2, &mut random),
        Decoder::new(system.clone()),
    );
    let whole = decoder.lightest(&parities, 0, &Budget::default());
    let fewest = proven(whole, &system, &parities);
    let spent = Budget::default().with_time_limit(std::time::Duration::ZERO);
    let Decoded::Solved(best) = decoder.lightest(&parities, 0, &spent) else {
        panic!("the spanning forest always gives a solution");
    };
    assert_eq!(sums(&system, &best.word, 2), parities);
    assert!((best.lower_bound..=best.count).contains(&fewest) && best.stop == Some(Stop::Time));
}

#[test]
fn a_long_search_stops_in_time() {
    let system = color_code(45);
    let parities = scrambled(&system, 2, &mut Random::new(26));
    let decoder = Decoder::new(system);
    assert_stops_in_time(|budget| match decoder.lightest(&parities, 760, budget) {
        Decoded::Solved(best) => best.stop,
        _ => budget.check().err(),
    });
}
