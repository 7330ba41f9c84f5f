//! The options that set the rules, and those that say how to read a board.

use std::path::{Path, PathBuf};

use clap::builder::NonEmptyStringValueParser;
use gridmend_core::format::{Data, ReadOptions};
use gridmend_core::lights::Pattern;
use gridmend_core::message::message;

use crate::error::Result;
use crate::input::ReadingArgs;
use crate::values;

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    #[arg(long, value_name = "EDGES", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "both", value_parser = EDGES)]
    wrap: Option<String>,

    #[arg(long, value_name = "NAME|DRAWING")]
    pattern: Option<Pattern>,

    #[arg(long)]
    no_self: bool,

    #[arg(long, alias = "colours", value_name = "K")]
    #[arg(value_parser = |text: &str| values::between::<u16>(text, 2, 256))]
    colors: Option<u16>,

    #[arg(long, value_name = "FILE|TEXT|on|same")]
    target: Option<PathBuf>,

    #[arg(long, value_name = "FILE|TEXT", conflicts_with_all = ["wrap", "pattern", "no_self"])]
    wiring: Option<PathBuf>,

    #[arg(long, value_name = "FILE|TEXT", allow_hyphen_values = true)]
    #[arg(conflicts_with_all = ["wrap", "pattern", "no_self", "wiring", "graph"])]
    pub matrix: Option<PathBuf>,

    #[arg(long, value_name = "NAME|FILE")]
    pub graph: Option<PathBuf>,

    #[arg(long, requires = "graph")]
    directed: bool,

    #[arg(long, value_name = "FILE|TEXT")]
    locked: Option<PathBuf>,

    #[arg(long)]
    lit_only: bool,

    #[command(flatten)]
    pub reading: ReadingArgs,

    #[arg(
        long,
        value_name = "CHARS",
        allow_hyphen_values = true,
        help_heading = "Input"
    )]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    on: Option<String>,

    #[arg(
        long,
        value_name = "A,B,...",
        allow_hyphen_values = true,
        help_heading = "Input"
    )]
    #[arg(value_delimiter = ',')]
    states: Vec<String>,

    #[arg(long, help_heading = "Input")]
    lit: bool,

    #[arg(long, value_name = "0|1", help_heading = "Input")]
    #[arg(value_parser = |text: &str| values::between::<u8>(text, 0, 1))]
    from: Option<u8>,
}

const EDGES: [&str; 3] = ["rows", "columns", "both"];

impl RuleArgs {
    pub fn read_options(&self) -> Result<ReadOptions> {
        Ok(ReadOptions {
            on: self.on.clone(),
            states: self.states.clone(),
            lit: self.lit,
            from: self.from,
            ..self.reading.options()?
        })
    }

    /// The rules that no file gives, by their names in a level file.
    pub fn simple(&self) -> Vec<(&'static str, Data)> {
        let flag = |is_set: bool| is_set.then(|| true.into());
        let rules = [
            ("colors", self.colors.map(|colors| i64::from(colors).into())),
            ("wrap", self.wrap.as_deref().map(Data::from)),
            (
                "pattern",
                self.pattern
                    .as_ref()
                    .map(|it| it.to_string().as_str().into()),
            ),
            ("no_self", flag(self.no_self)),
            ("directed", flag(self.directed)),
            ("lit_only", flag(self.lit_only)),
        ];
        rules
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
            .collect()
    }

    /// The rules whose values are each a file or some text.
    pub fn files_or_texts(&self) -> Vec<(&'static str, &Path)> {
        let rules = [
            ("target", &self.target),
            ("wiring", &self.wiring),
            ("matrix", &self.matrix),
            ("graph", &self.graph),
            ("locked", &self.locked),
        ];
        rules
            .into_iter()
            .filter_map(|(name, value)| Some((name, value.as_deref()?)))
            .collect()
    }

    /// Catches `--wrap rows`, whose second word is taken for a file.
    pub fn check_wrap(&self, file: Option<&Path>) -> Result<()> {
        let missing = file.filter(|file| self.wrap.is_some() && !file.exists());
        match missing.and_then(Path::to_str) {
            Some(edges) if EDGES.contains(&edges) => Err(message!(
                "input-wrap-word",
                edges = edges,
                written = format!("--wrap={edges}")
            )
            .into()),
            _ => Ok(()),
        }
    }
}
