//! `gridmend judge validate`

use gridmend_core::Diagnostic;
use gridmend_core::message::Value;
use serde::Serialize;

use super::{InputArg, ProblemArg, ScopeArg, print_json, read_input};
use crate::error::{Exit, Result};
use crate::{input, output, tell};

const EXAMPLES: &str = r"Examples:
  printf '1 5\nM-.-Z\n' | gridmend judge validate boj-2931
  printf '1 3\nM.Z\n' | gridmend judge validate boj-2931 --wide";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    problem: ProblemArg,
    #[command(flatten)]
    input: InputArg,
    #[command(flatten)]
    scope: ScopeArg,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Reply {
    valid: bool,
    #[serde(flatten)]
    fault: Option<Fault>,
}

#[derive(Serialize)]
struct Fault {
    rule: String,
    line: Option<u64>,
    column: Option<u64>,
    message: String,
}

impl Fault {
    fn of(broken: Diagnostic) -> Self {
        let argument = |name| match broken.message.args().find(|&(key, _)| key == name) {
            Some((_, Value::Text(text))) => text.clone(),
            Some((_, Value::Message(message))) => tell::word(message),
            _ => String::new(),
        };
        Self {
            rule: argument("rule"),
            line: broken.place.as_ref().map(|place| place.line),
            column: broken.place.as_ref().map(|place| place.column),
            message: argument("fault"),
        }
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let path = args.input.file.as_deref();
    let fault = args
        .problem
        .value
        .validate(&read_input(path)?, args.scope.get())
        .err();
    let exit = if fault.is_none() { Exit::Yes } else { Exit::No };
    match fault {
        _ if args.json => print_json(&Reply {
            valid: fault.is_none(),
            fault: fault.map(Fault::of),
        })?,
        Some(fault) => tell::say(fault.in_file(&input::name(path))),
        None => output::print(|out| writeln!(out, "valid"))?,
    }
    Ok(exit)
}
