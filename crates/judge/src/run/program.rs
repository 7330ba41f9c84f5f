//! Finds the file that a command names.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::{env, io};

use gridmend_messages::{Diagnostic, Message, Value, message};
use tempfile::TempDir;

/// A command to be judged. It is started directly, never through a shell.
///
/// On Linux, the first run makes the calling process a *subreaper*, so that processes which the
/// program leaves behind become its children. After every run the judge kills those of the
/// process's children that are in another session, and were not there before the first run.
#[derive(Clone, Debug)]
pub struct Program {
    pub(super) file: PathBuf,
    /// The command as typed: its name, then its arguments.
    pub(super) words: Vec<OsString>,
    /// The scratch folder in which it runs, if it has one.
    pub(super) folder: Option<Arc<TempDir>>,
    pub(super) environment: Vec<(&'static str, &'static str)>,
    /// Whether its standard error counts as output, of which the start is kept.
    pub(super) merges_streams: bool,
}

impl Program {
    /// Looks up the first word as a shell would: as a path if it has a separator, else in `PATH`.
    pub fn find(words: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self, Diagnostic> {
        let words: Vec<OsString> = words.into_iter().map(Into::into).collect();
        let name = words.first().map_or(OsStr::new(""), OsString::as_os_str);
        match places(Path::new(name))
            .into_iter()
            .find(|file| is_executable(file))
        {
            Some(file) => Ok(Self {
                file,
                words,
                folder: None,
                environment: Vec::new(),
                merges_streams: false,
            }),
            None => Err(cannot_run(name, why_missing(Path::new(name)))),
        }
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.file);
        #[cfg(unix)]
        {
            std::os::unix::process::CommandExt::arg0(&mut command, &self.words[0]);
            super::unix::enlarge_stack(&mut command);
        }
        command
            .args(&self.words[1..])
            .envs(self.environment.clone());
        if let Some(folder) = &self.folder {
            command.current_dir(folder.path());
        }
        command
    }

    pub(super) fn cannot_run(&self, cause: &io::Error) -> Diagnostic {
        const NO_EXECUTABLE_FORMAT: i32 = if cfg!(windows) { 193 } else { 8 };
        let reason: Value = if cause.raw_os_error() == Some(NO_EXECUTABLE_FORMAT) {
            message!("run-not-a-program").into()
        } else if cause.kind() == io::ErrorKind::NotFound && self.file.exists() {
            message!("run-no-interpreter").into()
        } else {
            cause.to_string().into()
        };
        cannot_run(&self.words[0], reason)
    }
}

fn cannot_run(name: &OsStr, reason: impl Into<Value>) -> Diagnostic {
    let command = name.to_string_lossy().escape_debug().to_string();
    message!("run-failed", command = command, reason = reason).into()
}

/// Where the file may be, in the order of search.
fn places(name: &Path) -> Vec<PathBuf> {
    let folders = if name.components().count() > 1 {
        vec![PathBuf::new()]
    } else {
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
    };
    let endings: &[&str] = if cfg!(windows) {
        &[".exe", ".cmd", ".bat", ""]
    } else {
        &[""]
    };
    let with_endings = |folder: PathBuf| {
        endings.iter().map(move |ending| {
            let mut file = folder.join(name).into_os_string();
            file.push(ending);
            PathBuf::from(file)
        })
    };
    folders.into_iter().flat_map(with_endings).collect()
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    file.metadata()
        .is_ok_and(|found| found.is_file() && found.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(file: &Path) -> bool {
    file.is_file()
}

fn why_missing(name: &Path) -> Message {
    if name.is_dir() {
        message!("run-folder")
    } else if is_executable(name) {
        message!("run-not-in-path")
    } else if name.exists() {
        message!("run-not-a-program")
    } else if name.to_string_lossy().contains(' ') {
        message!("run-quoted")
    } else {
        message!("run-no-command")
    }
}
