//! Draws shapes into pixels, with smooth edges.
//!
//! Each shape gives its signed distance from a pixel's centre, and a pixel within half a pixel of the
//! edge is partly covered.

use std::collections::BTreeMap;

use super::palette::{self, Color};
use super::shape::{Element, Point, Segment, between, bounds, length, nearest};
use super::sheet::Sheet;
use super::{art, font};

pub(super) struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 3]>,
}

impl Canvas {
    /// Draws a sheet. Each distinct tile is drawn once and then copied.
    pub(super) fn of(sheet: &Sheet) -> Self {
        let mut canvas = Self::new(sheet.width, sheet.height, palette::PAPER);
        canvas.draw(&sheet.shapes, 1.0);
        for mosaic in &sheet.mosaics {
            let mut stamps = BTreeMap::new();
            for (tile, corner) in mosaic.placed() {
                let stamp = stamps.entry(tile).or_insert_with(|| {
                    let mut stamp = Self::new(mosaic.pitch, mosaic.pitch, art::background(tile));
                    stamp.draw(&art::shapes(tile), mosaic.pitch as f32 / art::SIDE);
                    stamp
                });
                canvas.paste(stamp, corner);
            }
        }
        canvas
    }

    /// Red, green and blue for each pixel, in reading order.
    pub(super) fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    fn new(width: usize, height: usize, color: Color) -> Self {
        Self {
            width,
            height,
            pixels: vec![color.0; width * height],
        }
    }

    fn paste(&mut self, stamp: &Self, [left, top]: [usize; 2]) {
        for (y, row) in stamp.pixels.chunks(stamp.width).enumerate() {
            self.pixels[(top + y) * self.width + left..][..row.len()].copy_from_slice(row);
        }
    }

    fn draw(&mut self, shapes: &[Element], scale: f32) {
        let scaled = |point: &Point| point.map(|length| length * scale);
        for shape in shapes {
            match shape {
                Element::Plate {
                    corner,
                    size,
                    radius,
                    color,
                } => {
                    self.plate(scaled(corner), scaled(size), radius * scale, *color);
                }
                Element::Polygon { corners, color } => {
                    self.polygon(&corners.iter().map(scaled).collect::<Vec<_>>(), *color);
                }
                Element::Stroke { path, width, color } => match &path[..] {
                    [Segment::Move(start), Segment::Line(end)] => {
                        self.line(scaled(start), scaled(end), width * scale / 2.0, *color);
                    }
                    _ => self.stroke(path, *width, scale, *color),
                },
                Element::Text {
                    at,
                    size,
                    anchor,
                    text,
                    color,
                } => {
                    font::draw(text, scaled(at), size * scale, *anchor, |[x, y], cover| {
                        if x >= 0.0 && y >= 0.0 {
                            self.paint(x as usize, y as usize, *color, cover);
                        }
                    });
                }
            }
        }
    }

    fn plate(&mut self, corner: Point, size: Point, radius: f32, color: Color) {
        let far = [corner[0] + size[0], corner[1] + size[1]];
        self.fill(corner, far, color, |point| {
            let [x, y] = [0, 1]
                .map(|axis| (corner[axis] - point[axis]).max(point[axis] - far[axis]) + radius);
            length([x.max(0.0), y.max(0.0)]) + x.max(y).min(0.0) - radius
        });
    }

    fn stroke(&mut self, path: &[Segment], width: f32, scale: f32, color: Color) {
        let reach = width * scale / 2.0;
        for run in flatten(path, scale) {
            let [near, far] = bounds(&run, reach);
            self.fill(near, far, color, |point| {
                let distances = run.windows(2).map(|ends| distance(point, ends[0], ends[1]));
                distances.fold(f32::MAX, f32::min) - reach
            });
        }
    }

