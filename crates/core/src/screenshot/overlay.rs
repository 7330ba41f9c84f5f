//! Draws a reading over its picture, so that a person can check it at a glance.

use std::io::{self, Write};
use std::ops::Range;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::pixels::Screenshot;
use super::reading::Reading;

const BLACK: [u8; 3] = [0, 0, 0];
const WHITE: [u8; 3] = [255, 255, 255];
const GRID: [u8; 3] = [0, 220, 255];
const DOUBT: [u8; 3] = [255, 0, 160];

impl Screenshot {
    /// Writes the picture as a PNG with `reading` over it. Each cell gets a frame, which is thick and
    /// pink if the cell is doubtful, and as many dots as the number of its colour.
    pub fn write_overlay(mut self, reading: &Reading, out: impl Write) -> io::Result<()> {
        let (size, crop) = (reading.board.size(), reading.crop);
        let width = crop.width as f32 / size.columns() as f32;
        let height = crop.height as f32 / size.rows() as f32;
        let side = width.min(height);
        for at in size.positions() {
            let x = crop.x as f32 + (at.column as f32 + 0.5) * width;
            let y = crop.y as f32 + (at.row as f32 + 0.5) * height;
            let (color, line) = match reading.doubtful.binary_search(&[at.row, at.column]) {
                Ok(_) => (DOUBT, (side / 10.0).max(2.0)),
                Err(_) => (GRID, (side / 60.0).max(1.0)),
            };
            let is_frame =
                |dx: f32, dy: f32| dx.abs() > width / 2.0 - line || dy.abs() > height / 2.0 - line;
            self.paint([x, y], [width / 2.0, height / 2.0], color, is_frame);

            let dots = usize::from(reading.board.lights().get(at));
            let across = (1..dots)
                .find(|across| across * across >= dots)
                .unwrap_or(dots)
                .max(1);
            let step = 0.7 * side / (across + 1) as f32;
            let offset =
                |index: usize, count: usize| (index as f32 - (count - 1) as f32 / 2.0) * step;
            for dot in 0..dots {
                let centre = [
                    x + offset(dot % across, across),
                    y + offset(dot / across, dots.div_ceil(across)),
                ];
                for (color, radius) in [(BLACK, 0.45 * step), (WHITE, 0.3 * step)] {
                    self.paint(centre, [radius; 2], color, |dx, dy| dx.hypot(dy) <= radius);
                }
            }
        }
        let whole = self.whole();
        let (width, height) = (whole.width as u32, whole.height as u32);
        PngEncoder::new(out)
            .write_image(&self.bytes, width, height, ExtendedColorType::Rgb8)
            .map_err(io::Error::other)
    }

    /// Colours the pixels within `reach` of `centre` whose offsets from it pass a test.
    fn paint(
        &mut self,
        centre: [f32; 2],
        reach: [f32; 2],
        color: [u8; 3],
        covers: impl Fn(f32, f32) -> bool,
    ) {
        let whole = self.whole();
        let span = |axis: usize, end: usize| -> Range<usize> {
            (centre[axis] - reach[axis]).round() as usize
                ..end.min((centre[axis] + reach[axis]).round() as usize)
        };
        for y in span(1, whole.height) {
            for x in span(0, whole.width) {
                if covers(x as f32 + 0.5 - centre[0], y as f32 + 0.5 - centre[1]) {
                    self.bytes.as_chunks_mut().0[y * whole.width + x] = color;
                }
            }
        }
    }
}
