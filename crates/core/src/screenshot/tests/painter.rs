//! Paints seeded screenshots of made-up games.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, resize};
use image::{Rgb, RgbImage};

use crate::Random;
use crate::screenshot::{Crop, Screenshot};

type Color = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Squares,
    Rounded,
    Discs,
    /// Cells that touch, with thin lines between them.
    Ruled,
    /// Cells that touch, with nothing between them.
    Merged,
    Bevelled,
    /// A lit cell is larger, and shines on its neighbours.
    Glowing,
    /// An unlit cell is only an outline.
    Rings,
    /// A large diamond or a small square, on a tile of one colour.
    Icons,
}

pub const STYLES: [Style; 9] = {
    use Style::*;
    [
        Squares, Rounded, Discs, Ruled, Merged, Bevelled, Glowing, Rings, Icons,
    ]
};

pub struct Scene {
    pub picture: RgbImage,
    pub board: Vec<Vec<u8>>,
    pub crop: Crop,
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

/// Lays `color` over a box. `cover` gives its opacity at each offset from the box's centre.
fn paint(
    picture: &mut RgbImage,
    [x, y, width, height]: [f32; 4],
    color: Color,
    cover: impl Fn(f32, f32) -> f32,
) {
    for row in y as u32..((y + height) as u32).min(picture.height()) {
        for column in x as u32..((x + width) as u32).min(picture.width()) {
            let (dx, dy) = (
                column as f32 + 0.5 - x - width / 2.0,
                row as f32 + 0.5 - y - height / 2.0,
            );
            let cover = cover(dx, dy).clamp(0.0, 1.0);
            for (old, new) in picture.get_pixel_mut(column, row).0.iter_mut().zip(color) {
                *old = (f32::from(*old) * (1.0 - cover) + f32::from(new) * cover).round() as u8;
            }
        }
    }
}

/// How far a point is inside a square with round corners.
fn depth(x: f32, y: f32, half: f32, radius: f32) -> f32 {
    let [x, y] = [x, y].map(|offset| offset.abs() - half + radius);
    radius - x.max(0.0).hypot(y.max(0.0)) - x.max(y).min(0.0)
}

impl Scene {
    /// A game with a heading and a pointer, and perhaps a panel and buttons at the board's own pitch.
    pub fn new(style: Style, colors: usize, random: &mut Random) -> Self {
        let rows = random.between(4, 7);
        let columns = rows + usize::from(random.chance(1, 6));
        let mut cells: Vec<u8> = (0..rows * columns).map(|at| (at % colors) as u8).collect();
        random.shuffle(&mut cells);
        let pitch = random.between(22, 40);
        let (left, top) = (random.between(8, 60), random.between(40, 80));
        let crop = Crop::from([left, top, columns * pitch, rows * pitch]);
        let back = pick(
            random,
            &[[0, 0, 0], [20, 24, 44], [250, 250, 250], [205, 210, 220]],
        );
        let mut palette = vec![pick(random, &[[52, 56, 64], [70, 40, 40], [100, 100, 100]])];
        palette.extend(&[[20, 150, 40], [60, 110, 230]][..colors - 2]);
        palette.push(pick(
            random,
            &[[255, 220, 0], [255, 170, 30], [90, 240, 255]],
        ));

        let (width, height) = (
            left + crop.width + random.between(8, 60),
            top + crop.height + 70,
        );
        let mut picture = RgbImage::from_pixel(width as u32, height as u32, Rgb(back));
        let [x, y, wide, tall, pitch, width, height] =
            [left, top, crop.width, crop.height, pitch, width, height].map(|length| length as f32);
        let fade = pick(random, &[0.0, 0.15]);
        paint(
            &mut picture,
            [0.0, 0.0, width, height],
            [90, 60, 160],
            |_, dy| fade * (dy / height + 0.5),
        );
        for letter in 0..12 {
            let stroke = [
                x + 9.0 * letter as f32,
                12.0,
                random.between(2, 7) as f32,
                random.between(8, 13) as f32,
            ];
            paint(&mut picture, stroke, [128; 3], |_, _| 1.0);
        }
        if random.chance(1, 2) {
            paint(
                &mut picture,
                [x - 6.0, y - 6.0, wide + 12.0, tall + 12.0],
                [10; 3],
                |_, _| 0.85,
            );
        }
        let half = pitch / 2.0 - random.between(1, 3) as f32;
        for (at, &light) in cells.iter().enumerate() {
            let corner = [
                x + (at % columns) as f32 * pitch,
                y + (at / columns) as f32 * pitch,
            ];
            paint_cell(
                &mut picture,
                style,
                corner,
                pitch,
                half,
                light > 0,
                palette[usize::from(light)],
            );
        }
        for button in 0..pick(random, &[0, 2, columns]) {
            let area = [
                x + button as f32 * pitch + 2.0,
                y + tall + 8.0,
                pitch - 4.0,
                pitch / 2.0,
            ];
            paint(&mut picture, area, [160, 160, 170], |dx, dy| {
                f32::from(dx.abs() > 5.0 || dy.abs() > 2.0)
            });
        }
        let pointer = [
            x + random.below(crop.width) as f32,
            y + random.below(crop.height) as f32,
            6.0,
            8.0,
        ];
        paint(&mut picture, pointer, [255; 3], |dx, dy| dy - dx);
        Self {
            picture,
            board: cells.chunks(columns).map(Vec::from).collect(),
            crop,
        }
    }

