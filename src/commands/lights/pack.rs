//! `gridmend lights solve --each`

use std::io::{self, Write};
use std::path::Path;

use gridmend_core::lights::{self, Outcome, Reading, Rules};
use gridmend_core::picture::Picture;
use gridmend_core::text::{Note, escape};

use super::answer;
use super::rules::with_game_id;
use super::solve::Args;
use crate::error::{Error, Exit, Result};
use crate::search::Step;
use crate::terminal::{self, Screen, counted};
use crate::{input, interrupt, json, output};

/// The summary names no more levels than this; standard output has them all.
const MOST_NAMED: usize = 200;
const MOST_NOTES: usize = 10;
const LONGEST_TITLE: usize = 40;

/// Nothing is printed until every level is solved, so that an error leaves standard output empty.
pub fn run(args: &Args) -> Result<Exit> {
    let file = args.file.as_deref();
    args.rules.check_inputs(&[file])?;
    let options = args.rules.read_options();
    let levels: Vec<Reading> = input::read(file, "the levels", |text| {
        lights::read_pack(text, &options).collect()
    })?;
    let Some(first) = levels.first() else {
        return Err(Error::usage(format!(
            "{} holds no levels",
            input::name(file)
        )));
    };
    report_notes(file, &levels);
    let shared = args.rules.rules(&options.beside(first))?;
    let rules = each_level(file, &levels, |_, level| {
        let rules = with_game_id(shared.clone(), level)?;
        rules.check(&level.board)?;
        Ok(level.wiring.is_some().then(|| Box::new(rules)))
    })?;
    let rules_of = |index: usize| rules[index].as_deref().unwrap_or(&shared);

    let session = args.search.start()?;
    let total = levels.len();
    let outcomes = each_level(file, &levels, |index, level| {
        if interrupt::happened() {
            return Ok(Outcome::Stopped);
        }
        let budget = session.next(Some(Step { index, total }));
        args.solve(&level.board, rules_of(index), &budget)
    })?;
    drop(session);

    let screen = args.view.screen().filter(|_| args.view.show);
    output::print(|out| {
        let mut answers = levels.iter().zip(&outcomes).enumerate();
        answers.try_for_each(|(index, (level, outcome))| {
            write_level(args, level, rules_of(index), outcome, screen, out)
        })
    })?;
    Ok(summarise(args, &levels, &outcomes))
}

/// Does `work` for every level, and names the level in any error.
fn each_level<T>(
    file: Option<&Path>,
    levels: &[Reading],
    work: impl Fn(usize, &Reading) -> Result<T>,
) -> Result<Vec<T>> {
    let attempt = |(index, level)| {
        work(index, level).map_err(|cause| Error::Content {
            name: format!("{}: level {}", input::name(file), label(index, level)),
            cause: cause.into(),
        })
    };
    levels.iter().enumerate().map(attempt).collect()
}

/// Gives each note once, however many levels have it.
fn report_notes(file: Option<&Path>, levels: &[Reading]) {
    let mut distinct: Vec<&Note> = Vec::new();
    for note in levels.iter().flat_map(|level| &level.notes) {
        if distinct.len() < MOST_NOTES && !distinct.contains(&note) {
            distinct.push(note);
        }
    }
    input::report_notes(file, distinct);
}

fn write_level(
    args: &Args,
    level: &Reading,
    rules: &Rules,
    outcome: &Outcome,
    screen: Option<Screen>,
    out: &mut dyn Write,
) -> io::Result<()> {
    if args.view.json {
        json::line(out, |object| {
            answer::add_outcome(outcome, object)?;
            object.optional("title", level.title.as_deref())
        })?;
    } else {
        answer::write_count(outcome, out)?;
    }
    if let Some(screen) = screen {
        screen.draw(&Picture::lights(&level.board, rules, outcome), out)?;
        writeln!(out)?;
    }
    Ok(())
}

fn summarise(args: &Args, levels: &[Reading], outcomes: &[Outcome]) -> Exit {
    let ending_in = |exit| -> Vec<usize> {
        (0..levels.len())
            .filter(|&index| args.exit(&outcomes[index]) == exit)
            .collect()
    };
    let (unsolvable, unproven) = (ending_in(Exit::No), ending_in(Exit::Stopped));
    let all = counted(levels.len() as u64, "level");
    let solved = outcomes
        .iter()
        .filter(|outcome| matches!(outcome, Outcome::Solved(_)));
    let mut summary = format!(
        "{all}: {} solvable, {} unsolvable",
        solved.count(),
        unsolvable.len()
    );
    if !unsolvable.is_empty() {
        let named = listed(&unsolvable, |index| label(index, &levels[index]));
        summary += &format!("\nunsolvable: {named}");
    }
    terminal::say(summary);
    if !unproven.is_empty() {
        let named = listed(&unproven, |index| match &outcomes[index] {
            Outcome::Solved(found) => {
                format!(
                    "{} (best {}, lower bound {})",
                    index + 1,
                    found.count,
                    found.lower_bound
                )
            }
            _ => format!("{} (no answer)", index + 1),
        });
        args.search.report_stop(&format!("Not proven: {named}."));
    }
    match (unsolvable.is_empty(), unproven.is_empty()) {
        (false, _) => Exit::No,
        (true, false) => Exit::Stopped,
        (true, true) => Exit::Yes,
    }
}

fn listed(indices: &[usize], name: impl Fn(usize) -> String) -> String {
    let names: Vec<String> = indices
        .iter()
        .take(MOST_NAMED)
        .map(|&index| name(index))
        .collect();
    let noun = if names.len() == 1 { "level" } else { "levels" };
    match indices.len() - names.len() {
        0 => format!("{noun} {}", names.join(", ")),
        rest => format!("{noun} {} and {rest} more", names.join(", ")),
    }
}

/// A level's number, and its title if it has one.
fn label(index: usize, level: &Reading) -> String {
    match &level.title {
        Some(title) => {
            let title: String = title.chars().take(LONGEST_TITLE).collect();
            format!("{} ({})", index + 1, escape(&title))
        }
        None => (index + 1).to_string(),
    }
}
