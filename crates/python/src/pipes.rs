//! Pipe repair and Pipelink.

use gridmend_core::explain::Explained;
use gridmend_core::format::{Data, ReadOptions, Reader};
use gridmend_core::picture::Picture;
use gridmend_core::pipes::{self, Answer, Checked};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::convert::{drawn, from_python, parsed, refusal, to_python};
use crate::search::Search;

/// A plan.
#[pyclass(frozen, module = "gridmend._native")]
pub struct Plan(pipes::Plan);

type State = (Vec<String>, bool);

#[pymethods]
impl Plan {
    /// From the rows that a reply gave.
    #[new]
    fn of_rows(py: Python<'_>, rows: Vec<String>, fill: bool) -> PyResult<Self> {
        let plan = pipes::Plan::from_rows(&rows, fill);
        plan.map(Self)
            .map_err(|refused| refusal(py, refused, None, Default::default()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, State) {
        (
            py.get_type::<Self>(),
            (self.0.text_rows(), self.0.is_to_fill()),
        )
    }

    /// The plan in a file's bytes, and the notes on how it was read.
    #[staticmethod]
    fn read(
        py: Python<'_>,
        text: &[u8],
        fill: bool,
        encoding: Option<String>,
        search: &Search,
    ) -> PyResult<(Self, Vec<String>)> {
        let options = ReadOptions {
            encoding: parsed(py, encoding, "encoding", search.wording)?,
            ..ReadOptions::default()
        };
        let rules = Data::object([("fill", fill.into())]);
        let reading = search.run_briefly(py, |_| Reader::new(&rules, options)?.plan(text))?;
        let notes = reading.notes.iter().map(|note| search.wording.tell(note));
        Ok((Self(reading.plan), notes.collect()))
    }

    fn solve(&self, options: &Bound<'_, PyAny>, search: &Search) -> PyResult<Py<PyAny>> {
        let (py, options) = (options.py(), from_python(options, "")?);
        search.reply(py, |context| {
            Ok(self
                .0
                .solve_with(&options, &context.budget)?
                .worded(context.wording))
        })
    }

    /// The faults that are left once `blocks` are added.
    fn verify(&self, blocks: &Bound<'_, PyAny>, search: &Search) -> PyResult<Py<PyAny>> {
        let (py, blocks): (_, Vec<_>) = (blocks.py(), from_python(blocks, "blocks")?);
        let faults = search.run_briefly(py, |_| Ok(pipes::check(&self.0.with_blocks(&blocks)?)))?;
        to_python(py, &Checked::new(faults, search.wording))
    }

    /// The mistakes in `now`, and the next block.
    fn review(&self, py: Python<'_>, now: &Self, search: &Search) -> PyResult<Py<PyAny>> {
        search.reply(py, |context| self.0.review(&now.0, None, &context.budget))
    }

    fn explain(&self, answer: &Bound<'_, PyAny>, search: &Search) -> PyResult<Py<PyAny>> {
        let (py, answer): (_, Option<Answer>) = (answer.py(), from_python(answer, "answer")?);
        search.reply(py, |context| {
            let (plan, budget) = (&self.0, &context.budget);
            let outcome = match &answer {
                Some(answer) => plan.confirm(answer, budget)?,
                None => pipes::solve(plan, budget)?,
            };
            let explanation = plan.explain(&outcome, &plan.certainties(&outcome, budget)?, budget);
            Ok(Explained::new(&explanation, context.wording))
        })
    }

    /// Draws an answer, or else the plan, which asks for `par` blocks if that is given.
    fn draw(
        &self,
        format: &str,
        answer: &Bound<'_, PyAny>,
        par: Option<u64>,
        search: &Search,
    ) -> PyResult<Vec<u8>> {
        let (py, answer): (_, Option<Answer>) = (answer.py(), from_python(answer, "answer")?);
        search.run_briefly(py, |context| {
            let plan = &self.0;
            let picture = match (&answer, par) {
                (Some(answer), _) => Picture::pipes(plan, &plan.confirm(answer, &context.budget)?),
                (None, Some(par)) => Picture::plan(plan).with_blocks_to_add(par),
                (None, None) => Picture::plan(plan),
            };
            drawn(&picture.with_wording(context.wording), format)
        })
    }
}

/// Makes plans to repair, or Pipelinks.
#[pyfunction]
pub fn generate_plans(
    size: &str,
    options: &Bound<'_, PyAny>,
    search: &Search,
) -> PyResult<Py<PyAny>> {
    let (py, options) = (options.py(), from_python(options, "")?);
    let size = size
        .parse()
        .map_err(|error| refusal(py, error, Some("size"), search.wording))?;
    search.reply(py, |context| {
        pipes::generate(size, &options, |_| context.budget.clone())
    })
}
