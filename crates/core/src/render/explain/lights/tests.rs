use gridmend_messages::{Language, Wording};

use crate::lights::{Board, Game, Graph, Rules, SolveOptions, Target, Wiring, Wrap};
use crate::render::explain::Explanation;
use crate::{Budget, Position, Random, Size};

fn explained(board: &Board, rules: &Rules, any: bool, ones_dark: bool) -> Explanation {
    let game = Game::for_board(board, rules.clone()).unwrap();
    let options = SolveOptions {
        any,
        ..SolveOptions::default()
    };
    let answer = game
        .solve_with(board, &options, &Budget::default())
        .unwrap();
    game.explain(board, &answer, ones_dark).unwrap()
}

/// Every run of white space as one space, so that wrapping does not matter.
fn flowed(text: &impl ToString) -> String {
    text.to_string()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn assert_says(board: &Board, rules: &Rules, phrases: &[&str]) {
    let text = flowed(&explained(board, rules, false, false));
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in {text}");
    }
}

fn all_on(side: usize) -> Board {
    Board::all_on(Size::new(side, side).unwrap()).unwrap()
}

#[test]
fn a_small_board_is_explained_from_its_first_row_to_its_proof() {
    let phrases = [
        "left over ● · ●",
        "column 1 · ● ● <- press column 2 ● ● ● column 3 ● ● · <- press",
        "Row 1 is still lit in column 2, so in row 2 press the same.",
        "with 5 presses, is the only one",
    ];
    assert_says(&all_on(3), &Rules::default(), &phrases);
}

#[test]
fn a_single_row_is_not_chased_down_and_presses_below_holes_are_not_called_forced() {
    let plain = Rules::default();
    let phrases = ["no row below", "press columns 1 and 3"];
    assert_says(&"O#OO".parse().unwrap(), &plain, &phrases);
    let phrase = "so in row 2 press the same. Below the holes, step 1 adds column 2.";
    assert_says(&"O_O/#O#".parse().unwrap(), &plain, &[phrase]);
}

#[test]
fn a_few_solutions_are_all_counted() {
    let phrases = ["4 solutions in all", "They take 15, 15, 15 and 15 presses"];
    assert_says(&all_on(5), &Rules::default(), &phrases);
}

#[test]
fn an_unproven_count_is_given_with_its_bound_and_not_called_the_fewest() {
    let (board, rules) = (all_on(19), Rules::default());
    let text = flowed(&explained(&board, &rules, true, false));
    assert!(
        text.contains("a shorter one may exist") && text.contains("65,536 solutions"),
        "{text}"
    );
    assert!(
        !text.contains("fewest") && !text.contains("no shorter"),
        "{text}"
    );
}

#[test]
fn a_witness_is_checked_against_the_board() {
    let board: Board = "O#".parse().unwrap();
    let phrases = [
        "row 1, column 1 changes 2 of them",
        "has 2 lights, and the number that are lit is 1",
    ];
    assert_says(&board, &Rules::default(), &phrases);
    assert_says(
        &board,
        &Rules::default().with_colors(3),
        &["which total 3", "and 0 at the goal"],
    );
}

#[test]
fn rules_that_cannot_be_chased_are_explained_as_equations() {
    let torus = Rules::default().with_wrap(Wrap::Both);
    assert_says(&all_on(4), &torus, &["16 equations", "In row 4, press"]);
    let wiring = Wiring::new(vec![vec![0], vec![1], vec![0, 1]]).unwrap();
    assert_says(
        &"OO".parse().unwrap(),
        &Rules::default().with_wiring(wiring),
        &["Press switch 3."],
    );
}

