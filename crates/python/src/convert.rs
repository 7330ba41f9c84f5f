//! Values and refusals, between Python and the library.

use std::str::FromStr;

use gridmend_core::format::{Encoding, ReadOptions, Reader};
use gridmend_core::message::{Language, Wording, message};
use gridmend_core::picture::{Format, Picture, Terminal};
use gridmend_core::{Diagnostic, Size};
use pyo3::prelude::*;
use pythonize::{Depythonizer, pythonize};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Any reply, as dicts and lists.
pub fn to_python(py: Python<'_>, reply: &impl Serialize) -> PyResult<Py<PyAny>> {
    Ok(pythonize(py, reply)?.unbind())
}

/// The value of an option. With no `option`, it is a dict of options, and a fault names its key.
pub fn from_python<T: DeserializeOwned>(
    value: &Bound<'_, PyAny>,
    option: &str,
) -> Result<T, Diagnostic> {
    serde_path_to_error::deserialize(&mut Depythonizer::from_object(value)).map_err(|error| {
        let key = error.path().iter().next().map(ToString::to_string);
        let option = key.filter(|_| option.is_empty()).unwrap_or(option.into());
        let cause = error.inner().to_string();
        Diagnostic::from(message!("python-value", cause = cause)).in_option(&option)
    })
}

/// An option that is given as text. Unlike [`from_python`], this keeps the parser's own refusal.
pub fn parsed<T: FromStr<Err: Into<Diagnostic>>>(
    value: &Bound<'_, PyAny>,
    option: &str,
) -> Result<T, Diagnostic> {
    let text: String = from_python(value, option)?;
    text.parse()
        .map_err(|fault: T::Err| fault.into().in_option(option))
}

/// The reader for a dict of rules and a dict of reading options, and those options.
pub fn reader(
    rules: &Bound<'_, PyAny>,
    reading: &Bound<'_, PyAny>,
) -> Result<(Reader, ReadOptions), Diagnostic> {
    let given = |option| {
        reading
            .get_item(option)
            .ok()
            .filter(|value| !value.is_none())
    };
    given("size")
        .map(|size| parsed::<Size>(&size, "size"))
        .transpose()?;
    given("encoding")
        .map(|label| parsed::<Encoding>(&label, "encoding"))
        .transpose()?;
    let options: ReadOptions = from_python(reading, "")?;
    Ok((
        Reader::new(&from_python(rules, "")?, options.clone())?,
        options,
    ))
}

/// Turns the library's refusals into the exceptions of `gridmend.errors`.
pub trait OrRaise<T> {
    fn or_raise(self, wording: Wording) -> PyResult<T>;
}

impl<T, E: Into<Diagnostic>> OrRaise<T> for Result<T, E> {
    fn or_raise(self, wording: Wording) -> PyResult<T> {
        self.map_err(|refused| exception(&refused.into(), wording))
    }
}

pub fn exception(refused: &Diagnostic, wording: Wording) -> PyErr {
    let hints = Vec::from_iter(refused.hints.iter().map(|hint| wording.word(hint)));
    let made = Python::attach(|py| {
        let parts = (wording.tell(refused), hints, to_python(py, refused)?);
        let errors = py.import("gridmend.errors")?;
        errors.call_method1("refusal", parts).map(PyErr::from_value)
    });
    made.unwrap_or_else(|failure| failure)
}

pub fn wording(lang: &str) -> PyResult<Wording> {
    let language = lang.parse::<Language>().map(Wording::new);
    language
        .map_err(|unknown| Diagnostic::from(unknown).in_option("lang"))
        .or_raise(Wording::default())
}

pub fn told(notes: &[Diagnostic], wording: Wording) -> Vec<String> {
    notes.iter().map(|note| wording.tell(note)).collect()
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
