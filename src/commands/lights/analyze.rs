//! `gridmend lights analyze`

use std::io::{self, Write};

use gridmend_core::lights::{Analysis, AnalyzeOptions, Game};
use gridmend_core::message::message;
use gridmend_core::picture::Picture;
use gridmend_core::{Diagnostic, Grid, Size, Stop, limits};

use super::inputs::{Inputs, ShapeArgs};
use super::rules::RuleArgs;
use crate::error::{Exit, Result};
use crate::output::{self, ViewArgs};
use crate::search::SearchArgs;
use crate::terminal::Screen;
use crate::{json, tell};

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

impl Args {
    fn game(&self) -> Result<Game> {
        let is_vast = |size: &Size| size.cells() > limits::UNIFORM_CELLS.most();
        let Some(size) = self.shape.size.filter(is_vast) else {
            return self.shape.game(&self.rules);
        };
        // No board can be so large, but the plain game needs none. A small one stands in for its rules.
        let (small, _) = Inputs::read(&self.rules, &[])?.blank(Size::new(3, 3).ok(), false)?;
        Game::new(size, small.game.rules().clone())
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    let (game, screen) = (args.game()?, args.view.screen());
    let fits = |screen: Screen| {
        game.size().rows() <= screen.rows && game.size().columns() <= screen.columns
    };
    let wanted = match screen {
        Some(_) if args.view.show => Some(MOST_SHOWN),
        _ => screen.is_some_and(fits).then_some(MOST_UNASKED),
    };
    let session = args.search.start()?;
    let budget = session.next(None);
    // The analysis is worth printing even if the patterns are out of reach. They come first, since the
    // worst case may take all the time that it is given.
    let patterns = wanted.map_or(Ok(Vec::new()), |most| game.quiet_patterns(most, &budget));
    let analysis = game.analyze(&AnalyzeOptions::default(), &budget);
    drop(session);
    let stop_in = |error: &Diagnostic| budget.check().err().filter(|&stop| *error == stop.into());
    let mut analysis = match analysis {
        Ok(analysis) => analysis,
        Err(error) => {
            let stop = stop_in(&error).ok_or(error)?;
            return Ok(args.search.report(stop, message!("analyze-nothing-yet")));
        }
    };
    let shown = patterns.as_deref().unwrap_or_default();
    analysis.quiet_patterns = args.view.show.then(|| shown.to_vec());
    output::print(|out| {
        if args.view.json {
            return json::reply(&analysis, out);
        }
        write_text(&analysis, out)?;
        screen.map_or(Ok(()), |screen| draw(&analysis, shown, &game, screen, out))
    })?;
    if let Some(stop) = analysis.stop.filter(|_| analysis.is_cut_short) {
        return Ok(args.search.report(stop, message!("analyze-no-counts")));
    } else if analysis.worst_case.is_none() {
        tell::note(message!(
            "analyze-unproven",
            found = analysis.hardest.is_some(),
            least = analysis.worst_case_at_least,
            most = analysis.worst_case_at_most,
            timed = analysis.stop == Some(Stop::Time),
        ));
    }
    if let Some(error) = patterns.err().filter(|_| analysis.nullity > 0) {
        if let Some(stop) = stop_in(&error).filter(|_| args.view.show) {
            return Ok(args.search.report(stop, message!("analyze-no-patterns")));
        }
        tell::note(message!("analyze-patterns-left-out", why = error.message));
    }
    Ok(Exit::Yes)
}

fn write_text(analysis: &Analysis, out: &mut dyn Write) -> io::Result<()> {
    let word = |message| tell::for_scripts().word(&message);
    let (least, most) = (analysis.worst_case_at_least, analysis.worst_case_at_most);
    let facts = message!(
        "analyze-facts",
        nullity = analysis.nullity,
        share = &analysis.solvable_share
    );
    let worst = match analysis.worst_case {
        Some(count) => message!("analyze-worst", count = count),
        None => message!("analyze-bounds", least = least, most = most),
    };
    writeln!(out, "{}\n{}", word(facts), word(worst))?;
    if let Some(distribution) = &analysis.distribution {
        let (presses, boards) = (
            word(message!("analyze-presses")),
            word(message!("analyze-boards")),
        );
        let digits = distribution.iter().map(|count| count.to_string().len());
        let (margin, width) = (presses.len(), digits.fold(boards.len(), usize::max));
        writeln!(out, "\n{presses}  {boards:>width$}")?;
        for (presses, boards) in distribution.iter().enumerate() {
            writeln!(out, "{presses:>margin$}  {boards:>width$}")?;
        }
    }
    Ok(())
}

fn draw(
    analysis: &Analysis,
    patterns: &[Grid],
    game: &Game,
    screen: Screen,
    out: &mut dyn Write,
) -> io::Result<()> {
    if let Some(board) = &analysis.hardest {
        let title = message!("analyze-hardest", count = analysis.worst_case_at_least);
        write!(out, "\n{}", tell::word(&title))?;
        screen.draw(&Picture::of_board(game, board), out)?;
    }
    for (number, pattern) in (1_usize..).zip(patterns) {
        let title = message!(
            "analyze-pattern",
            number = number,
            nullity = analysis.nullity
        );
        write!(out, "\n{}", tell::word(&title))?;
        screen.draw(&Picture::of_pattern(game, pattern), out)?;
    }
    Ok(())
}
