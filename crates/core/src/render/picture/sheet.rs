//! The layout of a detailed image: the caption, the panels with their numbers, and the legend.

use gridmend_messages::Wording;

use super::geometry::{Form, Geometry, MOST_CELLS_ACROSS};
use super::scene::{Arrangement, Panel, Scene, Window};
use super::shape::{Anchor, Element, Point, Segment, text_width};
use super::tile::Tile;
use super::{art, palette};

// Lengths, in pixels.
const MARGIN: usize = 28;
const PADDING: usize = 8;
const NUMBER_ROOM: usize = 32;
const LINE: usize = 40;
const SAMPLE: usize = 30;
const CAPTION_SIZE: f32 = 22.0;
const LABEL_SIZE: f32 = 16.0;
const NUMBER_SIZE: f32 = 14.0;

/// An image, measured in pixels. The mosaics lie in front of the shapes.
pub(super) struct Sheet {
    pub(super) caption: String,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) shapes: Vec<Element>,
    pub(super) mosaics: Vec<Mosaic>,
    /// The tiles that the legend must explain.
    shown: Vec<Tile>,
    wording: Wording,
    /// Whether the format has the letters for a name.
    can_write: fn(&str) -> bool,
}

/// Rows of tiles, each `pitch` pixels square.
pub(super) struct Mosaic {
    corner: [usize; 2],
    pub(super) pitch: usize,
    tiles: Vec<Vec<Tile>>,
}

impl Mosaic {
    /// Each tile with its top left corner.
    pub(super) fn placed(&self) -> impl Iterator<Item = (Tile, [usize; 2])> {
        let ([left, top], pitch) = (self.corner, self.pitch);
        self.tiles.iter().enumerate().flat_map(move |(row, tiles)| {
            let tiles = tiles.iter().enumerate();
            tiles.map(move |(column, &tile)| (tile, [left + column * pitch, top + row * pitch]))
        })
    }
}

impl Sheet {
    /// Lays a scene out, unless it has too many cells for that.
    pub(super) fn new(
        scene: &dyn Scene,
        wording: Wording,
        can_write: fn(&str) -> bool,
    ) -> Option<Self> {
        let panels = scene.panels();
        let mut laid_out = Vec::new();
        for panel in &panels {
            let geometry = match panel.arrangement {
                Arrangement::Graph(graph) => Some(Geometry::of_graph(graph)?),
                _ if panel.size.rows().max(panel.size.columns()) > MOST_CELLS_ACROSS => {
                    return None;
                }
                _ => None,
            };
            laid_out.push((panel, geometry));
        }
        let extent = |(panel, geometry): &(&Panel, Option<Geometry>)| match geometry {
            Some(geometry) => {
                [geometry.width, geometry.height].map(|length| length.ceil() as usize)
            }
            None => [panel.size.columns(), panel.size.rows()],
        };
        let side = laid_out.iter().flat_map(extent).max()?;
        let pitch = match laid_out[0].1.as_ref().map(|geometry| geometry.form) {
            Some(Form::Disc) => (2400 / side).clamp(16, 56),
            _ => (1200 / side).clamp(20, 64),
        };
        let caption = wording.word(&scene.caption());
        let mut sheet = Self {
            caption: caption.clone(),
            width: 0,
            height: 0,
            shapes: Vec::new(),
            mosaics: Vec::new(),
            shown: Vec::new(),
            wording,
            can_write,
        };
        sheet.add_words([MARGIN, MARGIN - 8], CAPTION_SIZE, &caption);
        let [across, down] = extent(&laid_out[0]);
        sheet.add_panels(&laid_out, pitch, across > 2 * down);
        sheet.add_legend(scene);
        sheet.width += MARGIN;
        sheet.height += MARGIN - 8;
        Some(sheet)
    }

    fn grow(&mut self, right: usize, bottom: usize) {
        self.width = self.width.max(right);
        self.height = self.height.max(bottom);
    }

    /// Adds a line of text below and to the right of `corner`.
    fn add_words(&mut self, [left, top]: [usize; 2], size: f32, words: &str) {
        let at = [left as f32, (top + LINE / 2) as f32];
        self.shapes
            .push(Element::text(at, size, Anchor::Start, words, palette::INK));
        self.grow(left + room(words, size), top + LINE);
    }

    /// The panels go one below another if they are `stacked`, and else side by side.
    fn add_panels(&mut self, panels: &[(&Panel, Option<Geometry>)], pitch: usize, stacked: bool) {
        let mut corner = [MARGIN, self.height];
        for (panel, geometry) in panels {
            let [left, mut top] = corner;
            if panels.len() > 1 {
                self.add_words(
                    [left + NUMBER_ROOM, top],
                    LABEL_SIZE,
                    &self.wording.word(&panel.title),
                );
                top += LINE - PADDING;
            }
            let is_numbered = matches!(panel.arrangement, Arrangement::Grid);
            top += if is_numbered { NUMBER_ROOM } else { PADDING };
            let inside = [left + NUMBER_ROOM + PADDING, top + PADDING];
            if is_numbered {
                self.add_numbers(panel, inside, pitch);
            }
            let tiles = (panel.tiles)(&Window::whole(panel.size));
            self.shown.extend(tiles.iter().flatten());
            let [right, bottom] = match geometry {
                Some(geometry) => self.add_graph(inside, pitch as f32, geometry, &tiles[0]),
                None => self.add_mosaic(inside, pitch, PADDING, tiles),
            };
            corner = if stacked {
                [left, bottom + PADDING]
            } else {
                [right + MARGIN, corner[1]]
            };
        }
    }

