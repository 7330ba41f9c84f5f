//! Turns a source file into a program, in a scratch folder.

mod java;

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::io::Read;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, io};

use gridmend_messages::{Diagnostic, ToMessage, any_of, message};
use tempfile::TempDir;

use super::program::Program;
use super::runner::Runner;
use super::toolchain::Toolchain;
use crate::execution::{Ending, Limits};

/// The most bytes in a source file. Judges take far less.
const LONGEST: u64 = 4 << 20;
/// The most characters of a compiler's words that are kept. Its first complaints matter most.
const WORDS_KEPT: usize = 16 << 10;

const COMPILER_LIMITS: Limits = Limits {
    time: Duration::from_secs(300),
    processor_time: None,
    memory: 4 << 30,
};

/// Keeps the sanitizer's report short, and a leak at the exit out of it.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1:malloc_context_size=0:print_legend=0:stack_trace_format='    #%n %S'";

/// What the commands of the built-in table find in the scratch folder, beside the source.
const SUPPORT: [(&str, &str); 2] = [
    ("support/bits/stdc++.h", include_str!("support/stdc++.h")),
    ("support/stdin.cjs", include_str!("support/stdin.cjs")),
];

/// A solution in a known language.
#[derive(Clone, Debug)]
pub struct Source {
    path: PathBuf,
    text: String,
    toolchain: Toolchain,
    is_sanitized: bool,
}

/// What came of compiling.
#[derive(Clone, Debug)]
pub enum Build {
    /// The program. Its scratch folder is removed when it is dropped.
    Ready(Program),
    /// The compiler refused, in these words.
    Refused(String),
    /// Compiling was given up.
    Cancelled,
}

impl Source {
    /// Reads a file in UTF-8, or in UTF-16 with a byte order mark. Other bytes, as in a comment that
    /// was saved in an older encoding, are replaced.
    pub fn read(path: &Path, toolchain: &Toolchain) -> Result<Self, Diagnostic> {
        let file = path.display().to_string();
        let mut bytes = Vec::new();
        let read = fs::File::open(path)
            .and_then(|source| source.take(LONGEST + 1).read_to_end(&mut bytes));
        match read.and_then(|_| path::absolute(path)) {
            Err(cause) => {
                Err(message!("source-unreadable", file = file, cause = cause.to_string()).into())
            }
            Ok(_) if bytes.len() as u64 > LONGEST => {
                Err(message!("source-too-long", file = file, megabytes = LONGEST >> 20).into())
            }
            Ok(path) => Ok(Self {
                path,
                text: encoding_rs::UTF_8.decode(&bytes).0.into(),
                toolchain: toolchain.clone(),
                is_sanitized: false,
            }),
        }
    }

    /// Makes the program stop at a bad index or other undefined behaviour, and say where.
    pub fn sanitized(self) -> Result<Self, Diagnostic> {
        match self.toolchain.sanitize.is_empty() {
            true => Err(message!("source-no-sanitizer", language = &self.toolchain.name).into()),
            false => Ok(Self {
                is_sanitized: true,
                ..self
            }),
        }
    }

    /// Compiles it, until `unwanted` says to stop. Nothing is written beside the file.
    pub fn build(&self, unwanted: &dyn Fn() -> bool) -> Result<Build, Diagnostic> {
        let (folder, places) = self
            .lay_out()
            .map_err(|cause| message!("source-no-scratch", cause = cause.to_string()))?;
        let folder = Arc::new(folder);
        let command = |words: &[String]| self.find(words, &places, &folder, unwanted);
        if !self.toolchain.compile.is_empty() {
            let extra = if self.is_sanitized {
                &self.toolchain.sanitize[..]
            } else {
                &[]
            };
            let mut compiler = command(&[&self.toolchain.compile, extra].concat())?;
            compiler.merges_streams = true;
            let Some(run) = compiler.run("", COMPILER_LIMITS, unwanted)? else {
                return Ok(Build::Cancelled);
            };
            match run.ending {
                Ending::Exited(status) if status.success() => {}
                Ending::Exited(_) | Ending::Flooded => {
                    let words = String::from_utf8_lossy(&run.output);
                    return Ok(Build::Refused(words.chars().take(WORDS_KEPT).collect()));
                }
                ending => {
                    return Err(
                        message!("source-compiler-stopped", ending = ending.to_message()).into(),
                    );
                }
            }
        }
        let mut program = command(&self.toolchain.run)?;
        if self.is_sanitized {
            program
                .environment
                .push(("ASAN_OPTIONS", SANITIZER_OPTIONS));
        }
        Ok(Build::Ready(program))
    }

