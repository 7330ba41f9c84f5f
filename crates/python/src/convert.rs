//! Values and refusals, between Python and the schema.

use std::str::FromStr;

use gridmend_core::Diagnostic;
use gridmend_core::message::{Language, Wording};
use gridmend_core::picture::{Format, Picture, Terminal};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pythonize::{Depythonizer, pythonize};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Any reply, as dicts and lists.
pub fn to_python(py: Python<'_>, reply: &impl Serialize) -> PyResult<Py<PyAny>> {
    Ok(pythonize(py, reply)?.unbind())
}

/// A request. A value of the wrong kind is refused by the name of its option.
pub fn from_python<T: DeserializeOwned>(value: &Bound<'_, PyAny>, name: &str) -> PyResult<T> {
    serde_path_to_error::deserialize(&mut Depythonizer::from_object(value)).map_err(|error| {
        let first = error.path().iter().next().map(ToString::to_string);
        let option = first.filter(|_| name.is_empty()).unwrap_or(name.into());
        raise(
            value.py(),
            "bad_option",
            (option, error.inner().to_string()),
        )
    })
}

/// The exception for a refusal. `option` is the one whose value is at fault, if that is known.
pub fn refusal(
    py: Python<'_>,
    refused: impl Into<Diagnostic>,
    option: Option<&str>,
    wording: Wording,
) -> PyErr {
    let diagnostic = refused.into();
    let text = wording.word(&diagnostic.message);
    let hint = diagnostic.hints.first().map(|hint| wording.word(hint));
    match to_python(py, &diagnostic) {
        Ok(details) => raise(py, "refusal", (text, hint, option, details)),
        Err(failure) => failure,
    }
}

/// Has a function of `gridmend.errors` make the exception.
fn raise<'py>(py: Python<'py>, maker: &str, arguments: impl pyo3::call::PyCallArgs<'py>) -> PyErr {
    let made = py
        .import("gridmend.errors")
        .and_then(|errors| errors.call_method1(maker, arguments));
    made.map_or_else(|failure| failure, PyErr::from_value)
}

pub fn wording(py: Python<'_>, lang: &str) -> PyResult<Wording> {
    let language = lang.parse::<Language>();
    Ok(Wording::new(language.map_err(|unknown| {
        refusal(py, unknown, Some("lang"), Wording::default())
    })?))
}

/// An option that is given as text, if it is given.
pub fn parsed<T: FromStr<Err: Into<Diagnostic>>>(
    py: Python<'_>,
    text: Option<String>,
    option: &str,
    wording: Wording,
) -> PyResult<Option<T>> {
    let value = text.map(|text| text.parse()).transpose();
    value.map_err(|error| refusal(py, error, Some(option), wording))
}

/// The state for a pickle.
pub fn to_json(state: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(state).map_err(|error| PyValueError::new_err(error.to_string()))
}

pub fn from_json<T: DeserializeOwned>(state: &str) -> PyResult<T> {
    serde_json::from_str(state).map_err(|error| PyValueError::new_err(error.to_string()))
}

/// A picture as `svg`, as `png`, or else as text.
pub fn drawn(picture: &Picture, format: &str) -> Result<Vec<u8>, Diagnostic> {
    let format = match format {
        "svg" => Format::Svg,
        "png" => Format::Png,
        _ => return Ok(picture.text(Terminal::default()).into()),
    };
    let mut bytes = Vec::new();
    picture.write(format, &mut bytes)?;
    Ok(bytes)
}
