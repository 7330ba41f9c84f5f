//! Graphs as text: a named shape as itself, and another graph as each vertex beside its neighbours.

use unicode_width::UnicodeWidthStr;

use super::glyph::{self, FAINT, PLAIN};
use super::{Drawn, Line, Terminal, cell, crop_note, digits, line, width};
use crate::lights::{Graph, Shape};
use crate::render::picture::geometry::{
    LABEL_HALVES, Lattice, MOST_IN_A_NETWORK, MOST_IN_A_RING, short_name,
};
use crate::render::picture::scene::{Panel, Window};
use crate::render::picture::tile::Tile;
use crate::render::span::Span;

pub(super) fn draw(terminal: Terminal, panel: &Panel, graph: &Graph, panels: usize) -> Drawn {
    let tiles = (panel.tiles)(&Window::whole(panel.size)).concat();
    let lines = match graph.shape() {
        Some(Shape::Ring(..=MOST_IN_A_RING)) => ring(&tiles, panel.text_width, terminal.width),
        None if tiles.len() <= MOST_IN_A_NETWORK => {
            neighbours(graph, &tiles, panel.text_width, terminal.width)
        }
        _ => {
            return lattice(
                terminal,
                &Lattice::new(graph),
                &tiles,
                panel.text_width,
                panels,
            );
        }
    };
    (lines, tiles)
}

/// The margin has the number of each row's first light.
fn lattice(
    terminal: Terminal,
    lattice: &Lattice,
    tiles: &[Tile],
    text_width: usize,
    panels: usize,
) -> Drawn {
    let (margin, half) = (digits(tiles.len()), text_width.div_ceil(2));
    let rows = terminal
        .rows_for(lattice.rows.len(), panels)
        .min(lattice.rows.len());
    let room = (terminal.width.saturating_sub(margin + 1) / half).max(6);
    let halves = room.min(lattice.halves);
    // The top row of a hexagon, a triangle or a net starts far from the left.
    let top = lattice
        .rows
        .iter()
        .flatten()
        .flat_map(|run| run.lights())
        .next();
    let left = top
        .map_or(0, |(_, indent)| indent.saturating_sub(halves / 2))
        .min(lattice.halves - halves);
    let is_shown = |indent: usize| indent >= left && indent + 2 <= left + room;
    let (mut lines, mut shown) = (Vec::new(), Vec::new());
    for (row, runs) in lattice.rows[..rows].iter().enumerate() {
        let lights = runs.iter().flat_map(|run| run.lights());
        let mut pieces: Vec<(usize, Span, &str)> = Vec::new();
        for (vertex, indent) in lights.filter(|&(_, indent)| is_shown(indent)) {
            if pieces.is_empty() {
                pieces.push((0, format!("{:>margin$}", vertex + 1).into(), FAINT));
            }
            let mut column = margin + 1 + (indent - left) * half;
            for (text, style) in glyph::spans(tiles[vertex]) {
                let start = column;
                column += text.width();
                pieces.push((start, text.into(), style));
            }
            shown.push(tiles[vertex]);
        }
        let labels = lattice.labels.iter().filter(|label| {
            label.row == row && is_shown(label.indent) && is_shown(label.indent + LABEL_HALVES - 2)
        });
        pieces.extend(labels.map(|label| {
            (
                margin + 2 + (label.indent - left) * half,
                label.text().into(),
                FAINT,
            )
        }));
        lines.push(at_columns(pieces));
    }
    let columns = (
        left / 2..(left + halves).div_ceil(2),
        lattice.halves.div_ceil(2),
    );
    lines.extend(crop_note([(0..rows, lattice.rows.len()), columns]));
    (lines, shown)
}

/// A line on which each piece starts at its column. They come from left to right.
fn at_columns(pieces: Vec<(usize, Span, &'static str)>) -> Line {
    let (mut line, mut reached) = (line([(String::new(), PLAIN)]), 0);
    for (column, span, style) in pieces {
        let last = line.len() - 1;
        line[last].0.width = column.saturating_sub(reached);
        line.push((span, style));
        reached = column;
    }
    line
}

/// Clockwise round a rectangle, with each light's number outside it.
fn ring(tiles: &[Tile], text_width: usize, room: usize) -> Vec<Line> {
    let count = tiles.len();
    let (margin, pitch) = (digits(count), (text_width + 1).max(digits(count) + 1));
    let fitting = (room.saturating_sub(2 * (margin + text_width) + 3) / pitch).max(1);
    let down = (count / 8).max(count.saturating_sub(2 * fitting).div_ceil(2));
    let across = (count - 2 * down).div_ceil(2);
    let faint = |text: String| (text, FAINT);
    let along = |vertices: &[usize], [left, right]: [char; 2]| {
        let mut spans = vec![faint(format!("{:margin$}  {left}──", ""))];
        let mut numbers = " ".repeat(margin + 4);
        for place in 0..across {
            let light = vertices
                .get(place)
                .map_or_else(Default::default, |&vertex| glyph::spans(tiles[vertex]));
            let wire = "─".repeat(pitch.saturating_sub(width(&light)));
            spans.extend(light.into_iter().chain([faint(wire)]));
            let number = vertices.get(place).map(|vertex| (vertex + 1).to_string());
            numbers += &format!("{:<pitch$}", format!("{:>3}", number.unwrap_or_default()));
        }
        spans.push(faint(format!("─{right}")));
        [line([faint(numbers.trim_end().into())]), line(spans)]
    };
    let side = |step: usize| {
        let (left, right) = (count - 1 - step, across + step);
        let mut spans = vec![faint(format!("{:>margin$} ", left + 1))];
        spans.extend(cell(tiles[left], across * pitch + 4).chain(cell(tiles[right], text_width)));
        spans.push(faint(format!(" {}", right + 1)));
        line(spans)
    };
    let mut lines = Vec::from(along(&Vec::from_iter(0..across), ['╭', '╮']));
    lines.extend((0..down).map(side));
    let bottom = along(
        &Vec::from_iter((across + down..count - down).rev()),
        ['╰', '╯'],
    );
    lines.extend(bottom.into_iter().rev());
    lines
}

fn neighbours(graph: &Graph, tiles: &[Tile], text_width: usize, room: usize) -> Vec<Line> {
    let names: Vec<String> = (0..tiles.len())
        .map(|vertex| short_name(graph, vertex))
        .collect();
    let longest = names.iter().map(|name| name.width()).max().unwrap_or(0);
    let row = |(vertex, name): (usize, &String)| {
        let mut list = String::new();
        for (rank, other) in graph.changed_by(vertex).enumerate() {
            list += match rank {
                0 if graph.is_directed() => " ─> ",
                0 => " ── ",
                _ => ", ",
            };
            if text_width + longest + list.width() + names[other].width() + 6 > room {
                list += "...";
                break;
            }
            list += &names[other];
        }
        let name = format!(" {name}{}", " ".repeat(longest - name.width()));
        line(cell(tiles[vertex], text_width).chain([(name, PLAIN), (list, FAINT)]))
    };
    names.iter().enumerate().map(row).collect()
}
