//! `gridmend._native`: the calls of the library, for the Python in `python/gridmend`.

mod convert;
mod lights;
mod pipes;
mod screenshot;
mod search;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::{self, Write};

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::lights::{Puzzle, Solved, read_levels, read_puzzle};
    #[pymodule_export]
    use crate::pipes::{Plan, generate_plans};
    #[pymodule_export]
    use crate::screenshot::read_screenshot;
    #[pymodule_export]
    use crate::search::Search;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command. It takes over the signals and the children of the process.
    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        let exit = py.detach(|| gridmend::run(arguments));
        // No Rust runtime ends this process. The command has reported any failure to write.
        let _ = io::stdout().flush();
        exit
    }
}
