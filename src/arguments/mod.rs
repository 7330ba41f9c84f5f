//! The command line: its language, its help, and its mistakes.

mod help;
mod mistake;
mod overwrite;

use std::ffi::OsString;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};
use gridmend_core::message::Language;

use crate::commands::Command;
use crate::error::{Exit, Result};
use crate::{output, tell, terminal};

#[derive(clap::Parser)]
#[command(name = "gridmend", bin_name = "gridmend", version)]
#[command(arg_required_else_help = true)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[arg(long, global = true, value_name = "LANGUAGE", display_order = 900)]
    lang: Option<Language>,
}

/// Does what the command line asks.
pub fn run(words: &[OsString]) -> Result<Exit> {
    named_language(words).into_iter().for_each(tell::choose);
    // Wording all the help takes longer than solving a small board, so the first try goes without.
    let parsed = Arguments::command()
        .try_get_matches_from(words)
        .or_else(|_| described().try_get_matches_from(words));
    let matches = match parsed {
        Ok(matches) => matches,
        Err(outcome) => return show_help_or_refuse(&outcome),
    };
    overwrite::refuse(&matches)?;
    match Arguments::from_arg_matches(&matches) {
        Ok(arguments) => arguments.command.run(described),
        Err(outcome) => show_help_or_refuse(&outcome),
    }
}

/// Every command and option, with its help in the person's language.
fn described() -> clap::Command {
    let mut root = Arguments::command();
    root.build();
    help::describe(root, "help", tell::wording())
}

/// Finds `--lang` ahead of the parser, whose own help and errors are in that language.
fn named_language(words: &[OsString]) -> Option<Language> {
    let mut options = words.iter().take_while(|word| *word != "--");
    while let Some(word) = options.next() {
        match word.to_str().and_then(|word| word.strip_prefix("--lang")) {
            Some("") => return options.next()?.to_str()?.parse().ok(),
            Some(rest) if rest.starts_with('=') => return rest[1..].parse().ok(),
            _ => {}
        }
    }
    None
}

fn show_help_or_refuse(outcome: &clap::Error) -> Result<Exit> {
    match outcome.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            let help = help::finished(&outcome.render(), tell::wording());
            output::print(|out| terminal::write_styled(&help, out))?;
            Ok(Exit::Yes)
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            tell::say(mistake::verbatim(&outcome.render().to_string()));
            Ok(Exit::Failed)
        }
        _ => Err(mistake::explain(outcome)),
    }
}
