//! The part of a picture that is searched, shrunk, with its edges and its summed-area table.

use super::pixels::{Crop, Screenshot};

/// A larger picture is shrunk to this many pixels, which also averages away most noise.
const MOST_PIXELS: usize = 400_000;

/// A step in colour no larger than this is noise.
const NOISE: u8 = 2;

/// The step in colour that counts as half an edge. Stronger steps add less and less, so that the
/// faint outline of an unlit cell has nearly the weight of a lit one.
const HALF_EDGE: u32 = 12;

/// Red, green and blue, and then the strengths of the upright and of the level edges.
pub(super) type Channels = [f32; 5];

pub(super) struct Canvas {
    pub width: usize,
    pub height: usize,
    /// The side of the square of the picture's pixels that each of these stands for.
    pub scale: usize,
    /// For each pixel, the largest step in colour to one of its four neighbours.
    pub steps: Vec<u8>,
    /// The sums of the [`Channels`] above and to the left of each corner of a pixel.
    sums: Vec<[u32; 5]>,
}

impl Canvas {
    /// Shrinks the crop as far as it must, and then `blur` times more.
    pub fn new(picture: &Screenshot, crop: Crop, blur: usize) -> Self {
        let scale = blur
            * (1..)
                .find(|&scale| {
                    crop.width.div_ceil(scale) * crop.height.div_ceil(scale) <= MOST_PIXELS
                })
                .unwrap_or(1);
        let (width, height) = (crop.width.div_ceil(scale), crop.height.div_ceil(scale));
        let pixels = shrunk(picture, crop, scale);
        let (mut across, mut down) = (vec![0; pixels.len()], vec![0; pixels.len()]);
        for (row, steps) in pixels.chunks(width).zip(across.chunks_mut(width)) {
            mark_steps(row, 1, steps);
        }
        mark_steps(&pixels, width, &mut down);

        let weights: [u32; 256] = std::array::from_fn(|step| {
            let step = u32::from((step as u8).saturating_sub(NOISE));
            255 * step / (step + HALF_EDGE)
        });
        // A glow or a gradient steps as much a little way off, and so is no edge.
        let edge = |steps: &[u8], at: usize, stride: usize| {
            let near = |at: usize| steps.get(at).copied().unwrap_or(0);
            let slope = near(at.wrapping_sub(3 * stride)).min(near(at + 3 * stride));
            weights[usize::from(steps[at].saturating_sub(slope))]
        };
        let mut sums = Vec::with_capacity((width + 1) * (height + 1));
        sums.resize(width + 1, [0; 5]);
        for (y, line) in pixels.chunks(width).enumerate() {
            let mut row = [0; 5];
            sums.push(row);
            for (at, pixel) in (y * width..).zip(line) {
                let [red, green, blue] = pixel.map(u32::from);
                let here = [
                    red,
                    green,
                    blue,
                    edge(&across, at, 1),
                    edge(&down, at, width),
                ];
                let mut sum = sums[sums.len() - width - 1];
                for channel in 0..5 {
                    row[channel] += here[channel];
                    sum[channel] += row[channel];
                }
                sums.push(sum);
            }
        }
        let steps = across.iter().zip(&down).map(|(&a, &b)| a.max(b)).collect();
        Self {
            width,
            height,
            scale,
            steps,
            sums,
        }
    }

    /// The mean of each channel in each box between the lines `xs` and `ys`, in reading order. The
    /// lines may cut through pixels. Only what is on the canvas counts, and a box off it gives zeros.
    pub fn means(&self, xs: &[f32], ys: &[f32]) -> Vec<Channels> {
        let within = |lines: &[f32], end: usize| -> Vec<f64> {
            lines
                .iter()
                .map(|&line| f64::from(line).clamp(0.0, end as f64))
                .collect()
        };
        let (xs, ys) = (within(xs, self.width), within(ys, self.height));
        let sums_at = |y: f64| -> Vec<_> { xs.iter().map(|&x| self.sum_to(x, y)).collect() };
        let mut means = Vec::with_capacity(xs.len() * ys.len());
        let mut above = sums_at(ys[0]);
        for span in ys.windows(2) {
            let below = sums_at(span[1]);
            for i in 1..xs.len() {
                let area = (xs[i] - xs[i - 1]) * (span[1] - span[0]);
                let share = if area > 1e-3 { area.recip() } else { 0.0 };
                means.push(std::array::from_fn(|c| {
                    ((below[i][c] - below[i - 1][c] - above[i][c] + above[i - 1][c]) * share) as f32
                }));
            }
            above = below;
        }
        means
    }

    /// Between the corners of pixels, the sums are bilinear.
    fn sum_to(&self, x: f64, y: f64) -> [f64; 5] {
        let (left, top) = (
            (x as usize).min(self.width - 1),
            (y as usize).min(self.height - 1),
        );
        let (right_share, lower_share) = (x - left as f64, y - top as f64);
        let along = |at: usize| -> [f64; 5] {
            let (a, b) = (self.sums[at], self.sums[at + 1]);
            std::array::from_fn(|c| f64::from(a[c]) + f64::from(b[c] - a[c]) * right_share)
        };
        let at = top * (self.width + 1) + left;
        let (upper, lower) = (along(at), along(at + self.width + 1));
        std::array::from_fn(|c| upper[c] + (lower[c] - upper[c]) * lower_share)
    }
}

/// The mean colour of each square of `scale` pixels a side.
fn shrunk(picture: &Screenshot, crop: Crop, scale: usize) -> Vec<[u8; 3]> {
    let mut pixels = Vec::new();
    let mut columns = vec![0_u32; crop.width * 3];
    for top in (0..crop.height).step_by(scale) {
        let rows = scale.min(crop.height - top);
        columns.fill(0);
        for y in top..top + rows {
            let row = &picture.row(crop.y + y)[crop.x * 3..][..columns.len()];
            for (sum, &value) in columns.iter_mut().zip(row) {
                *sum += u32::from(value);
            }
        }
        pixels.extend(columns.chunks(scale * 3).map(|square| {
            let mut sum = [0; 3];
            for column in square.chunks_exact(3) {
                sum = [sum[0] + column[0], sum[1] + column[1], sum[2] + column[2]];
            }
            let share = 3.0 / (rows * square.len()) as f32;
            sum.map(|sum| (sum as f32 * share + 0.5) as u8)
        }));
    }
    pixels
}

/// Gives each pixel the larger of its steps in colour to the two that are `stride` away.
fn mark_steps(pixels: &[[u8; 3]], stride: usize, steps: &mut [u8]) {
    for at in stride..pixels.len() {
        let (a, b) = (pixels[at - stride], pixels[at]);
        let step = a[0]
            .abs_diff(b[0])
            .max(a[1].abs_diff(b[1]))
            .max(a[2].abs_diff(b[2]));
        steps[at - stride] = steps[at - stride].max(step);
        steps[at] = step;
    }
}
