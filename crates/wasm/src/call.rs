//! A call as it crosses from JavaScript, and its reply.

use std::time::Duration;

use gridmend_core::{Budget, Diagnostic, Size};
use gridmend_messages::{Language, Wording, message};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use wasm_bindgen::prelude::wasm_bindgen;

/// A phone's browser ends a tab that takes much more.
const USUAL_MEGABYTES: u32 = 512;

/// JSON, or the reason why there is none.
pub type Reply = Result<String, Diagnostic>;

/// What a call is about, how to read it, and what it may spend.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Puzzle {
    /// These two stay JSON, since the reader takes more forms of them than the other programs do.
    pub board: Option<Box<RawValue>>,
    pub rules: Option<Box<RawValue>>,
    pub plan: Vec<String>,
    pub fill: bool,
    size: Option<String>,
    time_limit: Option<f64>,
    memory_limit: Option<u32>,
    lang: Language,
}

/// The options of a call that has none of its own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NoOptions {}

/// What a call may spend, and the words of its reply.
pub(crate) struct Context {
    pub budget: Budget,
    pub wording: Wording,
}

/// One request.
pub struct Call<'a> {
    pub(crate) name: &'a str,
    pub(crate) puzzle: Puzzle,
    /// The puzzle as JSON, with the keys that only the reader takes.
    pub(crate) whole: &'a str,
    pub(crate) file: Option<Vec<u8>>,
    pub(crate) context: Context,
    options: &'a str,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = gridmendProgress)]
    fn report(lower_bound: f64, best: Option<f64>);
}

impl Puzzle {
    pub(crate) fn size(&self) -> Result<Option<Size>, Diagnostic> {
        self.size.as_deref().map(str::parse).transpose()
    }

    /// The budget without its time limit.
    pub(crate) fn untimed(&self) -> Budget {
        let megabytes = self.memory_limit.unwrap_or(USUAL_MEGABYTES);
        Budget::default()
            .with_memory(u64::from(megabytes) * 1_000_000)
            .with_listener(|now| report(now.lower_bound as f64, now.best.map(|best| best as f64)))
    }

    pub(crate) fn time_limit(&self) -> Result<Option<Duration>, Diagnostic> {
        let limit = self.time_limit.map(Duration::try_from_secs_f64).transpose();
        limit.map_err(|_| message!("call-time-limit").into())
    }

    fn context(&self) -> Result<Context, Diagnostic> {
        let limit = self.time_limit()?.into_iter();
        let budget = limit.fold(self.untimed(), Budget::with_time_limit);
        let wording = Wording::new(self.lang);
        Ok(Context { budget, wording })
    }
}

impl Call<'_> {
    pub(crate) fn options<Options: DeserializeOwned>(&self) -> Result<Options, Diagnostic> {
        parsed(self.options)
    }

    pub(crate) fn unknown(&self) -> Reply {
        Err(message!("call-unknown", name = self.name).into())
    }
}

pub(crate) fn parsed<T: DeserializeOwned>(json: &str) -> Result<T, Diagnostic> {
    serde_json::from_str(json).map_err(malformed)
}

fn malformed(error: serde_json::Error) -> Diagnostic {
    // The caller never saw the JSON, so a place in it says nothing.
    let text = error.to_string();
    let cause = text
        .rsplit_once(" at line ")
        .map_or(&*text, |(cause, _)| cause);
    message!("call-malformed", cause = cause).into()
}

pub(crate) fn json(value: &impl Serialize) -> Reply {
    serde_json::to_string(value).map_err(malformed)
}

/// Runs a call, and gives `{"reply": ...}` or `{"refusal": ...}`.
pub fn respond(
    name: &str,
    whole: &str,
    options: &str,
    file: Option<Vec<u8>>,
    calls: fn(Call) -> Reply,
) -> String {
    let reply = parsed(whole).and_then(|puzzle: Puzzle| {
        let context = puzzle.context()?;
        calls(Call {
            name,
            puzzle,
            whole,
            file,
            context,
            options,
        })
    });
    match reply {
        Ok(reply) => format!(r#"{{"reply":{reply}}}"#),
        Err(refusal) => format!(r#"{{"refusal":{}}}"#, json(&refusal).unwrap_or_default()),
    }
}