    pub fn scaled(mut self, percent: usize) -> Self {
        let [width, height] = [self.picture.width(), self.picture.height()]
            .map(|length| length * percent as u32 / 100);
        self.picture = resize(&self.picture, width, height, FilterType::Triangle);
        self.crop = <[usize; 4]>::from(self.crop)
            .map(|length| length * percent / 100)
            .into();
        self
    }

    pub fn jpeg(&self, quality: u8) -> Vec<u8> {
        let mut file = Vec::new();
        JpegEncoder::new_with_quality(&mut file, quality)
            .encode_image(&self.picture)
            .unwrap();
        file
    }

    pub fn screenshot(&self) -> Screenshot {
        let (width, height) = self.picture.dimensions();
        Screenshot::from_pixels(width as usize, height as usize, self.picture.to_vec()).unwrap()
    }
}

fn paint_cell(
    picture: &mut RgbImage,
    style: Style,
    [x, y]: [f32; 2],
    pitch: f32,
    half: f32,
    is_lit: bool,
    color: Color,
) {
    let cell = [x, y, pitch, pitch];
    let tile = |radius: f32| move |dx, dy| depth(dx, dy, half, radius * half) + 0.5;
    match style {
        Style::Squares => paint(picture, cell, color, tile(0.0)),
        Style::Rounded => paint(picture, cell, color, tile(0.4)),
        Style::Discs => paint(picture, cell, color, tile(1.0)),
        Style::Merged => paint(picture, cell, color, |_, _| 1.0),
        Style::Ruled => {
            paint(
                picture,
                [x, y, pitch + 1.0, pitch + 1.0],
                [150; 3],
                |_, _| 1.0,
            );
            paint(
                picture,
                [x + 1.0, y + 1.0, pitch - 1.0, pitch - 1.0],
                color,
                |_, _| 1.0,
            );
        }
        Style::Bevelled => {
            paint(picture, cell, color, |_, _| 1.0);
            for (shade, side) in [(255, -1.0), (0, 1.0)] {
                paint(picture, cell, [shade; 3], |dx, dy| {
                    0.4 * f32::from((side * dx).max(side * dy) > 0.38 * pitch)
                });
            }
        }
        Style::Glowing if is_lit => {
            let halo = [x - pitch / 2.0, y - pitch / 2.0, 2.0 * pitch, 2.0 * pitch];
            paint(picture, halo, color, |dx, dy| {
                0.4 + 2.0 * depth(dx, dy, half, 4.0).min(0.0) / pitch
            });
            paint(picture, cell, color, |dx, dy| tile(0.3)(dx, dy) + 1.0);
        }
        Style::Glowing => paint(picture, cell, color, tile(0.3)),
        Style::Rings if is_lit => paint(picture, cell, color, tile(0.6)),
        Style::Rings => {
            paint(picture, cell, [140; 3], tile(0.6));
            paint(picture, cell, [15; 3], |dx, dy| tile(0.6)(dx, dy) - 2.0);
        }
        Style::Icons => {
            paint(picture, cell, [35, 35, 60], tile(0.2));
            match is_lit {
                true => paint(picture, cell, color, |dx, dy| {
                    0.8 * half - dx.abs() - dy.abs()
                }),
                false => paint(picture, cell, [130; 3], |dx, dy| {
                    depth(dx, dy, 0.3 * half, 0.0)
                }),
            }
        }
    }
}
