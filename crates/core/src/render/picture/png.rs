//! Writes PNG.

use std::io::{self, Write};
use std::iter;

use gridmend_messages::Wording;
use png::{BitDepth, ColorType, Compression, Encoder, EncodingError, Filter};

use super::font;
use super::raster::Canvas;
use super::scene::{Pixels, Scene};
use super::sheet::Sheet;

/// Above this many pixels, speed matters more than the last few bytes.
const MOST_PIXELS_TO_SQUEEZE: u64 = 16_000_000;

pub(super) fn write(scene: &dyn Scene, wording: Wording, out: &mut dyn Write) -> io::Result<()> {
    match Sheet::new(scene, wording, font::can_write) {
        Some(sheet) => write_sheet(&sheet, out),
        None => write_pixels(scene.pixels(), out),
    }
}

fn write_sheet(sheet: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = Encoder::new(out, sheet.width as u32, sheet.height as u32);
    encoder.set_color(ColorType::Rgb);
    let mut writer = encoder.write_header().map_err(cause)?;
    writer
        .write_image_data(Canvas::of(sheet).bytes())
        .map_err(cause)?;
    writer.finish().map_err(cause)
}

/// Streams the rows, at the fewest bits a pixel that hold the palette.
fn write_pixels(pixels: Pixels, out: &mut dyn Write) -> io::Result<()> {
    let zoom = pixels.zoom();
    let depth = match pixels.palette.len() {
        ..=2 => BitDepth::One,
        3..=4 => BitDepth::Two,
        5..=16 => BitDepth::Four,
        _ => BitDepth::Eight,
    };
    let mut encoder = Encoder::new(
        out,
        (pixels.width * zoom) as u32,
        (pixels.height * zoom) as u32,
    );
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(depth);
    encoder.set_palette(
        pixels
            .palette
            .iter()
            .flat_map(|color| color.0)
            .collect::<Vec<_>>(),
    );
    if pixels.width as u64 * pixels.height as u64 > MOST_PIXELS_TO_SQUEEZE {
        encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    } else {
        encoder.set_compression(Compression::High);
    }
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header().map_err(cause)?;
    let mut stream = writer.stream_writer_with_size(1 << 16).map_err(cause)?;
    for mut row in pixels.rows {
        if zoom > 1 {
            row = row
                .iter()
                .flat_map(|&index| iter::repeat_n(index, zoom))
                .collect();
        }
        let line = squeeze(&row, depth as usize);
        (0..zoom).try_for_each(|_| stream.write_all(&line))?;
    }
    stream.finish().map_err(cause)?;
    writer.finish().map_err(cause)
}

/// Packs indices of `bits` bits each, with the first in a byte's high bits.
fn squeeze(indices: &[u8], bits: usize) -> Vec<u8> {
    let byte = |chunk: &[u8]| {
        let places = chunk.iter().zip(1..);
        places.fold(0, |byte, (index, place)| byte | index << (8 - place * bits))
    };
    indices.chunks(8 / bits).map(byte).collect()
}

/// Keeps the kind of an I/O error, by which a caller knows a closed pipe or a full disk.
fn cause(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}
