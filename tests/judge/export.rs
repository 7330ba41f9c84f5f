use std::fs;

use gridmend_judge::Problem;

use super::*;

fn export(folder: &Path, arguments: &str) -> Ran {
    run(&mut command(folder, &format!("export {arguments}")), b"")
}

#[test]
fn a_test_set_pairs_each_input_with_its_answer_and_may_be_written_again() {
    let folder = tempfile::tempdir().unwrap();
    for _ in 0..2 {
        assert_eq!(
            export(folder.path(), "poj-1222 a/b --cases 5").code,
            Some(0)
        );
    }
    let text = |name: &str| fs::read_to_string(folder.path().join("a/b").join(name)).unwrap();
    assert_eq!(
        judge("solve poj-1222", &text("poj-1222-005.in")).out,
        text("poj-1222-005.out")
    );
    assert_eq!(fs::read_dir(folder.path().join("a/b")).unwrap().count(), 10);
}

#[test]
fn a_file_in_the_way_is_kept_and_nothing_is_left_beside_it() {
    // The second is met only after the data has been written.
    for name in ["problem.yaml", "submissions"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), "mine").unwrap();
        let ran = export(folder.path(), "boj-2931 . --format icpc --cases 5");
        assert!(ran.code == Some(2) && ran.err.contains(name), "{}", ran.err);
        assert_eq!(
            fs::read_to_string(folder.path().join(name)).unwrap(),
            "mine"
        );
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_exported_programs_agree_with_gridmend() {
    let exports = Problem::all().map(|problem| problem.name());
    for arguments in exports.chain(["boj-2931 --wide"]) {
        let folder = tempfile::tempdir().unwrap();
        export(
            folder.path(),
            &format!("{arguments} . --format icpc --cases 150"),
        );
        let compiled = |source: &str| {
            let (source, program) = (
                folder.path().join(source),
                folder.path().join(source).with_extension("exe"),
            );
            let compiler = run(
                Command::new("c++")
                    .args(["-O1", "-o"])
                    .arg(&program)
                    .arg(source),
                b"",
            );
            assert_eq!(compiler.code, Some(0), "{}", compiler.err);
            move |input: &[u8]| run(&mut Command::new(&program), input)
        };
        let validator = compiled("input_validators/validator.cpp");
        let solution = compiled("submissions/accepted/solution.cpp");
        for number in 5..=150 {
            let case = folder.path().join(format!("data/secret/{number:03}.in"));
            let mut input = fs::read(&case).unwrap();
            assert_eq!(validator(&input).code, Some(42), "{arguments} {number}");
            assert_eq!(
                solution(&input).out,
                fs::read_to_string(case.with_extension("ans")).unwrap()
            );
            let (first, second) = (number * 7 % input.len(), number * 13 % input.len());
            input.swap(first, second);
            let ours = run(
                &mut command(folder.path(), &format!("validate {arguments}")),
                &input,
            );
            assert_eq!(
                validator(&input).code,
                ours.code.map(|code| code + 42),
                "{arguments} {number}"
            );
        }
    }
}
