//! Reading plans.

mod puzz_link;
mod sheet;

use std::io::{self, Read, Write};
use std::str::FromStr;
use std::sync::Arc;

use gridmend_messages::{Diagnostic, message};

use super::document::Sought;
use super::grids::Grids;
use super::place::Passage;
use super::reader::{Reader, replaced, until_error};
use super::rules::{self, OF_PIPES};
use super::text::sheet::Style;
use super::text::title::RULES;
use crate::pipes::Plan;
pub use puzz_link::is_address;
use sheet::PlanSheet;

const PLANS: Sought = Sought {
    key: "plan",
    needs_key: false,
    rules: OF_PIPES,
};

/// A plan, and what came with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlanLevel {
    /// The cells, and whether they must all be filled.
    pub plan: Plan,
    /// Its name, as it was typed.
    pub title: Option<String>,
    /// The fewest blocks, as its file states them.
    pub par: Option<u64>,
    /// What was skipped in reading it.
    pub notes: Vec<Diagnostic>,
}

impl Reader {
    /// Reads one plan. The input is streamed, and needs no buffering.
    ///
    /// ```
    /// let level = gridmend_core::format::Reader::default().plan("2 3\nm─┐\n..z\n".as_bytes())?;
    /// assert_eq!(level.plan.to_string(), "M-4\n..Z\n");
    /// # Ok::<(), gridmend_core::Diagnostic>(())
    /// ```
    pub fn plan(&self, input: impl Read) -> Result<PlanLevel, Diagnostic> {
        let (mut grids, style) = self.open_plans(input, false)?;
        grids.advance(&PlanSheet::new())?;
        self.next_plan(&mut grids, style)
    }

    /// Reads the plans of a pack or a level file one by one. An error ends the pack.
    pub fn plans<'a, R: Read + 'a>(
        &self,
        input: R,
    ) -> impl Iterator<Item = Result<PlanLevel, Diagnostic>> + use<'a, R> {
        let (reader, mut opened) = (self.clone(), self.open_plans(input, true));
        until_error(move || {
            let (grids, style) = opened.as_mut().map_err(|fault| fault.clone())?;
            let level =
                (grids.advance(&PlanSheet::new())?).then(|| reader.next_plan(grids, *style));
            level.transpose().map_err(|fault| grids.in_level(fault))
        })
    }

    fn open_plans<'a>(
        &self,
        input: impl Read + 'a,
        is_pack: bool,
    ) -> Result<(Grids<'a>, Style), Diagnostic> {
        let style = Style {
            is_pack,
            is_plan: true,
            size: self.options.size,
            header: self.options.header,
            ..Style::default()
        };
        let options = Arc::clone(&self.options);
        Ok((
            Grids::open(input, PLANS, options, &PlanSheet::new(), style)?,
            style,
        ))
    }

    fn next_plan(&self, grids: &mut Grids, style: Style) -> Result<PlanLevel, Diagnostic> {
        let mut sheet = PlanSheet::new();
        let plan = if let Some(plan) = grids.take_other_format(&sheet, read_address)? {
            grids.end_level(plan.size(), "", &sheet)?;
            plan
        } else {
            let size = grids.read(&mut sheet, style)?.size;
            sheet.cells.shrink_to_fit();
            let fill = rules::find("fill", [&grids.entry.rules, &self.rules]);
            let fill = fill.map_or(Ok(false), |rule| rule.read(rules::truth));
            let plan = fill.and_then(|fill| match fill {
                true => Ok(Plan::to_fill(size, sheet.cells)?),
                false => Plan::new(size, sheet.cells)
                    .map_err(|fault| fault.hint(message!("hint-cities", option = "fill"))),
            });
            plan.map_err(|fault| grids.fault(fault))?
        };
        let mut notes = std::mem::take(&mut grids.notes);
        notes.extend(replaced(&grids.entry.rules, &self.rules));
        Ok(PlanLevel {
            plan,
            title: grids.entry.title.clone(),
            par: grids.entry.par,
            notes,
        })
    }
}

/// Writes the line that states the rule of the plans below it, if they are to be filled like this one.
pub fn write_plan_rules(plan: &Plan, mut out: impl Write) -> io::Result<()> {
    match plan.is_to_fill() {
        true => writeln!(out, r#"{RULES} {{"fill":true}}"#),
        false => Ok(()),
    }
}

fn read_address(line: &Passage) -> Result<Plan, Diagnostic> {
    let query = puzz_link::query_of(&line.text).unwrap_or(&line.text);
    puzz_link::parse(query).map_err(|(part, cause)| line.fault_in(part, cause))
}

impl FromStr for Plan {
    type Err = Diagnostic;

    /// Reads a plan, as [`Reader::plan`] does.
    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        Ok(Reader::default().plan(text.as_bytes())?.plan)
    }
}
