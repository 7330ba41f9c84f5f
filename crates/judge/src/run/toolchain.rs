//! The table that says how each programming language is compiled and run.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use gridmend_messages::{Diagnostic, any_of, message};
use serde::Deserialize;
use toml::{Table, Value};

use crate::execution::Allowance;

/// One programming language. [`Toolchains::BUILT_IN`] explains the fields.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Toolchain {
    /// The language's name.
    pub name: String,
    /// What the problem's limits grow by.
    #[serde(default)]
    pub allowance: Allowance,
    pub(super) endings: Vec<String>,
    pub(super) file: Option<String>,
    #[serde(default)]
    pub(super) compile: Vec<String>,
    #[serde(default)]
    pub(super) sanitize: Vec<String>,
    pub(super) run: Vec<String>,
    pub(super) install: Option<String>,
}

impl Toolchain {
    /// Whether [`Source::sanitized`](crate::Source::sanitized) takes this language.
    pub fn has_sanitizer(&self) -> bool {
        !self.sanitize.is_empty()
    }

    fn takes(&self, file: &Path) -> bool {
        let is_known = |ending: &OsStr| {
            self.endings
                .iter()
                .any(|known| ending.eq_ignore_ascii_case(known))
        };
        file.extension().is_some_and(is_known)
    }
}

/// The programming languages that the judge knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toolchains(Vec<Toolchain>);

impl Default for Toolchains {
    fn default() -> Self {
        Self::with_changes(b"").expect("a test reads the built-in table")
    }
}

impl Toolchains {
    /// The table that is built in, as TOML.
    pub const BUILT_IN: &'static str = include_str!("languages.toml");

    /// The built-in table, in which each key of `changes` replaces its namesake or adds a language.
    pub fn with_changes(changes: &[u8]) -> Result<Self, Diagnostic> {
        let changes = &*crate::reader::decode(changes);
        let refusal = |cause: String| message!("languages-malformed", cause = cause.trim_end());
        let read = |text| {
            toml::from_str::<BTreeMap<String, Table>>(text)
                .map_err(|error| refusal(error.to_string()))
        };
        let mut built_in = read(Self::BUILT_IN)?;
        // The user's entries come first, so that they win an ending.
        let mut entries = Vec::new();
        for (key, changed) in read(changes)? {
            let mut entry = built_in.remove(&key).unwrap_or_default();
            entry.entry("name").or_insert_with(|| key.clone().into());
            entry.extend(changed);
            entries.push((key, entry));
        }
        let checked = entries.into_iter().chain(built_in).map(|(key, entry)| {
            match Value::Table(entry).try_into::<Toolchain>() {
                Ok(toolchain) if toolchain.run.is_empty() => {
                    Err(message!("languages-no-run", language = key))
                }
                read => read.map_err(|error| refusal(format!("[{key}]: {error}"))),
            }
        });
        Ok(Self(checked.collect::<Result<_, _>>()?))
    }

    /// The language that a file's ending names.
    pub fn of_file(&self, file: &Path) -> Result<&Toolchain, Diagnostic> {
        self.0
            .iter()
            .find(|toolchain| toolchain.takes(file))
            .ok_or_else(|| {
                let endings = self
                    .0
                    .iter()
                    .flat_map(|toolchain| toolchain.endings.first());
                let known = any_of(endings.map(|ending| format!(".{ending}")));
                message!(
                    "source-unknown-ending",
                    file = file.display().to_string(),
                    known = known
                )
                .into()
            })
    }

    /// The language whose interpreter a command starts, if it is a known one.
    pub fn of_command(&self, words: &[OsString]) -> Option<&Toolchain> {
        self.0
            .iter()
            .find(|toolchain| starts(words, &toolchain.run))
    }

    /// The source file in a command that would only compile it.
    pub fn compiled_by<'a>(&self, words: &'a [OsString]) -> Option<&'a Path> {
        let also_runs = self.of_command(words).is_some() || words.iter().any(|word| word == "run");
        let is_compiler = !also_runs
            && self
                .0
                .iter()
                .any(|toolchain| starts(words, &toolchain.compile));
        words
            .iter()
            .map(Path::new)
            .find(|file| is_compiler && self.of_file(file).is_ok())
    }
}

/// Whether `words` start the program of `command`, in any folder and any version, as `g++-13` does.
fn starts(words: &[OsString], command: &[String]) -> bool {
    let name = words
        .first()
        .and_then(|first| Path::new(first).file_name()?.to_str());
    let bare = |name: &str| {
        let name = name.trim_end_matches(".exe");
        name.trim_end_matches(|mark: char| mark.is_ascii_digit() || ".-".contains(mark))
            .to_owned()
    };
    name.zip(command.first())
        .is_some_and(|(name, known)| known.split('|').any(|known| bare(known) == bare(name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(line: &str) -> Vec<OsString> {
        line.split(' ').map(Into::into).collect()
    }

    #[test]
    fn a_change_replaces_one_key_or_adds_a_language() {
        let changes =
            "python.run = ['pypy3', '{source}']\nruby = { endings = ['rb'], run = ['ruby'] }";
        let table = Toolchains::with_changes(changes.as_bytes()).unwrap();
        let python = table.of_file("A.PY".as_ref()).unwrap();
        assert_eq!(
            (&*python.run[0], python.allowance),
            ("pypy3", Allowance::SCRIPT)
        );
        assert_eq!(table.of_file("a.rb".as_ref()).unwrap().name, "ruby");
        for (changes, cause) in [
            ("c.rnu = []", "rnu"),
            ("c.run = []", "`run`"),
            ("\n[c", "line 2"),
        ] {
            let refusal = Toolchains::with_changes(changes.as_bytes())
                .unwrap_err()
                .to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }

    #[test]
    fn a_compiler_is_told_from_a_command_that_runs_the_program() {
        let table = Toolchains::default();
        for line in [
            "g++ -O2 a.cpp",
            "/usr/bin/gcc-13 a.cpp",
            "javac Main.java",
            "go build a.go",
        ] {
            assert!(table.compiled_by(&words(line)).is_some(), "{line}");
        }
        for line in [
            "python3.12 a.py",
            "go run a.go",
            "java Main.java",
            "./a.out a.cpp",
        ] {
            assert_eq!(table.compiled_by(&words(line)), None, "{line}");
        }
    }
}
