//! Every method against a plainer one, on codes that come from no game.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::information_sets::InformationSets;
use super::walsh_hadamard::Scope;
use super::*;
use crate::algebra::Sparse;
use crate::random::Random;
use crate::search::Checkpoint;

fn noise(cells: usize, one_in: usize, random: &mut Random) -> Word {
    Word::from_fn(cells, |_| random.chance(1, one_in))
}

fn reduced(start: &Word, kernel: &[Word]) -> Code {
    Code::reduced(start, kernel, &Budget::default()).unwrap()
}

/// The word that `method` proves, starting from nothing better than the code's start.
fn proven_by(code: &Code, method: impl FnOnce(&mut Minimum) -> Result<(), Stop>) -> Word {
    let mut least = Minimum::starting_at(code.start.clone());
    method(&mut least).unwrap();
    assert!(least.proven);
    assert_eq!(
        (least.count, least.lower_bound),
        (least.word.count_ones(), least.count)
    );
    least.word
}

fn every_word(code: &Code) -> Vec<Word> {
    (0..1 << code.dimension())
        .map(|z| code.solution(z))
        .collect()
}

/// Sums every subset of the kernel, and compares cell by cell.
fn by_every_subset(start: &Word, kernel: &[Word]) -> Word {
    let all = every_word(&Code {
        start: start.clone(),
        basis: kernel.to_vec(),
    });
    let fewest = all.iter().map(Word::count_ones).min();
    let lightest = all
        .into_iter()
        .filter(|word| Some(word.count_ones()) == fewest);
    lightest
        .min_by_key(|word| word.values(word.capacity()))
        .unwrap()
}

fn by_the_transform(code: &Code) -> Word {
    proven_by(code, |least| {
        walsh_hadamard::search(code, Scope::Whole, least, &Budget::default())
    })
}

/// A code whose start has no cell outside its support, as the driver hands them to a method.
fn part(start: &Word, kernel: &[Word]) -> Code {
    let mut code = reduced(start, kernel);
    code.start = code.start.restricted(&code.support());
    code
}

#[test]
fn random_codes_agree_with_trying_every_subset() {
    let (mut random, budget) = (Random::new(10), Budget::default());
    for _ in 0..300 {
        let (cells, one_in) = (random.between(1, 280), [2, 8, 40][random.below(3)]);
        let kernel: Vec<_> = (0..random.below(12))
            .map(|_| noise(cells, one_in, &mut random))
            .collect();
        let start = noise(cells, random.between(2, 4), &mut random);
        let expected = by_every_subset(&start, &kernel);
        let least = lightest(start, &kernel, &(), 0, &budget);
        assert_eq!((&least.word, least.stop), (&expected, None));
        assert_eq!(
            (least.count, least.lower_bound),
            (expected.count_ones(), least.count)
        );
    }
}

#[test]
fn information_sets_keep_a_true_bound_and_reach_the_same_proof() {
    let (mut random, budget) = (Random::new(11), Budget::default().with_threads(2));
    for _ in 0..200 {
        let cells = random.between(12, 120);
        let kernel: Vec<_> = (0..random.between(2, 10))
            .map(|_| noise(cells, 2, &mut random))
            .collect();
        let code = reduced(&noise(cells, random.between(2, 9), &mut random), &kernel);
        let expected = by_every_subset(&code.start, &kernel);
        let found = proven_by(&code, |least| {
            let mut sets = InformationSets::new(&code, usize::MAX, least, &budget)?;
            while !least.proven {
                assert!(least.lower_bound <= expected.count_ones());
                sets.advance(&code, least, &budget)?;
            }
            Ok(())
        });
        assert_eq!(found, expected);
    }
}

/// Cells in classes by their remainder, each of which depends on only some of the dimensions.
struct Interleaved {
    cells: usize,
    classes: usize,
}

