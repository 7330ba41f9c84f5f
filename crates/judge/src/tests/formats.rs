//! Reading, validating and generating inputs.

use gridmend_core::Random;

use super::*;
use crate::cases::Cases;

#[test]
fn validation_names_the_broken_rule_and_its_place() {
    let nine_rows = "O#########\n".repeat(9);
    for (name, input, message) in [
        (
            "boj-14939",
            &*nine_rows,
            "line 10, column 1: broken format: the input ends before row 10 of 10",
        ),
        (
            "boj-14927",
            "",
            "line 1, column 1: broken format: the input ends before N",
        ),
        (
            "boj-14927",
            "19\n",
            "line 1, column 1: broken limit: N must be from 2 to 18, not `19`",
        ),
        (
            "boj-14927",
            "2\n0 1\n0 2\n",
            "line 3, column 3: broken format: '2' is not one of the marks 0 1",
        ),
        (
            "boj-14927",
            "2\n0 1\n0\n",
            "line 3, column 2: broken format: a row has 2 cells, but row 2 has 1",
        ),
        (
            "poj-3279",
            "1\n1\n",
            "line 1, column 2: broken format: N is missing",
        ),
        (
            "poj-3279",
            "1 \x1b\n",
            r"line 1, column 3: broken format: N must be a whole number, not `\u{1b}`",
        ),
        (
            "poj-3279",
            "1 1\n1\n1\n",
            "line 3, column 1: broken format: unexpected `1` after the end",
        ),
        (
            "poj-3279",
            "1 1\r\n1\r\n",
            "line 1, column 4: broken format: lines end in LF alone",
        ),
        (
            "poj-3279",
            "1 1\n1 \n",
            "line 2, column 2: broken format: extra white space",
        ),
        (
            "poj-3279",
            "1 1\n\n1\n",
            "line 2, column 1: broken format: a blank line",
        ),
        (
            "poj-3279",
            "1 1\n1",
            "line 2, column 2: broken format: the last line has no newline",
        ),
        (
            "poj-3279",
            "1 2\n11\n",
            "line 2, column 2: broken format: a space is missing",
        ),
        (
            "poj-3279",
            "1 01\n1\n",
            "line 1, column 3: broken format: a number has a leading zero",
        ),
        (
            "poj-3279",
            "\u{feff}1 1\n1\n",
            "line 1, column 1: broken format: the file starts with a byte order",
        ),
        (
            "poj-1681",
            "21\n",
            "line 1, column 1: broken limit: the number of boards must be from 1 to 20",
        ),
        (
            "uva-10309",
            "two words\n",
            "line 1, column 5: broken format: unexpected `words` after a one-word",
        ),
        (
            "boj-2931",
            "1 3\nM-Z\n",
            "broken promise: exactly one block is missing, but the plan is complete",
        ),
        (
            "boj-2931",
            "1 7\nM-.-.-Z\n",
            "line 2, column 2: broken promise: exactly one block is missing",
        ),
        (
            "boj-2931",
            "2 2\nM.\n.Z\n",
            "line 3, column 1: broken promise: the repair is unique",
        ),
        (
            "boj-2931",
            "1 4\nM-.Z\n",
            "line 2, column 4: broken promise: each city has exactly one block",
        ),
        (
            "boj-2931",
            "1 3\nM..\n",
            "broken promise: each city appears once, but there is no Z",
        ),
        (
            "boj-2138",
            "100001\n",
            "line 1, column 1: broken limit: N must be from 2 to 100000",
        ),
        (
            "boj-10472",
            "51\n",
            "line 1, column 1: broken limit: the number of boards",
        ),
        (
            "boj-2931",
            "1 3\nM.M\n",
            "line 2, column 3: broken promise: each city appears once",
        ),
    ] {
        let found = problem(name)
            .validate(input.as_bytes(), Scope::Stated)
            .unwrap_err()
            .to_string();
        assert!(found.starts_with(message), "{input:?}: {found}");
    }
}

