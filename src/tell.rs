//! Talking to a person, in their language, on standard error.

use std::error::Error;
use std::io::Write;
use std::sync::OnceLock;

use clap::builder::styling::AnsiColor;
use gridmend_core::Diagnostic;
use gridmend_core::message::{Language, Message, OptionStyle, ToMessage, Wording, escape, message};

static CHOSEN: OnceLock<Language> = OnceLock::new();

/// Overrides the locale for the rest of the process.
pub fn choose(language: Language) {
    CHOSEN.get_or_init(|| language);
}

/// The language that `--lang` named, if it was given.
pub fn chosen() -> Option<Language> {
    CHOSEN.get().copied()
}

/// The wording for a person: in the language of `--lang`, or else of the locale.
pub fn wording() -> Wording {
    static OF_LOCALE: OnceLock<Option<Language>> = OnceLock::new();
    let of_locale = || sys_locale::get_locale()?.split('-').next()?.parse().ok();
    let language = chosen().or_else(|| *OF_LOCALE.get_or_init(of_locale));
    Wording::new(language.unwrap_or_default()).with_options(OptionStyle::Flag)
}

/// The wording for what scripts read on standard output, which is English in every locale.
pub fn for_scripts() -> Wording {
    Wording::default().with_options(OptionStyle::Flag)
}

/// A message in the person's [`wording`].
pub fn word(subject: &impl ToMessage) -> String {
    wording().word(subject)
}

/// An error that another library passes on. If it is one of ours, it is worded for the person.
pub fn foreign(error: &(dyn Error + 'static)) -> String {
    match (error.downcast_ref(), error.downcast_ref::<Message>()) {
        (Some(diagnostic), _) => wording().tell(diagnostic),
        (_, Some(message)) => word(message),
        _ => error.to_string(),
    }
}

/// Part of the answer that is meant for a person, such as why there is no solution.
pub fn say(what: impl Into<Diagnostic>) {
    write("", &wording().tell(&what.into()));
}

/// A remark beside the answer.
pub fn note(what: impl Into<Diagnostic>) {
    labelled(&message!("label-note"), AnsiColor::Cyan, &what.into());
}

/// Why the command failed.
pub fn error(what: impl Into<Diagnostic>) {
    labelled(&message!("label-error"), AnsiColor::Red, &what.into());
}

fn labelled(label: &Message, color: AnsiColor, what: &Diagnostic) {
    let style = color.on_default().bold();
    let label = format!("{style}{}: {style:#}", word(label));
    write(&label, &wording().tell(what));
}

/// Every message passes through here, so no text from a user reaches the terminal as a command.
fn write(label: &str, text: &str) {
    let lines: Vec<_> = text.lines().map(escape).collect();
    let text = format!("{label}{}\n", lines.join("\n"));
    // If standard error is closed or full, there is nowhere to say so.
    let _ = anstream::stderr().write_all(text.as_bytes());
}
