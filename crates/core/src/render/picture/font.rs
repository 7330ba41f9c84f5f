//! The letters of a PNG. An SVG is lettered by its viewer, and needs none of this.
//!
//! The font is built in, so that a picture is the same on every machine. It builds Hangul syllables
//! from shared parts, and so has all 11,172 of them in little room. `font/NOTICE` gives its source.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};

use super::shape::{Anchor, CAPITAL_HEIGHT, Point};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../../font/micro-hei.ttf"))
        .expect("the built-in font is whole")
});

/// Whether the font has every character of `text`.
pub(super) fn can_write(text: &str) -> bool {
    text.chars().all(|letter| FONT.glyph_id(letter).0 != 0)
}

/// Gives `paint` each pixel that a line of text touches, and the share of it that is covered.
pub(super) fn draw(
    text: &str,
    [x, y]: Point,
    size: f32,
    anchor: Anchor,
    mut paint: impl FnMut(Point, f32),
) {
    // The crate measures a font by its line, and an SVG by its em.
    let ems_in_line = FONT
        .units_per_em()
        .map_or(1.0, |em| FONT.height_unscaled() / em);
    let font = FONT.as_scaled(size * ems_in_line);
    let glyphs = text.chars().map(|letter| font.scaled_glyph(letter));
    let width: f32 = glyphs.clone().map(|glyph| font.h_advance(glyph.id)).sum();
    let left = match anchor {
        Anchor::Start => x,
        Anchor::Middle => x - width / 2.0,
        Anchor::End => x - width,
    };
    let mut pen = point(left, (y + size * CAPITAL_HEIGHT / 2.0).round());
    for mut glyph in glyphs {
        glyph.position = pen;
        pen.x += font.h_advance(glyph.id);
        if let Some(outline) = font.outline_glyph(glyph) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| paint([corner.x + x as f32, corner.y + y as f32], cover));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::picture::shape::text_width;

    #[test]
    fn the_ink_of_a_line_fits_the_room_that_is_kept_for_it() {
        for text in [
            "5 x 5, to all off: 15 presses",
            "블록 2개를 놓으세요",
            "똠방각하",
            "WWW",
            "Ωmega",
        ] {
            assert!(can_write(text), "{text}");
            let mut right = 0.0_f32;
            draw(text, [0.0, 30.0], 20.0, Anchor::Start, |[x, _], _| {
                right = right.max(x)
            });
            let room = text_width(text, 20.0);
            assert!(
                (0.7 * room..=room).contains(&right),
                "{text}: {right} of {room}"
            );
        }
        assert!(!can_write("灯"));
    }
}
