//! The model solutions. Those of one family share their first parts.
//!
//! Each comment is written twice, after `en: ` and after `ko: `, and only one of the two is printed.

use gridmend_messages::Language;

/// A programming language, and the parts of the program in order.
pub(crate) type Solution = (&'static str, &'static [&'static str]);

macro_rules! solution {
    ($language:literal, $ending:literal: $($part:literal),+) => {
        ($language, &[$(include_str!(concat!("solutions/", $language, "/", $part, $ending))),+])
    };
}

/// The solutions that every problem has.
macro_rules! usual {
    ($name:literal, python: [$($python:literal),*], cpp: [$($cpp:literal),*] $(, $more:expr)*) => {
        &[
            solution!("python", ".py": $($python,)* $name),
            solution!("cpp", ".cpp": $($cpp,)* $name),
            $($more),*
        ]
    };
}

pub(crate) const BOJ_10472: &[Solution] = usual!("boj_10472", python: [], cpp: []);
pub(crate) const BOJ_2138: &[Solution] = usual!("boj_2138", python: [], cpp: []);
pub(crate) const BOJ_14939: &[Solution] = usual!(
    "boj_14939", python: ["chase", "first_rows"], cpp: ["chase", "first_rows"],
    solution!("java", ".java": "boj_14939"),
    solution!("javascript", ".js": "boj_14939")
);
pub(crate) const BOJ_2931: &[Solution] = usual!(
    "boj_2931", python: [], cpp: [],
    solution!("java", ".java": "boj_2931"),
    solution!("javascript", ".js": "boj_2931")
);
pub(crate) const POJ_1222: &[Solution] =
    usual!("poj_1222", python: ["chase", "first_rows"], cpp: ["chase", "first_rows", "print"]);
pub(crate) const UVA_10309: &[Solution] =
    usual!("uva_10309", python: ["chase", "first_rows"], cpp: ["chase", "first_rows"]);
pub(crate) const POJ_3279: &[Solution] =
    usual!("poj_3279", python: ["chase", "first_rows"], cpp: ["chase", "first_rows", "print"]);
pub(crate) const BOJ_14927: &[Solution] =
    usual!("boj_14927", python: ["chase", "algebra"], cpp: ["chase", "first_rows"]);
pub(crate) const POJ_1681: &[Solution] =
    usual!("poj_1681", python: ["chase", "algebra"], cpp: ["chase", "first_rows"]);

/// The whole program, with its comments in one language.
pub(crate) fn source((programming_language, parts): Solution, comments: Language) -> String {
    let is_python = programming_language == "python";
    let (opener, between) = if is_python {
        ("#", "\n\n")
    } else {
        ("//", "\n")
    };
    let tag = |language: Language| format!("{opener} {language}: ");
    let is_foreign = |line: &str| {
        let mut others = Language::ALL.into_iter().filter(|&other| other != comments);
        others.any(|other| line.contains(&tag(other)))
    };
    let whole = parts.join(between);
    let kept = whole.split_inclusive('\n').filter(|line| !is_foreign(line));
    String::from_iter(kept).replace(&tag(comments), &format!("{opener} "))
}
