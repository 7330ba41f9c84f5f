//! `--each`: solving a pack of either puzzle, and summing it up.

use std::io::{self, Write};
use std::rc::Rc;

use gridmend_core::message::{Message, Value, escape, message};
use gridmend_core::picture::Picture;
use gridmend_core::{Budget, Diagnostic, Stop};
use serde::Serialize;

use crate::error::{Exit, Result};
use crate::json::{self, Annotated};
use crate::output::ViewArgs;
use crate::search::{SearchArgs, Step};
use crate::{interrupt, output, tell};

/// So many levels are read before any is solved, so that a slip in a pack shows at once, while a
/// long stream needs little memory.
const BATCH: usize = 4096;
/// The summary names no more levels than this; standard output has them all.
const MOST_NAMED: usize = 200;
const MOST_NOTES: usize = 10;
const LONGEST_TITLE: usize = 40;

/// A puzzle, and what its pack says of it.
pub struct Level<T> {
    pub puzzle: T,
    pub title: Option<String>,
    pub par: Option<u64>,
    pub notes: Vec<Diagnostic>,
    /// What messages call its input.
    pub file: Rc<str>,
}

impl<T> Level<T> {
    /// Writes the level's line, and its picture if one is asked for.
    pub fn write<'a>(
        &self,
        view: &ViewArgs,
        reply: &impl Serialize,
        standing: &Standing,
        picture: impl FnOnce() -> Result<Picture<'a>>,
        out: &mut Vec<u8>,
    ) -> Result<()> {
        let line = match view.json {
            true => json::reply(
                &Annotated::level(reply, self.title.as_deref(), self.par),
                out,
            ),
            false => standing.write_count(out),
        };
        line.map_err(output::unwritten)?;
        if let Some(screen) = view.show.then(|| view.screen()).flatten() {
            screen.draw(&picture()?, out).map_err(output::unwritten)?;
            out.push(b'\n');
        }
        Ok(())
    }
}

/// What is known of a level's fewest moves.
pub struct Standing {
    pub solvable: Option<bool>,
    pub count: Option<u64>,
    pub lower_bound: u64,
    /// Whether it should have one solution, and has more.
    pub is_ambiguous: bool,
    pub stop: Option<Stop>,
}

impl Standing {
    /// Why `par` is not the fewest count, if that is proven.
    fn against(&self, par: Option<u64>) -> Option<Message> {
        let ((par, count), bound) = (par.zip(self.count)?, self.lower_bound);
        (!(bound..=count).contains(&par)).then(|| match bound == count {
            true => message!("each-par", par = par, count = count),
            false => message!("each-par-range", par = par, bound = bound, count = count),
        })
    }

    /// The count, `-1`, or `?` when it is not known whether there is a solution.
    pub fn write_count(&self, out: &mut dyn Write) -> io::Result<()> {
        match (self.count, self.solvable) {
            (Some(count), _) => writeln!(out, "{count}"),
            (None, Some(_)) => writeln!(out, "-1"),
            (None, None) => writeln!(out, "?"),
        }
    }
}

/// `solve` writes a level's answer. Nothing is printed until every level is solved, so that an error
/// leaves standard output empty.
pub fn run<T>(
    search: &SearchArgs,
    mut levels: impl Iterator<Item = Result<Level<T>>>,
    solve: impl Fn(&Level<T>, &Budget, &mut Vec<u8>) -> Result<Standing>,
) -> Result<Exit> {
    let (mut tally, mut answers) = (Tally::default(), Vec::new());
    let mut is_read = false;
    while !is_read && !interrupt::happened() {
        let batch: Vec<_> = levels.by_ref().take(BATCH).collect::<Result<_>>()?;
        is_read = batch.len() < BATCH;
        batch
            .iter()
            .flat_map(|level| &level.notes)
            .for_each(|note| tally.note(note));
        let (session, total) = (search.start()?, tally.levels + batch.len());
        for level in &batch {
            let budget = session.next(Some(Step {
                index: tally.levels,
                total,
            }));
            tally.levels += 1;
            let standing = solve(level, &budget, &mut answers).map_err(|mut cause| {
                let label = label(tally.levels, level);
                cause.message = message!("each-in-level", level = label, what = cause.message);
                cause.in_file(&level.file)
            })?;
            tally.add(level, &standing);
        }
    }
    output::print(|out| out.write_all(&answers))?;
    Ok(tally.report(search, is_read))
}

