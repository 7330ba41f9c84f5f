//! `--output`: a file whose ending chooses its format.

use std::io::{self, Write};
use std::path::Path;

use gridmend_core::Size;
use gridmend_core::picture::{self, Format, Picture};

use super::Destination;
use crate::error::{Error, Result};
use crate::terminal;

/// A file that `--output` named, and that is known to be writable.
pub struct Export {
    destination: Destination,
    /// `None` for text.
    format: Option<Format>,
}

impl Export {
    /// Checks the ending and the folder, if there is a path.
    pub fn new(path: Option<&Path>) -> Result<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let format = match ending.to_str() {
            Some("txt") => None,
            Some("pbm") => Some(Format::Pbm),
            Some("png") => Some(Format::Png),
            Some("svg") => Some(Format::Svg),
            _ => {
                return Err(Error::usage(format!(
                    "--output {} must end in .txt, .pbm, .png or .svg, which chooses the format",
                    terminal::path(path)
                )));
            }
        };
        let destination = Destination::new(path)?;
        Ok(Some(Self {
            destination,
            format,
        }))
    }

    /// Refuses, before any search, a puzzle that the format cannot hold.
    pub fn check(&self, size: Size, is_black_and_white: bool) -> Result<()> {
        match self.format {
            Some(Format::Pbm) if !is_black_and_white => Err(picture::Error::NotBinary.into()),
            Some(format) => Ok(format.check_size(size)?),
            None => Ok(()),
        }
    }

    pub fn is_text(&self) -> bool {
        self.format.is_none()
    }

    /// Whether the file is for people to look at, rather than for gridmend to read back.
    pub fn is_drawing(&self) -> bool {
        matches!(self.format, Some(Format::Png | Format::Svg))
    }

    /// Writes the picture or the text, whichever the ending asks for.
    pub fn write(
        &self,
        picture: &Picture,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let Some(format) = self.format else {
            return self.destination.write(text);
        };
        picture.check(format)?;
        self.destination
            .write(|out| picture.write(format, out).map_err(io::Error::other))
    }

    /// Writes a drawing when there is no answer. Any other file is left alone, for `reason`.
    pub fn write_drawing(&self, picture: &Picture, reason: &str) -> Result<()> {
        if self.is_drawing() {
            return self.write(picture, |_| Ok(()));
        }
        let name = self.destination.name();
        terminal::note(format_args!("{name} was not written, because {reason}"));
        Ok(())
    }
}
