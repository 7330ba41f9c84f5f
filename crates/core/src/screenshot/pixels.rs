//! A picture as opaque pixels, from a file or from an array.

use std::fmt;
use std::io::Cursor;
use std::str::FromStr;

use gridmend_messages::{Diagnostic, message};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use serde::{Deserialize, Serialize};

use crate::limits;

/// What shows through transparent pixels. Black and white drawings both stand out against it.
const BACKDROP: u32 = 128;

/// A picture that may show a board.
#[derive(Clone)]
pub struct Screenshot {
    width: usize,
    height: usize,
    /// Red, green and blue for each pixel, in reading order.
    pub(super) bytes: Vec<u8>,
}

/// A rectangle of pixels, counted from the picture's top left corner. In JSON it is a list of four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[usize; 4]", into = "[usize; 4]")]
pub struct Crop {
    /// The pixels to its left.
    pub x: usize,
    /// The pixels above it.
    pub y: usize,
    /// The pixels across it.
    pub width: usize,
    /// The pixels down it.
    pub height: usize,
}

impl Screenshot {
    /// Decodes a PNG, JPEG or WebP file, and turns it the way up that it says it should be shown.
    pub fn decode(file: &[u8]) -> Result<Self, Diagnostic> {
        use ImageFormat::{Jpeg, Png, WebP};
        limits::SCREENSHOT_BYTES.check(file.len() as u64)?;
        let Ok(format @ (Png | Jpeg | WebP)) = image::guess_format(file) else {
            return Err(message!("screenshot-format").into());
        };
        let damaged =
            |error: ImageError| message!("screenshot-damaged", cause = error.to_string().trim());
        if format == Jpeg && is_cut_short(file) {
            return Err(message!("screenshot-cut-short").into());
        }
        let mut decoder = ImageReader::with_format(Cursor::new(file), format)
            .into_decoder()
            .map_err(damaged)?;
        let (width, height) = decoder.dimensions();
        limits::SCREENSHOT_PIXELS.check(u64::from(width) * u64::from(height))?;
        let orientation = decoder.orientation().map_err(damaged)?;
        let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
        picture.apply_orientation(orientation);
        let (width, height) = (picture.width() as usize, picture.height() as usize);
        let bytes = match picture.has_alpha() {
            true => picture.into_rgba8().into_raw(),
            false => picture.into_rgb8().into_raw(),
        };
        Self::from_pixels(width, height, bytes)
    }

    /// Takes pixels in reading order. Each is one byte of grey, or three of red, green and blue, and
    /// may be followed by a byte of opacity.
    pub fn from_pixels(
        width: usize,
        height: usize,
        mut bytes: Vec<u8>,
    ) -> Result<Self, Diagnostic> {
        let count = width.saturating_mul(height);
        limits::SCREENSHOT_PIXELS.check(count as u64)?;
        match (1..=4).find(|channels| count > 0 && channels * count == bytes.len()) {
            Some(1) => bytes = bytes.iter().flat_map(|&grey| [grey; 3]).collect(),
            Some(2) => {
                bytes = bytes
                    .as_chunks()
                    .0
                    .iter()
                    .flat_map(|&[grey, alpha]| opaque([grey, grey, grey, alpha]))
                    .collect()
            }
            Some(3) => {}
            Some(_) => {
                for at in 0..count {
                    let pixel = opaque(bytes.as_chunks().0[at]);
                    bytes.as_chunks_mut().0[at] = pixel;
                }
                bytes.truncate(3 * count);
            }
            None => {
                return Err(message!(
                    "screenshot-pixels",
                    width = width,
                    height = height,
                    bytes = bytes.len()
                )
                .into());
            }
        }
        Ok(Self {
            width,
            height,
            bytes,
        })
    }

    /// The rectangle of all its pixels.
    pub fn whole(&self) -> Crop {
        [0, 0, self.width, self.height].into()
    }

    pub(super) fn row(&self, y: usize) -> &[u8] {
        &self.bytes[3 * self.width * y..][..3 * self.width]
    }
}

impl fmt::Debug for Screenshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Screenshot({} x {})", self.width, self.height)
    }
}

/// The JPEG decoder fills in grey for whatever is missing, which could pass for unlit cells. A whole
/// file has an end marker after the start of its last scan.
fn is_cut_short(jpeg: &[u8]) -> bool {
    let mut at = 2;
    loop {
        at += match jpeg.get(at..).unwrap_or_default() {
            [0xFF, 0xD9, ..] => return false,
            [0xFF, 0xC0..=0xCF | 0xDA..=0xFE, high, low, ..] => {
                2 + usize::from(u16::from_be_bytes([*high, *low]))
            }
            [_, rest @ ..] => 1 + rest.iter().take_while(|&&byte| byte != 0xFF).count(),
            [] => return true,
        };
    }
}

/// A pixel as it looks over the backdrop.
fn opaque([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    let blend = |value: u8| {
        ((u32::from(value) * u32::from(alpha) + BACKDROP * u32::from(!alpha)) / 255) as u8
    };
    if alpha == u8::MAX {
        [red, green, blue]
    } else {
        [red, green, blue].map(blend)
    }
}

impl From<[usize; 4]> for Crop {
    fn from([x, y, width, height]: [usize; 4]) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }
}

impl From<Crop> for [usize; 4] {
    fn from(crop: Crop) -> Self {
        [crop.x, crop.y, crop.width, crop.height]
    }
}

/// Reads `X,Y,W,H`.
impl FromStr for Crop {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let numbers: Option<Vec<usize>> = text
            .split(',')
            .map(|number| number.trim().parse().ok())
            .collect();
        let numbers = numbers.and_then(|numbers| <[usize; 4]>::try_from(numbers).ok());
        numbers
            .map(Self::from)
            .ok_or_else(|| message!("screenshot-crop-malformed").into())
    }
}

impl fmt::Display for Crop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{},{}", self.x, self.y, self.width, self.height)
    }
}
