//! `--output`: a file whose ending chooses its format.

use std::io::{self, Write};
use std::path::Path;

use gridmend_core::Size;
use gridmend_core::book::{self, Book};
use gridmend_core::lights::Game;
use gridmend_core::message::{Value, Wording, any_of, message};
use gridmend_core::picture::{Format, Picture};

use super::Destination;
use crate::error::Result;
use crate::{tell, terminal};

/// A file that `--output` named, and that is known to be writable.
pub struct Export {
    destination: Destination,
    content: Content,
}

#[derive(Clone, Copy, PartialEq)]
enum Content {
    Text,
    Picture(Format),
    LevelFile,
    Book,
}

/// Any command can write the first four, and one that has a whole game the fifth.
const ENDINGS: [(&str, Content); 6] = [
    ("txt", Content::Text),
    ("pbm", Content::Picture(Format::Pbm)),
    ("png", Content::Picture(Format::Png)),
    ("svg", Content::Picture(Format::Svg)),
    ("json", Content::LevelFile),
    ("html", Content::Book),
];

impl Export {
    /// Checks the ending and the folder, if there is a path.
    pub fn new(path: Option<&Path>) -> Result<Option<Self>> {
        path.map(|path| Self::with_endings(path, &ENDINGS[..4]))
            .transpose()
    }

    /// The same for a game, which can also be a level file.
    pub fn of_level(path: Option<&Path>) -> Result<Option<Self>> {
        path.map(|path| Self::with_endings(path, &ENDINGS[..5]))
            .transpose()
    }

    /// The same for generated puzzles, which can also be a level file or a book.
    pub fn of_pack(path: Option<&Path>) -> Result<Option<Self>> {
        path.map(|path| Self::with_endings(path, &ENDINGS))
            .transpose()
    }

    fn with_endings(path: &Path, endings: &[(&str, Content)]) -> Result<Self> {
        let ending = path.extension().unwrap_or_default();
        let Some(&(_, content)) = endings
            .iter()
            .find(|(known, _)| ending.eq_ignore_ascii_case(known))
        else {
            let endings = any_of(endings.iter().map(|(known, _)| format!(".{known}")));
            let file = terminal::path(path);
            return Err(message!("output-ending", file = file, endings = endings).into());
        };
        let destination = Destination::new(path)?;
        Ok(Self {
            destination,
            content,
        })
    }

    /// Refuses, before any search, a puzzle that the format cannot hold.
    pub fn check(&self, size: Size, is_black_and_white: bool) -> Result<()> {
        match self.content {
            Content::Picture(Format::Pbm) if !is_black_and_white => {
                Err(message!("picture-not-binary").into())
            }
            Content::Picture(format) => format.check_size(size),
            Content::Book => book::check_size(size),
            Content::LevelFile => Ok(gridmend_core::limits::CELLS.check(size.cells())?),
            Content::Text => Ok(()),
        }
    }

    /// The same for a game, whose drawing may not have the size of its board.
    pub fn check_game(&self, game: &Game) -> Result<()> {
        match self.content {
            Content::Book => book::check_game(game),
            _ => self.check(game.size(), game.rules().colors() == 2),
        }
    }

    /// Refuses a pack for a picture.
    pub fn check_count(&self, puzzles: usize) -> Result<()> {
        match self.content {
            Content::Picture(_) if puzzles > 1 => Err(message!("output-one-picture").into()),
            _ => Ok(()),
        }
    }

    /// Whether each generated puzzle needs its proven answer.
    pub fn holds_answers(&self) -> bool {
        self.is_level_file() || self.is_book()
    }

    pub fn is_text(&self) -> bool {
        self.content == Content::Text
    }

    pub fn is_level_file(&self) -> bool {
        self.content == Content::LevelFile
    }

    pub fn is_book(&self) -> bool {
        self.content == Content::Book
    }

    /// Whether the file is a picture for people to look at, rather than for gridmend to read back.
    pub fn is_drawing(&self) -> bool {
        matches!(self.content, Content::Picture(Format::Png | Format::Svg))
    }

    /// Writes the picture or the text, whichever the ending asks for.
    pub fn write(
        &self,
        picture: &Picture,
        text: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<()> {
        let Content::Picture(format) = self.content else {
            return self.write_text(text);
        };
        picture.check(format)?;
        self.destination
            .write(|out| picture.write(format, out).map_err(io::Error::other))
    }

    pub fn write_text(&self, text: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        self.destination.write(text)
    }

    pub fn write_book(&self, book: &Book, wording: Wording) -> Result<()> {
        let html = book.html(wording)?;
        self.write_text(|out| out.write_all(html.as_bytes()))
    }

    /// Writes a drawing when there is no answer. Any other file is left alone, for `reason`.
    pub fn write_drawing(&self, picture: &Picture, reason: impl Into<Value>) -> Result<()> {
        if self.is_drawing() {
            return self.write(picture, |_| Ok(()));
        }
        let name = self.destination.name();
        tell::note(message!("output-not-written", file = name, reason = reason));
        Ok(())
    }
}