impl Interleaved {
    fn kernel(&self, dimension: usize, rank: usize, random: &mut Random) -> Vec<Word> {
        let mut kernel = vec![Word::zeros(self.cells); dimension];
        for class in self.classes() {
            for _ in 0..rank {
                let pattern = noise(self.cells, 2, random).restricted(&class);
                kernel
                    .iter_mut()
                    .filter(|_| random.chance(1, 2))
                    .for_each(|word| word.xor(&pattern));
            }
        }
        kernel
    }
}

impl Structure for Interleaved {
    fn classes(&self) -> Vec<Word> {
        (0..self.classes)
            .map(|class| Word::from_fn(self.cells, |cell| cell % self.classes == class))
            .collect()
    }

    fn partitions(&self) -> Vec<Vec<u32>> {
        vec![
            (0..self.cells)
                .map(|cell| (cell % self.classes) as u32)
                .collect(),
        ]
    }
}

#[test]
fn blocks_bound_a_code_by_the_sum_of_their_own_minima() {
    let mut random = Random::new(17);
    for _ in 0..40 {
        let structure = Interleaved {
            cells: 300,
            classes: random.between(2, 6),
        };
        let code = part(
            &noise(300, 2, &mut random),
            &structure.kernel(9, 5, &mut random),
        );
        let (all, mut least) = (every_word(&code), Minimum::starting_at(code.start.clone()));
        let own = |class: &Word| {
            all.iter()
                .map(|word| word.restricted(class).count_ones())
                .min()
                .unwrap()
        };
        blocks::raise_bound(&code, &structure, |_| true, &mut least, &Budget::default()).unwrap();
        assert_eq!(
            least.lower_bound,
            structure.classes().iter().map(own).sum::<u64>()
        );
    }
}

#[test]
fn parity_classes_agree_with_the_transform() {
    let (mut random, mut searched) = (Random::new(12), 0);
    for round in 0..60 {
        let (classes, rank) = [(4, 10), (4, 12), (8, 5)][round % 3];
        let structure = Interleaved {
            cells: random.between(300, 900),
            classes,
        };
        let kernel = structure.kernel(rank * classes / 2, rank, &mut random);
        let code = part(&noise(structure.cells, 2, &mut random), &kernel);
        let budget = Budget::default().with_threads(1 + round % 2);
        let Some(classes) = ParityClasses::new(&code, &structure, &budget).unwrap() else {
            continue;
        };
        let expected = by_the_transform(&code);
        for halves in [4, 8, 16, 32, 64] {
            assert_eq!(
                proven_by(&code, |least| classes.search_from(
                    halves,
                    1 << 20,
                    least,
                    &budget
                )),
                expected
            );
        }
        searched += 1;
    }
    assert!(searched >= 3, "only {searched} codes had classes");
}

#[test]
fn a_deepened_search_goes_on_from_its_checkpoint() {
    let (mut random, mut resumed) = (Random::new(19), 0);
    for _ in 0..20 {
        let structure = Interleaved {
            cells: random.between(300, 900),
            classes: 4,
        };
        let kernel = structure.kernel(20, 10, &mut random);
        let code = part(&noise(structure.cells, 2, &mut random), &kernel);
        let Some(classes) = ParityClasses::new(&code, &structure, &Budget::default()).unwrap()
        else {
            continue;
        };
        // A run from saved notes, on a clock that ticks when it is read. It gives the ticks it took.
        let run = |saved: &[u8], most_halves, limit: u64| {
            let (checkpoint, ticks) = (Checkpoint::new(0), Arc::new(AtomicU64::new(0)));
            checkpoint.restore(saved).unwrap();
            let counter = ticks.clone();
            let budget = Budget::default()
                .with_clock(move || Duration::from_micros(counter.fetch_add(1, Relaxed)))
                .with_time_limit(Duration::from_micros(limit))
                .with_checkpoint(checkpoint.clone());
            let mut least = Minimum::starting_at(code.start.clone());
            least.resume(&code, &budget);
            let ended = classes.search_from(4, most_halves, &mut least, &budget);
            (ended, least, checkpoint.to_bytes(), ticks.load(Relaxed))
        };
        let (nothing, endless) = (Checkpoint::new(0).to_bytes(), 1 << 40);
        let (_, shallow, _, before_deepening) = run(&nothing, 4, endless);
        let (_, _, _, whole) = run(&nothing, 1 << 20, endless);
        assert!(!shallow.proven);
        let expected = by_the_transform(&code);
        for eighths in 1..8 {
            let limit = before_deepening + (whole - before_deepening) * eighths / 8;
            let (ended, stopped, saved, _) = run(&nothing, 1 << 20, limit);
            assert_eq!(ended, Err(Stop::Time));
            assert!(stopped.lower_bound <= expected.count_ones());
            let (ended, least, _, rest) = run(&saved, 1 << 20, endless);
            assert_eq!(
                (ended, least.proven, &least.word),
                (Ok(()), true, &expected)
            );
            assert!(rest < whole, "the first run's work was not kept");
            resumed += 1;
        }
    }
    assert!(resumed >= 7, "no code had classes");
}