#[test]
fn files_are_solved_however_they_were_saved() {
    for problem in Problem::all() {
        let exact = problem.generate(1, Scope::Stated);
        let sloppy = format!("\u{feff}{}", exact.replace('\n', " \t\r\n\r\n").trim_end());
        let utf16: Vec<u8> = sloppy.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let expected = problem.solve(exact.as_bytes()).unwrap();
        assert_eq!(problem.solve(sloppy.as_bytes()).unwrap(), expected);
        assert_eq!(problem.solve(&utf16).unwrap(), expected);
        let old_mac = exact.replace('\n', "\r");
        assert_eq!(problem.solve(old_mac.as_bytes()).unwrap(), expected);
        let fault = problem
            .validate(old_mac.as_bytes(), Scope::Stated)
            .unwrap_err();
        assert!(fault.to_string().contains("here is a CR"), "{fault}");
    }
}

#[test]
fn a_mutated_input_is_refused_or_solved_but_never_panics() {
    const NOISE: &[u8] = b"0123456789 \n\r\t-+|.MZO#wyend\0\xff";
    let mut random = Random::new(1);
    let (mut valid, mut refused) = (0, 0);
    for (problem, seed) in
        Problem::all().flat_map(|problem| (0..300).map(move |seed| (problem, seed)))
    {
        let mut input = problem.generate(seed, Scope::Wide).into_bytes();
        let (at, noise) = (random.below(input.len()), NOISE[random.below(NOISE.len())]);
        match random.below(5) {
            0 => input.truncate(at),
            1 => input.insert(at, noise),
            2 => drop(input.remove(at)),
            3 => input.swap(at, at.saturating_sub(2)),
            _ => input[at] = noise,
        }
        let solved = problem.solve(&input);
        match problem.validate(&input, Scope::Wide) {
            Ok(()) => valid += usize::from(!solved.unwrap().is_empty()),
            Err(error) => {
                assert!(!error.to_string().contains(char::is_control), "{error:?}");
                assert!(solved.err().is_none_or(|same| same == error));
                refused += 1;
            }
        }
    }
    assert!(
        valid > 100 && refused > 1000,
        "{valid} valid, {refused} refused"
    );
}

#[test]
fn all_edge_cases_fit_in_a_run_of_100_with_room_for_random_ones() {
    for problem in Problem::all() {
        let count = problem
            .puzzle()
            .edge_cases(&mut Random::new(0), Scope::Wide)
            .len();
        assert!((15..=90).contains(&count), "{problem:?} has {count}");
    }
}

#[test]
fn every_case_is_legal_and_the_growing_ones_grow() {
    for (problem, scope) in Problem::all()
        .map(|it| (it, Scope::Stated))
        .chain([(problem("2931"), Scope::Wide)])
    {
        let (cases, growing) = (
            Cases::new(problem, 2931, scope),
            problem.puzzle().growing_cases(),
        );
        assert!(growing.is_sorted_by(|one, next| one.0 < next.0 && one.1.len() < next.1.len()));
        for input in (0..150)
            .map(|index| cases.get(index))
            .chain(growing.into_iter().map(|it| it.1))
        {
            assert_eq!(problem.validate(input.as_bytes(), scope), Ok(()));
        }
    }
}

#[test]
fn a_seed_generates_the_same_input_in_every_release() {
    let pinned = [
        ("boj-10472", Scope::Stated, 3586164713),
        ("boj-2138", Scope::Stated, 1434274797),
        ("boj-14939", Scope::Stated, 3120765296),
        ("boj-2931", Scope::Stated, 3250853722),
        ("poj-1222", Scope::Stated, 3974167847),
        ("uva-10309", Scope::Stated, 1767916513),
        ("poj-3279", Scope::Stated, 3785549545),
        ("boj-14927", Scope::Stated, 4170705787),
        ("poj-1681", Scope::Stated, 546254193),
        ("boj-2931", Scope::Wide, 1010561190),
    ];
    let found = pinned.map(|(name, scope, _)| {
        let bytes = (0..100).flat_map(|seed| problem(name).generate(seed, scope).into_bytes());
        let hash = bytes.fold(0u32, |hash, byte| {
            (hash ^ u32::from(byte)).wrapping_mul(16_777_619)
        });
        (name, scope, hash)
    });
    assert_eq!(found, pinned);
}
