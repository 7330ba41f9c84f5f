//! Reading a board from a picture.

use gridmend_core::screenshot::{Options, Screenshot};
use pyo3::prelude::*;

use crate::convert::{OrRaise, from_python, to_python, told, wording};

/// Gives the reading and its notes. `picture` is a file, or bare pixels if `extent` has their width and height.
#[pyfunction]
pub fn read_screenshot(
    picture: &[u8],
    extent: Option<(usize, usize)>,
    options: &Bound<'_, PyAny>,
    lang: &str,
) -> PyResult<(Py<PyAny>, Vec<String>)> {
    let (py, wording) = (options.py(), wording(lang)?);
    let options: Options = from_python(options, "").or_raise(wording)?;
    let reading = py.detach(|| {
        let screenshot = match extent {
            Some((width, height)) => Screenshot::from_pixels(width, height, picture.to_vec()),
            None => Screenshot::decode(picture),
        };
        screenshot?.read(&options)
    });
    let reading = reading.or_raise(wording)?;
    Ok((to_python(py, &reading)?, told(&reading.notes, wording)))
}