#[test]
fn a_large_board_gets_a_short_explanation() {
    let (board, rules) = (all_on(1000), Rules::default());
    let text = explained(&board, &rules, true, false).to_string();
    assert!(
        text.lines().count() < 50 && text.contains("996 more rows"),
        "{text}"
    );
    assert!(text.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn the_chase_of_any_solution_is_forced_after_its_first_row_and_ends_at_the_goal() {
    let mut random = Random::new(1);
    for colors in [2, 3, 4, 6] {
        for wrap in [Wrap::None, Wrap::Rows] {
            let rules = Rules::default().with_colors(colors).with_wrap(wrap);
            let size = Size::new(random.between(2, 5), random.between(3, 5)).unwrap();
            let game = Game::new(size, rules).unwrap();
            let mut board = game.goal();
            for _ in 0..9 {
                game.apply(
                    &mut board,
                    Position::new(random.below(5), random.below(5)),
                    1,
                );
            }
            let answer = game.solve(&board, &Budget::default()).unwrap();
            let presses = answer
                .outcome
                .solution()
                .unwrap()
                .presses
                .to_grid()
                .unwrap();
            let mut steps = game.chase(&board, &presses).unwrap();
            assert_eq!(steps.pop().unwrap().board, game.goal());
            assert!(
                steps
                    .iter()
                    .enumerate()
                    .all(|(row, step)| step.forced == (row > 0))
            );
        }
    }
}

/// The explanation in each language, on one line. No code or argument may be left unworded.
fn in_both_languages(board: &str, rules: Rules) -> [String; 2] {
    let explanation = explained(&board.parse().unwrap(), &rules, false, false);
    Language::ALL.map(|language| {
        let text = explanation.text(Wording::new(language));
        assert!(!text.contains("explain-") && !text.contains('{'), "{text}");
        flowed(&text)
    })
}

#[test]
fn a_graph_is_explained_by_the_names_of_its_vertices() {
    let path = Graph::new(3, [(0, 1), (1, 2)]).unwrap();
    let path = path
        .with_names(["ann", "bo", "cy"].map(String::from).into())
        .unwrap();
    let [english, korean] = in_both_languages("OOO", Rules::default().with_graph(path));
    assert!(english.contains("light ann is changed by pressing light ann and light bo, so those presses must total an odd number"));
    assert!(english.contains("Press light bo.") && korean.contains("누를 곳: 전구 bo."));
}

#[test]
fn any_one_colour_is_explained_for_the_colour_that_is_reached() {
    let same = || Rules::default().with_target(Target::Same);
    let [english, _] = in_both_languages("##O/#OO/OOO", same());
    assert!(
        english.contains("leaves every light lit") && english.contains("Every other colour"),
        "{english}"
    );
    let [english, _] = in_both_languages("O#", same());
    assert!(
        english.contains("even in the other colour too"),
        "{english}"
    );
}

#[test]
fn a_lit_only_answer_is_explained_in_its_order() {
    let [english, korean] = in_both_languages("OOO/OOO/OOO", Rules::default().lit_only());
    assert!(
        english.contains("Press 5: row")
            && english.contains("after press 5")
            && korean.contains("5번째")
    );
    let locked = Rules::default().with_locked("O#".parse::<Board>().unwrap().lights().clone());
    let [english, _] = in_both_languages("OO", locked);
    assert!(
        english.contains("A locked light") && english.contains("press column 2."),
        "{english}"
    );
}

#[test]
fn in_flip_the_lights_to_change_are_the_dark_ones() {
    let wiring = Wiring::new(vec![vec![0], vec![1]]).unwrap();
    let explanation = explained(
        &"O#".parse().unwrap(),
        &Rules::default().with_wiring(wiring),
        false,
        true,
    );
    assert!(
        explanation.worded(Wording::default())[1]
            .parts
            .iter()
            .any(|part| format!("{part:?}").contains("if the light is dark"))
    );
}

#[test]
fn amounts_names_and_free_lights_are_explained() {
    let rules = r#"{"colors":4,"wiring":[[[0,2],1],[[0,2],2]],"switches":["lever","rope"],"target":[[0,0,null]]}"#;
    let rules: Rules = serde_json::from_str(rules).unwrap();
    let [english, korean] = in_both_languages("O#O", rules.clone());
    assert!(
        english.contains("What a press adds to the lights") && korean.contains("가중치"),
        "{english}"
    );
    let phrases = [
        "sets no condition",
        "2 equations",
        "lever (which counts 2 times)",
        "lever (twice) and rope",
    ];
    assert_says(
        &serde_json::from_str("[[2,2,0]]").unwrap(),
        &rules,
        &phrases,
    );
}
