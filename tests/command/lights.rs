//! What scripts rely on in `gridmend lights`.

use crate::shell::{Shell, sh};

#[test]
fn off_a_terminal_the_count_is_all_that_is_printed() {
    let ran = sh("gridmend lights solve examples/lights.txt");
    assert_eq!(ran.prints(0, "4\n").err, "");
    sh("gridmend lights solve - < examples/unsolvable.txt").prints(1, "-1\n");
}

#[test]
fn json_has_its_keys_in_the_promised_order() {
    sh("echo 11/10 | gridmend lights solve --json").prints(
        0,
        "{\"solvable\":true,\"count\":1,\"proven\":true,\"lower_bound\":1,\"nullity\":0,\"presses\":[[1,0],[0,0]],\"total_solutions\":\"1\"}\n",
    );
    sh("echo 'O#' | gridmend lights solve --json").prints(
        1,
        "{\"solvable\":false,\"nullity\":1,\"witness\":[[1,1]],\"total_solutions\":\"0\"}\n",
    );
    sh("echo 10/00 | gridmend lights verify --all-on 2x2 - --json").prints(
        1,
        "{\"valid\":false,\"count\":1,\"wrong\":1,\"left\":[[0,0],[0,1]]}\n",
    );
    sh("gridmend lights analyze 1x2 --json --show").prints(
        0,
        "{\"nullity\":1,\"solvable_share\":\"1/2\",\"worst_case\":1,\"worst_case_at_least\":1,\"worst_case_at_most\":1,\"hardest\":[[1,1]],\"distribution\":[1,1],\"quiet_patterns\":[[[1,1]]]}\n",
    );
    sh("echo O_ | gridmend lights generate --shape - --presses 1 --seed 3 --json")
        .prints(0, "{\"seed\":3,\"board\":[[1,null]]}\n");
}

#[test]
fn json_stays_json_with_an_explanation_and_large_values() {
    let ran = sh("echo '1 1 1' | gridmend lights solve --colors 200 --json --explain");
    let answer: serde_json::Value = serde_json::from_str(&ran.exits(0).out).unwrap();
    assert_eq!(answer["presses"], serde_json::json!([[0, 199, 0]]));
    assert!(answer["explanation"].is_string());
}

#[test]
fn any_succeeds_without_calling_its_count_the_fewest() {
    let ran = sh("gridmend lights solve --all-on 39x39 --any --show");
    ran.exits(0).says("a shorter one may exist");
    assert!(!ran.out.contains("the fewest"), "{}", ran.out);
}

#[test]
fn a_search_that_runs_out_of_time_leaves_a_valid_solution_and_its_bounds() {
    let shell = Shell::new();
    let ran = shell.run("gridmend lights solve --all-on 383x383 --time-limit 1 -o p.txt");
    ran.exits(3).says("lower bound").says("--time-limit none");
    let count = gridmend_core::message::grouped(ran.out.trim().parse().unwrap());
    shell
        .run("gridmend lights verify --all-on 383x383 p.txt")
        .prints(0, "valid\n")
        .says(&count);
}

#[test]
fn written_presses_are_accepted_by_verify() {
    let shell = Shell::new();
    shell.run("echo '1 2\n3' > few.txt; echo OOO > three.txt; echo '###' > dark.txt");
    for (game, file) in [
        ("examples/lights.txt", "p.txt"),
        ("examples/lights.txt", "p.PBM"),
        ("examples/holes.txt --target on", "p.txt"),
        ("examples/holes.txt", "p.pbm"),
        ("examples/colors.txt --colors 3", "p.txt"),
        ("three.txt --wiring few.txt", "p.txt"),
        ("three.txt --wiring few.txt", "p.pbm"),
        ("dark.txt", "p.txt"),
        ("--all-on 2x2", "p.txt"),
        ("--all-on 2x1", "p.txt"),
    ] {
        shell
            .run(&format!("gridmend lights solve {game} -o {file}"))
            .exits(0);
        shell
            .run(&format!("gridmend lights verify {game} {file}"))
            .prints(0, "valid\n");
    }
}

#[test]
fn a_pack_gets_a_line_for_each_level_and_its_unsolvable_ones_are_named() {
    sh("gridmend lights solve --each examples/pack.txt")
        .prints(1, "1\n4\n-1\n15\n")
        .says("level 3 (Lone light)");
    let ran = sh("gridmend lights solve --each --json examples/pack.txt");
    assert_eq!(ran.out.lines().count(), 4);
    assert!(ran.out.ends_with(",\"title\":\"Full house\"}\n"));
}

#[test]
fn text_in_a_pack_that_is_not_a_levels_title_is_noted() {
    sh("printf 'Level 1\\n\\nLevel 2\\nO\\n' | gridmend lights solve --each")
        .prints(0, "1\n")
        .says("skipped `Level 2` on line 3");
}

