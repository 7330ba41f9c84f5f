//! The analysis against brute force and published tables.

use std::collections::HashSet;

use super::*;
use crate::grid::Size;
use crate::lights::tests::samples::{brute_force, game_of_size, small_game};
use crate::lights::{Pattern, Rules};
use crate::random::Random;

fn analysis(size: &str, rules: &Rules) -> Analysis {
    let game = Game::new(size.parse().unwrap(), rules.clone()).unwrap();
    game.analyze(&AnalyzeOptions::default(), &Budget::default())
        .unwrap()
}

/// Every sum of the patterns.
fn span(patterns: &[Grid], cells: usize, colors: u16) -> HashSet<Vec<u8>> {
    let mut members = HashSet::from([vec![0; cells]]);
    for pattern in patterns.iter().map(Grid::values) {
        for mut member in members.clone() {
            for _ in 1..colors {
                for (value, &more) in member.iter_mut().zip(&pattern) {
                    *value = ((u16::from(*value) + u16::from(more)) % colors) as u8;
                }
                members.insert(member.clone());
            }
        }
    }
    members
}

#[test]
fn small_games_match_brute_force() {
    let mut random = Random::new(1);
    for _ in 0..500 {
        let game = small_game(&mut random, 1 << 12);
        let (goal, rules, colors) = (game.goal(), game.rules(), u128::from(game.rules().colors()));
        let least = brute_force(&game);
        let worst = least.values().map(|found| found.0).max().unwrap();
        let mut boards = vec![0; worst as usize + 1];
        least
            .values()
            .for_each(|found| boards[found.0 as usize] += 1);
        let found = game
            .analyze(&AnalyzeOptions::default(), &Budget::default())
            .unwrap();
        assert_eq!(
            (found.worst_case, found.distribution),
            (Some(worst), Some(boards)),
            "{rules:?}"
        );
        let one_in = dimensions(&game, &Budget::default())
            .unwrap()
            .one_in
            .get()
            .unwrap();
        assert_eq!(
            least.len() as u128 * one_in,
            colors.pow(goal.light_count() as u32)
        );

        let patterns = game.quiet_patterns(usize::MAX, &Budget::default()).unwrap();
        assert_eq!(patterns.len(), found.nullity, "{rules:?}");
        assert!(
            patterns
                .iter()
                .all(|pattern| game.after(&goal, pattern) == goal)
        );
        let quiet = span(&patterns, game.switches().cells() as usize, rules.colors());
        let grids = colors.pow(game.switch_count() as u32);
        assert_eq!((quiet.len() * least.len()) as u128, grids, "{rules:?}");
    }
}

#[test]
fn the_groups_agree_with_the_tables() {
    let (mut random, budget) = (Random::new(2), Budget::default());
    let mut games: Vec<Game> = (0..300).map(|_| small_game(&mut random, 1 << 14)).collect();
    games.extend(
        ["4x4", "5x5"].map(|size| Game::new(size.parse().unwrap(), Rules::default()).unwrap()),
    );
    let mut compared = 0;
    for game in games {
        let nullity = dimensions(&game, &budget).unwrap().nullity;
        let census = Census::new(&game, nullity, &budget).unwrap().unwrap();
        let tables = census.tables(&budget).unwrap().unwrap();
        for (part, table) in census.parts.iter().zip(tables) {
            let (members, colors) = (part.members(1 << 16).unwrap(), part.colors());
            let Some(groups) = groups::Groups::new(&worst_case::by_switch(part, &members), colors)
            else {
                continue;
            };
            let fewest = |presses: &[u8]| {
                let weight = |member: &Vec<u8>| {
                    let sums = presses.iter().zip(member);
                    sums.map(|(&a, &b)| (u64::from(a) + u64::from(b)) % u64::from(colors))
                        .sum::<u64>()
                };
                members.iter().map(weight).min().unwrap()
            };
            let find = |count| groups.find(count, &mut { u64::MAX }, &budget).unwrap();
            let (boards, hardest) = groups.count_boards(&budget).unwrap();
            assert_eq!(boards, table.boards, "{game:?}");
            assert_eq!(fewest(&hardest), table.worst(), "{game:?}");
            assert_eq!(fewest(&find(table.worst()).unwrap()), table.worst());
            assert_eq!(find(table.worst() + 1), None, "{game:?}");
            compared += 1;
        }
    }
    assert!(compared > 100, "only {compared} parts");
}

