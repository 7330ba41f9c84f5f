//! Wirings, matrices and targets.

use serde_json::{Value, json};

use crate::{check, check_all, level, located};

/// The rules for a board of four lights, as JSON without its quotes, or else the refusal.
fn rules(options: Value) -> String {
    let shown = |rules| serde_json::to_string(&rules).unwrap().replace('"', "");
    level("1001", &options).map_or_else(|fault| located(&fault), |level| shown(level.rules))
}

fn wiring(text: &str) -> String {
    rules(json!({"wiring": text}))
}

#[test]
fn every_form_of_a_wiring_gives_the_same_switches() {
    let inputs = [
        "1 2\n2 3 4\n4",
        "\u{feff}# ring\r\n2 1 # first\r\n\r\n2,3,4,\r\n4\r\n",
        "My wiring\n1 2\n2 3 4\n4\nThanks!",
        "1 2; 2 3 4; 4",
        "1,2 / 2,3,4 / 4",
        "1;2\n2;3;4\n4",
        "[[1, 2], [2, 3, 4], [4]]",
        "wiring = [\n [0, 1],\n [1, 2, 3], # middle\n [3]]",
        "(0,1) (1,2,3) (3)",
        "[1, 2]\n[2, 3, 4]\n[4]",
        "1: 1 2\n2: 2 3 4\n3: 4",
        "1 -> [1, 2]\n2 -> [2, 3, 4]\n3 -> [4]",
        "0 1\n1 2 3\n3",
        "1,1,0,0\n0,1,1,1\n0,0,0,1",
        "1100\n0111\n0001",
    ];
    check_all(inputs, "{wiring:[[0,1],[1,2,3],[3]]}", wiring);
    assert_eq!(wiring("2 3\n-"), "{wiring:[[1,2],[]]}");
}

#[test]
fn a_wiring_has_amounts_and_names() {
    let read = |wiring: Value| rules(json!({"colors": 5, "wiring": wiring}));
    let due = read(json!("big lever: 1 2*3\nrope: 4*2"));
    assert!(
        due.contains("wiring:[[0,[1,3]],[[3,2]]]") && due.contains("switches:[big lever,rope]"),
        "{due}"
    );
    let inputs = [
        "big lever: 1 2*3; rope: 4*2",
        "switch,lights\nbig lever,1,2*3\nrope,4*2",
        "big lever = 1, 2*3\nrope = 4*2 # pull",
        r#"{"big lever": [1, [2, 3]], "rope": [4*2]}"#,
    ];
    check_all(inputs, &due, |text| read(json!(text)));
    assert_eq!(
        read(json!({"big lever": [0, [1, 3]], "rope": [[3, 2]]})),
        due
    );
    assert!(wiring("Lever #1: 1\nLever #2: 2").contains("switches:[Lever #1,Lever #2]"));
}

#[test]
fn a_faulty_wiring_is_refused_at_its_place() {
    let cases = [
        ("1 2;;3 4", "1:5 wiring-no-lights"),
        ("1 2 1", "1:5 wiring-twice"),
        ("1\n2: 3", "1:1 wiring-unnamed"),
        ("2: 1\n1: 3", "1:1 wiring-labels"),
        ("a: 1\na: 2", "2:1 wiring-name-twice"),
        ("a: 1\nrope 2", "2:1 wiring-not-a-light"),
        ("1 2*0.5", "1:3 wiring-not-a-light"),
        ("#N/A,2\n1,2", "1:1 wiring-not-a-light"),
        ("1 -2", "1:3 no-light-numbered"),
        ("0 1\n2 4", "2:3 no-light-numbered"),
        ("switch,lights\n1,2,3\n2,4", "2:1 wiring-first-column"),
        ("", "1:1 read-empty"),
    ];
    check(cases, wiring);
}

#[test]
fn a_wiring_that_is_valid_as_a_matrix_too_is_refused() {
    let code = |board, options: Value| level(board, &options).err().map(|it| it.code().to_owned());
    let refused = Some("wiring-lists-or-matrix".to_owned());
    assert_eq!(code("1,0", json!({"wiring": "[[1, 0], [0, 1]]"})), refused);
    assert_eq!(
        code("123", json!({"colors": 4, "wiring": "1 2 0; 0 1 2"})),
        refused
    );
    assert_eq!(code("1,0", json!({"wiring": "1 0; 0 1", "from": 0})), None);
    assert_eq!(
        code("123", json!({"colors": 4, "wiring": "1 2 3; 3 2 1"})),
        None
    );
}

#[test]
fn a_matrix_has_a_row_for_each_light_in_any_layout() {
    let matrix = |text: &str| rules(json!({"colors": 3, "matrix": text}));
    let inputs = [
        "1 0\n2 1\n0 1\n1 0",
        "4 2\n1 0\n2 1\n0 1\n1 0",
        "10/21/01/10",
        "1,0\n5,1\n-3,301\n1.0,0",
        "1 0; 2 1; 0 1; 1 3000000000000000000000000",
        "A = np.array([[1, 0], [2, 1], [0, 1], [1, 0]])",
        ",a,b\nw,1,0\nx,2,1\ny,0,1\nz,1,0",
    ];
    check_all(inputs, "{colors:3,wiring:[[0,[1,2],3],[1,2]]}", matrix);
    let faults = [
        ("1 0\n2 1 1\n0 1\n1 0", "2:5 read-uneven-row"),
        ("1 0\n2 0.5\n0 1\n1 0", "2:3 matrix-entry"),
        ("0.5 0\n2 1\n0 1\n1 0", "1:1 matrix-entry"),
        ("[[1, 0], [2, null], [0, 1], [1, 0]]", "1:14 matrix-entry"),
        ("1 0\n0 1", "1:1 matrix-rows"),
    ];
    check(faults, matrix);
}

#[test]
fn a_question_mark_in_a_target_frees_its_light() {
    assert_eq!(
        rules(json!({"target": "1?0?"})),
        "{target:[[1,null,0,null]]}"
    );
    assert_eq!(
        rules(json!({"target": [[1, null, 0, "?"]]})),
        "{target:[[1,null,0,null]]}"
    );
    assert_eq!(rules(json!({"target": "1_0?"})), "0:0 read-target-hole");
    let blank = crate::reader(&json!({"target": "1_/?0"}))
        .blank(None, false)
        .unwrap();
    assert_eq!(crate::digits(&blank.board), "1_/00");
}
