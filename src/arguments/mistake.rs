//! The parser's errors as diagnostics, so that they are told in the person's language.

use std::error::Error;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use gridmend_core::Diagnostic;
use gridmend_core::message::{Message, all_of, any_of, message};

use crate::tell;

pub fn explain(mistake: &clap::Error) -> Diagnostic {
    let Some(what) = what_is_wrong(mistake) else {
        let text = mistake.to_string();
        return verbatim(text.trim_start_matches("error: "));
    };
    let mut diagnostic = Diagnostic::from(what);
    let near = [
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedValue,
    ]
    .map(|kind| context(mistake, kind))
    .concat();
    if !near.is_empty() {
        diagnostic = diagnostic.hint(message!("usage-near", names = any_of(near)));
    }
    diagnostic.hint(message!("usage-help"))
}

/// Passes on text that the parser has worded.
pub fn verbatim(text: &str) -> Diagnostic {
    message!("verbatim", text = text).into()
}

fn what_is_wrong(mistake: &clap::Error) -> Option<Message> {
    let all = |kind| context(mistake, kind);
    let one = |kind| all(kind).into_iter().next();
    let (name, value) = (one(ContextKind::InvalidArg), one(ContextKind::InvalidValue));
    Some(match mistake.kind() {
        ErrorKind::UnknownArgument => message!("usage-unknown", name = name?),
        ErrorKind::InvalidSubcommand => {
            let name = one(ContextKind::InvalidSubcommand)?;
            message!("usage-unknown-command", name = name)
        }
        ErrorKind::MissingSubcommand => {
            let names = any_of(all(ContextKind::ValidSubcommand));
            message!("usage-no-command", names = names)
        }
        ErrorKind::MissingRequiredArgument => {
            let names = all_of(all(ContextKind::InvalidArg), usize::MAX);
            message!("usage-missing", names = names)
        }
        ErrorKind::ArgumentConflict if one(ContextKind::PriorArg) == name => {
            message!("usage-repeated", name = name?)
        }
        ErrorKind::ArgumentConflict => {
            let others = any_of(all(ContextKind::PriorArg));
            message!("usage-conflict", name = name?, others = others)
        }
        ErrorKind::InvalidValue if value.as_deref() == Some("") => {
            message!("usage-no-value", name = name?)
        }
        ErrorKind::TooManyValues => message!("usage-extra-value", name = name?, value = value?),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let number = mistake
                .source()
                .and_then(|it| it.downcast_ref::<ParseIntError>());
            let cause = match (number.map(ParseIntError::kind), mistake.source()) {
                (Some(IntErrorKind::Zero), _) => tell::word(&message!("value-positive")),
                (Some(_), _) => tell::word(&message!("value-whole")),
                (_, Some(cause)) => tell::foreign(cause),
                (_, None) => {
                    let choices = any_of(all(ContextKind::ValidValue));
                    tell::word(&message!("value-choices", choices = choices))
                }
            };
            message!("usage-value", name = name?, value = value?, cause = cause)
        }
        ErrorKind::InvalidUtf8 => message!("usage-not-text"),
        _ => return None,
    })
}

fn context(mistake: &clap::Error, kind: ContextKind) -> Vec<String> {
    match mistake.get(kind) {
        Some(ContextValue::String(one)) => vec![one.clone()],
        Some(ContextValue::Strings(several)) => several.clone(),
        _ => Vec::new(),
    }
}