#[test]
fn quiet_patterns_are_no_more_than_the_nullity_where_a_prime_divides_the_colours_twice() {
    let (mut random, budget) = (Random::new(2), Budget::default());
    let mut redundant = 0;
    for round in 0..300 {
        let size = Size::new(random.between(2, 7), random.between(2, 7)).unwrap();
        let game = game_of_size(&mut random, size, [4, 8, 12, 9][round % 4], 40);
        let (goal, rules) = (game.goal(), game.rules());
        let space = elimination::kernel(&game, &budget).unwrap();
        redundant += usize::from(space.generator_count() > space.nullity());
        let patterns = game.quiet_patterns(usize::MAX, &budget).unwrap();
        assert_eq!(patterns.len(), space.nullity());
        assert!(
            patterns
                .iter()
                .all(|pattern| game.after(&goal, pattern) == goal)
        );
        let factors = space
            .kernel_size()
            .map(|(ring, power)| u64::from(ring.prime).saturating_pow(power as u32));
        let members = factors.fold(1, u64::saturating_mul);
        if members < 500 {
            let quiet = span(&patterns, game.switches().cells() as usize, rules.colors());
            assert_eq!(quiet.len() as u64, members);
        }
    }
    assert!(redundant > 0);
}

#[test]
fn closed_forms_agree_with_the_sweep() {
    let wraps = [Wrap::None, Wrap::Rows, Wrap::Columns, Wrap::Both];
    let rooks = Rules::default().with_pattern(Pattern::Lines).without_self();
    let games = wraps.map(|wrap| (Rules::default().with_wrap(wrap), 20));
    for (rules, longest) in games.into_iter().chain([(rooks, 6)]) {
        for corner in Size::new(longest, longest).unwrap().positions() {
            let size = Size::new(corner.row + 1, corner.column + 1).unwrap();
            let (game, budget) = (Game::new(size, rules.clone()).unwrap(), Budget::default());
            let swept = elimination::kernel(&game, &budget).unwrap().nullity();
            assert_eq!(
                dimensions(&game, &budget).unwrap().nullity,
                swept,
                "{size} {rules:?}"
            );
        }
    }
}

#[test]
fn published_nullities_are_reproduced() {
    let torus = Rules::default().with_wrap(Wrap::Both);
    assert_eq!(analysis("720x720", &torus).nullity, 192);
    assert_eq!(analysis("27x27", &torus).nullity, 4);
    let large = analysis("16319x16319", &Rules::default());
    assert_eq!(
        (large.nullity, large.solvable_share),
        (9086, "1/2^9086".into())
    );
}

#[test]
fn the_classic_board_has_the_published_distribution() {
    let boards = [
        1, 25, 300, 2300, 12650, 53130, 176_176, 467_104, 982_335, 1_596_279, 1_935_294, 1_684_446,
        1_004_934, 383_670, 82614, 7350,
    ];
    assert_eq!(
        analysis("5x5", &Rules::default()).distribution.unwrap(),
        boards
    );
}

#[test]
fn without_quiet_patterns_every_press_grid_is_a_board_of_its_own() {
    let boards = analysis("10x10", &Rules::default()).distribution.unwrap();
    assert_eq!(
        (boards.len(), boards[2], boards.iter().sum()),
        (101, 4950, 1u128 << 100)
    );
    let large = analysis("1000x1000", &Rules::default());
    assert_eq!(
        (large.worst_case, large.distribution),
        (Some(1_000_000), None)
    );
}

#[test]
fn a_stopped_analysis_keeps_the_nullity() {
    let rules = Rules::default()
        .with_pattern(crate::lights::Pattern::Lines)
        .without_self();
    let spent = Budget::default().with_time_limit(std::time::Duration::ZERO);
    let analysis = Game::new("4x5".parse().unwrap(), rules)
        .unwrap()
        .analyze(&AnalyzeOptions::default(), &spent)
        .unwrap();
    assert!(analysis.stop == Some(Stop::Time) && analysis.worst_case.is_none());
    assert_eq!(analysis.nullity, 12);
}

#[test]
fn counting_the_boards_of_lit_only_play_keeps_to_the_memory_limit() {
    let game = Game::new("4x5".parse().unwrap(), Rules::default().lit_only()).unwrap();
    let budget = Budget::default().with_memory(300_000);
    let analysis = game.analyze(&AnalyzeOptions::default(), &budget).unwrap();
    assert_eq!(
        (analysis.stop, analysis.distribution),
        (Some(Stop::Memory), None)
    );
}
