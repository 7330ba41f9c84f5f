use gridmend_messages::{Language, Wording};

use super::*;
use crate::lights::{Board, Graph, Rules, Shape, Target, Wiring};
use crate::{Budget, pipes};

fn puzzle(board: Board, rules: Rules) -> Puzzle {
    let game = Game::for_board(&board, rules).unwrap();
    let answer = game.solve(&board, &Budget::default()).unwrap();
    Puzzle::lights(&game, &board, answer.outcome.solution().unwrap())
}

/// The front of the book, and the answers.
fn halves(puzzles: Vec<Puzzle>, language: Language) -> (String, String) {
    let html = Book::new(puzzles).html(Wording::new(language)).unwrap();
    let (front, back) = html.split_once("<section class=\"answers\">").unwrap();
    assert!(
        !html.contains("book-") && !html.contains("http") && !html.contains("src="),
        "{html}"
    );
    (front.into(), back.into())
}

#[test]
fn the_presses_are_only_at_the_back_and_the_rules_are_printed_when_they_change() {
    let plain = || {
        puzzle(
            Board::all_on("3x3".parse().unwrap()).unwrap(),
            Rules::default(),
        )
    };
    let other = puzzle(
        "#O".parse().unwrap(),
        Rules::default().with_target(Target::Board("O#".parse().unwrap())),
    );
    let (front, back) = halves(vec![plain(), plain(), other], Language::English);
    let dots = |html: &str| html.matches("<circle class=\"ink\"").count();
    assert_eq!(front.matches("<header>").count(), 2);
    assert_eq!(
        (dots(&front), dots(&back)),
        (2, 5 + 5 + 1),
        "one dot for each example"
    );
    assert!(front.contains("Solve it in 5 presses") && front.contains(">Goal<"));
}

#[test]
fn a_wiring_is_listed_and_its_answer_names_the_switches() {
    let wiring = Wiring::new(vec![vec![0], vec![1], vec![0, 1]]).unwrap();
    let (front, back) = halves(
        vec![puzzle(
            "OO".parse().unwrap(),
            Rules::default().with_wiring(wiring),
        )],
        Language::English,
    );
    assert!(front.contains("<li>Switch 3: 1, 2</li>") && back.contains("Switches: 3<"));
}

#[test]
fn names_stay_text() {
    let graph = Graph::new(2, [(0, 1)])
        .unwrap()
        .with_names(vec!["<script>".into(), "&\x1b".into()])
        .unwrap();
    let named = puzzle("OO".parse().unwrap(), Rules::default().with_graph(graph));
    let (front, _) = halves(vec![named], Language::Korean);
    assert!(front.contains("&lt;script&gt;") && front.contains(r"&amp;\u{1b}"));
    assert!(front.contains("lang=\"ko\"") && !front.contains("<script"));
}

#[test]
fn a_plan_says_how_many_blocks_to_add() {
    let plan: Plan = "M.-.Z".parse().unwrap();
    let pipes::Outcome::Repaired(repair) = pipes::solve(&plan, &Budget::default()).unwrap() else {
        panic!("two blocks repair it");
    };
    let (front, back) = halves(
        vec![Puzzle::pipes(&plan, &repair.blocks)],
        Language::English,
    );
    let added = |html: &str| html.matches("class=\"added\"").count();
    assert!(front.contains("Add 2 blocks"));
    assert_eq!((added(&front), added(&back)), (0, 2));
}

#[test]
fn what_a_page_cannot_show_is_refused() {
    let fits = |graph: Graph| {
        check_game(&Game::new(graph.size(), Rules::default().with_graph(graph)).unwrap()).is_ok()
    };
    assert!(fits(Shape::Hex(25).try_into().unwrap()) && !fits(Shape::Hex(26).try_into().unwrap()));
    assert!(
        !fits(Graph::new(101, [(0, 1)]).unwrap()),
        "its edges are not drawn"
    );
    assert!(
        check_size("50x50".parse().unwrap()).is_ok()
            && check_size("1x51".parse().unwrap()).is_err()
    );
}
