//! What `gridmend judge stress` prints.

use std::io::{self, Write};

use gridmend_core::text;
use gridmend_judge::{Counterexample, Ending, Report, Settings, Verdict};

use crate::error::Exit;
use crate::{json, terminal};

/// The most that is shown of a program's stream.
const LINES: usize = 20;
const LINE_WIDTH: usize = 200;
const JSON_BYTES: usize = 64 << 10;

pub struct Presentation<'a> {
    pub report: &'a Report,
    pub settings: &'a Settings,
    pub picture: Option<String>,
    /// The command that repeats the run.
    pub repeat: String,
}

impl Presentation<'_> {
    /// `None` if the run was stopped before it had one.
    fn verdict(&self) -> Option<Verdict> {
        match &self.report.counterexample {
            Some(found) => Some(found.verdict),
            None => (self.report.cases == self.settings.cases).then_some(Verdict::Accepted),
        }
    }

    pub fn exit(&self) -> Exit {
        match self.verdict() {
            Some(Verdict::Accepted) => Exit::Yes,
            Some(_) => Exit::No,
            None => Exit::Stopped,
        }
    }

    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        json::line(out, |object| {
            object.field("verdict", self.verdict().map(|verdict| verdict.to_string()))?;
            object.field("cases", self.report.cases)?;
            let Some(found) = &self.report.counterexample else {
                return Ok(());
            };
            let actual = &found.run.output[..found.run.output.len().min(JSON_BYTES)];
            object.field("input", &*found.input)?;
            object.field("expected", &*found.expected)?;
            object.field("actual", String::from_utf8_lossy(actual))?;
            object.field("stderr", String::from_utf8_lossy(&found.run.errors))?;
            object.field("needs_wide", found.needs_wide)?;
            object.field("fully_shrunk", found.fully_shrunk)?;
            object.field("repeat", &*self.repeat)
        })
    }

    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let count = self.report.cases;
        let Some(found) = &self.report.counterexample else {
            return match self.verdict() {
                Some(verdict) => writeln!(out, "{verdict}: {} passed", cases(count)),
                None => writeln!(
                    out,
                    "stopped: {count} of {} passed so far",
                    cases(self.settings.cases)
                ),
            };
        };
        let shrunk = if found.input == found.original {
            ""
        } else {
            ", shrunk to the input below"
        };
        writeln!(
            out,
            "{}: {} on case {count}{shrunk}",
            found.verdict,
            found.verdict.meaning()
        )?;
        writeln!(out, "{}", self.cause(found))?;
        write!(out, "\nInput:\n{}", found.input)?;
        if let Some(picture) = &self.picture {
            write!(out, "\n{picture}")?;
        }
        // Both outputs are shown from the same line, early enough to include the difference.
        let line = found.difference().map_or(0, |difference| difference.line);
        let start = if line <= LINES { 0 } else { line - LINES / 2 };
        write!(
            out,
            "\nExpected:\n{}",
            excerpt(found.expected.as_bytes(), start)
        )?;
        write!(out, "\nActual:\n{}", excerpt(&found.run.output, start))?;
        if !found.run.errors.is_empty() {
            let start = lines(&found.run.errors).count().saturating_sub(LINES);
            write!(
                out,
                "\nStandard error:\n{}",
                excerpt(&found.run.errors, start)
            )?;
        }
        writeln!(out, "\nTo repeat this run:\n{}", self.repeat)
    }

    fn cause(&self, found: &Counterexample) -> String {
        let (ending, limits) = (found.run.ending, self.settings.limits);
        match (ending, found.difference()) {
            (Ending::OutOfTime, _) => format!(
                "The program {ending} of {} s (--time-limit).",
                limits.time.as_secs_f64()
            ),
            (Ending::OutOfMemory, _) => format!(
                "The program {ending} of {} MB (--memory-limit).",
                limits.memory >> 20
            ),
            (_, Some(difference)) if found.verdict == Verdict::WrongAnswer => {
                let how = if difference.spacing_only {
                    ", in white space only"
                } else {
                    ""
                };
                format!("The output differs on line {}{how}.", difference.line)
            }
            _ => format!("The program {ending}."),
        }
    }

    pub fn add_notes(&self) {
        if self.report.interfered {
            terminal::note(
                "a case failed beside other runs but not alone, so the rest ran one at a time; the program may use a fixed file, or depend on chance",
            );
        }
        let Some(found) = &self.report.counterexample else {
            return;
        };
        if found.needs_wide {
            terminal::note(
                "this input needs --wide: it breaks a promise of the statement, so the judge would probably not hold it",
            );
        }
        if !found.fully_shrunk {
            terminal::note(
                "shrinking was stopped early, so a smaller input may fail too; --shrink-time allows longer",
            );
        }
    }
}

pub fn cases(count: u64) -> String {
    format!("{count} case{}", if count == 1 { "" } else { "s" })
}

fn lines(stream: &[u8]) -> impl Iterator<Item = &[u8]> {
    stream.split_inclusive(|&byte| byte == b'\n')
}

/// Some lines of a stream, from the one with index `start`, cut and safe to print.
fn excerpt(stream: &[u8], start: usize) -> String {
    let mut shown = String::from(if start > 0 { "...\n" } else { "" });
    for line in lines(stream).skip(start).take(LINES) {
        let line = String::from_utf8_lossy(line.trim_ascii_end());
        shown += &text::escape(&shortened(&line).replace('\t', "    "));
        shown.push('\n');
    }
    match lines(stream).count() {
        0 => "(nothing)\n".into(),
        count if count > start + LINES => shown + &format!("... ({count} lines in all)\n"),
        _ => shown,
    }
}

/// Keeps both ends of a long line, because a crash's message comes last.
fn shortened(line: &str) -> String {
    let left_out = line.chars().count().saturating_sub(LINE_WIDTH);
    let head = String::from_iter(line.chars().take(LINE_WIDTH / 2));
    let tail = String::from_iter(line.chars().skip(LINE_WIDTH / 2 + left_out));
    [head, tail].join(if left_out > 0 { "..." } else { "" })
}