    /// A long line is drawn in pieces, whose boxes hold far fewer pixels than its own.
    fn line(&mut self, start: Point, end: Point, reach: f32, color: Color) {
        let pieces = (length([end[0] - start[0], end[1] - start[1]]) / 32.0)
            .ceil()
            .max(1.0);
        for piece in 0..pieces as usize {
            let ends = [piece, piece + 1].map(|done| between(start, end, done as f32 / pieces));
            let [near, far] = bounds(&ends, reach);
            self.fill(near, far, color, |point| {
                distance(point, ends[0], ends[1]) - reach
            });
        }
    }

    fn polygon(&mut self, corners: &[Point], color: Color) {
        let [near, far] = bounds(corners, 0.0);
        self.fill(near, far, color, |[x, y]| {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let outside = sides.map(|(from, to)| {
                let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
                ((x - from[0]) * dy - (y - from[1]) * dx) / length([dx, dy])
            });
            outside.fold(f32::MIN, f32::max)
        });
    }

    /// Paints where `distance` is negative, which must be between the corners `near` and `far`.
    fn fill(&mut self, near: Point, far: Point, color: Color, distance: impl Fn(Point) -> f32) {
        for y in near[1] as usize..(far[1] as usize + 1).min(self.height) {
            for x in near[0] as usize..(far[0] as usize + 1).min(self.width) {
                self.paint(
                    x,
                    y,
                    color,
                    0.5 - distance([x as f32 + 0.5, y as f32 + 0.5]),
                );
            }
        }
    }

    /// Covers a share of a pixel, if it is on the canvas.
    fn paint(&mut self, x: usize, y: usize, color: Color, cover: f32) {
        if x < self.width && y < self.height {
            let pixel = &mut self.pixels[y * self.width + x];
            *pixel = Color(*pixel).mixed(color, cover.clamp(0.0, 1.0)).0;
        }
    }
}

/// Turns a path into runs of points that straight lines join.
fn flatten(path: &[Segment], scale: f32) -> Vec<Vec<Point>> {
    const PIECES: u8 = 10;
    let mut runs: Vec<Vec<Point>> = Vec::new();
    for segment in path {
        match (*segment, runs.last_mut()) {
            (Segment::Line(end), Some(run)) => run.push(end),
            (Segment::Curve(control, end), Some(run)) => {
                let start = run[run.len() - 1];
                let shares = (1..=PIECES).map(|piece| f32::from(piece) / f32::from(PIECES));
                run.extend(
                    shares
                        .map(|t| between(between(start, control, t), between(control, end, t), t)),
                );
            }
            (Segment::Move(start) | Segment::Line(start) | Segment::Curve(_, start), _) => {
                runs.push(vec![start]);
            }
        }
    }
    runs.iter_mut()
        .flatten()
        .flatten()
        .for_each(|length| *length *= scale);
    runs
}

/// From a point to the nearest point of a straight line between two ends.
fn distance(point: Point, start: Point, end: Point) -> f32 {
    let nearest = nearest(point, start, end);
    length([point[0] - nearest[0], point[1] - nearest[1]])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn area(shape: Element) -> f32 {
        let mut canvas = Canvas::new(60, 60, Color([0; 3]));
        canvas.draw(&[shape], 1.0);
        canvas
            .pixels
            .iter()
            .map(|pixel| f32::from(pixel[0]) / 255.0)
            .sum()
    }

    #[test]
    fn shapes_cover_their_true_area() {
        let (color, pi) = (palette::PAPER, std::f32::consts::PI);
        let disc = area(Element::disc([30.3, 29.6], 20.0, color));
        assert!((disc - pi * 400.0).abs() < 2.0, "{disc}");
        let corners = super::super::Form::Hexagon.outline([30.0, 30.0], 40.0);
        let hexagon = area(Element::Polygon { corners, color });
        assert!((hexagon - 800.0 * 3_f32.sqrt()).abs() < 2.0, "{hexagon}");
        let path = vec![Segment::Move([10.0, 10.0]), Segment::Line([40.0, 50.0])];
        let line = area(Element::Stroke {
            path,
            width: 6.0,
            color,
        });
        assert!((line - (50.0 * 6.0 + pi * 9.0)).abs() < 2.0, "{line}");
    }
}
