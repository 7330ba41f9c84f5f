//! What `gridmend judge stress` prints.

use std::io::{self, Write};
use std::path::Path;

use gridmend_core::message::{Message, escape, message};
use gridmend_judge::{Counterexample, Evidence, Problem, Report, Sentence, Summary};
use serde::Serialize;

use super::{picture, print_json, wrapped};
use crate::error::Result;
use crate::{output, tell};

/// The most that is shown of a program's stream.
const LINES: usize = 20;
const LINE_WIDTH: usize = 200;

pub struct Presentation<'a> {
    pub problem: Problem,
    pub report: &'a Report,
    /// What to do next.
    pub advice: Vec<Sentence>,
    /// Whether to draw a failing input even when the output is not a terminal.
    pub show: bool,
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
    advice: &'a [Sentence],
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repeat: Option<&'a str>,
}

impl Presentation<'_> {
    pub fn print(&self, mut summary: Summary, as_json: bool) -> Result<()> {
        let evidence = summary.counterexample.take();
        if let Some(place) = evidence
            .as_ref()
            .and_then(|found| blamed_line(self.sanitized?, &found.stderr))
        {
            summary
                .reasons
                .insert(1, Sentence::new(place, tell::wording()));
        }
        match as_json {
            true => print_json(&Reply {
                summary: &summary,
                advice: &self.advice,
                explanation: self.worked.as_deref(),
                repeat: evidence.as_ref().map(|_| &*self.repeat),
                evidence,
            })?,
            false => output::print(|out| self.write_text(&summary, out))?,
        }
        summary
            .notes
            .iter()
            .for_each(|note| tell::note(note.message.clone()));
        Ok(())
    }

    fn write_text(&self, summary: &Summary, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}", summary.headline)?;
        for reason in &summary.reasons {
            writeln!(out, "{}", wrapped(&escape(&reason.text)))?;
        }
        if let Some(words) = &summary.compiler_output {
            write!(out, "\n{}", excerpt(words.as_bytes(), 0, 2 * LINES))?;
        }
        if let Some(found) = &self.report.counterexample {
            self.write_evidence(message!("report-input"), found, out)?;
            if let Some(ordinary) = &self.report.ordinary {
                self.write_evidence(message!("report-ordinary"), ordinary, out)?;
            }
            match &self.worked {
                Some(worked) => write_part(
                    message!("report-worked"),
                    &format!("{}\n\n", worked.trim_end()),
                    out,
                )?,
                None => writeln!(out, "\n{}", tell::word(&message!("report-offer")))?,
            }
        }
        let advice = self.advice.iter().map(|advice| &advice.text);
        summary
            .usage
            .iter()
            .chain(advice)
            .try_for_each(|line| writeln!(out, "{line}"))?;
        match self.report.counterexample {
            Some(_) => write_part(
                message!("report-repeat"),
                &format!("{}\n", self.repeat),
                out,
            ),
            None => Ok(()),
        }
    }

    fn write_evidence(
        &self,
        heading: Message,
        found: &Counterexample,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        write_part(
            heading,
            &excerpt(found.input.as_bytes(), 0, usize::MAX),
            out,
        )?;
        if found.input.lines().any(|line| line.len() > LINE_WIDTH) {
            writeln!(out, "{}", tell::word(&message!("report-cut")))?;
        }
        if let Some(drawn) = picture(self.problem, found.input.as_bytes(), self.show) {
            write!(out, "\n{drawn}")?;
        }
        // Both outputs are shown from the same line, early enough to include the difference.
        let line = found.first_wrong_line().unwrap_or(0);
        let start = if line <= LINES { 0 } else { line - LINES / 2 };
        write_part(
            message!("report-expected"),
            &excerpt(found.expected.as_bytes(), start, LINES),
            out,
        )?;
        write_part(
            message!("report-actual"),
            &excerpt(&found.run.output, start, LINES),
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
        write_part(
            message!("report-errors"),
            &excerpt(errors, start, LINES),
            out,
        )
    }
}

fn write_part(heading: Message, text: &str, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "\n{}\n{text}", tell::word(&heading))
}

/// Up to `most` lines of a stream, from the one with index `start`, cut and safe to print.
fn excerpt(stream: &[u8], start: usize, most: usize) -> String {
    let mut shown = String::from(if start > 0 { "...\n" } else { "" });
    for line in lines(stream).skip(start).take(most) {
        let line = String::from_utf8_lossy(line.trim_ascii_end());
        shown += &escape(&shortened(&line).replace('\t', "    "));
        shown.push('\n');
    }
    match lines(stream).count() {
        0 => tell::word(&message!("report-nothing")) + "\n",
        count if count > start + most => {
            shown + &tell::word(&message!("report-line-count", count = count)) + "\n"
        }
        _ => shown,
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
