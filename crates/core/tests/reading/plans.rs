//! Plans of pipes.

use gridmend_core::Random;
use gridmend_core::format::Reader;
use gridmend_core::pipes::Plan;

use crate::{check, check_all, located};

/// The rows with `/` between them, or else the refusal.
fn plan(text: &str) -> String {
    let rows = |plan: Plan| plan.to_string().trim_end().replace('\n', "/");
    text.parse().map_or_else(|fault| located(&fault), rows)
}

#[test]
fn every_spelling_gives_the_same_plan() {
    let inputs = [
        "3 5\n...1M\n1--+4\nZ|.23\n",
        "Level 1\n...1m\n1--+4\n\nz|.23",
        "Plan 1\n3 5\n…1M\n1––+4\nZ|.23",
        "...┌M\n┌──┼┐\nZ│.└┘",
        "...FM\nf--+7\nZ|.Lj",
        "...1M\n1—+4\nZ|.23",
        "...1M/1--+4/Z|.23",
        "> 3 5\n>\n> ...1M\n> 1--+4\n> Z|.23",
        "3,5,,,\n.,.,.,1,M\n1,-,-,+,4\nZ,|,.,2,3",
        "[\"...1M\", \"1--+4\", \"Z|.23\"]",
    ];
    check_all(inputs, "...1M/1--+4/Z|.23", plan);
}

#[test]
fn the_bars_of_a_markdown_table_are_not_blocks() {
    assert_eq!(
        plan("| M | . | Z |\n| --- | --- | --- |"),
        "2:1 read-markdown-table"
    );
    assert_eq!(plan("|M.Z|\n|---|"), "|M.Z|/|---|");
}

#[test]
fn a_first_row_of_digits_is_not_a_header() {
    assert_eq!(plan("14\nMZ"), "14/MZ");
    assert_eq!(plan("14\n23\nMZ"), "14/23/MZ");
    assert_eq!(plan("1 4\nM Z"), "14/MZ");
    assert_eq!(plan("1\nM\nZ"), "1/M/Z");
    assert_eq!(plan("1 4\nM..Z"), "M..Z");
    assert_eq!(plan("2\n14\nMZ"), "14/MZ");
    assert_eq!(plan("2 2\n1 4\nM Z"), "14/MZ");
}

#[test]
fn long_dashes_take_the_width_that_the_other_rows_or_the_header_demand() {
    assert_eq!(plan("M—4\n..Z"), "M-4/..Z");
    assert_eq!(plan("M—4\n1—3\n2..Z"), "M--4/1--3/2..Z");
    assert_eq!(plan("2 5\nM—4\nZ.–3"), "M---4/Z.--3");
    assert_eq!(plan("3 4\nM—4\n1—-3\nZ..."), "3:4 read-wrong-width");
}

#[test]
fn each_fault_is_named_at_its_place() {
    let cases = [
        ("1 3\nM-.", "1:1 missing-city"),
        ("Plan\n.-Z", "2:1 missing-city"),
        ("2 3\nM.Z\n.m.", "3:2 read-repeated-city"),
        ("M.Z\n\nZ.M", "3:1 read-repeated-city"),
        ("2 3\nM.Z\n.5.", "3:2 read-unknown-block"),
        ("..I.\nM..Z", "1:3 read-unknown-block"),
        ("2 3\nM.Z\n..", "3:3 read-wrong-width"),
        ("1 3\nM.Z\n\n...", "4:1 read-several-grids"),
        ("", "1:1 read-empty"),
    ];
    check(cases, plan);
}

#[test]
fn clean_rows_take_exactly_the_bytes_that_the_tolerant_path_takes() {
    let mut random = Random::new(4);
    for byte in (b'!'..=u8::MAX).filter(|byte| !b",;/\"'`".contains(byte)) {
        let width = random.between(3, 150);
        let mut row: Vec<u8> = (0..width).map(|_| b".|-+1234"[random.below(8)]).collect();
        row[random.between(1, width - 2)] = byte;
        let top = format!("MZ{}\n", ".".repeat(width - 2));
        let outcome = |ending: &[u8]| {
            let reading = Reader::default().plan(&[top.as_bytes(), &row, ending].concat()[..]);
            reading
                .map(|reading| reading.plan)
                .map_err(|error| error.place.unwrap().line)
        };
        assert_eq!(outcome(b"\n"), outcome(b"'\n"), "byte {byte}");
        assert_eq!(
            outcome(b"\n").is_ok(),
            b".|-+1234FLJ7flj".contains(&byte),
            "byte {byte}"
        );
    }
}

#[test]
fn an_address_is_read_whole_or_refused() {
    let cases = [
        ("https://puzz.link/p?pipelink/3/2/gl", "1../..."),
        (
            "Puzzle 4\nhttp://pzv.jp/p.html?pipelink/3/2/gl\nEnjoy it!",
            "1../...",
        ),
        (
            r#"{"url": "https://puzz.link/p?pipelink/3/2/gl"}"#,
            "1../...",
        ),
        (
            "https://puzz.link/p?pipelink/3/2/gi",
            "1:36 address-cut-off",
        ),
        (
            "https://puzz.link/p?pipelink/v:/3/2/gl",
            "1:30 address-flag",
        ),
    ];
    check(cases, plan);
}

#[test]
fn a_pack_of_plans_keeps_each_one_s_title_par_and_rule() {
    let show = |text: &str| {
        let levels = Reader::default().plans(text.as_bytes()).map(Result::unwrap);
        let shown =
            levels.map(|it| format!("{:?} {:?} {}", it.title, it.par, it.plan.is_to_fill()));
        Vec::from_iter(shown).join(", ")
    };
    let cases = [
        (
            r#"{"gridmend": 1, "rules": {"fill": true}, "levels": [
                {"plan": ["1.", ".."], "par": 3}, {"plan": ["M.Z"], "rules": {"fill": false}}]}"#,
            "None Some(3) true, None None false",
        ),
        (
            r#"{"levels": [{"name": "a", "rows": ["M-.-Z"], "par": 2}]}"#,
            r#"Some("a") Some(2) false"#,
        ),
        (
            "rules: {\"fill\": true}\n1 3\nM.Z\n\n1 3\nZ.M",
            "None None true, None None true",
        ),
        (
            "First\nM.Z\n\nhttps://puzz.link/p?pipelink/3/2/m",
            r#"Some("First") None false, None None true"#,
        ),
    ];
    check(cases, show);
}
