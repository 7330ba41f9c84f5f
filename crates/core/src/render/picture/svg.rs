//! Writes SVG.

use std::collections::BTreeMap;
use std::io::{self, Write};

use gridmend_messages::Wording;

use super::scene::{Pixels, Scene};
use super::shape::{Anchor, CAPITAL_HEIGHT, Element, Segment};
use super::sheet::Sheet;
use super::{art, palette};
use crate::render::markup::{escaped, points};
use crate::search::key;

pub(super) fn write(scene: &dyn Scene, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
    match Sheet::new(scene, wording, |_| true) {
        Some(sheet) => write_sheet(&sheet, out),
        None => write_pixels(scene.pixels(), &wording.word(&scene.caption()), out),
    }
}

/// Each distinct tile is defined once and then used by name. Pictures in one page share their names,
/// so a name is a hash of what it stands for.
fn write_sheet(sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    open(
        [sheet.width, sheet.height],
        1,
        &sheet.caption,
        palette::PAPER,
        out,
    )?;
    writeln!(out, r#"<g font-family="Helvetica, Arial, sans-serif">"#)?;
    write_shapes(&sheet.shapes, out)?;
    let mut names = BTreeMap::new();
    for mosaic in &sheet.mosaics {
        for (tile, [x, y]) in mosaic.placed() {
            let mut is_new = false;
            let name = names
                .entry((tile, mosaic.pitch))
                .or_insert_with_key(|drawing| {
                    is_new = true;
                    format!("{:x}", key(format!("{drawing:?}")) >> 16)
                });
            if is_new {
                let scale = mosaic.pitch as f32 / art::SIDE;
                writeln!(out, r#"<defs><g id="t{name}" transform="scale({scale})">"#)?;
                write_shapes(&art::shapes(tile), out)?;
                writeln!(out, "</g></defs>")?;
            }
            writeln!(out, r##"<use href="#t{name}" x="{x}" y="{y}"/>"##)?;
        }
    }
    writeln!(out, "</g>\n</svg>")
}

/// Each row has one path for each colour in it, made of that colour's runs.
fn write_pixels(pixels: Pixels, caption: &str, out: &mut dyn Write) -> io::Result<()> {
    open(
        [pixels.width, pixels.height],
        pixels.zoom(),
        caption,
        pixels.palette[0],
        out,
    )?;
    writeln!(out, r#"<g shape-rendering="crispEdges" fill="none">"#)?;
    for (y, row) in pixels.rows.enumerate() {
        let mut paths: BTreeMap<u8, (usize, String)> = BTreeMap::new();
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            if run[0] != 0 {
                let (pen, path) = paths.entry(run[0]).or_default();
                path.push_str(&format!("m{} 0h{}", x - *pen, run.len()));
                *pen = x + run.len();
            }
            x += run.len();
        }
        for (index, (_, path)) in paths {
            let color = pixels.palette[usize::from(index)];
            writeln!(out, r#"<path stroke="{color}" d="M0 {y}.5{path}"/>"#)?;
        }
    }
    writeln!(out, "</g>\n</svg>")
}

fn open(
    [width, height]: [usize; 2],
    zoom: usize,
    title: &str,
    background: palette::Color,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{}" height="{}" viewBox="0 0 {width} {height}">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="{background}"/>"#,
        width * zoom,
        height * zoom,
        title = escaped(title),
    )
}

fn write_shapes(shapes: &[Element], out: &mut dyn Write) -> io::Result<()> {
    shapes
        .iter()
        .try_for_each(|shape| writeln!(out, "{}", element(shape)))
}

fn element(shape: &Element) -> String {
    match shape {
        Element::Plate {
            corner: [x, y],
            size: [width, height],
            radius,
            color,
        } => format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{color}"/>"#
        ),
        Element::Polygon { corners, color } => {
            format!(r#"<polygon points="{}" fill="{color}"/>"#, points(corners))
        }
        Element::Stroke { path, width, color } => {
            let path: String = path.iter().map(command).collect();
            format!(r#"<path d="{path}" fill="none" stroke="{color}" stroke-width="{width}"/>"#)
        }
        Element::Text {
            at: [x, y],
            size,
            anchor,
            text,
            color,
        } => {
            let text = escaped(text);
            let baseline = (y + size * CAPITAL_HEIGHT / 2.0).round();
            let anchor = match anchor {
                Anchor::Start => "start",
                Anchor::Middle => "middle",
                Anchor::End => "end",
            };
            format!(
                r#"<text x="{x}" y="{baseline}" font-size="{size}" text-anchor="{anchor}" fill="{color}">{text}</text>"#
            )
        }
    }
}

fn command(segment: &Segment) -> String {
    match segment {
        Segment::Move([x, y]) => format!("M{x} {y}"),
        Segment::Line([x, y]) => format!("L{x} {y}"),
        Segment::Curve([cx, cy], [x, y]) => format!("Q{cx} {cy} {x} {y}"),
    }
}
