//! Writes a picture as text for a terminal.

mod glyph;
mod graph;

use std::ops::Range;

use gridmend_messages::{Message, Wording, message};
use unicode_width::UnicodeWidthStr;

use self::glyph::{FAINT, PLAIN, Styled};
use super::scene::{Arrangement, Panel, Scene, Window};
use super::tile::{Key, Tile};
use crate::render::span::Span;

/// A line before it is worded and coloured.
type Line = Vec<(Span, &'static str)>;

/// The lines of a panel, and the tiles that they show.
type Drawn = (Vec<Line>, Vec<Tile>);

/// The lines kept for the caption, the legend and the prompt.
const RESERVED_LINES: usize = 5;
/// A panel this tall is shown whole even on a short terminal, since scrolling beats cropping.
const ROWS_WORTH_SCROLLING: usize = 32;

/// The room that a picture may take as text, and whether it is coloured.
///
/// The default is 100 columns by 60 lines, without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terminal {
    width: usize,
    height: usize,
    color: bool,
}

impl Default for Terminal {
    fn default() -> Self {
        Self::new(100, 60)
    }
}

impl Terminal {
    /// So many columns and lines, without colour. A board of up to 32 rows is never cut short.
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            color: false,
        }
    }

    /// Turns ANSI colours on or off.
    #[must_use]
    pub fn with_color(mut self, color: bool) -> Self {
        self.color = color;
        self
    }

    pub(super) fn draw(self, scene: &dyn Scene, wording: Wording) -> String {
        let (lines, keys) = self.lines(scene);
        let worded = |line: Line| -> Vec<Styled> {
            line.into_iter()
                .map(|(span, style)| (span.worded(wording), style))
                .collect()
        };
        let mut legend: Vec<Vec<Styled>> = Vec::new();
        for entry in keys.into_iter().map(worded) {
            match legend.last_mut() {
                Some(line) if width(line) + width(&entry) <= self.width => line.extend(entry),
                _ => legend.push(entry),
            }
        }
        let lines = lines.into_iter().map(worded).chain(legend);
        lines
            .map(|line| self.paint(line).trim_end().to_owned() + "\n")
            .collect()
    }

    /// The picture for an explanation, with its legend on one line.
    pub(super) fn figure(self, scene: &dyn Scene) -> Vec<Vec<Span>> {
        let (lines, keys) = self.lines(scene);
        let plain = |line: Line| line.into_iter().map(|(span, _)| span).collect();
        lines
            .into_iter()
            .chain([keys.concat()])
            .map(plain)
            .collect()
    }

    /// The panels and the caption, and then the entries of the legend.
    fn lines(self, scene: &dyn Scene) -> (Vec<Line>, Vec<Line>) {
        let panels = scene.panels();
        let (mut lines, mut shown) = (Vec::new(), Vec::new());
        for panel in &panels {
            if panels.len() > 1 {
                lines.push([words(panel.title.clone()), line([(":".into(), PLAIN)])].concat());
            }
            let (drawn, tiles) = match panel.arrangement {
                Arrangement::Graph(graph) => graph::draw(self, panel, graph, panels.len()),
                _ => self.grid(panel, panels.len()),
            };
            lines.extend(drawn);
            lines.push(Line::new());
            shown.extend(tiles);
        }
        lines.push(words(scene.caption()));
        (lines, scene.legend(&shown).into_iter().map(entry).collect())
    }

    /// How many of so many rows each of the panels may show.
    fn rows_for(self, rows: usize, panels: usize) -> usize {
        match rows {
            ..=ROWS_WORTH_SCROLLING => rows,
            _ => (self.height.saturating_sub(RESERVED_LINES) / panels)
                .saturating_sub(3)
                .max(5),
        }
    }

    fn grid(self, panel: &Panel, panels: usize) -> Drawn {
        let size = panel.size;
        let room = self.width.saturating_sub(digits(size.rows()) + 1);
        let (rows, columns) = (
            self.rows_for(size.rows(), panels),
            (room / panel.text_width).max(3),
        );
        let window = Window::around(panel.focus, rows, columns, size);
        let tiles = (panel.tiles)(&window);
        let (margin, is_numbered) = (
            digits(window.rows.end),
            matches!(panel.arrangement, Arrangement::Grid),
        );
        let mut lines = Vec::new();
        if is_numbered {
            let ruler = format!("{:margin$} {}", "", ruler(&window, panel.text_width));
            lines.push(line([(ruler.trim_end().to_owned(), FAINT)]));
        }
        for (row, tiles) in window.rows.clone().zip(&tiles) {
            let number = is_numbered.then(|| (format!("{:>margin$} ", row + 1), FAINT));
            let cells = tiles.iter().flat_map(|&tile| cell(tile, panel.text_width));
            lines.push(line(number.into_iter().chain(cells)));
        }
        lines.extend(crop_note([
            (window.rows, size.rows()),
            (window.columns, size.columns()),
        ]));
        (lines, tiles.concat())
    }

    fn paint(self, spans: impl IntoIterator<Item = Styled>) -> String {
        let spans: Vec<Styled> = spans
            .into_iter()
            .filter(|span| !span.0.is_empty())
            .collect();
        let mut line = String::new();
        for run in spans.chunk_by(|a, b| a.1 == b.1) {
            let text: String = run.iter().map(|span| span.0.as_str()).collect();
            match run[0].1 {
                style if self.color && style != PLAIN => {
                    line += &format!("\x1b[{style}m{text}\x1b[0m")
                }
                _ => line += &text,
            }
        }
        line
    }
}