    /// Makes the scratch folder with a copy of the source, and says what each placeholder stands for.
    fn lay_out(&self) -> io::Result<(TempDir, Places)> {
        let folder = tempfile::Builder::new().prefix("gridmend-").tempdir()?;
        let classes = java::Classes::of(&self.text);
        // The copy keeps the file's name where it may, so that the compiler's words name it.
        let name = match &self.toolchain.file {
            Some(name) => name.replace("{public}", &classes.public).into(),
            None => self.path.file_name().unwrap_or_default().to_owned(),
        };
        fs::write(folder.path().join(&name), &self.text)?;
        fs::create_dir_all(folder.path().join("support/bits"))?;
        for (path, text) in SUPPORT {
            fs::write(folder.path().join(path), text)?;
        }
        let is_like_option = name
            .as_encoded_bytes()
            .first()
            .is_some_and(|first| b"-@".contains(first));
        let places = [
            (
                "{source}",
                if is_like_option {
                    Path::new(".").join(name).into()
                } else {
                    name
                },
            ),
            (
                "{program}",
                path::absolute(folder.path())?
                    .join(format!("program{EXE_SUFFIX}"))
                    .into(),
            ),
            ("{folder}", self.path.parent().unwrap_or(&self.path).into()),
            ("{class}", classes.main.into()),
        ];
        Ok((folder, places))
    }

    /// The command, with the first of its tools that is installed and works.
    fn find(
        &self,
        words: &[String],
        places: &Places,
        folder: &Arc<TempDir>,
        unwanted: &dyn Fn() -> bool,
    ) -> Result<Program, Diagnostic> {
        let (names, mut stub) = (words[0].split('|'), None);
        for name in names.clone() {
            let arguments = words[1..].iter().map(|word| filled(word, places));
            let Ok(mut program) =
                Program::find([filled(name, places)].into_iter().chain(arguments))
            else {
                continue;
            };
            // It will be started from the scratch folder.
            program.file = path::absolute(&program.file).unwrap_or(program.file);
            program.folder = Some(Arc::clone(folder));
            if !is_stub(name, &program, unwanted) {
                return Ok(program);
            }
            stub.get_or_insert(program.file);
        }
        let language = &self.toolchain.name;
        let tools = any_of(names.map(|name| format!("`{name}`")));
        let install = self.toolchain.install.as_ref().unwrap_or(language);
        Err(match stub {
            Some(file) => message!(
                "source-stub",
                language = language,
                tools = tools,
                file = file.display().to_string(),
                install = install
            ),
            None if words[0].contains("{program}") => message!("source-no-program"),
            None => message!(
                "source-no-tool",
                language = language,
                tools = tools,
                install = install
            ),
        }
        .into())
    }
}

/// Whether a known tool cannot even tell its version. A new Mac and the Windows Store put such
/// stubs in `PATH`, and their complaint must not be taken for a compile error.
fn is_stub(name: &str, tool: &Program, unwanted: &dyn Fn() -> bool) -> bool {
    let question = match name {
        "gcc" | "g++" | "clang" | "clang++" | "cc" | "c++" | "rustc" | "node" | "nodejs"
        | "python3" | "python" | "py" | "pypy3" => "--version",
        "java" | "javac" | "kotlinc" => "-version",
        "go" => "version",
        _ => return false,
    };
    let asked = Program {
        words: vec![name.into(), question.into()],
        ..tool.clone()
    };
    match asked.run("", COMPILER_LIMITS, unwanted) {
        Ok(run) => run.is_some_and(|run| run.ending != Ending::success()),
        Err(_) => true,
    }
}

/// Each placeholder, and what it stands for.
type Places = [(&'static str, OsString); 4];

fn filled(word: &str, places: &Places) -> OsString {
    let found = places
        .iter()
        .find_map(|(name, value)| Some((word.split_once(name)?, value)));
    match found {
        Some(((before, after), value)) => {
            OsString::from_iter([filled(before, places), value.clone(), filled(after, places)])
        }
        None => word.into(),
    }
}
