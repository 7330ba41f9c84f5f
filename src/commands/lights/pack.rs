//! `gridmend lights solve --each`

use std::iter;
use std::path::Path;
use std::rc::Rc;

use gridmend_core::format::{self, Data};
use gridmend_core::lights::Game;
use gridmend_core::message::message;

use super::inputs::{Inputs, Puzzle};
use super::solve::{Args, picture, standing};
use crate::commands::each::{self, Level};
use crate::error::{Exit, Result};
use crate::{input, output};

type Levels<'a> = Box<dyn Iterator<Item = Result<format::Level>> + 'a>;

pub fn run(args: &Args) -> Result<Exit> {
    let boards = match args.all_on {
        None => input::files(&args.files, true)?,
        Some(_) => Vec::new(),
    };
    let inputs = &Inputs::read(&args.rules, &boards)?;
    let files = match args.all_on {
        None => boards,
        Some(_) => vec![args.rules.graph.as_deref()],
    };
    let levels = input::in_turn(files, |file| {
        let (name, mut latest) = (Rc::<str>::from(input::name(file)), None::<Game>);
        let levels = (1_u64..).zip(levels(args, inputs, file)?);
        Ok(levels.map(move |(number, level)| {
            let mut level = level.map_err(|error| inputs.refusal(error, Some(&name)))?;
            let notes = level
                .notes
                .drain(..)
                .map(|note| inputs.named(note, Some(&name)))
                .collect();
            let (title, par) = (level.title.take(), level.par);
            let puzzle = Puzzle::new(&level, latest.as_ref()).map_err(|mut error| {
                error.message = message!("level-numbered", number = number, what = error.message);
                error.in_file(&name)
            })?;
            latest = Some(puzzle.game.clone());
            Ok(Level {
                puzzle,
                title,
                par,
                notes,
                file: Rc::clone(&name),
            })
        }))
    });
    each::run(&args.search, levels, |level, budget, out| {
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

/// A level for each graph if there are several or no board is given, and otherwise one for each board.
fn levels<'a>(args: &Args, inputs: &'a Inputs, file: Option<&Path>) -> Result<Levels<'a>> {
    let (reader, graphs) = (&inputs.reader, inputs.graphs.as_deref());
    let on_graphs = |board| {
        let stream = graphs
            .map(|graphs| reader.graph_levels(graphs, board))
            .transpose();
        stream
            .map(Option::flatten)
            .map_err(|error| inputs.refusal(error, None))
    };
    Ok(match (on_graphs(None)?, args.all_on) {
        (Some(stream), Some(None)) => Box::new(stream),
        (None, Some(None)) if graphs.is_some() => Box::new(iter::once(reader.blank(None, true))),
        (_, Some(_)) => return Err(message!("each-all-on").into()),
        (stream, None) => match stream.and_then(|mut stream| stream.nth(1)) {
            None => Box::new(reader.levels(input::open(file, message!("input-levels"))?)),
            Some(_) => {
                let board = Data::file(input::read_whole(file, message!("input-board"))?);
                Box::new(on_graphs(Some(board))?.into_iter().flatten())
            }
        },
    })
}
