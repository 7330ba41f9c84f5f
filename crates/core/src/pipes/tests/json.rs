//! Requests and answers as the command and the packages exchange them.

use gridmend_messages::{Language, Wording};
use serde::de::DeserializeOwned;
use serde_json::{Value, json, to_value};

use super::plan;
use crate::Budget;
use crate::pipes::{Answer, Checked, Plan, SolveOptions, check, generate};

pub(super) fn given<T: DeserializeOwned>(value: Value) -> T {
    serde_json::from_value(value).unwrap()
}

fn solved(plan: &Plan) -> Answer {
    plan.solve_with(&SolveOptions::default(), &Budget::default())
        .unwrap()
}

#[test]
fn an_answer_counts_as_its_caller_does_and_is_read_back() {
    let answer = solved(&plan("M-.-Z"));
    let expected = |row, column| {
        json!({
            "solvable": true, "count": 1, "proven": true, "lower_bound": 1, "flow_length": 3,
            "blocks": [{"row": row, "column": column, "block": "-"}], "unique": true, "level": "easy",
        })
    };
    assert_eq!(to_value(&answer).unwrap(), expected(0, 2));
    assert_eq!(given::<Answer>(expected(0, 2)), answer);
    assert_eq!(to_value(answer.counted_from_one()).unwrap(), expected(1, 3));
}

#[test]
fn a_fault_has_a_fixed_kind_and_a_message_in_the_callers_language() {
    let (plan, korean) = (plan("M|Z"), Wording::new(Language::Korean));
    let answer = to_value(solved(&plan).worded(korean).counted_from_one()).unwrap();
    assert_eq!(
        (&answer["solvable"], &answer["fault_count"]),
        (&json!(false), &json!(2))
    );
    let fault = &answer["faults"][0];
    assert_eq!(
        (&fault["column"], &fault["kind"]),
        (&json!(2), &json!("off-edge"))
    );
    assert!(fault["message"].as_str().unwrap().contains("바깥으로"));
    let confirmed = plan.confirm(&given(answer), &Budget::default());
    assert_eq!(confirmed, Ok(solved(&plan).outcome));
    let checked = to_value(Checked::new(check(&plan), korean)).unwrap();
    assert_eq!(
        (&checked["complete"], &checked["fault_count"]),
        (&json!(false), &json!(4))
    );
}

#[test]
fn a_known_repair_is_kept_but_its_claim_of_a_proof_is_not() {
    let plan = plan("M.-..-./......Z");
    let known = solved(&plan);
    let options = SolveOptions {
        known: Some(known.clone()),
        ..Default::default()
    };
    let hurried = Budget::default().with_time_limit(Default::default());
    let again = plan.solve_with(&options, &hurried).unwrap();
    let [known, again] = [&known, &again].map(|answer| answer.outcome.repair().unwrap());
    assert_eq!((&again.blocks, again.is_proven()), (&known.blocks, false));
}

#[test]
fn blocks_and_rows_that_do_not_fit_are_refused() {
    let answer = |column, block| json!({"blocks": [{"row": 0, "column": column, "block": block}]});
    for (column, block, code) in [
        (9, "-", "cell-outside"),
        (1, "|", "not-a-repair"),
        (0, "-", "plan-occupied"),
    ] {
        let confirmed = plan("M.Z").confirm(&given(answer(column, block)), &Budget::default());
        assert_eq!(confirmed.unwrap_err().code(), code);
    }
    let city = serde_json::from_value::<Answer>(answer(1, "M")).unwrap_err();
    assert!(city.to_string().contains("'M' is not a block"), "{city}");
    let uneven = Plan::from_rows(&["M.".into(), "..Z".into()], false);
    assert_eq!(uneven.unwrap_err().code(), "plan-uneven-row");
}

#[test]
fn a_generated_pack_solves_to_its_own_answers() {
    for fill in [false, true] {
        let options = given(json!({"count": 3, "fill": fill}));
        let pack = generate("6x7".parse().unwrap(), &options, |_| Budget::default()).unwrap();
        assert_eq!((pack.levels.len(), pack.stop), (3, None));
        for made in pack.levels.iter().map(|puzzle| to_value(puzzle).unwrap()) {
            let rows: Vec<String> = given(made["plan"].clone());
            let answer = to_value(solved(&Plan::from_rows(&rows, fill).unwrap())).unwrap();
            assert_eq!(
                [
                    &answer["blocks"],
                    &answer["count"],
                    &answer["level"],
                    &answer["unique"]
                ],
                [&made["blocks"], &made["par"], &made["level"], &json!(true)]
            );
            assert_eq!(made["address"].is_string(), fill);
        }
    }
}
