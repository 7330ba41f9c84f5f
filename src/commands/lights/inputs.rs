//! Making games from the files and the text that the options name.

use std::path::{Path, PathBuf};

use gridmend_core::format::{Data, Level, Reader};
use gridmend_core::lights::{Board, Game};
use gridmend_core::message::{message, quoted};
use gridmend_core::{Diagnostic, Size};

use super::rules::RuleArgs;
use crate::error::Result;
use crate::{input, tell};

/// A board, and the game that it is played in.
pub struct Puzzle {
    pub game: Game,
    pub board: Board,
    pub ones_dark: bool,
}

impl Puzzle {
    /// The `latest` game serves again if it fits, with all that it has prepared.
    pub fn new(level: &Level, latest: Option<&Game>) -> Result<Self> {
        let game = match latest.filter(|game| game.fits(&level.board, &level.rules)) {
            Some(game) => game.clone(),
            None => Game::for_board(&level.board, level.rules.clone())?,
        };
        game.check_board(&level.board)?;
        let (board, ones_dark) = (level.board.clone(), level.ones_dark);
        Ok(Self {
            game,
            board,
            ones_dark,
        })
    }
}

/// The reader for the rules and the options, with their files read.
pub struct Inputs<'a> {
    pub reader: Reader,
    /// The bytes of a graph's file.
    pub graphs: Option<Vec<u8>>,
    args: &'a RuleArgs,
    /// Where the value of each option came from.
    origins: Vec<(&'static str, Origin<'a>)>,
}

#[derive(Clone, Copy)]
enum Origin<'a> {
    File(&'a Path),
    Text(&'a str),
}

impl<'a> Origin<'a> {
    /// An existing file wins over text, but `on` and `off` are always words.
    fn of(option: &str, value: &'a Path) -> Self {
        let ending = value.extension().and_then(|ending| ending.to_str());
        let is_name = ending.is_some_and(|ending| {
            ending.starts_with(|it: char| it.is_ascii_lowercase() && !"ox".contains(it))
                && ending.chars().all(char::is_alphanumeric)
        });
        match value.to_str() {
            Some(word @ ("on" | "off")) if option == "target" => Self::Text(word),
            _ if input::is_stdin(Some(value)) || value.symlink_metadata().is_ok() || is_name => {
                Self::File(value)
            }
            // Nearly any word is some graph in graph6, so a mistyped file name would pass for one.
            Some(text) if option != "graph" || text.contains([':', ' ', ',', ';', '>', '\n']) => {
                Self::Text(text)
            }
            _ => Self::File(value),
        }
    }
}

impl<'a> Inputs<'a> {
    /// `files` are the command's other inputs, where `None` is standard input.
    pub fn read(args: &'a RuleArgs, files: &[Option<&Path>]) -> Result<Self> {
        let given = args.files_or_texts();
        let paths = given.iter().map(|&(_, value)| Some(value));
        input::check_stdin(paths.chain(files.iter().copied()))?;
        let (mut rules, mut origins, mut graphs) = (args.simple(), Vec::new(), None);
        for (option, value) in given {
            let origin = Origin::of(option, value);
            let data = match origin {
                Origin::Text(text) => text.into(),
                Origin::File(path) => {
                    let bytes =
                        input::read_whole(Some(path), message!("input-of", option = option))?;
                    graphs = graphs.or_else(|| (option == "graph").then(|| bytes.clone()));
                    Data::file(bytes)
                }
            };
            rules.push((option, data));
            origins.push((option, origin));
        }
        Ok(Self {
            reader: Reader::new(&Data::object(rules), args.read_options()?)?,
            graphs,
            args,
            origins,
        })
    }

    /// The puzzle in a file, which holds the boards that were seen if it `is_observed`.
    pub fn puzzle(&self, file: Option<&Path>, is_observed: bool) -> Result<(Puzzle, Level)> {
        self.args.check_wrap(file)?;
        let text = input::open(file, message!("input-board"))?;
        let level = match is_observed {
            true => self.reader.observed(text),
            false => self.reader.level(text),
        };
        self.reported(level, || Some(input::name(file)))
    }

    /// The puzzle on a board that is all on, or else solved.
    pub fn blank(&self, size: Option<Size>, all_on: bool) -> Result<(Puzzle, Level)> {
        self.reported(self.reader.blank(size, all_on), || None)
    }

    fn reported(
        &self,
        level: Result<Level>,
        file: impl Fn() -> Option<String>,
    ) -> Result<(Puzzle, Level)> {
        let mut level = level.map_err(|error| self.refusal(error, file().as_deref()))?;
        for note in level.notes.drain(..) {
            tell::note(self.named(note, file().as_deref()));
        }
        Ok((Puzzle::new(&level, None)?, level))
    }

    fn origin(&self, subject: &Diagnostic) -> Option<Origin<'a>> {
        let mut origins = self.origins.iter();
        Some(
            origins
                .find(|it| subject.option.as_deref() == Some(it.0))?
                .1,
        )
    }

    /// Names the file that a note or an error is about: an option's, or else the board's.
    pub fn named(&self, subject: Diagnostic, board: Option<&str>) -> Diagnostic {
        match (self.origin(&subject), board) {
            (Some(Origin::File(path)), _) => subject.in_file(&input::name(Some(path))),
            (_, Some(board)) if subject.option.is_none() => subject.in_file(board),
            _ => subject,
        }
    }

    /// Names the input at fault. A word that was taken for text may be a mistyped file name.
    pub fn refusal(&self, mut error: Diagnostic, board: Option<&str>) -> Diagnostic {
        let is_letter = |it: char| it.is_alphabetic() && !"OoXx".contains(it);
        if let Some(Origin::Text(text)) = self.origin(&error)
            && text.contains(is_letter)
            && !text.contains([' ', ':', ',', '\n'])
        {
            error.hints = vec![message!("input-no-such-file", text = quoted(text))];
        }
        self.named(error, board)
    }
}

// Not a doc comment, which clap would show as the command's own description.
#[derive(clap::Args)]
pub struct ShapeArgs {
    #[arg(value_name = "RxC", required_unless_present_any = ["shape", "graph", "matrix", "flat_size"])]
    pub size: Option<Size>,

    #[arg(long, value_name = "FILE")]
    shape: Option<PathBuf>,

    #[arg(long, requires = "shape", help_heading = "Input")]
    observed: bool,
}

impl ShapeArgs {
    /// A game of this shape.
    pub fn game(&self, args: &RuleArgs) -> Result<Game> {
        let Some(file) = self.shape.as_deref() else {
            return Ok(Inputs::read(args, &[])?.blank(self.size, false)?.0.game);
        };
        let game = Inputs::read(args, &[Some(file)])?
            .puzzle(Some(file), self.observed)?
            .0
            .game;
        match self.size.filter(|&given| given != game.size()) {
            Some(given) => {
                Err(message!("input-shape-size", size = game.size(), given = given).into())
            }
            None => Ok(game),
        }
    }
}
