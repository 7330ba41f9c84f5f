//! `gridmend pipes solve --each`

use gridmend_core::picture::Picture;
use gridmend_core::pipes;

use super::solve::{Args, printed, standing};
use crate::commands::each::{self, Level};
use crate::error::{Exit, Result};
use crate::input;

pub fn run(args: &Args) -> Result<Exit> {
    let file = args.plan.file.as_deref();
    let levels =
        pipes::read_pack(input::open(file, "the plans")?, &args.plan.options()).map(|reading| {
            let reading = reading.map_err(|error| input::refusal(file, error))?;
            let notes = reading.notes.iter().map(|note| {
                gridmend_core::Diagnostic::from(note.clone()).in_file(&input::name(file))
            });
            Ok(Level {
                notes: notes.collect(),
                puzzle: reading.plan,
                title: reading.title,
                par: reading.par,
            })
        });
    each::run(&args.search, file, levels, |level, budget, out| {
        let answer = args.find(&level.puzzle, budget)?;
        let standing = standing(&level.puzzle, &answer);
        let picture = || Ok(Picture::pipes(&level.puzzle, &answer.outcome));
        level.write(&args.view, &printed(&answer), &standing, picture, out)?;
        Ok(standing)
    })
}