/// Sparse checks on a band, and their kernel by plain elimination.
fn banded_code(cells: usize, checks: usize, random: &mut Random) -> (Sparse, Vec<Word>) {
    let (mut system, mut kernel) = (Sparse::with_capacity(checks, cells, 0), Vec::new());
    let mut rows: Vec<(Word, Word)> = Vec::new();
    for cell in 0..cells {
        let near = cell * checks / cells;
        let mut column = Word::from_fn(checks, |check| {
            check == near || check.abs_diff(near) < 4 && random.chance(1, 4)
        });
        system.push(column.ones());
        let mut sum = Word::from_fn(cells, |other| other == cell);
        for (known, its_sum) in &rows {
            if column.get(known.first_set().unwrap()) {
                column.xor(known);
                sum.xor(its_sum);
            }
        }
        match column.first_set() {
            Some(_) => rows.push((column, sum)),
            None => kernel.push(sum),
        }
    }
    (system, kernel)
}

#[test]
fn the_trellis_agrees_with_the_transform() {
    let (mut random, mut proven) = (Random::new(18), 0);
    for _ in 0..150 {
        let checks = random.between(10, 40);
        let cells = checks + random.between(12, 20);
        let (system, kernel) = banded_code(cells, checks, &mut random);
        let mut code = reduced(&noise(cells, 2, &mut random), &kernel);
        code.start = code.start.restricted(&code.support());
        let (expected, mut least) = (
            by_the_transform(&code),
            Minimum::starting_at(code.start.clone()),
        );
        by_checks::search(
            &code,
            &system,
            f64::INFINITY,
            &mut least,
            &Budget::default(),
        )
        .unwrap();
        assert!(least.lower_bound <= expected.count_ones());
        assert!(!least.proven || least.word == expected);
        proven += usize::from(least.proven);
    }
    assert!(proven > 140);
}

#[test]
fn the_symmetric_words_are_exactly_those_that_a_motion_keeps() {
    let mut random = Random::new(16);
    let mirrored = |word: &Word| Word::from_fn(20, |cell| word.get(19 - cell));
    for _ in 0..100 {
        let mut kernel: Vec<_> = (0..5).map(|_| noise(20, 2, &mut random)).collect();
        kernel.extend(kernel.clone().iter().map(mirrored));
        let mut start = noise(20, 2, &mut random);
        if random.chance(1, 2) {
            start.unite(&mirrored(&start));
        }
        let code = reduced(&start, &kernel);
        let expected: Vec<_> = every_word(&code)
            .into_iter()
            .filter(|word| *word == mirrored(word))
            .collect();
        let fixed = symmetric::fixed_by(mirrored, &code, &Budget::default()).unwrap();
        assert_eq!(fixed.as_ref().map(every_word).unwrap_or_default(), expected);
    }
}
