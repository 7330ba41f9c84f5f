//! `gridmend lights read`. The manual's page shows its everyday use.

use crate::shell::{Shell, sh};

const READ: &str = "gridmend lights read examples/screenshot.png";

#[test]
fn a_picture_can_come_from_standard_input_and_be_inverted() {
    sh("gridmend lights read - --invert < examples/screenshot.png")
        .prints(0, "####O\nO####\n#OOOO\n#####\n#OO#O\n");
}

#[test]
fn the_overlay_is_a_png_and_is_not_written_after_a_refusal() {
    let shell = Shell::new();
    let before = shell.files();
    shell
        .run(&format!("{READ} -o check.svg"))
        .is_refused(".png");
    shell
        .run(&format!("{READ} --size 4x4 -o check.png"))
        .says("--size")
        .is_refused("--crop");
    assert_eq!(shell.files(), before);
    shell.run(&format!("{READ} -o check.png")).exits(0);
    assert!(
        std::fs::read(shell.path("check.png"))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
}

#[test]
fn bad_pictures_and_options_are_refused_with_their_cause() {
    sh("gridmend lights solve examples/screenshot.png").is_refused("gridmend lights read");
    sh("head -c 900 examples/screenshot.png | gridmend lights read -").is_refused("damaged");
    sh("gridmend lights read examples/lights.txt").is_refused("not a PNG, JPEG or WebP");
    sh(&format!("{READ} --crop 1,2,3")).is_refused("left,top,width,height");
    sh(&format!("{READ} --crop 0,0,361,10")).is_refused("360 x 520");
    sh(&format!("{READ} --colors 1")).is_refused("2 to 16");
}
