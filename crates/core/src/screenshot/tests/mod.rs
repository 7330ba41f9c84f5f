mod painter;

use std::io::Cursor;

use image::codecs::png::PngEncoder;
use image::imageops::{crop_imm, replace, rotate270};
use image::{ExtendedColorType, ImageEncoder, ImageFormat, Rgb, RgbImage};
use painter::{STYLES, Scene, Style};

use super::{Options, Reading, Screenshot};
use crate::{Random, Size};

fn scene(seed: u64) -> Scene {
    Scene::new(Style::Rounded, 2, &mut Random::new(seed))
}

fn rows(reading: &Reading) -> Vec<Vec<u8>> {
    reading.board.lights().rows().collect()
}

fn unaided(screenshot: &Screenshot) -> Result<Vec<Vec<u8>>, String> {
    let reading = screenshot.read(&Options::default());
    reading
        .map(|reading| rows(&reading))
        .map_err(|refusal| refusal.code().into())
}

fn aid(scene: &Scene) -> Options {
    let size = Size::new(scene.board.len(), scene.board[0].len()).ok();
    Options {
        size,
        crop: Some(scene.crop),
        ..Options::default()
    }
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

#[test]
fn most_games_are_read_unaided_and_none_is_misread() {
    let (mut refused, mut misread, rounds) = (Vec::new(), Vec::new(), 4);
    for seed in 0..rounds * STYLES.len() {
        let (style, random) = (STYLES[seed % STYLES.len()], &mut Random::new(seed as u64));
        let mut scene = Scene::new(style, 2, random);
        if random.chance(1, 2) {
            scene = scene.scaled(random.between(70, 140));
        }
        let screenshot = match random.chance(1, 2) {
            true => Screenshot::decode(&scene.jpeg(random.between(60, 90) as u8)).unwrap(),
            false => scene.screenshot(),
        };
        assert_eq!(
            rows(&screenshot.read(&aid(&scene)).unwrap()),
            scene.board,
            "{style:?} {seed}"
        );
        match unaided(&screenshot) {
            Ok(board) if board == scene.board => {}
            Ok(_) => misread.push((style, seed)),
            Err(_) => refused.push((style, seed)),
        }
    }
    assert!(
        misread.is_empty() && refused.len() <= rounds,
        "{misread:?} {refused:?}"
    );
}

#[test]
fn more_colours_are_counted_and_numbered_from_the_darkest() {
    for colors in [3, 4] {
        let scene = Scene::new(Style::Discs, colors, &mut Random::new(colors as u64));
        let reading = scene.screenshot().read(&Options::default()).unwrap();
        assert_eq!((reading.colors, rows(&reading)), (colors, scene.board));
        assert_eq!(reading.notes[0].code(), "screenshot-color-order");
    }
}

#[test]
fn a_colour_that_no_cell_shows_is_not_made_up() {
    let scene = scene(1);
    let reading = scene
        .screenshot()
        .read(&Options {
            colors: Some(3),
            ..aid(&scene)
        })
        .unwrap();
    assert_eq!((rows(&reading), reading.palette[2]), (scene.board, None));
    assert_eq!(reading.notes[0].code(), "screenshot-fewer-colors");
}

#[test]
fn the_crop_that_is_found_reads_the_same_and_invert_swaps_the_lights() {
    let scene = scene(2);
    let found = scene.screenshot().read(&Options::default()).unwrap().crop;
    let [ours, theirs] = [found, scene.crop].map(<[usize; 4]>::from);
    assert!(
        (0..4).all(|at| ours[at].abs_diff(theirs[at]) <= 2),
        "{found} for {}",
        scene.crop
    );
    let inverted = scene
        .screenshot()
        .read(&Options {
            crop: Some(found),
            invert: true,
            ..aid(&scene)
        })
        .unwrap();
    let swapped: Vec<u8> = scene.board.concat().iter().map(|light| 1 - light).collect();
    assert_eq!(rows(&inverted).concat(), swapped);
}

#[test]
fn a_cell_between_two_colours_is_doubtful_and_one_colour_is_all_lit() {
    let read = |shades: [u8; 9]| {
        let screenshot = Screenshot::from_pixels(3, 3, shades.to_vec()).unwrap();
        let options = Options {
            size: Size::new(3, 3).ok(),
            crop: Some(screenshot.whole()),
            colors: Some(2),
            invert: false,
        };
        screenshot.read(&options).unwrap()
    };
    assert_eq!(
        read([0, 0, 0, 0, 250, 150, 250, 250, 250]).doubtful,
        [[1, 2]]
    );
    let plain = read([200; 9]);
    assert_eq!(
        (rows(&plain).concat(), plain.notes[0].code()),
        (vec![1; 9], "screenshot-one-color")
    );
}

#[test]
fn two_boards_are_refused_until_a_crop_picks_one() {
    let mut scene = scene(3);
    let (single, (width, height)) = (scene.screenshot().whole(), scene.picture.dimensions());
    let mut both = RgbImage::from_pixel(2 * width + 77, height, Rgb([128; 3]));
    for left in [0, width + 77] {
        replace(&mut both, &scene.picture, left.into(), 0);
    }
    scene.picture = both;
    assert_eq!(
        unaided(&scene.screenshot()),
        Err("screenshot-no-grid".into())
    );
    let options = Options {
        crop: Some(single),
        ..Options::default()
    };
    assert_eq!(
        rows(&scene.screenshot().read(&options).unwrap()),
        scene.board
    );
}

#[test]
fn a_board_that_the_picture_cuts_through_is_refused() {
    for seed in 0..6 {
        let mut scene = scene(seed);
        let end = scene.crop.y + scene.crop.height - scene.crop.height / scene.board.len() / 2;
        scene.picture = crop_imm(&scene.picture, 0, 0, u32::MAX, end as u32).to_image();
        assert_eq!(
            unaided(&scene.screenshot()),
            Err("screenshot-no-grid".into()),
            "{seed}"
        );
    }
}

#[test]
fn pictures_of_nothing_are_refused_whatever_their_shape() {
    let mut random = Random::new(4);
    for (width, height) in [(1, 1), (1, 500), (500, 2), (160, 120)] {
        let noise = (0..width * height * 3)
            .map(|_| random.word() as u8)
            .collect();
        for pixels in [noise, vec![200; width * height]] {
            let screenshot = Screenshot::from_pixels(width, height, pixels).unwrap();
            assert_eq!(unaided(&screenshot), Err("screenshot-no-grid".into()));
        }
    }
}

#[test]
fn a_picture_is_turned_as_its_file_says() {
    let scene = scene(5);
    let lying = rotate270(&scene.picture);
    let mut file = Vec::new();
    let mut encoder = PngEncoder::new(&mut file);
    // Exif with one entry: the orientation (0x112) is 6, a quarter turn clockwise.
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder
        .write_image(
            &lying,
            lying.width(),
            lying.height(),
            ExtendedColorType::Rgb8,
        )
        .unwrap();
    assert_eq!(
        unaided(&Screenshot::decode(&file).unwrap()),
        Ok(scene.board)
    );
}

#[test]
fn colours_under_transparent_pixels_are_not_seen() {
    let hidden = Screenshot::from_pixels(2, 1, vec![255, 0, 0, 0, 10, 20, 30, 255]).unwrap();
    assert_eq!(hidden.bytes, [128, 128, 128, 10, 20, 30]);
}

#[test]
fn each_format_is_read_whole_and_refused_when_cut_short() {
    let scene = scene(6);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let file = encoded(&scene.picture, format);
        assert_eq!(
            unaided(&Screenshot::decode(&file).unwrap()).as_ref(),
            Ok(&scene.board)
        );
        for length in [20, file.len() / 2, file.len() * 9 / 10] {
            let refusal = Screenshot::decode(&file[..length]).unwrap_err();
            assert!(
                ["screenshot-damaged", "screenshot-cut-short"].contains(&refusal.code()),
                "{format:?} {refusal}"
            );
        }
    }
    assert_eq!(
        Screenshot::decode(b"O#O\n").unwrap_err().code(),
        "screenshot-format"
    );
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut file = scene(7).jpeg(80);
    let frame = file
        .windows(2)
        .position(|marker| marker == [0xFF, 0xC0])
        .unwrap();
    file[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    assert_eq!(Screenshot::decode(&file).unwrap_err().code(), "too-large");
}

#[test]
fn options_that_cannot_fit_the_picture_are_refused() {
    let scene = scene(8);
    for (options, code) in [
        (
            Options {
                crop: Some([usize::MAX, 0, 5, 5].into()),
                ..aid(&scene)
            },
            "screenshot-crop-outside",
        ),
        (
            Options {
                crop: Some([0, 0, 0, 5].into()),
                ..aid(&scene)
            },
            "screenshot-crop-outside",
        ),
        (
            Options {
                crop: Some([0, 0, 2, 2].into()),
                ..aid(&scene)
            },
            "screenshot-too-fine",
        ),
        (
            Options {
                colors: Some(1),
                ..aid(&scene)
            },
            "screenshot-colors",
        ),
        (
            Options {
                size: Size::new(9, 9).ok(),
                ..Options::default()
            },
            "screenshot-no-grid",
        ),
    ] {
        assert_eq!(scene.screenshot().read(&options).unwrap_err().code(), code);
    }
}

#[test]
fn the_overlay_has_a_dot_on_each_lit_cell_and_on_no_other() {
    let scene = scene(9);
    let (reading, mut file) = (scene.screenshot().read(&aid(&scene)).unwrap(), Vec::new());
    scene
        .screenshot()
        .write_overlay(&reading, &mut file)
        .unwrap();
    let drawn = image::load_from_memory(&file).unwrap().into_rgb8();
    let pitch = scene.crop.height / scene.board.len();
    for at in reading.board.size().positions() {
        let [x, y] = [
            scene.crop.x + at.column * pitch,
            scene.crop.y + at.row * pitch,
        ]
        .map(|corner| (corner + pitch / 2) as u32);
        let expected =
            [scene.picture[(x, y)], Rgb([255; 3])][usize::from(scene.board[at.row][at.column])];
        assert_eq!(drawn[(x, y)], expected);
    }
}
