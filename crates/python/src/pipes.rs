//! Pipe repair and Pipelink.

use gridmend_core::explain::Explained;
use gridmend_core::message::Wording;
use gridmend_core::picture::Picture;
use gridmend_core::pipes::{self, Answer, Checked};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::convert::{self, OrRaise, drawn, from_python, to_python, told};
use crate::search::Search;

/// A plan.
#[pyclass(frozen, module = "gridmend._native")]
pub struct Plan(pipes::Plan);

type State = (Vec<String>, bool);

#[pymethods]
impl Plan {
    /// From the rows that a reply gave.
    #[new]
    fn of_rows(rows: Vec<String>, fill: bool) -> PyResult<Self> {
        pipes::Plan::from_rows(&rows, fill)
            .map(Self)
            .or_raise(Wording::default())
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
        text: &[u8],
        rules: &Bound<'_, PyAny>,
        reading: &Bound<'_, PyAny>,
        search: &Search,
    ) -> PyResult<(Self, Vec<String>)> {
        let (reader, _) = convert::reader(rules, reading).or_raise(search.wording)?;
        let level = search.run_here(rules.py(), None, |_| reader.plan(text))?;
        Ok((Self(level.plan), told(&level.notes, search.wording)))
    }

    fn solve(&self, options: &Bound<'_, PyAny>, search: &Search) -> PyResult<Py<PyAny>> {
        let (py, options) = (
            options.py(),
            from_python(options, "").or_raise(search.wording)?,
        );
        search.reply(py, |budget| {
            Ok(self.0.solve_with(&options, budget)?.worded(search.wording))
        })
    }

    /// The faults that are left once `blocks` are added.
    fn verify(&self, blocks: &Bound<'_, PyAny>, search: &Search) -> PyResult<Py<PyAny>> {
        let (py, blocks): (_, Vec<_>) = (
            blocks.py(),
            from_python(blocks, "blocks").or_raise(search.wording)?,
        );
        let faults = search.run_here(py, search.time_limit, |_| {
            Ok(pipes::check(&self.0.with_blocks(&blocks)?))
        })?;
        to_python(py, &Checked::new(faults, search.wording))
    }

    /// The mistakes in `now`, and the next block.
    fn review(&self, py: Python<'_>, now: &Self, search: &Search) -> PyResult<Py<PyAny>> {
        search.reply(py, |budget| self.0.review(&now.0, None, budget))
    }

    fn explain(&self, answer: &Bound<'_, PyAny>, search: &Search) -> PyResult<Py<PyAny>> {
        let (py, answer): (_, Option<Answer>) = (
            answer.py(),
            from_python(answer, "answer").or_raise(search.wording)?,
        );
        search.reply(py, |budget| {
            let plan = &self.0;
            let outcome = match &answer {
                Some(answer) => plan.confirm(answer, budget)?,
                None => pipes::solve(plan, budget)?,
            };
            let explanation = plan.explain(&outcome, &plan.certainties(&outcome, budget)?, budget);
            Ok(Explained::new(&explanation, search.wording))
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
        let (py, answer): (_, Option<Answer>) = (
            answer.py(),
            from_python(answer, "answer").or_raise(search.wording)?,
        );
        search.run_here(py, search.time_limit, |budget| {
            let plan = &self.0;
            let picture = match (&answer, par) {
                (Some(answer), _) => Picture::pipes(plan, &plan.confirm(answer, budget)?),
                (None, Some(par)) => Picture::plan(plan).with_blocks_to_add(par),
                (None, None) => Picture::plan(plan),
            };
            drawn(&picture.with_wording(search.wording), format)
        })
    }
}

/// Makes plans to repair, or Pipelinks.
#[pyfunction]
pub fn generate_plans(
    size: &Bound<'_, PyAny>,
    options: &Bound<'_, PyAny>,
    search: &Search,
) -> PyResult<Py<PyAny>> {
    let (py, options) = (
        options.py(),
        from_python(options, "").or_raise(search.wording)?,
    );
    let size = convert::parsed(size, "size").or_raise(search.wording)?;
    search.reply(py, |budget| {
        pipes::generate(size, &options, |_| budget.clone())
    })
}
