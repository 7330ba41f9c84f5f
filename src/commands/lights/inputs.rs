//! Making games from the files and the text that the options name.

use std::path::Path;

use gridmend_core::Size;
use gridmend_core::lights::{GameError, GameReading, ReadOptions, RuleOptions};
use gridmend_core::text::Data;

use super::rules::RuleArgs;
use crate::error::{Result, verbatim};
use crate::input;
use crate::terminal::wording;

/// The rules, with their files read, and the names that messages give those files.
pub struct Inputs<'a> {
    pub rules: RuleOptions,
    pub options: ReadOptions,
    /// The bytes of a graph's file.
    pub graphs: Option<Vec<u8>>,
    args: &'a RuleArgs,
    board: Option<&'a Path>,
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
        let is_name = value
            .extension()
            .and_then(|ending| ending.to_str())
            .is_some_and(|ending| {
                ending.starts_with(|it: char| it.is_ascii_lowercase() && !"ox".contains(it))
                    && ending.chars().all(char::is_alphanumeric)
            });
        match value.to_str() {
            Some(word @ ("on" | "off")) if option == "target" => Self::Text(word),
            _ if input::is_stdin(Some(value)) || value.symlink_metadata().is_ok() || is_name => {
                Self::File(value)
            }
            // Nearly any word is some graph in graph6, so a mistyped file name would pass for one.
            Some(text) if option != "graph" || text.contains([':', ' ', ',']) => Self::Text(text),
            _ => Self::File(value),
        }
    }
}

impl<'a> Inputs<'a> {
    /// `files` are the command's other inputs, the board first; `None` is standard input.
    pub fn read(args: &'a RuleArgs, files: &[Option<&'a Path>]) -> Result<Self> {
        let mut rules = args.simple();
        let slots = [
            ("target", &args.target, &mut rules.target),
            ("wiring", &args.wiring, &mut rules.wiring),
            ("graph", &args.graph, &mut rules.graph),
            ("locked", &args.locked, &mut rules.locked),
        ];
        let own = slots
            .iter()
            .filter_map(|(_, value, _)| value.as_deref())
            .map(Some);
        if own
            .chain(files.iter().copied())
            .filter(|&path| input::is_stdin(path))
            .count()
            > 1
        {
            return Err(verbatim(
                "only one input can come from standard input: give the others as files",
            ));
        }
        let (mut origins, mut graphs) = (Vec::new(), None);
        for (option, value, slot) in slots {
            let Some(origin) = value.as_deref().map(|value| Origin::of(option, value)) else {
                continue;
            };
            *slot = Some(match origin {
                Origin::Text(text) => text.into(),
                Origin::File(path) => {
                    let bytes = input::read_whole(Some(path), &format!("the {option}"))?;
                    if option == "graph" {
                        graphs = Some(bytes.clone());
                    }
                    Data::file(bytes)
                }
            });
            origins.push((option, origin));
        }
        let board = files.first().copied().flatten();
        Ok(Self {
            rules,
            options: args.read_options(),
            graphs,
            args,
            board,
            origins,
        })
    }

    /// The game on the board's file.
    pub fn game(&self) -> Result<GameReading> {
        self.args.check_wrap(self.board)?;
        let board = input::open(self.board, "the board")?;
        self.reported(self.rules.read_game(board, &self.options))
    }

    /// The game on a board that is all on or all off.
    pub fn blank_game(&self, size: Option<Size>, all_on: bool) -> Result<GameReading> {
        self.reported(self.rules.blank_game(size, all_on, &self.options))
    }

    fn reported(&self, made: std::result::Result<GameReading, GameError>) -> Result<GameReading> {
        let reading = made.map_err(|error| self.refusal(&error, false))?;
        self.notes(&reading).into_iter().for_each(crate::tell::note);
        Ok(reading)
    }

    pub fn notes(&self, reading: &GameReading) -> Vec<gridmend_core::Diagnostic> {
        let named = reading.notes.iter().map(|noted| {
            let name = match self.origin(noted.option) {
                Origin::Text(_) => format!("--{}", noted.option.unwrap_or_default()),
                Origin::File(path) => input::name(Some(path)),
            };
            gridmend_core::Diagnostic::from(noted.note.clone()).in_file(&name)
        });
        named.collect()
    }

    /// Names the input at fault. Rules that clash belong to no input, unless it is a pack.
    pub fn refusal(&self, error: &GameError, is_pack: bool) -> gridmend_core::Diagnostic {
        let cause = error.worded(wording());
        match (self.origin(error.option()), error.option()) {
            (_, None) if error.read_error().is_none() && !is_pack => error.message().into(),
            (Origin::File(path), _) => input::refusal(Some(path), cause),
            (Origin::Text(text), option) => verbatim(cause).in_file(&format!(
                "--{}: there is no such file as `{text}`, so it was read as text",
                option.unwrap_or_default()
            )),
        }
    }

    /// A rule that no option gave stands in the board's own file.
    fn origin(&self, option: Option<&str>) -> Origin<'a> {
        let given = self.origins.iter().find(|(name, _)| Some(*name) == option);
        given.map_or(
            Origin::File(self.board.unwrap_or(Path::new("-"))),
            |&(_, origin)| origin,
        )
    }
}

// Not a doc comment, which clap would show as the command's own description.
#[derive(clap::Args)]
pub struct ShapeArgs {
    /// Rows x columns, such as 5x5; a graph needs none
    #[arg(value_name = "RxC", required_unless_present_any = ["shape", "graph", "flat_size"])]
    pub size: Option<Size>,

    /// Take the size and the holes from this board, and the switches if it is a Flip game ID
    #[arg(long, value_name = "FILE")]
    shape: Option<std::path::PathBuf>,
}

impl ShapeArgs {
    /// A game of this shape, whose lights do not matter.
    pub fn game(&self, args: &RuleArgs) -> Result<GameReading> {
        let Some(file) = self.shape.as_deref() else {
            return Inputs::read(args, &[])?.blank_game(self.size, false);
        };
        let reading = Inputs::read(args, &[Some(file)])?.game()?;
        let size = reading.game.size();
        match self.size.filter(|&given| given != size) {
            Some(given) => Err(verbatim(format!(
                "the --shape is {size}, not {given}: leave out the size"
            ))),
            None => Ok(reading),
        }
    }
}
