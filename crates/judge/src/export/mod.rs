//! Test sets and problem packages for other judging tools, as files in memory.

use std::path::PathBuf;

use gridmend_messages::{Diagnostic, Wording};

use crate::cases::Cases;
use crate::problem::Problem;
use crate::puzzle::Scope;

/// The layouts that [`export`] can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PackageFormat {
    /// `NAME.in` and `NAME.out` in one folder, for `oj test` of online-judge-tools.
    OnlineJudgeTools,
    /// A problem package in the legacy ICPC format, with a statement, an input validator and an
    /// accepted solution.
    Icpc,
}

/// The path and the text of each file that holds one of `count` different cases: those that a
/// [`Session`](crate::Session) tries first with this seed.
pub fn export(
    problem: Problem,
    format: PackageFormat,
    count: usize,
    seed: u64,
    scope: Scope,
) -> Result<Vec<(PathBuf, String)>, Diagnostic> {
    let cases = Cases::new(problem, seed, scope);
    let mut seen = std::collections::HashSet::new();
    let inputs = (0..)
        .map(|index| cases.get(index))
        .filter(|input| seen.insert(input.clone()));
    // The first cases are too plain to show what is asked.
    let sample = count.min(4);
    let width = count.to_string().len().max(3);
    let mut files = Vec::new();
    for (number, input) in (1..=count).zip(inputs) {
        let (stem, ending) = match format {
            PackageFormat::OnlineJudgeTools => (format!("{}-", problem.name()), "out"),
            PackageFormat::Icpc if number == sample && count > 1 => ("data/sample/".into(), "ans"),
            PackageFormat::Icpc => ("data/secret/".into(), "ans"),
        };
        let answer = problem.puzzle().answer(&input)?;
        files.push(file(&format!("{stem}{number:0width$}.in"), input));
        files.push(file(&format!("{stem}{number:0width$}.{ending}"), answer));
    }
    if format == PackageFormat::Icpc {
        files.extend(package(problem, scope)?);
    }
    Ok(files)
}

fn package(problem: Problem, scope: Scope) -> Result<[(PathBuf, String); 4], Diagnostic> {
    let about = problem.statement(scope, Wording::default());
    let title = &about.title;
    let settings = format!(
        "name: {title}\nsource: gridmend, after {}\nvalidator_flags: case_sensitive\n",
        about.name
    );
    let mut statement = format!("\\problemname{{{title}}}\n");
    for (index, section) in about.sections.iter().enumerate() {
        if index > 0 {
            statement += &format!("\n\\section*{{{}}}\n", section.heading);
        }
        statement.extend(
            section
                .paragraphs
                .iter()
                .map(|text| format!("\n{}\n", latex(text))),
        );
    }
    let validator =
        include_str!("validator.cpp").to_owned() + "\n" + &problem.puzzle().validator(scope);
    let solution = problem.solution("cpp", Wording::default())?;
    Ok([
        file("problem.yaml", settings),
        file("problem_statement/problem.en.tex", statement),
        file("input_validators/validator.cpp", validator),
        file("submissions/accepted/solution.cpp", solution),
    ])
}

/// Sets what stands between backticks as code.
fn latex(text: &str) -> String {
    let parts = text
        .split('`')
        .enumerate()
        .map(|(index, part)| match index % 2 {
            0 => part.to_owned(),
            _ => format!("\\texttt{{{}}}", part.replace('#', "\\#")),
        });
    parts.collect()
}

fn file(path: &str, text: String) -> (PathBuf, String) {
    (path.split('/').collect(), text)
}
