//! What `gridmend judge stress` prints.

use std::io::{self, Write};
use std::path::Path;

use gridmend_core::message::{Message, Wording, message};
use gridmend_judge::{Counterexample, Evidence, Report, Sentence, Summary};
use serde::Serialize;

use super::{print_json, wrapped};
use crate::error::Result;
use crate::{output, terminal};

/// The most that is shown of a program's stream.
const LINES: usize = 20;
const LINE_WIDTH: usize = 200;

pub struct Presentation<'a> {
    pub report: &'a Report,
    pub wording: Wording,
    /// Beside the report's own.
    pub notes: Vec<Message>,
    pub picture: Option<String>,
    pub worked: Option<String>,
    /// The source file, if it was built with a sanitizer.
    pub sanitized: Option<&'a Path>,
    /// The command that repeats the run.
    pub repeat: String,
}

/// A summary with the keys of its counterexample at the top.
#[derive(Serialize)]
struct Reply<'a> {
    #[serde(flatten)]
    summary: &'a Summary,
    #[serde(flatten)]
    evidence: Option<Evidence>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeat: Option<&'a str>,
}

impl Presentation<'_> {
    pub fn print(&self, as_json: bool) -> Result<()> {
        let mut summary = self.report.summary(self.wording);
        summary.notes.extend(
            self.notes
                .iter()
                .map(|note| Sentence::new(note.clone(), self.wording)),
        );
        let evidence = summary.counterexample.take();
        if let Some(place) = evidence
            .as_ref()
            .and_then(|found| blamed_line(self.sanitized?, &found.stderr))
        {
            summary
                .reasons
                .insert(1, Sentence::new(place, self.wording));
        }
        match as_json {
            true => print_json(&Reply {
                summary: &summary,
                explanation: self.worked.as_deref(),
                repeat: evidence.as_ref().map(|_| &*self.repeat),
                evidence,
            })?,
            false => output::print(|out| self.write_text(&summary, out))?,
        }
        summary
            .notes
            .iter()
            .for_each(|note| terminal::note(&note.text));
        Ok(())
    }

    fn write_text(&self, summary: &Summary, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", summary.headline)?;
        for reason in &summary.reasons {
            writeln!(
                out,
                "{}",
                wrapped(&gridmend_core::message::escape(&reason.text))
            )?;
        }
        if let Some(words) = &summary.compiler_output {
            write!(out, "\n{}", self.excerpt(words.as_bytes(), 0, 2 * LINES))?;
        }
        let Some(found) = &self.report.counterexample else {
            return summary
                .usage
                .iter()
                .try_for_each(|usage| writeln!(out, "{usage}"));
        };
        self.write_evidence(found, out)?;
        match &self.worked {
            Some(worked) => self.write_part(
                message!("report-worked"),
                &format!("{}\n\n", worked.trim_end()),
                out,
            )?,
            None => writeln!(out, "\n{}", self.wording.word(&message!("report-offer")))?,
        }
        summary
            .usage
            .iter()
            .try_for_each(|usage| writeln!(out, "{usage}"))?;
        self.write_part(
            message!("report-repeat"),
            &format!("{}\n", self.repeat),
            out,
        )
    }

    fn write_evidence(&self, found: &Counterexample, out: &mut dyn Write) -> io::Result<()> {
        self.write_part(message!("report-input"), &found.input, out)?;
        self.picture
            .iter()
            .try_for_each(|picture| write!(out, "\n{picture}"))?;
        // Both outputs are shown from the same line, early enough to include the difference.
        let line = found.difference().map_or(0, |difference| difference.line);
        let start = if line <= LINES { 0 } else { line - LINES / 2 };
        self.write_part(
            message!("report-expected"),
            &self.excerpt(found.expected.as_bytes(), start, LINES),
            out,
        )?;
        self.write_part(
            message!("report-actual"),
            &self.excerpt(&found.run.output, start, LINES),
            out,
        )?;
        let errors = &found.run.errors;
        if errors.is_empty() {
            return Ok(());
        }
        // A sanitizer says what matters first, and a crash says it last.
        let start = if self.sanitized.is_some() {
            0
        } else {
            lines(errors).count().saturating_sub(LINES)
        };
        self.write_part(
            message!("report-errors"),
            &self.excerpt(errors, start, LINES),
            out,
        )
    }

    fn write_part(&self, heading: Message, text: &str, out: &mut dyn Write) -> io::Result<()> {
        write!(out, "\n{}\n{text}", self.wording.word(&heading))
    }

    /// Up to `most` lines of a stream, from the one with index `start`, cut and safe to print.
    fn excerpt(&self, stream: &[u8], start: usize, most: usize) -> String {
        let mut shown = String::from(if start > 0 { "...\n" } else { "" });
        for line in lines(stream).skip(start).take(most) {
            let line = String::from_utf8_lossy(line.trim_ascii_end());
            shown += &gridmend_core::message::escape(&shortened(&line).replace('\t', "    "));
            shown.push('\n');
        }
        match lines(stream).count() {
            0 => self.wording.word(&message!("report-nothing")) + "\n",
            count if count > start + most => {
                shown
                    + &self
                        .wording
                        .word(&message!("report-line-count", count = count))
                    + "\n"
            }
            _ => shown,
        }
    }
}

/// The first line of the user's own file that a sanitizer names.
fn blamed_line(source: &Path, report: &str) -> Option<Message> {
    let file = source.file_name()?.to_string_lossy();
    let line = report.split(&format!("{file}:")).skip(1).find_map(|rest| {
        rest.split(|mark: char| !mark.is_ascii_digit())
            .next()?
            .parse::<u32>()
            .ok()
    });
    Some(message!("reason-sanitizer", line = line?, file = &*file))
}

fn lines(stream: &[u8]) -> impl Iterator<Item = &[u8]> {
    stream.split_inclusive(|&byte| byte == b'\n')
}

/// Keeps both ends of a long line, because a crash's message comes last.
fn shortened(line: &str) -> String {
    let left_out = line.chars().count().saturating_sub(LINE_WIDTH);
    let head = String::from_iter(line.chars().take(LINE_WIDTH / 2));
    let tail = String::from_iter(line.chars().skip(LINE_WIDTH / 2 + left_out));
    [head, tail].join(if left_out > 0 { "..." } else { "" })
}
