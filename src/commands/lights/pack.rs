//! `gridmend lights solve --each`

use gridmend_core::lights::{GameError, GameReading, read_graphs};
use gridmend_core::message::message;
use gridmend_core::text::Data;

use super::inputs::Inputs;
use super::solve::{Args, picture, standing};
use crate::commands::each::{self, Level};
use crate::error::{Exit, Result};
use crate::{input, output};

type Games<'a> = Box<dyn Iterator<Item = std::result::Result<GameReading, GameError>> + 'a>;

pub fn run(args: &Args) -> Result<Exit> {
    let file = args.file.as_deref();
    let files = if args.all_on.is_some() {
        &[][..]
    } else {
        &[file]
    };
    let inputs = Inputs::read(&args.rules, files)?;
    let levels = games(args, &inputs)?.map(|made| {
        let mut reading = made.map_err(|error| inputs.refusal(&error, true))?;
        Ok(Level {
            notes: inputs.notes(&reading),
            title: reading.title.take(),
            par: reading.par,
            puzzle: reading,
        })
    });

    let named = if args.all_on.is_some() {
        args.rules.graph.as_deref()
    } else {
        file
    };
    each::run(&args.search, named, levels, |level, budget, out| {
        let puzzle = &level.puzzle;
        if !(args.any || args.view.json || args.view.show) {
            let standing = standing(puzzle.game.count_presses(&puzzle.board, budget)?);
            standing.write_count(out).map_err(output::unwritten)?;
            return Ok(standing);
        }
        let answer = args.solve(puzzle, budget)?;
        let (standing, printed) = (
            standing(answer.summary()),
            answer.clone().counted_from_one(),
        );
        level.write(
            &args.view,
            &printed,
            &standing,
            || Ok(picture(puzzle, &answer)),
            out,
        )?;
        Ok(standing)
    })
}

/// A game for each graph if there are several or no board is given, and otherwise one for each board.
fn games<'a>(args: &Args, inputs: &'a Inputs) -> Result<Games<'a>> {
    let (Inputs { rules, options, .. }, file) = (inputs, args.file.as_deref());
    Ok(match (inputs.graphs.as_deref(), args.all_on) {
        (Some(graphs), Some(None)) => Box::new(rules.graph_games(graphs, None, options)),
        (_, Some(_)) => return Err(message!("each-all-on").into()),
        (Some(graphs), None) if read_graphs(graphs, options).nth(1).is_some() => {
            let board = Data::file(input::read_whole(file, "the board")?);
            Box::new(rules.graph_games(graphs, Some(&board), options))
        }
        _ => Box::new(rules.read_levels(input::open(file, "the levels")?, options)),
    })
}
