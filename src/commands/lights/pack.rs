//! `gridmend lights solve --each`

use gridmend_core::lights::{GameError, GameReading, read_graphs};
use gridmend_core::text::Data;

use super::inputs::Inputs;
use super::solve::{Args, picture, standing};
use crate::commands::each::{self, Level};
use crate::error::{Exit, Result, verbatim};
use crate::{input, json};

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
        let game = &level.puzzle.game;
        let solved = args.solve(game, budget.clone())?;
        let (standing, picture) = (standing(&solved), || {
            Ok(picture(
                &level.puzzle,
                &solved.outcome(game, &json::context())?,
            ))
        });
        level.write(&args.view, &solved, &standing, picture, out)?;
        Ok(standing)
    })
}

/// A game for each graph if there are several or no board is given, and otherwise one for each board.
fn games<'a>(args: &Args, inputs: &'a Inputs) -> Result<Games<'a>> {
    let (Inputs { rules, options, .. }, file) = (inputs, args.file.as_deref());
    Ok(match (inputs.graphs.as_deref(), args.all_on) {
        (Some(graphs), Some(None)) => Box::new(rules.graph_games(graphs, None, options)),
        (_, Some(_)) => {
            return Err(verbatim(
                "--each takes a pack of boards; with --all-on it takes a --graph file, and no size",
            ));
        }
        (Some(graphs), None) if read_graphs(graphs, options).nth(1).is_some() => {
            let board = Data::file(input::read_whole(file, "the board")?);
            Box::new(rules.graph_games(graphs, Some(&board), options))
        }
        _ => Box::new(rules.read_levels(input::open(file, "the levels")?, options)),
    })
}
