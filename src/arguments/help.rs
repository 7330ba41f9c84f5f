//! Help in the person's language.
//!
//! The help of `gridmend lights solve` is the catalogue's entry `help-lights-solve`, and what
//! follows its options is `help-lights-solve-notes`. The help of its option `--any` is the first
//! that exists of `help-lights-solve-any`, `help-lights-any` and `help-any`, so that commands can
//! share the words for an option. An argument such as `FILE` goes by that name, in lower case.

use clap::builder::styling::Styles;
use clap::builder::{Resettable, Str, StyledStr};
use clap::{Arg, Command};
use gridmend_core::message::{Wording, any_of, message};

/// Words a built command, whose entry is `code`, and every command under it.
pub fn describe(mut command: Command, code: &str, wording: Wording) -> Command {
    let about = wording.lookup(code).unwrap_or_else(|| code.into());
    command = command.about(about).long_about(None);
    let examples = command.get_after_help().map(|examples| {
        let examples = examples.to_string();
        examples.replace("Examples:", &(heading("examples", wording) + ":"))
    });
    let notes = wording.lookup(&format!("{code}-notes"));
    let closing = Vec::from_iter(examples.into_iter().chain(notes));
    if !closing.is_empty() {
        command = command.after_help(closing.join("\n\n"));
    }
    let (usage, style) = (heading("usage", wording), *Styles::default().get_usage());
    command
        .help_template(format!(
            "{{about-with-newline}}\n{style}{usage}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(heading("commands", wording))
        .mut_args(|arg| describe_option(arg, code, wording))
        .mut_subcommands(|below| match below.get_name() {
            "help" => below.about(wording.lookup("help-help").unwrap_or_default()),
            name => {
                let code = format!("{code}-{name}");
                describe(below, &code, wording)
            }
        })
}

fn describe_option(arg: Arg, code: &str, wording: Wording) -> Arg {
    let mut text = option_help(&arg, code, wording).unwrap_or_else(|| code.into());
    if arg.get_action().takes_values() {
        let choices = arg.get_possible_values();
        if !choices.is_empty() && !arg.is_hide_possible_values_set() {
            let choices = any_of(choices.iter().map(|choice| choice.get_name()));
            text = wording.word(&message!("with-choices", help = text, choices = choices));
        }
        if let [value] = arg.get_default_values() {
            let value = value.to_string_lossy().into_owned();
            text = wording.word(&message!("with-default", help = text, value = value));
        }
    }
    let group = arg.get_help_heading().unwrap_or("options").to_lowercase();
    // Only under the parser's own heading do arguments come first and in their order.
    let group = (!arg.is_positional()).then(|| heading(&group, wording));
    arg.help(text)
        .long_help(None)
        .help_heading(Resettable::from(group.map(Str::from)))
        .hide_possible_values(true)
        .hide_default_value(true)
}

fn option_help(arg: &Arg, mut code: &str, wording: Wording) -> Option<String> {
    let positional = || Some(arg.get_value_names()?.first()?.to_lowercase());
    let name = arg.get_long().map(String::from).or_else(positional)?;
    loop {
        if let Some(help) = wording.lookup(&format!("{code}-{name}")) {
            return Some(help);
        }
        (code, _) = code.rsplit_once('-')?;
    }
}

/// The help that the parser rendered, with the one heading that it cannot be given in advance.
pub fn finished(help: &StyledStr, wording: Wording) -> StyledStr {
    let arguments = heading("arguments", wording) + ":";
    help.ansi()
        .to_string()
        .replacen("Arguments:", &arguments, 1)
        .into()
}

fn heading(name: &str, wording: Wording) -> String {
    let known = wording.lookup(&format!("section-{name}"));
    known.unwrap_or_else(|| name.into())
}
