//! Reading plans, and writing plans and answers as files.

use gridmend_core::picture::Picture;
use gridmend_core::pipes;
use serde::{Deserialize, Serialize};

use super::answer::Answer;
use crate::convert::page_size;
use crate::file::{File, Format};
use crate::message::Message;
use crate::puzzle::Sheet;
use crate::search::budget;

/// For finding the reasons again, which the search has done once already.
const REASONS_SECONDS: u32 = 600;

#[derive(Serialize)]
pub(crate) struct Reading {
    plan: Sheet<char>,
    notes: Vec<Message>,
}

pub(crate) fn read(file: File) -> Result<Reading, Message> {
    let reading = pipes::read(file.bytes()?.as_slice())?;
    page_size(reading.plan.size().rows(), reading.plan.size().columns())?;
    Ok(Reading {
        plan: Sheet::of_plan(&reading.plan),
        notes: reading.notes.iter().map(Message::from).collect(),
    })
}

#[derive(Deserialize)]
pub(crate) struct Export {
    plan: Sheet<char>,
    /// `None` asks for the plan alone.
    answer: Option<Answer>,
    format: Format,
}

pub(crate) fn export(
    Export {
        plan,
        answer,
        format,
    }: Export,
) -> Result<File, Message> {
    let plan = plan.to_plan()?;
    let is_text = format == Format::Txt;
    match answer {
        None if is_text => File::written(|out| pipes::write_plan(&plan, out)),
        None => File::drawn(&Picture::plan(&plan), format),
        Some(Answer {
            repair: Some(repair),
            ..
        }) => {
            let blocks = repair.placements(plan.size());
            if is_text {
                let lines = blocks.iter().map(|block| format!("{block}\n"));
                return Ok(File::new(String::from_iter(lines)));
            }
            File::drawn(&Picture::repair(&plan, &blocks), format)
        }
        Some(Answer {
            reasons: Some(_), ..
        }) => {
            let outcome = pipes::solve(&plan, &budget(REASONS_SECONDS))?;
            if is_text {
                return Ok(File::new(pipes::explain(&plan, &outcome, None)));
            }
            File::drawn(&Picture::pipes(&plan, &outcome), format)
        }
        Some(_) => Err(Message::new("no-answer", &[])),
    }
}
