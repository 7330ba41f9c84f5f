//! Writing boards, presses and rules as text that reads back unchanged.

use std::io::{self, BufWriter, Write};

use crate::format::document::square;
use crate::format::text::title::RULES;
use crate::format::text::words::HOLE;
use crate::grid::{Position, Size};
use crate::lights::{Board, Graph, Presses, Rules, Shape};

/// The most colours that have a digit each.
const DIGITS: u16 = 10;

/// Writes the line that states the rules of the boards below it. The plain rules need none.
pub fn write_rules(rules: &Rules, mut out: impl Write) -> io::Result<()> {
    match serde_json::to_string(rules)?.as_str() {
        "{}" => Ok(()),
        object => writeln!(out, "{RULES} {object}"),
    }
}

/// Writes a board: `O` and `#` for two colours, digits for up to ten, and else numbers with spaces.
///
/// A hole is `_`. The size comes first only where the rows alone would have two readings. On a named
/// shape, the lights stand in that shape's rows.
///
/// ```
/// let mut text = Vec::new();
/// gridmend_core::format::write_board(&"1_0/011".parse()?, &Default::default(), &mut text)?;
/// assert_eq!(text, b"O_#\n#OO\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_board(board: &Board, rules: &Rules, mut out: impl Write) -> io::Result<()> {
    let (size, colors) = (board.size(), rules.colors());
    if let Some(graph) = rules.graph() {
        let marks = if colors <= 2 { *b"#O" } else { *b"01" };
        return write_vertices(graph, &board.lights().row(0), colors, marks, out);
    }
    let is_strip = size.rows().min(size.columns()) == 1 && square(size.cells() as usize).is_some();
    let rows = (0..size.rows()).map(|row| {
        let mut line = Vec::with_capacity(size.columns() + 1);
        for column in 0..size.columns() {
            match board.light(Position::new(row, column)) {
                Some(light) if colors <= 2 => line.push(if light == 0 { b'#' } else { b'O' }),
                light => push_cell(&mut line, light, colors),
            }
        }
        line
    });
    write_rows(size, colors, is_strip, rows, &mut out)
}

/// Writes how often each switch is pressed: digits for up to ten colours, else numbers with spaces.
///
/// It takes the memory of a few rows, however large the board is.
pub fn write_presses(presses: &Presses, rules: &Rules, mut out: impl Write) -> io::Result<()> {
    let (size, colors) = (presses.size(), rules.colors());
    if let Some(graph) = rules.graph() {
        let counts = Vec::from_iter(presses.rows().flatten());
        return write_vertices(graph, &counts, colors, *b"01", out);
    }
    if colors <= 2 {
        let rows = presses
            .packed_rows()
            .map(|words| binary_digits(&words, size.columns()));
        return write_rows(size, colors, false, rows, &mut out);
    }
    let rows = presses.rows().map(|counts| {
        let mut line = Vec::with_capacity(counts.len() + 1);
        for count in counts {
            push_cell(&mut line, Some(count), colors);
        }
        line
    });
    write_rows(size, colors, false, rows, &mut out)
}

/// Hexagons have spaces between them, so that a row can be indented by half a cell.
fn write_vertices(
    graph: &Graph,
    values: &[u8],
    colors: u16,
    marks: [u8; 2],
    out: impl Write,
) -> io::Result<()> {
    let rows = graph
        .shape()
        .map_or_else(|| vec![(0, values.len())], Shape::rows);
    let widest = if colors > DIGITS {
        (colors - 1).to_string().len()
    } else {
        1
    };
    let spaced = colors > DIGITS || graph.shape().is_some_and(Shape::is_hexagonal);
    let pitch = if spaced {
        (widest + 1).next_multiple_of(2)
    } else {
        1
    };
    let (mut out, mut values) = (BufWriter::new(out), values.iter());
    for (indent, length) in rows {
        out.write_all(" ".repeat(indent * pitch / 2).as_bytes())?;
        for (column, &value) in values.by_ref().take(length).enumerate() {
            let width = if column == 0 { widest } else { pitch };
            match marks.get(usize::from(value)) {
                Some(&mark) => write!(out, "{:>width$}", char::from(mark))?,
                None => write!(out, "{value:>width$}")?,
            }
        }
        out.write_all(b"\n")?;
    }
    out.flush()
}

fn binary_digits(words: &[u64], columns: usize) -> Vec<u8> {
    let digits = |byte: u8| std::array::from_fn::<u8, 8, _>(|bit| b'0' + (byte >> bit & 1));
    let mut line = Vec::with_capacity(words.len() * 64 + 1);
    for byte in words.iter().flat_map(|word| word.to_le_bytes()) {
        line.extend_from_slice(&digits(byte));
    }
    line.truncate(columns);
    line
}

fn push_cell(line: &mut Vec<u8>, value: Option<u8>, colors: u16) {
    if colors > DIGITS && !line.is_empty() {
        line.push(b' ');
    }
    match value {
        None => line.push(HOLE as u8),
        Some(digit @ 0..10) => line.push(b'0' + digit),
        Some(number) => line.extend(number.to_string().bytes()),
    }
}

fn write_rows(
    size: Size,
    colors: u16,
    is_sized: bool,
    rows: impl Iterator<Item = Vec<u8>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(size.cells().min(1 << 16) as usize + 64, out);
    for (number, row) in rows.enumerate() {
        if number == 0 && (is_sized || needs_header(size, colors, &row)) {
            writeln!(out, "{size}")?;
        }
        out.write_all(&row)?;
        out.write_all(b"\n")?;
    }
    out.into_inner().map(drop).map_err(io::Error::from)
}

/// Whether the rows could be taken for digits side by side, or the first for a header.
fn needs_header(size: Size, colors: u16, first_row: &[u8]) -> bool {
    match size.columns() {
        1 => colors > DIGITS || first_row == b"1" && (size.rows() > 1 || colors > 2),
        2 => first_row.ends_with(b" 2"),
        _ => false,
    }
}
