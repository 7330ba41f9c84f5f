//! An answer whose grids, which may be huge, stay in Rust until they are asked for.

use gridmend_core::lights::{Answer, Outcome, Presses};
use gridmend_core::{Grid, Size, limits};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyType};

use crate::convert::{OrRaise, to_python};
use crate::search::Search;

#[pyclass(frozen, module = "gridmend._native")]
pub struct Solved(pub Answer);

#[pymethods]
impl Solved {
    /// From the answer's JSON.
    #[new]
    fn from_state(state: &str) -> PyResult<Self> {
        serde_json::from_str(state).map(Self).map_err(value_error)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyType>, (String,))> {
        let state = serde_json::to_string(&self.0).map_err(value_error)?;
        Ok((py.get_type::<Self>(), (state,)))
    }

    /// Every field but `presses` and `witness`.
    fn fields(&self, py: Python<'_>) -> PyResult<Py<PyAny>> {
        let mut answer = self.0.clone();
        let one_cell =
            Grid::filled(Size::new(1, 1).map_err(value_error)?, 0).map_err(value_error)?;
        let key = match &mut answer.outcome {
            Outcome::Solved(found) => {
                found.presses = one_cell.into();
                "presses"
            }
            Outcome::Unsolvable(witness) => {
                witness.weights = one_cell;
                "witness"
            }
            Outcome::Stopped => return to_python(py, &answer),
        };
        let fields = to_python(py, &answer)?;
        fields.bind(py).del_item(key)?;
        Ok(fields)
    }

    /// The columns of the presses or the witness, and a byte for each cell.
    fn grid<'py>(
        &self,
        py: Python<'py>,
        search: &Search,
    ) -> PyResult<Option<(usize, Bound<'py, PyByteArray>)>> {
        let grid: &Presses = match &self.0.outcome {
            Outcome::Solved(found) => &found.presses,
            Outcome::Unsolvable(witness) => &witness.weights.clone().into(),
            Outcome::Stopped => return Ok(None),
        };
        let size = grid.size();
        limits::CELLS.check(size.cells()).or_raise(search.wording)?;
        let cells = PyByteArray::new_with(py, size.cells() as usize, |cells| {
            let rows = cells.chunks_mut(size.columns()).zip(grid.rows());
            rows.for_each(|(cells, row)| cells.copy_from_slice(&row));
            Ok(())
        })?;
        Ok(Some((size.columns(), cells)))
    }
}

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
