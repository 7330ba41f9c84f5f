//! A shell in a scratch folder that holds a copy of `examples/`, with `gridmend` on its path.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::{env, fs};

use tempfile::TempDir;

pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Shell(TempDir);

/// What a command line did.
#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

/// Runs one command line in a shell of its own.
pub fn sh(line: &str) -> Ran {
    Shell::new().run(line)
}

impl Shell {
    pub fn new() -> Self {
        let shell = Self(TempDir::new().unwrap());
        let mut copy = shell.command(r#"cp -R "$PROJECT/examples" ."#);
        assert!(copy.env("PROJECT", PROJECT).status().unwrap().success());
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The files that commands have left, hidden ones too.
    pub fn files(&self) -> Vec<String> {
        let name = |path: PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
        files_in(self.0.path()).into_iter().map(name).collect()
    }

    pub fn command(&self, line: &str) -> Command {
        let built = Path::new(env!("CARGO_BIN_EXE_gridmend")).parent().unwrap();
        let path = format!("{}:{}", built.display(), env::var("PATH").unwrap());
        let mut command = Command::new("sh");
        command
            .args(["-c", line])
            .current_dir(self.0.path())
            .env("PATH", path)
            .env_remove("CLICOLOR_FORCE")
            .env_remove("NO_COLOR")
            .env_remove("LANGUAGE")
            .env("LC_ALL", "C")
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        self.command(line).output().unwrap().into()
    }
}

/// The files of a folder, sorted.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| !path.is_dir());
    files.sort();
    files
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            code: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ran {
    #[track_caller]
    pub fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn prints(&self, code: i32, out: &str) -> &Self {
        assert_eq!(self.out, out, "{self:#?}");
        self.exits(code)
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.err.contains(text), "no {text:?} in {self:#?}");
        self
    }

    /// Exit 2, nothing on standard output, and this in the message.
    #[track_caller]
    pub fn is_refused(&self, text: &str) {
        self.prints(2, "").says(text);
    }
}