    /// Adds tiles on their background, and gives the far corner.
    fn add_mosaic(
        &mut self,
        corner: [usize; 2],
        pitch: usize,
        padding: usize,
        tiles: Vec<Vec<Tile>>,
    ) -> [usize; 2] {
        let size = [tiles[0].len(), tiles.len()].map(|cells| cells * pitch);
        let far = self.add_background(corner, size, padding, tiles[0][0]);
        self.mosaics.push(Mosaic {
            corner,
            pitch,
            tiles,
        });
        far
    }

    /// Adds what lies behind tiles of this kind, and gives the far corner.
    fn add_background(
        &mut self,
        corner: [usize; 2],
        size: [usize; 2],
        padding: usize,
        tile: Tile,
    ) -> [usize; 2] {
        self.shapes.push(Element::Plate {
            corner: corner.map(|inside| (inside - padding) as f32),
            size: size.map(|inside| (inside + 2 * padding) as f32),
            radius: 2.0 * padding as f32,
            color: art::background(tile),
        });
        let far = [0, 1].map(|axis| corner[axis] + size[axis] + padding);
        self.grow(far[0], far[1]);
        far
    }

    /// Adds a tile for each vertex, with the edges and the names, and gives the far corner.
    fn add_graph(
        &mut self,
        corner: [usize; 2],
        pitch: f32,
        geometry: &Geometry,
        tiles: &[Tile],
    ) -> [usize; 2] {
        let size = [geometry.width, geometry.height]
            .map(|length| (length * pitch).ceil() as usize + 2 * PADDING);
        let far = self.add_background(corner, size, PADDING, tiles[0]);
        // In the units of a tile's art.
        let point = |at: Point| at.map(|length| length * art::SIDE);
        let centre = |vertex: usize| point(geometry.lights[vertex].centre);
        let mut shapes = Vec::new();
        for &[one, other] in &geometry.edges {
            let path = vec![Segment::Move(centre(one)), Segment::Line(centre(other))];
            shapes.push(Element::Stroke {
                path,
                width: 5.0,
                color: palette::EDGE,
            });
        }
        shapes.extend(geometry.arrows.iter().map(|corners| Element::Polygon {
            corners: corners.map(point).into(),
            color: palette::FAINT_INK,
        }));
        for (vertex, (&tile, spot)) in tiles.iter().zip(&geometry.lights).enumerate() {
            let name = spot.name.clone().filter(|name| (self.can_write)(name));
            let name = name.unwrap_or_else(|| format!("#{}", vertex + 1));
            let name = art::name(geometry.form, tile, &name, pitch);
            let corner = centre(vertex).map(|middle| middle - art::SIDE / 2.0);
            let parts = art::shapes_in(geometry.form, tile).into_iter().chain(name);
            shapes.extend(parts.map(|shape| shape.placed(1.0, corner)));
        }
        for label in &geometry.labels {
            shapes.push(Element::text(
                point(label.at),
                28.0,
                Anchor::Middle,
                &self.wording.word(&label.text),
                palette::SWITCH,
            ));
        }
        let origin = corner.map(|length| (length + PADDING) as f32);
        self.shapes.extend(
            shapes
                .into_iter()
                .map(|shape| shape.placed(pitch / art::SIDE, origin)),
        );
        far
    }

    fn add_numbers(&mut self, panel: &Panel, [left, top]: [usize; 2], pitch: usize) {
        let every = if pitch < 28 { 5 } else { 1 };
        let numbers = |count| (1..=count).filter(|number| number % every == 0 || *number == 1);
        let mut add = |number: usize, at: [usize; 2], anchor| {
            let (at, text) = (at.map(|length| length as f32), number.to_string());
            self.shapes.push(Element::text(
                at,
                NUMBER_SIZE,
                anchor,
                &text,
                palette::FAINT_INK,
            ));
        };
        for row in numbers(panel.size.rows()) {
            add(
                row,
                [left - 2 * PADDING, top + row * pitch - pitch / 2],
                Anchor::End,
            );
        }
        for column in numbers(panel.size.columns()) {
            add(
                column,
                [left + column * pitch - pitch / 2, top - 3 * PADDING],
                Anchor::Middle,
            );
        }
    }

    fn add_legend(&mut self, scene: &dyn Scene) {
        let start = MARGIN + NUMBER_ROOM + 2;
        let (mut left, mut top) = (start, self.height + 2 * PADDING);
        for (sample, meaning) in scene.legend(&self.shown) {
            let meaning = &self.wording.word(&meaning);
            let length = SAMPLE + PADDING + 2 + room(meaning, LABEL_SIZE);
            if left > start && left + length > self.width {
                (left, top) = (start, top + LINE);
            }
            self.add_mosaic(
                [left, top + (LINE - SAMPLE) / 2],
                SAMPLE,
                2,
                vec![vec![sample]],
            );
            self.add_words([left + SAMPLE + PADDING + 2, top], LABEL_SIZE, meaning);
            left += length + 2 * PADDING;
        }
    }
}

/// The pixels across that some words take.
fn room(words: &str, size: f32) -> usize {
    text_width(words, size).ceil() as usize + 2
}
