//! PBM, Flip IDs, machines and the JSON of a solution.

use gridmend_core::Diagnostic;
use gridmend_core::format::{Level, Reader};
use gridmend_core::lights::Wiring;

use crate::{PLAIN, digits, level, lights, refusal, size};

#[test]
fn pbm_is_read_width_first_with_comments_and_any_wrapping() {
    assert_eq!(
        lights("P1\n# made by hand\n3 # wide\n2\n10\n1011\n"),
        "101/011"
    );
    assert_eq!(lights("```\nP1 3 2 1 0 1 0 1 1\n```"), "101/011");
    assert_eq!(lights(b"P4\n# 9 9\n3 2\n\xbf\x60"), "101/011");
    assert_eq!(lights(b"P4 8 3\n\n\0#"), "00001010/00000000/00100011");
}

#[test]
fn a_pbm_that_does_not_fit_its_size_is_refused() {
    for bytes in [
        &b"P1\n3 2\n10101"[..],
        b"P1\n3 2\n1010111",
        b"P1\n3 2\n102011",
        b"P1\n0 2\n",
        b"P1\n3",
        b"P4\n3 2\n\xa0",
        b"P4\r\n3 2\r\n\xa0\x60",
        b"P4\n3 x\n",
        b"P4\n3",
    ] {
        let error = refusal(bytes);
        assert_eq!(error.code(), "read-bad-picture", "{error}");
    }
}

#[test]
fn a_flip_id_gives_the_board_width_first_and_its_wiring() {
    for id in [
        "3x2:d392e6793,18",
        "flip.html#3x2:d392e6793,18",
        "Flip\n\"3x2r:D392E6793,18\"\r\n",
    ] {
        let reading = level(id, &PLAIN).unwrap();
        assert_eq!(digits(&reading.board), "000/110");
        let switches = [
            &[0, 1, 3][..],
            &[0, 1, 2, 5],
            &[2, 4, 5],
            &[0, 3, 4],
            &[1, 2, 3, 4],
            &[1, 4, 5],
        ];
        assert_eq!(
            reading.rules.wiring().cloned(),
            Wiring::new(switches.map(<[_]>::to_vec).to_vec()).ok()
        );
    }
}

#[test]
fn a_damaged_flip_id_is_refused_at_the_damage() {
    for (id, column) in [
        ("3x2:d392e679,18", 13),
        ("3x2:d392e67933,18", 14),
        ("3x2:d3g2e6793,18", 7),
        ("3x2:d392e6793", 14),
        ("3x2:d392e6793,19", 16),
        ("3x2:d392e6793,1é", 16),
        ("3x2c#12345", 5),
    ] {
        assert_eq!(lights(id), format!("1:{column} read-bad-flip-id"));
    }
}

#[test]
fn a_binary_picture_may_end_in_a_line_end_unless_its_header_may_have() {
    assert_eq!(lights(b"P4\n2 2\n\x80\x40\n"), "10/01");
    let shifted = refusal(b"P4\r\n8 2\r\n\x80\n");
    assert_eq!(shifted.code(), "read-bad-picture");
}

#[test]
fn a_machine_is_a_board_with_its_wiring() {
    let machine = level("[#..#] (0,1) (1,2,3) (3) {3,5}", &PLAIN).unwrap();
    let wiring = Wiring::new(vec![vec![0, 1], vec![1, 2, 3], vec![3]]).unwrap();
    assert_eq!(
        (&*digits(&machine.board), machine.rules.wiring()),
        ("1001", Some(&wiring))
    );
}

#[test]
fn presses_are_taken_from_the_json_of_a_solution_and_not_from_a_witness() {
    let level = Level::new("1/0".parse().unwrap(), Default::default());
    let presses = |json: &str| -> Result<_, Diagnostic> {
        Ok(Reader::default()
            .presses(&json.into(), &level, size(2, 1))?
            .0)
    };
    let solved = "{\n \"solvable\": true,\n \"presses\": [[1], [0]],\n \"count\": 1\n}\n";
    assert!(presses(solved).unwrap().rows().eq([[1], [0]]));
    let error = presses(r#"{"solvable":false,"nullity":1,"witness":[[1,1]]}"#).unwrap_err();
    assert_eq!(error.code(), "document-no-grid");
}
