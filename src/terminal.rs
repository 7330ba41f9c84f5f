//! What the screen can show.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use clap::builder::StyledStr;
use gridmend_core::message::escape;
use gridmend_core::picture::{Picture, Terminal};

/// The room for a picture when standard output is not a terminal.
const PAGE: (u16, u16) = (200, 240);
const LEAST_ROWS: usize = 60;

/// What standard output can show.
#[derive(Clone, Copy)]
pub struct Screen {
    pub rows: usize,
    pub columns: usize,
    pub color: bool,
}

impl Screen {
    /// The screen, if pictures are wanted: on a terminal, or with `--show`.
    pub fn wanted(show: bool) -> Option<Self> {
        (show || io::stdout().is_terminal()).then(|| {
            let (rows, columns) = console::Term::stdout().size_checked().unwrap_or(PAGE);
            Self {
                rows: rows.into(),
                columns: columns.into(),
                color: stdout_has_color(),
            }
        })
    }

    /// Writes a blank line and the picture, cropped to fit.
    pub fn draw(self, picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
        // A little scrolling is better than a cropped answer.
        let room = Terminal::new(self.columns, self.rows.max(LEAST_ROWS)).with_color(self.color);
        writeln!(out, "\n{}", picture.text(room).trim_end())
    }
}

/// Follows `NO_COLOR`, `CLICOLOR_FORCE` and `TERM`.
fn stdout_has_color() -> bool {
    // The classic Windows console shows colour codes as text until it is told otherwise.
    let shows_codes = || {
        !io::stdout().is_terminal() || anstyle_query::windows::enable_ansi_colors() != Some(false)
    };
    AutoStream::choice(&io::stdout()) != ColorChoice::Never && shows_codes()
}

/// Writes help, in colour if standard output shows it.
pub fn write_styled(text: &StyledStr, out: &mut dyn Write) -> io::Result<()> {
    if stdout_has_color() {
        write!(out, "{}", text.ansi())
    } else {
        write!(out, "{text}")
    }
}

/// A file's name, safe to print.
pub fn path(path: &Path) -> String {
    escape(&path.to_string_lossy())
}
