//! `gridmend lights analyze`

use std::io::{self, Write};

use gridmend_core::lights::{self, Analysis, Error, Rules};
use gridmend_core::picture::Picture;
use gridmend_core::{Budget, Grid, Size};

use super::rules::{RuleArgs, ShapeArgs};
use crate::error::{Exit, Result};
use crate::json;
use crate::output::{self, ViewArgs};
use crate::search::SearchArgs;
use crate::terminal::{self, Screen};

const EXAMPLES: &str = "\
Examples:
  gridmend lights analyze 5x5 --show
  gridmend lights analyze 1000x1000 --wrap --json
  gridmend lights analyze 1x8 --wiring examples/ring-wiring.txt";

/// The patterns that change nothing, as many as are drawn with `--show`, and unasked on a terminal.
const MOST_SHOWN: usize = 64;
const MOST_UNASKED: usize = 4;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, next_line_help = true)]
#[command(mut_arg("show", |show| show.help("Also give the press patterns that change nothing")))]
pub struct Args {
    #[command(flatten)]
    shape: ShapeArgs,
    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (size, rules) = args.shape.resolve(&args.rules)?;
    let screen = args.view.screen();
    let wanted = match screen {
        Some(_) if args.view.show => MOST_SHOWN,
        Some(screen) if size.rows() <= screen.rows && size.columns() <= screen.columns => {
            MOST_UNASKED
        }
        _ => 0,
    };
    let session = args.search.start()?;
    let found = study(size, &rules, wanted, &session.next(None));
    drop(session);
    let (analysis, patterns) = match found {
        Err(Error::Stopped) => {
            return Ok(args.search.report_stop("The analysis has no result yet."));
        }
        found => found?,
    };
    let shown = patterns.as_deref().unwrap_or_default();
    output::print(|out| {
        if args.view.json {
            return write_json(&analysis, args.view.show.then_some(shown), out);
        }
        write_text(&analysis, out)?;
        screen.map_or(Ok(()), |screen| {
            draw(shown, analysis.nullity, &rules, screen, out)
        })
    })?;
    Ok(match patterns {
        _ if analysis.stopped => args
            .search
            .report_stop("The boards at each count are missing."),
        Err(Error::Stopped) if args.view.show => args
            .search
            .report_stop("The patterns that change nothing are missing."),
        Err(cause) => {
            terminal::note(format_args!(
                "the patterns that change nothing are left out: {cause}"
            ));
            Exit::Yes
        }
        Ok(_) => Exit::Yes,
    })
}

type Patterns = std::result::Result<Vec<Grid>, Error>;

/// The analysis is worth printing even if the patterns are out of reach.
fn study(
    size: Size,
    rules: &Rules,
    patterns: usize,
    budget: &Budget,
) -> std::result::Result<(Analysis, Patterns), Error> {
    let analysis = lights::analyze(size, rules, budget)?;
    let patterns = match patterns.min(analysis.nullity) {
        0 => Ok(Vec::new()),
        most => lights::quiet_patterns(size, rules, most, budget),
    };
    Ok((analysis, patterns))
}

fn write_text(analysis: &Analysis, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "nullity: {}", analysis.nullity)?;
    writeln!(
        out,
        "share of boards that can be solved: {}",
        analysis.solvable
    )?;
    if let Some(worst) = analysis.worst_case {
        writeln!(out, "worst case: {}", terminal::counted(worst, "press"))?;
    }
    if let Some(distribution) = &analysis.distribution {
        let digits = distribution
            .iter()
            .max()
            .map_or(0, |most| most.to_string().len());
        let width = digits.max("boards".len());
        writeln!(out, "\npresses  {:>width$}", "boards")?;
        for (presses, boards) in distribution.iter().enumerate() {
            writeln!(out, "{presses:>7}  {boards:>width$}")?;
        }
    }
    Ok(())
}

fn draw(
    patterns: &[Grid],
    nullity: usize,
    rules: &Rules,
    screen: Screen,
    out: &mut dyn Write,
) -> io::Result<()> {
    for (index, pattern) in patterns.iter().enumerate() {
        write!(
            out,
            "\nPattern {} of {nullity} that changes nothing:",
            index + 1
        )?;
        screen.draw(&Picture::pattern(pattern, rules.colors()), out)?;
    }
    Ok(())
}

fn write_json(
    analysis: &Analysis,
    patterns: Option<&[Grid]>,
    out: &mut dyn Write,
) -> io::Result<()> {
    json::line(out, |object| {
        object.field("nullity", analysis.nullity)?;
        object.field("solvable_share", analysis.solvable.to_string())?;
        object.field("worst_case", analysis.worst_case)?;
        let counts = object.key("distribution")?;
        match &analysis.distribution {
            Some(distribution) => {
                json::array(counts, distribution, |out, boards| write!(out, "{boards}"))?
            }
            None => counts.write_all(b"null")?,
        }
        let Some(patterns) = patterns else {
            return Ok(());
        };
        json::array(object.key("quiet_patterns")?, patterns, |out, pattern| {
            json::grid(out, pattern.rows())
        })
    })
}
