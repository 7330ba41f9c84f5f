//! `gridmend judge editorial`

use std::num::NonZeroUsize;

use gridmend_core::message::message;
use gridmend_judge::{Lesson, Problem};

use super::{ProblemArg, picture, print_json, wrapped};
use crate::error::{Exit, Result};
use crate::{output, tell};

const EXAMPLES: &str = "\
Examples:
  gridmend judge editorial 14939 --step 1
  gridmend judge editorial 2931 --lang ko";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[arg(long, value_name = "N")]
    step: Option<NonZeroUsize>,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<Exit> {
    let problem = args.problem.value;
    let mut lessons = problem.editorial(tell::wording());
    let count = lessons.len();
    lessons.retain(|lesson| args.step.is_none_or(|step| step.get() == lesson.number));
    let Some(last) = lessons.last() else {
        return Err(message!("editorial-no-step", problem = problem.name(), count = count).into());
    };
    if args.json {
        print_json(&lessons)?;
        return Ok(Exit::Yes);
    }
    let mut parts = Vec::new();
    for lesson in &lessons {
        parts.extend(paragraphs(problem, lesson, count)?);
    }
    let number = problem.number();
    parts.push(tell::word(&match last.number + 1 {
        next if next <= count => message!(
            "editorial-next",
            command = format!("gridmend judge editorial {number} --step {next}")
        ),
        _ => message!(
            "editorial-solution",
            command = format!("gridmend judge solution {number} --language python")
        ),
    }));
    let parts = Vec::from_iter(parts.iter().map(|part| part.trim_end()));
    output::print(|out| writeln!(out, "{}", parts.join("\n\n")))?;
    Ok(Exit::Yes)
}

fn paragraphs(problem: Problem, lesson: &Lesson, count: usize) -> Result<Vec<String>> {
    let heading = message!(
        "editorial-heading",
        number = lesson.number,
        count = count,
        title = &lesson.title
    );
    let mut parts = vec![tell::word(&heading)];
    parts.extend(lesson.paragraphs.iter().map(|text| wrapped(text)));
    if let Some(input) = lesson.example.map(str::as_bytes) {
        parts.extend(picture(problem, input, true));
        // The worked solution has numbered steps of its own, so it is set apart.
        parts.push(textwrap::indent(
            &problem.explain(input, tell::wording())?,
            "  ",
        ));
    }
    Ok(parts)
}