/// Notes the difference, when a level that was solved alone states another par.
pub fn note_par(standing: &Standing, par: Option<u64>) {
    standing.against(par).into_iter().for_each(tell::note);
}

#[derive(Default)]
struct Tally {
    levels: usize,
    solvable: usize,
    unsolvable: Names,
    off_par: Names,
    ambiguous: Names,
    unproven: Names,
    stop: Option<Stop>,
    notes: Vec<Diagnostic>,
}

impl Tally {
    /// Gives each note once, however many levels have it.
    fn note(&mut self, note: &Diagnostic) {
        if self.notes.len() < MOST_NOTES
            && self.notes.iter().all(|told| told.message != note.message)
        {
            tell::note(note.clone());
            self.notes.push(note.clone());
        }
    }

    fn add<T>(&mut self, level: &Level<T>, standing: &Standing) {
        let number = self.levels;
        self.solvable += usize::from(standing.solvable == Some(true));
        if standing.solvable == Some(false) {
            self.unsolvable.add(|| label(number, level));
        }
        if standing.is_ambiguous {
            self.ambiguous.add(|| label(number, level));
        }
        if let Some(reason) = standing.against(level.par) {
            let remark = || message!("each-remark", level = label(number, level), what = reason);
            self.off_par.add(remark);
        }
        if standing.stop.is_some() {
            self.stop = standing.stop;
            let known = match standing.count {
                Some(count) => message!("each-best", count = count, bound = standing.lower_bound),
                None => message!("each-no-answer"),
            };
            self.unproven
                .add(|| message!("each-remark", level = number, what = known));
        }
    }

    fn report(&self, search: &SearchArgs, is_read: bool) -> Exit {
        let (solvable, unsolvable) = (self.solvable, self.unsolvable.total);
        tell::say(message!(
            "each-totals",
            levels = self.levels,
            solvable = solvable,
            unsolvable = unsolvable
        ));
        let lists = [
            self.unsolvable
                .listed()
                .map(|it| message!("each-unsolvable", levels = it)),
            self.off_par
                .listed()
                .map(|it| message!("each-off-par", levels = it)),
            self.ambiguous
                .listed()
                .map(|it| message!("each-ambiguous", levels = it)),
        ];
        lists.into_iter().flatten().for_each(tell::say);
        let unproven = self
            .stop
            .zip(self.unproven.listed())
            .map(|(stop, levels)| search.report(stop, message!("each-unproven", levels = levels)));
        let unread = (!is_read).then(|| search.report(Stop::Cancelled, message!("each-unread")));
        match unsolvable + self.off_par.total {
            0 => unproven.or(unread).unwrap_or(Exit::Yes),
            _ => Exit::No,
        }
    }
}

/// The first levels of some kind, and the number of them all.
#[derive(Default)]
struct Names {
    first: Vec<Value>,
    total: usize,
}

impl Names {
    fn add<Name: Into<Value>>(&mut self, name: impl FnOnce() -> Name) {
        self.total += 1;
        if self.total <= MOST_NAMED {
            self.first.push(name().into());
        }
    }

    fn listed(&self) -> Option<Message> {
        let (total, more) = (self.total, self.total - self.first.len());
        (total > 0).then(|| {
            message!(
                "each-levels",
                total = total,
                first = self.first.clone(),
                more = more
            )
        })
    }
}

/// A level's number, and its title if it has one.
fn label<T>(number: usize, level: &Level<T>) -> String {
    match &level.title {
        Some(title) => format!(
            "{number} ({})",
            escape(&String::from_iter(title.chars().take(LONGEST_TITLE)))
        ),
        None => number.to_string(),
    }
}
