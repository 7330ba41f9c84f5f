//! `gridmend lights read`

use std::path::{Path, PathBuf};

use gridmend_core::format::{write_board, write_rules};
use gridmend_core::lights::Rules;
use gridmend_core::message::message;
use gridmend_core::screenshot::{Crop, Options, Screenshot};
use gridmend_core::{Size, limits};

use crate::error::{Exit, Result};
use crate::output::{self, Destination};
use crate::{input, json, tell, terminal};

const EXAMPLES: &str = "\
Examples:
  gridmend lights read examples/screenshot.png
  gridmend lights read examples/screenshot.png --output check.png
  gridmend lights read examples/screenshot.png --size 5x5 --crop 30,110,300,300";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, next_line_help = true)]
pub struct Args {
    picture: PathBuf,

    #[arg(long, value_name = "RxC")]
    size: Option<Size>,

    #[arg(long, value_name = "X,Y,W,H")]
    crop: Option<Crop>,

    #[arg(long, value_name = "K")]
    colors: Option<usize>,

    #[arg(long)]
    invert: bool,

    #[arg(long, help_heading = "Output")]
    json: bool,

    #[arg(short, long, value_name = "FILE", help_heading = "Output")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<Exit> {
    let destination = args.output.as_deref().map(png_file).transpose()?;
    let mut options = Options::default();
    (options.size, options.crop) = (args.size, args.crop);
    (options.colors, options.invert) = (args.colors, args.invert);

    let path = Some(&*args.picture);
    let name = input::name(path);
    let file = input::read_up_to(limits::SCREENSHOT_BYTES, path, message!("input-picture"))?;
    let screenshot = Screenshot::decode(&file).map_err(|refusal| refusal.in_file(&name))?;
    let mut reading = screenshot.read(&options)?;
    let rules = Rules::default().with_colors(reading.colors as u16);
    if let Some(destination) = destination {
        destination.write(|out| screenshot.write_overlay(&reading, out))?;
    }
    for note in &reading.notes {
        tell::note(note.clone().in_file(&name));
    }
    // The command counts rows and columns from 1.
    for index in reading.doubtful.as_flattened_mut() {
        *index += 1;
    }
    output::print(|out| match args.json {
        true => json::reply(&reading, out),
        false => {
            write_rules(&rules, &mut *out).and_then(|()| write_board(&reading.board, &rules, out))
        }
    })?;
    Ok(Exit::Yes)
}

fn png_file(path: &Path) -> Result<Destination> {
    if !path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("png"))
    {
        return Err(message!(
            "output-ending",
            file = terminal::path(path),
            endings = ".png"
        )
        .into());
    }
    Destination::new(path)
}