fn line(spans: impl IntoIterator<Item = Styled>) -> Line {
    spans
        .into_iter()
        .map(|(text, style)| (text.into(), style))
        .collect()
}

fn words(message: Message) -> Line {
    vec![(message.into(), PLAIN)]
}

/// A tile, filled up with spaces to so many columns.
fn cell(tile: Tile, columns: usize) -> impl Iterator<Item = Styled> {
    let spans = glyph::spans(tile);
    let padding = " ".repeat(columns.saturating_sub(width(&spans)));
    spans.into_iter().chain([(padding, PLAIN)])
}

fn entry((sample, meaning): Key) -> Line {
    let sample = glyph::spans(sample)
        .into_iter()
        .filter(|(text, _)| text != " ");
    let spaces = |count| line([(" ".repeat(count), PLAIN)]);
    [line(sample), spaces(1), words(meaning), spaces(3)].concat()
}

fn width(spans: &[Styled]) -> usize {
    spans.iter().map(|(text, _)| text.width()).sum()
}

pub(super) fn digits(number: usize) -> usize {
    number.max(1).ilog10() as usize + 1
}

/// Column numbers that end above the centre of their column; every fifth if they would touch.
fn ruler(window: &Window, pitch: usize) -> String {
    let every = if digits(window.columns.end) < pitch {
        1
    } else {
        5
    };
    let mut line = String::new();
    for (place, column) in window.columns.clone().enumerate() {
        let room = (place * pitch + 2).saturating_sub(line.len());
        if (column + 1) % every == 0 && room >= digits(column + 1) {
            line += &format!("{:>room$}", column + 1);
        }
    }
    line
}

/// Says which rows and columns are shown, of how many, unless all are.
fn crop_note(
    [(rows, all_rows), (columns, all_columns)]: [(Range<usize>, usize); 2],
) -> Option<Line> {
    let cuts = [
        (rows.len() < all_rows).then(|| {
            message!(
                "picture-rows",
                first = rows.start + 1,
                last = rows.end,
                all = all_rows
            )
        }),
        (columns.len() < all_columns).then(|| {
            message!(
                "picture-columns",
                first = columns.start + 1,
                last = columns.end,
                all = all_columns
            )
        }),
    ];
    let cuts: Vec<Message> = cuts.into_iter().flatten().collect();
    (!cuts.is_empty()).then(|| words(message!("picture-cropped", parts = cuts)))
}