#[test]
fn a_bad_level_late_in_a_pack_leaves_standard_output_empty() {
    sh("printf 'O#\\n#O\\n\\nO#\\n#?\\n' | gridmend lights solve --each").is_refused("line 5");
    sh("printf 'OO.OO.OO\\n\\nO.O\\n' | gridmend lights solve --each --wiring examples/ring-wiring.txt").is_refused("level 2");
}

#[test]
fn a_seed_always_gives_the_same_boards() {
    sh("gridmend lights generate 4x4 --presses 3 --seed 1 --count 2")
        .prints(0, "O#O#\nO#OO\n##O#\nOO##\n\n#OOO\n##O#\n#OO#\nO##O\n");
}

#[test]
fn the_reported_seed_repeats_a_run() {
    let first = sh("gridmend lights generate 9x9");
    let seed = first.err.split_whitespace().last().unwrap();
    sh(&format!("gridmend lights generate 9x9 --seed {seed}")).prints(0, &first.out);
}

#[test]
fn generated_packs_need_exactly_the_presses_asked_for() {
    for (shape, rules) in [
        ("5x5", ""),
        ("4x4", "--colors 12 --wrap"),
        ("--shape examples/holes.txt", "--target on"),
        ("1x8", "--wiring examples/ring-wiring.txt"),
    ] {
        sh(&format!(
            "gridmend lights generate {shape} {rules} --presses 3 --count 5 --seed 2 | gridmend lights solve --each {rules}"
        ))
        .prints(0, &"3\n".repeat(5));
    }
    sh("gridmend lights generate 5x5 --presses 16")
        .prints(1, "")
        .says("No such board exists");
}

#[test]
fn options_that_make_no_sense_are_refused() {
    for (arguments, reason) in [
        (
            "solve examples/lights.txt --all-on 3x3",
            "cannot be used with",
        ),
        ("solve --each --output a.png", "cannot be used with"),
        ("solve --wiring a.txt --wrap", "cannot be used with"),
        ("solve --target -", "only one input"),
        ("solve --time-limit -1", "number of seconds"),
        ("solve --threads 0", "1 or more"),
        ("solve --colors 1", "from 2 to 256"),
        (
            "solve examples/colors.txt --colors 3 -o a.pbm",
            "black and white",
        ),
        ("solve examples", "it is a folder"),
        ("verify - -", "only one input"),
        ("verify examples/lights.txt", "a board and its presses"),
        ("generate 3x3 --count 2 -o a.png", "one puzzle"),
        ("analyze 3x3 --shape examples/holes.txt", "is 5x5"),
    ] {
        sh(&format!("gridmend lights {arguments}")).is_refused(reason);
    }
}

#[test]
fn names_and_titles_cannot_drive_the_terminal() {
    let name = sh("CLICOLOR_FORCE=1 gridmend lights solve 'a\x1b[2Jb'");
    name.is_refused("a\\u{1b}[2Jb");
    let title =
        sh("printf 'Level\\033[2J one\\nO#\\n' | CLICOLOR_FORCE=1 gridmend lights solve --each");
    assert!(!title.err.contains("\x1b[2J"), "{title:?}");
    title.says("\\u{1b}[2J");
}

#[test]
fn colour_follows_the_environment() {
    let is_colored = |environment: &str| {
        let ran = sh(&format!(
            "{environment} gridmend lights solve --all-on 3x3 --show"
        ));
        ran.exits(0).out.contains('\x1b')
    };
    assert!(!is_colored(""));
    assert!(is_colored("CLICOLOR_FORCE=1"));
    assert!(!is_colored("CLICOLOR_FORCE=1 NO_COLOR=1"));
}

#[test]
fn presses_and_targets_in_numbers_go_with_a_board_in_named_marks() {
    for (board, on) in [("wyw/yyy/wyw", "y"), ("##/##", "#"), ("00/01", "0")] {
        let shell = Shell::new();
        shell
            .run(&format!(
                "echo '{board}' >b; gridmend lights solve b --on '{on}' -o p.txt --json >p.json"
            ))
            .exits(0);
        for presses in ["p.txt", "p.json"] {
            shell
                .run(&format!("gridmend lights verify b {presses} --on '{on}'"))
                .prints(0, "valid\n");
        }
    }
    sh("echo ww/ww >b; echo 11/11 | gridmend lights verify b - --on y").prints(1, "invalid\n");
    sh("echo ww/ww >b; echo 11/10 | gridmend lights solve b --on y --target -").prints(0, "1\n");
    sh("echo 11/11 >b; echo 00/01 | gridmend lights solve b --on 0 --target -").prints(0, "1\n");
    sh("echo OO/OO | gridmend lights solve --on 0").says("none of the marks that --on names");
}

#[test]
fn a_board_with_holes_reads_back_from_json() {
    let generate =
        "gridmend lights generate --shape examples/holes.txt --presses 5 --seed 1 --json";
    sh(&format!("{generate} | gridmend lights solve")).prints(0, "5\n");
}

#[test]
fn edges_after_a_space_get_a_hint() {
    sh("gridmend lights solve --wrap columns").is_refused("--wrap=columns");
}
