//! What every command shares: its language, its usage errors, and the safety of its inputs.

use std::fs;

use crate::shell::{Shell, sh};

#[test]
fn the_language_comes_from_the_option_or_else_from_the_locale() {
    for line in [
        "gridmend --lang ko lights solve nowhere.txt",
        "gridmend pipes --lang=ko check nowhere.txt",
        "gridmend judge solve 2931 nowhere.txt --lang ko",
        "LC_ALL=ko_KR.UTF-8 gridmend lights solve nowhere.txt",
    ] {
        sh(line).is_refused("오류: nowhere.txt에서 읽을 수 없습니다: 그런 파일이 없습니다");
    }
    sh("LC_ALL=ko_KR.UTF-8 gridmend lights solve nowhere.txt --lang en")
        .is_refused("error: cannot read nowhere.txt");
}

#[test]
fn what_scripts_read_is_the_same_in_every_language() {
    for command in [
        "lights solve examples/lights.txt",
        "lights solve examples/unsolvable.txt --json",
        "lights solve examples/pack.txt --each",
        "lights analyze 4x4",
        "lights generate 4x4 --count 3 --seed 1",
        "pipes solve examples/gaps.txt",
        "pipes check examples/pipes.txt",
        "pipes check examples/pipes.txt --json",
    ] {
        let [english, korean] =
            ["en", "ko"].map(|lang| sh(&format!("gridmend {command} --lang {lang}")).out);
        assert!(!english.is_empty(), "{command}");
        assert_eq!(english, korean, "{command}");
    }
}

#[test]
fn a_mistake_on_the_command_line_is_explained_in_both_languages() {
    for (mistake, english, korean) in [
        ("light", "did you mean lights?", "`light` 명령은 없습니다"),
        (
            "lights solve --jsno",
            "did you mean --json?",
            "알 수 없는 인자",
        ),
        (
            "lights solve --any --all",
            "cannot be used with --all",
            "함께 쓸 수 없습니다",
        ),
        ("lights solve --any --any", "more than once", "한 번만"),
        (
            "lights solve --any=1",
            "unexpected value `1`",
            "필요 없는 값",
        ),
        ("lights solve --threads", "needs a value", "값이 없습니다"),
        ("lights solve --threads 0", "1 or more", "1 이상의 정수"),
        (
            "lights generate 3x3 --seed x",
            "a whole number",
            "0 이상의 정수",
        ),
        ("lights solve --colors 1", "from 2 to 256", "2부터 256까지"),
        ("pipes generate", "<RxC> must be given", "빠졌습니다: <RxC>"),
        ("completions dos", "bash, elvish", "중에서 고르세요"),
    ] {
        sh(&format!("gridmend {mistake}")).is_refused(english);
        sh(&format!("gridmend --lang ko {mistake}")).is_refused(korean);
    }
    sh("gridmend").is_refused("Usage: gridmend");
    sh("gridmend lights solve --lang fr").is_refused("en and ko");
}

#[test]
fn an_output_that_is_also_an_input_is_refused() {
    let shell = Shell::new();
    let setup = "echo OO/O# > a.txt; echo '1 2' > g.txt; ln -s a.txt soft.txt; ln a.txt hard.txt";
    shell.run(setup).exits(0);
    for command in [
        "lights solve a.txt --output ./a.txt",
        "lights solve a.txt --output soft.txt",
        "lights solve hard.txt --output a.txt",
        "lights solve --output a.txt < a.txt",
        "lights solve a.txt --checkpoint a.txt",
        "lights solve --all-on 2x2 --target a.txt -o a.txt",
        "lights solve --all-on --graph g.txt -o g.txt",
        "lights solve --all-on 1x2 --wiring g.txt -o g.txt",
        "lights solve a.txt --checkpoint new.txt --output ./new.txt",
        "lights verify a.txt g.txt --output g.txt",
        "lights generate --shape a.txt --output a.txt",
        "pipes check a.txt --output a.txt",
    ] {
        let ran = shell.run(&format!("gridmend {command}"));
        ran.is_refused("would overwrite");
    }
    let left = ["a.txt", "g.txt"].map(|name| fs::read_to_string(shell.path(name)).unwrap());
    assert_eq!(left, ["OO/O#\n", "1 2\n"]);
    let ran = shell.run("gridmend lights solve --output g.txt < a.txt");
    ran.prints(0, "1\n");
}

#[test]
fn json_escapes_every_control_character_in_a_title() {
    let title = r"a\u001b\u007f\u009b\u2028\u202e불";
    let shell = Shell::new();
    let levels = format!(r#"{{"gridmend":1,"levels":[{{"title":"{title}","board":[[1]]}}]}}"#);
    fs::write(shell.path("a.json"), levels).unwrap();
    let ran = shell.run("gridmend lights solve a.json --each --json");
    assert!(ran.out.contains(title), "{ran:?}");
}
