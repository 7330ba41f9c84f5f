//! Puts messages into words.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::catalogue::CHAPTERS;
use crate::message;
use crate::message::{Message, ToMessage, Value};
use crate::particle::with_particle;

/// A language of the catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub enum Language {
    /// `en`
    #[default]
    #[serde(rename = "en")]
    English,
    /// `ko`
    #[serde(rename = "ko")]
    Korean,
}

impl Language {
    /// Every language of the catalogue.
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// The two letters that name it.
    pub fn tag(self) -> &'static str {
        ["en", "ko"][self as usize]
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl FromStr for Language {
    type Err = Message;

    fn from_str(tag: &str) -> Result<Self, Message> {
        let known = Self::ALL.into_iter().find(|known| known.tag() == tag);
        known.ok_or_else(|| message!("unknown-language"))
    }
}

/// How a user writes an option, which depends on the program that they are using.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionStyle {
    /// `` `time_limit` ``, as in a level file or a call from a program.
    #[default]
    Name,
    /// `--time-limit`
    Flag,
    /// `“Colours”`, as the web page labels its control.
    Label,
}

impl OptionStyle {
    fn write(self, language: Language, name: &str, value: &str) -> String {
        match (self, value) {
            (Self::Label, _) => {
                let label = message!(
                    "option-label",
                    option = name,
                    words = name.replace('-', " ")
                );
                // A value in capitals, such as `K`, only stands for one.
                let stands_in = value
                    .chars()
                    .all(|it| it.is_ascii_uppercase() || "=,.x".contains(it));
                Wording::new(language).word(&match stands_in {
                    true => label,
                    false => message!("option-label-value", label = label, value = value),
                })
            }
            (Self::Name, "") => format!("`{}`", name.replace('-', "_")),
            (Self::Name, _) => format!("`{}: {value}`", name.replace('-', "_")),
            (Self::Flag, "") => format!("--{name}"),
            (Self::Flag, _) => format!("--{name} {value}"),
        }
    }
}

/// A language, and a way to name options. The default is English, by name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    language: Language,
    options: OptionStyle,
}

type Bundle = FluentBundle<FluentResource>;

impl Wording {
    /// Words messages in `language`.
    pub fn new(language: Language) -> Self {
        let options = OptionStyle::default();
        Self { language, options }
    }

    /// Names options in this style.
    #[must_use]
    pub fn with_options(self, options: OptionStyle) -> Self {
        Self { options, ..self }
    }

    /// The language of its words.
    pub fn language(self) -> Language {
        self.language
    }

    /// The message in words. A code from a later release stands for itself.
    pub fn word(self, subject: &(impl ToMessage + ?Sized)) -> String {
        self.word_message(&subject.to_message())
    }

    /// The words of an entry that takes no arguments, for a code that is put together at run time.
    pub fn lookup(self, code: &str) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(code)?.value()?;
        Some(bundle.format_pattern(pattern, None, &mut Vec::new()).into())
    }

    fn word_message(self, message: &Message) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(message.code()).and_then(|it| it.value()) else {
            return message.code().into();
        };
        let args = message
            .args()
            .map(|(name, value)| (name, self.value(value)));
        let args: FluentArgs = args.collect();
        bundle
            .format_pattern(pattern, Some(&args), &mut Vec::new())
            .into()
    }

    fn value(self, value: &Value) -> FluentValue<'_> {
        match value {
            Value::Number(number) => (*number).into(),
            Value::Text(text) => text.into(),
            Value::Message(message) => self.word_message(message).into(),
            Value::List(items) => {
                let words = items.iter().map(|item| text(Some(&self.value(item))));
                words.collect::<Vec<_>>().join(", ").into()
            }
        }
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [[OnceLock<Bundle>; 3]; 2] = [const { [const { OnceLock::new() }; 3] }; 2];
        BUNDLES[self.language as usize][self.options as usize].get_or_init(|| self.load())
    }

    fn load(self) -> Bundle {
        let locale = self.language.tag().parse().expect("a valid tag");
        let mut bundle = Bundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        for chapter in CHAPTERS {
            // The catalogue's test refuses a syntax error; here it would cost only its own entry.
            let resource = FluentResource::try_new(chapter[self.language as usize].into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
        }
        let mut add = |name, function: fn(Self, [String; 3]) -> String| {
            let added = bundle.add_function(name, move |args, _| {
                function(self, [0, 1, 2].map(|index| text(args.get(index)))).into()
            });
            added.expect("each function has its own name");
        };
        add("GROUPED", |_, [number, ..]| {
            number.parse().map_or(number, grouped)
        });
        add("COUNTED", |_, [number, one, many]| match number.parse() {
            Ok(1) => format!("1 {one}"),
            Ok(count) => format!("{} {many}", grouped(count)),
            Err(_) => format!("{number} {many}"),
        });
        add("OPTION", |wording, [name, value, _]| {
            wording.options.write(wording.language, &name, &value)
        });
        add("PARTICLE", |_, [word, hard, soft]| {
            with_particle(&word, &hard, &soft)
        });
        bundle
    }
}

fn text(value: Option<&FluentValue>) -> String {
    match value {
        Some(FluentValue::String(text)) => text.to_string(),
        Some(FluentValue::Number(number)) => (number.value as i64).to_string(),
        _ => String::new(),
    }
}

/// Writes a number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Wording::default().word_message(self))
    }
}

impl std::error::Error for Message {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message::{all_of, any_of};

    #[test]
    fn a_long_list_is_cut_and_counts_the_rest() {
        let worded = |value| text(Some(&Wording::default().value(&value)));
        assert_eq!(worded(all_of(1..=1, 3)), "1");
        assert_eq!(worded(all_of(1..=3, 3)), "1, 2 and 3");
        assert_eq!(worded(all_of(1..=2002, 2)), "1, 2 and 2,000 more");
        assert_eq!(worded(any_of(["a", "b"])), "a or b");
    }

    #[test]
    fn only_the_command_spells_an_option_as_a_flag() {
        let stopped = message!("stop-time");
        assert!(stopped.to_string().contains("`time_limit`"));
        let as_flags = Wording::default().with_options(OptionStyle::Flag);
        assert!(as_flags.word(&stopped).contains("--time-limit"));
    }

    #[test]
    fn the_page_names_an_option_by_its_control() {
        let label = |name, value| OptionStyle::Label.write(Language::English, name, value);
        assert_eq!(label("colors", "K"), "“Colours”");
        assert_eq!(label("size", "3x3"), "“Size” (3x3)");
        assert_eq!(label("time-limit", ""), "“time limit”");
        let korean = OptionStyle::Label.write(Language::Korean, "header", "no");
        assert_eq!(korean, "‘머리글’(아니요)");
    }
}
