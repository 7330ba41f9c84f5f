use std::fs;

use gridmend_judge::Problem;

use crate::shell::Shell;

#[test]
fn a_test_set_pairs_each_input_with_its_answer_and_may_be_written_again() {
    let shell = Shell::new();
    for _ in 0..2 {
        shell
            .run("gridmend judge export poj-1222 a/b --cases 5")
            .exits(0);
    }
    let answer = fs::read_to_string(shell.path("a/b/poj-1222-005.out")).unwrap();
    shell
        .run("gridmend judge solve poj-1222 a/b/poj-1222-005.in")
        .prints(0, &answer);
    assert_eq!(fs::read_dir(shell.path("a/b")).unwrap().count(), 10);
}

#[test]
fn a_file_in_the_way_is_kept_and_nothing_is_left_beside_it() {
    // The second is met only after the data has been written.
    for name in ["problem.yaml", "submissions"] {
        let shell = Shell::new();
        shell
            .run(&format!("mkdir a; echo mine > a/{name}"))
            .exits(0);
        shell
            .run("gridmend judge export boj-2931 a --format icpc --cases 5")
            .is_refused(name);
        shell
            .run("ls -A a; cat a/*")
            .prints(0, &format!("{name}\nmine\n"));
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_exported_programs_agree_with_gridmend() {
    let exports = Problem::all().map(|problem| problem.name());
    for problem in exports.chain(["boj-2931 --wide"]) {
        let shell = Shell::new();
        let export = format!("gridmend judge export {problem} . --format icpc --cases 150");
        shell.run(&export).exits(0);
        shell
            .run("c++ -O1 -o validator input_validators/validator.cpp")
            .exits(0);
        shell
            .run("c++ -O1 -o solution submissions/accepted/solution.cpp")
            .exits(0);
        for number in 5..=150 {
            let case = format!("data/secret/{number:03}.in");
            let answer = fs::read_to_string(shell.path(&case).with_extension("ans")).unwrap();
            shell.run(&format!("./validator < {case}")).exits(42);
            shell
                .run(&format!("./solution < {case}"))
                .prints(0, &answer);

            let mut input = fs::read(shell.path(&case)).unwrap();
            let (first, second) = (number * 7 % input.len(), number * 13 % input.len());
            input.swap(first, second);
            fs::write(shell.path("damaged"), input).unwrap();
            let ours = shell.run(&format!("gridmend judge validate {problem} damaged"));
            let theirs = shell.run("./validator < damaged");
            assert_eq!(
                theirs.code,
                ours.code.map(|code| code + 42),
                "{problem} {number}"
            );
        }
    }
}
