//! From a picture and what the user knows about it, to a board.

use gridmend_messages::{Diagnostic, message};
use serde::{Deserialize, Deserializer, Serialize};

use super::canvas::Canvas;
use super::colors::{Color, DOUBTFUL, Palette};
use super::find::{Cells, find};
use super::lattice::{Block, Lattice};
use super::pixels::{Crop, Screenshot};
use super::tile::middle;
use crate::grid::{Grid, Size};
use crate::lights::Board;
use crate::limits;

/// No more shades than this can be told apart with any confidence.
const MOST_COLORS: usize = 16;

/// What is known about the board in a picture. Whatever is left out is found.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// The rows and columns. In JSON it is text, such as `5x7`.
    #[serde(deserialize_with = "size_from_text")]
    pub size: Option<Size>,
    /// The pixels that the board fills. Without a size, the board is looked for inside them.
    pub crop: Option<Crop>,
    /// The number of colours in the game.
    pub colors: Option<usize>,
    /// Reverses the order of the colours, so that of two, the darker is lit.
    pub invert: bool,
}

/// What was seen in a picture.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Reading {
    /// The lights. Colours are numbered from the darkest and dullest, which is 0.
    pub board: Board,
    /// The pixels that the board fills.
    pub crop: Crop,
    /// The number of colours in the game, which is at least 2.
    pub colors: usize,
    /// The red, green and blue of each colour by its number, or nothing for one that no cell shows.
    pub palette: Vec<Option<[u8; 3]>>,
    /// The row and column, from 0, of each cell whose colour is not clear.
    pub doubtful: Vec<[usize; 2]>,
    /// What a person should check.
    #[serde(skip)]
    pub notes: Vec<Diagnostic>,
}

fn size_from_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Size>, D::Error> {
    let text = Option::<String>::deserialize(deserializer)?;
    text.map(|text| text.parse().map_err(serde::de::Error::custom))
        .transpose()
}

impl Screenshot {
    /// Reads the board. It refuses if it finds no grid that it is sure of, which cannot happen when
    /// both the size and the crop are given.
    pub fn read(&self, options: &Options) -> Result<Reading, Diagnostic> {
        if options
            .colors
            .is_some_and(|colors| !(2..=MOST_COLORS).contains(&colors))
        {
            return Err(
                Diagnostic::from(message!("screenshot-colors", most = MOST_COLORS))
                    .in_option("colors"),
            );
        }
        let area = self.checked(options.crop.unwrap_or(self.whole()))?;
        let Cells {
            canvas,
            lattice,
            block,
        } = match (options.size, options.crop) {
            (Some(size), Some(_)) => divided(self, area, size)?,
            (size, _) => {
                let counts = size.map(|size| [size.columns(), size.rows()]);
                find(self, area, counts, options.colors).ok_or_else(|| {
                    Diagnostic::from(message!("screenshot-no-grid"))
                        .hint(message!("screenshot-give-grid"))
                })?
            }
        };
        let cells: Vec<Color> = block
            .places()
            .map(|place| middle(&canvas, &lattice, place, 1)[0])
            .collect();
        let size = Size::new(block.count(1), block.count(0))?;
        Reading::new(
            &cells,
            size,
            pixels_of(&lattice, block, area, canvas.scale),
            options,
        )
    }

    fn checked(&self, crop: Crop) -> Result<Crop, Diagnostic> {
        let Crop { width, height, .. } = self.whole();
        let fits = |start: usize, length: usize, end: usize| {
            length > 0 && start.saturating_add(length) <= end
        };
        if fits(crop.x, crop.width, width) && fits(crop.y, crop.height, height) {
            return Ok(crop);
        }
        Err(Diagnostic::from(message!(
            "screenshot-crop-outside",
            width = width,
            height = height
        ))
        .in_option("crop"))
    }
}

/// The cells of a board that fills `area`.
fn divided(picture: &Screenshot, area: Crop, size: Size) -> Result<Cells, Diagnostic> {
    limits::SCREENSHOT_CELLS.check(size.cells())?;
    let canvas = Canvas::new(picture, area, 1);
    let scale = canvas.scale;
    let (counts, lengths) = ([size.columns(), size.rows()], [area.width, area.height]);
    if (0..2).any(|axis| counts[axis] * scale > lengths[axis]) {
        return Err(Diagnostic::from(message!("screenshot-too-fine")).in_option("size"));
    }
    let pitch = [0, 1].map(|axis| lengths[axis] as f32 / (counts[axis] * scale) as f32);
    let lattice = Lattice {
        origin: pitch.map(|pitch| pitch / 2.0),
        pitch,
    };
    let block = Block {
        first: [0, 0],
        last: counts.map(|count| count as i32 - 1),
    };
    Ok(Cells {
        canvas,
        lattice,
        block,
    })
}

/// The picture's pixels under some cells of the canvas that was made of `area`.
fn pixels_of(lattice: &Lattice, block: Block, area: Crop, scale: usize) -> Crop {
    let corner = |axis: usize, index: f32| {
        let pixels = (lattice.at(axis, index) * scale as f32).round() as usize;
        pixels.min([area.width, area.height][axis])
    };
    let [left, top] = [0, 1].map(|axis| corner(axis, block.first[axis] as f32 - 0.5));
    let [right, bottom] = [0, 1].map(|axis| corner(axis, block.last[axis] as f32 + 0.5));
    [area.x + left, area.y + top, right - left, bottom - top].into()
}

impl Reading {
    fn new(cells: &[Color], size: Size, crop: Crop, options: &Options) -> Result<Self, Diagnostic> {
        let seen = Palette::of(cells, options.colors);
        let colors = options.colors.unwrap_or(seen.0.len().max(2));
        // Nobody needs help with a board that is solved, so a board of one colour is all lit.
        let number = |shade: usize| match (seen.0.len(), options.invert) {
            (1, invert) => usize::from(!invert),
            (count, true) => count - 1 - shade,
            (_, false) => shade,
        };
        let mut palette = vec![None; colors];
        for (shade, color) in seen.0.iter().enumerate() {
            palette[number(shade)] = Some(color.map(|value| value.round() as u8));
        }
        let mut doubtful = Vec::new();
        let lights = Grid::from_fn(size, |at| {
            let (shade, doubt) = seen.nearest(cells[at.row * size.columns() + at.column]);
            if doubt > DOUBTFUL {
                doubtful.push([at.row, at.column]);
            }
            number(shade) as u8
        })?;

        let mut notes = Vec::new();
        match seen.0.len() {
            1 => notes.push(message!("screenshot-one-color")),
            count if count < colors => notes.push(message!(
                "screenshot-fewer-colors",
                seen = count,
                colors = colors
            )),
            2 => {}
            count => notes.push(message!("screenshot-color-order", colors = count)),
        }
        if let Some([row, column]) = doubtful.first() {
            let first = message!("position", row = row + 1, column = column + 1);
            notes.push(message!(
                "screenshot-doubtful",
                count = doubtful.len(),
                first = first
            ));
        }
        let notes = notes.into_iter().map(Diagnostic::from).collect();
        Ok(Self {
            board: Board::new(lights),
            crop,
            colors,
            palette,
            doubtful,
            notes,
        })
    }
}
