//! The calls, through their JSON.

use serde_json::{Value, from_value, json, to_value};

use super::*;
use crate::lights::{Board, Game, Graph, Rules};
use crate::random::Random;
use crate::schema::{Context, Index};

fn game(board: Value, rules: Rules) -> Game {
    Game::new(from_value(board).unwrap(), rules).unwrap()
}

fn solved(game: &Game, options: Value, context: &Context) -> Value {
    to_value(solve(game, &from_value(options).unwrap(), context).unwrap()).unwrap()
}

#[test]
fn an_answer_has_the_keys_that_apply_and_reads_back() {
    let context = Context::default();
    let corner = game(json!([[1, 1], [1, null]]), Rules::default());
    let answer = solved(&corner, json!({}), &context);
    assert_eq!(
        answer,
        json!({"solvable": true, "count": 1, "proven": true, "lower_bound": 1, "nullity": 0, "presses": [[1, 0], [0, 0]]})
    );
    let outcome = from_value::<Solved>(answer.clone())
        .unwrap()
        .outcome(&corner, &context);
    assert_eq!(
        outcome.unwrap(),
        corner.solve(&context.budget).unwrap().outcome
    );
    let pair = game(json!([[1, 0]]), Rules::default());
    assert_eq!(
        solved(&pair, json!({}), &context),
        json!({"solvable": false, "nullity": 1, "witness": [[1, 1]]})
    );
    assert!(
        from_value::<Solved>(answer)
            .unwrap()
            .outcome(&pair, &context)
            .is_err()
    );
    assert!(from_value::<Board>(json!([[1, 0], [1]])).is_err());
}

#[test]
fn switches_are_named_as_the_caller_names_them() {
    let lit = game(json!([[1, 1, 0]]), Rules::default().lit_only());
    assert_eq!(
        solved(&lit, json!({}), &Context::default())["sequence"],
        json!([[0, 0]])
    );
    assert_eq!(
        solved(&lit, json!({}), &Context::of_command(Default::default()))["sequence"],
        json!([[1, 1]])
    );
    let path = Graph::new(3, [(0, 1), (1, 2)])
        .unwrap()
        .with_names(["a", "b", "c"].map(String::from).into());
    let named = game(
        json!([[1, 1, 1]]),
        Rules::default().with_graph(path.unwrap()),
    );
    assert_eq!(
        solved(&named, json!({}), &Context::default())["pressed"],
        json!(["b"])
    );
    let attempt = |name| {
        verify(
            &named,
            &from_value(json!({"sequence": [name]})).unwrap(),
            &Context::default(),
        )
    };
    assert!(attempt("b").unwrap().valid && !attempt("a").unwrap().valid && attempt("d").is_err());
}

#[test]
fn an_answer_that_is_carried_along_stays_true() {
    let (mut random, context) = (Random::new(1), Context::default());
    for rules in [
        Rules::default(),
        Rules::default().with_colors(3),
        Rules::default().lit_only(),
    ] {
        let mut game = Game::new(Board::all_on("4x4".parse().unwrap()).unwrap(), rules).unwrap();
        let mut known = None;
        for _ in 0..60 {
            let fresh = solve(&game, &SolveOptions::default(), &context).unwrap();
            let held = known.unwrap_or(fresh.clone());
            assert!(
                verify(&game, &Attempt::of(&held).unwrap().unwrap(), &context)
                    .unwrap()
                    .valid
            );
            assert!(
                held.lower_bound <= fresh.count
                    && (held.proven == Some(false)
                        || held.presses == fresh.presses
                        || held.count == fresh.count)
            );
            let wise = hint(&game, &context)
                .unwrap()
                .press
                .filter(|_| random.chance(1, 2));
            let pressed = press(
                &game,
                &wise.unwrap_or(Switch::Number(Index(random.below(16)))),
                Some(&held),
                &context,
            )
            .unwrap();
            (game, known) = (
                Game::new(pressed.board, game.rules().clone()).unwrap(),
                pressed.known,
            );
        }
    }
}

#[test]
fn levels_rise_or_suit_a_difficulty() {
    let (context, empty) = (
        Context::default(),
        Game::of_size("5x5".parse().unwrap(), Rules::default()).unwrap(),
    );
    let counts = |options| {
        let levels = generate(&empty, &from_value(options).unwrap(), &context)
            .unwrap()
            .levels;
        let count = |level: GeneratedLevel| {
            hint(&Game::new(level.board, Rules::default()).unwrap(), &context)
                .unwrap()
                .count
                .unwrap()
        };
        levels.into_iter().map(count).collect::<Vec<_>>()
    };
    assert_eq!(counts(json!({"count": 3, "presses": [2, 10]})), [2, 6, 10]);
    assert_eq!(
        [
            counts(json!({"level": "easy"})),
            counts(json!({"level": "hard"}))
        ],
        [[4], [11]]
    );
}
