//! What the keys of a level file mean: gridmend's own, and other people's.

use serde_json::json;

use crate::{PLAIN, check, level, lights, pack, pack_with, read_with};

/// Version 1 of the format, which must always open.
#[test]
fn a_level_has_the_rules_of_its_file_and_then_its_own() {
    let file = r#"{"gridmend": 1, "title": "All", "rules": {"colors": 3, "wrap": "rows"}, "levels": [
        {"title": "Round", "board": [[1, 1, 0], [0, 2, null]], "rules": {"wrap": "both"}, "par": 8},
        {"board": ["12", "00"], "rules": {"wrap": null}, "presses": [[1, 0], [0, 0]]},
        {"board": [[1, 0]], "rules": {"wrap": null, "wiring": [[0, 1], [1, 0]]}}]}"#;
    let due =
        "Round:110/02_{colors:3,wrap:both}=8 12/00{colors:3} 10{colors:3,wiring:[[0,1],[0,1]]}";
    assert_eq!(pack(file), due);
    assert_eq!(
        pack(&format!(
            "{file}\n{{\"gridmend\": 1, \"levels\": [{{\"board\": [[1]]}}]}}"
        )),
        format!("{due} 1")
    );
}

#[test]
fn a_faulty_level_file_is_refused_by_its_cause() {
    let cases = [
        (r#"{"gridmend": 2, "levels": []}"#, "1:14 level-version"),
        (r#"{"gridmend": 1, "levels": []}"#, "1:1 document-no-grid"),
        (
            r#"{"gridmend": 1, "levels": [{"board": [[1]]}, {"plan": ["MZ"]}]}"#,
            "1:46 document-no-grid",
        ),
        (
            r#"{"gridmend": 1, "levels": [{"board": [[1]], "rules": {"warp": true}}]}"#,
            "1:54 rule-unknown",
        ),
        (
            r#"{"gridmend": 1, "levels": [{"board": [[1]], "par": "low"}]}"#,
            "1:52 level-par",
        ),
        (
            r#"{"board": [[1]], "rules": {"wrap": "torus"}}"#,
            "1:11 rule-wrap",
        ),
        (
            r#"{"board": [[1]], "wrap": true, "Wrap": false}"#,
            "1:40 document-key-twice",
        ),
    ];
    check(cases, |text| lights(text));
}

#[test]
fn a_key_applies_beside_the_board_or_around_it() {
    let cases = [
        (
            r#"{"board": [[1,0,1]], "wrap": true, "Par": 2}"#,
            "101{wrap:both}=2",
        ),
        (
            r#"{"COLOURS": 3, "all": [{"a": [[1,2,1]]}, {"a": [[1,0,1]], "colors": 2}]}"#,
            "121{colors:3} 101",
        ),
        (
            "const noSelf = true;\nconst start = [[1,0,1]];",
            "101{no_self:true}",
        ),
        (
            "start = [[1,0,1]]\ntarget = [[1,1,1]]",
            "101{target:[[1,1,1]]}",
        ),
        (
            r#"{"cells": [[1,0,1]], "locked": true, "colors": ["red", "blue"], "target": 7}"#,
            "101",
        ),
        (
            r#"{"version": "1.0.0", "id": "0001", "saved": "1704067200", "cells": [[1,0,1]]}"#,
            "101",
        ),
        (r#"{"view": {"wrap": false}, "board": [[1,0,1]]}"#, "101"),
        (
            r#"{"width": 640, "height": 480, "levels": [{"cells": [[1,0,1]]}]}"#,
            "101",
        ),
        (
            r#"{"size": {"rows": 2, "cols": 2}, "cells": "1001"}"#,
            "10/01",
        ),
        (r#"{"width": 3, "cells": [1,0,1,0,0,0]}"#, "101/000"),
        (r#"{"size": 3, "cells": [[1,0,1]]}"#, "line 1"),
    ];
    check(cases, pack);
    let overridden = level(
        r#"{"board": [[1,0,1]], "wrap": "rows"}"#,
        &json!({"wrap": true}),
    )
    .unwrap();
    assert_eq!(overridden.notes[0].code(), "note-rule-replaced");
}

#[test]
fn one_note_lists_the_keys_that_were_not_used() {
    let text = r#"{"torus": true, "levels": [{"cells": [[1,0,1]], "meta": {"by": "Ann"}}]}"#;
    let notes = level(text, &PLAIN).unwrap().notes;
    assert_eq!(
        notes[0].to_string(),
        "these keys were not used: `meta` and `torus`"
    );
}

#[test]
fn a_path_gives_a_key_its_meaning() {
    let text = r#"{"settings": {"torus": 1}, "wrap": "rows", "levels": [
        {"label": "a", "states": 3, "best": 4, "first": [[1,2,0]], "last": [[0,0,1]]}]}"#;
    let keys = json!({"key": {"wrap": "settings.torus", "title": "label", "colors": "states",
        "par": "best", "board": "first", "target": "last"}});
    assert_eq!(
        pack_with(text, &keys),
        "a:120{colors:3,wrap:both,target:[[0,0,1]]}=4"
    );
    let text = r#"{"board": [[1,0,1]], "wrap": true}"#;
    assert_eq!(pack_with(text, &json!({"key": {"wrap": ""}})), "101");
    assert_eq!(
        read_with(text, &json!({"key": {"par": "bets"}})),
        "0:0 key-unseen"
    );
    assert_eq!(
        read_with("101", &json!({"key": {"par": "best"}})),
        "1:1 key-unseen"
    );
    assert_eq!(
        read_with(text, &json!({"key": {"torus": "wrap"}})),
        "0:0 key-unknown"
    );
    assert_eq!(
        read_with(text, &json!({"key": {"par": "wrap"}})),
        "1:30 key-value"
    );
}

#[test]
fn a_board_may_be_the_list_of_its_lit_cells() {
    let lit = json!({"lit": true, "size": "2x2"});
    let cases = [
        ("[0, 3]", "10/01"),
        ("1 4", "10/01"),
        (
            r#"[{"on": [1, 2]}, {"on": []}, {"on": [0]}]"#,
            "01/10 00/00 10/00",
        ),
        ("[[1, 2, 3], [4]]", "11/10 00/01"),
        ("a: 1, 2\nb: 4", "a:11/00 b:00/01"),
        ("[0, 4]", "line 1"),
        ("[0, 1, 1]", "line 1"),
        ("[[0, 1], [1, 0]]", "line 1"),
    ];
    check(cases, |text| pack_with(text, &lit));
    let keys = json!({"lit": true, "key": {"board": "target", "size": "side"}});
    let text = "all = {1: {side: 2, target: [1, 2]}, 2: {side: 3, target: [0]}}";
    assert_eq!(pack_with(text, &keys), "1:01/10 2:100/000/000");
    assert_eq!(
        read_with("[0, 3]", &json!({"lit": true})),
        "1:1 lit-needs-size"
    );
}
