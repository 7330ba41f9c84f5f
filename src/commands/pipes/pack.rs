//! `gridmend pipes solve --each`

use gridmend_core::picture::Picture;

use super::solve::{Args, printed, standing};
use crate::commands::each::{self, Level};
use crate::error::{Exit, Result};

pub fn run(args: &Args) -> Result<Exit> {
    let levels = args.plan.read_all()?.map(|read| {
        read.map(|(level, file)| Level {
            notes: level
                .notes
                .into_iter()
                .map(|note| note.in_file(&file))
                .collect(),
            puzzle: level.plan,
            title: level.title,
            par: level.par,
            file,
        })
    });
    each::run(&args.search, levels, |level, budget, out| {
        let answer = args.find(&level.puzzle, budget)?;
        let standing = standing(&level.puzzle, &answer);
        let picture = || Ok(Picture::pipes(&level.puzzle, &answer.outcome));
        level.write(&args.view, &printed(&answer), &standing, picture, out)?;
        Ok(standing)
    })
}
