//! The rules and the answers as JSON, and answers that are carried from press to press.

use serde_json::{Value, from_value, json, to_value};

use super::games::random_game;
use crate::lights::{Answer, Attempt, Board, Game, Rules, Switch};
use crate::random::Random;
use crate::search::{Budget, Stop};

fn puzzle(board: Value, rules: Value) -> (Game, Board) {
    let board = from_value(board).unwrap();
    (
        Game::for_board(&board, from_value(rules).unwrap()).unwrap(),
        board,
    )
}

fn solved((game, board): &(Game, Board)) -> Answer {
    game.solve(board, &Budget::default()).unwrap()
}

#[test]
fn an_answer_has_the_keys_that_apply() {
    let corner = puzzle(json!([[1, 1], [1, null]]), json!({}));
    let pair = puzzle(json!([[1, 0]]), json!({}));
    let written = [solved(&corner), solved(&pair), Answer::stopped(Stop::Time)];
    assert_eq!(
        written
            .each_ref()
            .map(|answer| serde_json::to_string(answer).unwrap()),
        [
            r#"{"solvable":true,"count":1,"proven":true,"lower_bound":1,"nullity":0,"presses":[[1,0],[0,0]],"total_solutions":"1"}"#,
            r#"{"solvable":false,"nullity":1,"witness":[[1,1]],"total_solutions":"0"}"#,
            r#"{"solvable":null,"proven":false,"stop":"time"}"#,
        ]
    );
    assert_eq!(
        from_value::<Answer>(to_value(&written[2]).unwrap()).unwrap(),
        written[2]
    );
    assert!(pair.0.check_answer(&written[0]).is_err());
    let ragged = from_value(json!({"solvable": true, "count": 1, "presses": [[1, 0], [1]]}));
    assert!(corner.0.check_answer(&ragged.unwrap()).is_err());
}

#[test]
fn any_rules_and_any_answer_read_back() {
    let mut random = Random::new(2);
    for round in 0..300 {
        let (game, board) = random_game(&mut random, round % 4 == 0);
        assert_eq!(
            &from_value::<Rules>(to_value(game.rules()).unwrap()).unwrap(),
            game.rules()
        );
        let answer = solved(&(game, board));
        assert_eq!(
            from_value::<Answer>(to_value(&answer).unwrap()).unwrap(),
            answer
        );
    }
}

#[test]
fn switches_are_named_as_the_caller_names_them() {
    let lit = solved(&puzzle(json!([[1, 1, 0]]), json!({"lit_only": true})));
    assert_eq!(to_value(&lit).unwrap()["sequence"], json!([[0, 0]]));
    assert_eq!(
        to_value(lit.counted_from_one()).unwrap()["sequence"],
        json!([[1, 1]])
    );
    let path = json!({"graph": {"names": ["a", "b", "c"], "edges": [[0, 1], [1, 2]]}});
    let levers = json!({"colors": 3, "wiring": [[0], [[1, -1], 2]], "switches": ["a", "b"]});
    for (board, rules, pressed) in [
        ([1, 1, 1], path, vec!["b"]),
        ([0, 2, 1], levers, vec!["b", "b"]),
    ] {
        let named = puzzle(json!([board]), rules);
        assert_eq!(to_value(solved(&named)).unwrap()["pressed"], json!(pressed));
        let attempt = |names| {
            named
                .0
                .verify(&named.1, &Attempt::Sequence(from_value(names).unwrap()))
        };
        assert!(attempt(json!(pressed)).unwrap().valid && !attempt(json!(["a"])).unwrap().valid);
        assert!(
            attempt(json!(["a", "d"]))
                .unwrap_err()
                .to_string()
                .contains("press 2, `d`,")
        );
    }
}

#[test]
fn an_answer_that_is_carried_along_stays_true() {
    let (mut random, budget) = (Random::new(1), Budget::default());
    for rules in [json!({}), json!({"colors": 3}), json!({"lit_only": true})] {
        let (game, mut board) = puzzle(json!(vec![[1; 4]; 4]), rules);
        let mut known = None;
        for _ in 0..60 {
            let fresh = game.solve(&board, &budget).unwrap();
            let held: Answer = known.unwrap_or(fresh.clone());
            let (solution, fewest) = (held.outcome.solution().unwrap(), fresh.count().unwrap());
            assert!(
                game.verify(&board, &solution.attempt().unwrap())
                    .unwrap()
                    .valid
            );
            assert!(
                solution.lower_bound <= fewest && (!solution.proven || solution.count == fewest)
            );
            let wise = game
                .hint(&board, &budget)
                .unwrap()
                .press
                .filter(|_| random.chance(1, 2));
            let switch = wise.unwrap_or(Switch::Number(random.below(16)));
            let pressed = game.press(&board, &switch, Some(&held)).unwrap();
            (board, known) = (pressed.board, pressed.known);
        }
    }
}
