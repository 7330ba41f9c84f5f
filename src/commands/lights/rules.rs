//! The options that set the rules.

use std::path::{Path, PathBuf};

use crate::error::{Result, verbatim};
use crate::input::EncodingArg;
use clap::builder::NonEmptyStringValueParser;
use gridmend_core::Size;
use gridmend_core::lights::{Pattern, ReadOptions, RuleOptions};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// Join the edges into a torus, or only the ends of the rows or of the columns
    #[arg(long, value_name = "EDGES", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "both", value_parser = EDGES)]
    wrap: Option<String>,

    /// What a press changes: plus, x, king, knight, lines, or a drawing such as 010/111/010
    #[arg(long, value_name = "NAME|DRAWING")]
    pattern: Option<Pattern>,

    /// A press leaves its own light alone
    #[arg(long)]
    no_self: bool,

    /// Lights hold 0 to K-1, and a press adds 1 modulo K (2 to 256) [default: 2]
    #[arg(long, alias = "colours", value_name = "K")]
    #[arg(value_parser = clap::value_parser!(u16).range(2..=256))]
    colors: Option<u16>,

    /// Reach this board, all on, or any one colour, instead of all off
    #[arg(long, value_name = "FILE|TEXT|on|same")]
    pub target: Option<PathBuf>,

    /// One line for each switch, listing its lights, numbered from 1 in reading order
    #[arg(long, value_name = "FILE|TEXT", conflicts_with_all = ["wrap", "pattern", "no_self"])]
    pub wiring: Option<PathBuf>,

    /// Play on ring:N, hex:N, triangle:N, honeycomb:RxC, box:AxBxC, cube:N, or an edge list, graph6 or DIMACS file
    #[arg(long, value_name = "NAME|FILE")]
    pub graph: Option<PathBuf>,

    /// A board whose lit cells mark the lights that have no switch
    #[arg(long, value_name = "FILE|TEXT")]
    pub locked: Option<PathBuf>,

    /// Only a lit light may be pressed, so the order matters
    #[arg(long)]
    lit_only: bool,

    /// The marks that stand for a lit light, if they are not the usual ones
    #[arg(
        long,
        value_name = "CHARS",
        allow_hyphen_values = true,
        help_heading = "Input"
    )]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    on: Option<String>,

    /// The size of a board that is given as one flat list
    #[arg(long = "size", value_name = "RxC", help_heading = "Input")]
    flat_size: Option<Size>,

    #[command(flatten)]
    pub encoding: EncodingArg,
}

const EDGES: [&str; 3] = ["rows", "columns", "both"];

impl RuleArgs {
    pub fn read_options(&self) -> ReadOptions {
        let options = self
            .on
            .iter()
            .fold(ReadOptions::default(), |options, marks| {
                options.with_on(marks)
            });
        let options = self
            .flat_size
            .into_iter()
            .fold(options, ReadOptions::with_size);
        self.encoding
            .encoding
            .into_iter()
            .fold(options, ReadOptions::with_encoding)
    }

    /// The rules that no file gives.
    pub fn simple(&self) -> RuleOptions {
        let mut rules = RuleOptions::default();
        rules.colors = self.colors;
        rules.wrap = self.wrap.clone().map(Into::into);
        rules.pattern = self
            .pattern
            .as_ref()
            .map(|pattern| pattern.to_string().into());
        rules.no_self = self.no_self.then_some(true);
        rules.lit_only = self.lit_only.then_some(true);
        rules
    }

    /// Catches `--wrap rows`, whose second word is taken for a file.
    pub fn check_wrap(&self, file: Option<&Path>) -> Result<()> {
        match file
            .filter(|file| self.wrap.is_some() && !file.exists())
            .and_then(Path::to_str)
        {
            Some(edges) if EDGES.contains(&edges) => Err(verbatim(format!(
                "there is no file `{edges}`; to choose the edges, write --wrap={edges}"
            ))),
            _ => Ok(()),
        }
    }
}
