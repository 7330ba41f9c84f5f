//! The ladder, the editorials and the model solutions.

use gridmend_judge::Problem;

use crate::shell::{Shell, sh};

#[test]
fn the_first_step_is_only_a_hint_and_the_last_leads_to_the_solution() {
    let hint = sh("gridmend judge editorial 14939 --step 1").out;
    assert!(
        hint.starts_with("Step 1 of 7: A hint") && !hint.contains("first row"),
        "{hint}"
    );
    assert!(hint.ends_with("gridmend judge editorial 14939 --step 2\n"));
    let whole = sh("gridmend judge editorial 14939").out.replace('\n', " ");
    let places = [
        "order does not matter",
        "1024",
        "Gaussian",
        "judge solution 14939",
    ]
    .map(|words| whole.find(words).expect(words));
    assert!(places.is_sorted());
    sh("gridmend judge editorial 14939 --step 8").is_refused("steps 1 to 7");
}

#[test]
fn a_solution_has_its_comments_in_one_language() {
    for (language, has_korean) in [("en", false), ("ko", true)] {
        let source = sh(&format!(
            "gridmend judge solution 2931 --language java --lang {language}"
        ))
        .out;
        let comments = Vec::from_iter(source.lines().filter(|line| line.contains("// ")));
        assert!(comments.len() > 3 && !source.contains(&format!("{language}: ")));
        assert!(comments.iter().all(|line| line.is_ascii() != has_korean));
    }
    sh("gridmend judge solution 1222 --language java").is_refused("python or cpp");
}

#[test]
fn a_verdict_says_what_to_do_next() {
    let stress = |rest: &str| sh(&format!("gridmend judge stress {rest}")).out;
    let accepted = stress("2931 --cases 2 -- gridmend judge solve 2931");
    assert!(
        accepted.contains("--wide") && accepted.contains("judge show 1222"),
        "{accepted}"
    );
    let wrong = stress("14927 --seed 1 -- echo -1");
    assert!(
        wrong.contains("fails on this one too") && wrong.contains("editorial 14927 --step"),
        "{wrong}"
    );
    let crashed = stress("2138 --shrink-time 0 -- sh -c 'kill -SEGV $$'");
    assert!(crashed.contains("--sanitize"), "{crashed}");
}

/// The C++ solutions are judged on more cases as a part of each exported package.
#[test]
#[ignore = "needs Python, Java and Node"]
fn every_model_solution_is_accepted() {
    for problem in Problem::all() {
        for (language, file) in [
            ("python", "a.py"),
            ("java", "Main.java"),
            ("javascript", "a.js"),
        ] {
            if problem.solution_languages().any(|known| known == language) {
                let name = problem.name();
                let ran = sh(&format!(
                    "gridmend judge solution {name} --language {language} --lang ko > {file} && \
                     gridmend judge stress {name} {file} --wide --seed 1 --cases 90"
                ));
                assert_eq!(ran.code, Some(0), "{name} in {language}: {ran:?}");
            }
        }
    }
}

/// `GRIDMEND_MUTANT_SECONDS` makes the pool larger, which shows more mutants to be wrong.
#[test]
#[ignore = "needs Python"]
fn every_wrong_mutant_of_a_right_program_fails_within_60_cases() {
    let root = env!("CARGO_MANIFEST_DIR");
    let seconds = std::env::var("GRIDMEND_MUTANT_SECONDS").unwrap_or("0.3".into());
    let models =
        Problem::all().map(|it| (it.name(), format!("gridmend judge solution {}", it.name())));
    let by_neighbours = format!("cat '{root}/examples/judge/follow_the_gas.py'");
    for (name, print_source) in models.chain([("boj-2931", by_neighbours)]) {
        let ran = Shell::new().run(&format!(
            "{print_source} > right.py && gridmend judge export {name} pool --cases 400 --seed 9 && \
             for seed in 1 2; do gridmend judge export {name} $seed --cases 60 --seed $seed; done && \
             python3 '{root}/tests/judge/mutants.py' right.py {seconds} pool 1 2"
        ));
        assert_eq!(ran.code, Some(0), "{name}: {ran:?}");
        eprint!("{name}: {}", ran.out);
    }
}
