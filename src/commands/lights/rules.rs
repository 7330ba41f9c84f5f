//! The options that set the rules, and reading boards under them.

use std::path::{Path, PathBuf};

use clap::builder::NonEmptyStringValueParser;
use gridmend_core::Size;
use gridmend_core::lights::{self, Board, Pattern, ReadOptions, Reading, Rules, Target, Wrap};

use crate::error::{Error, Result};
use crate::input;

#[derive(Debug, PartialEq, clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleArgs {
    /// Join the edges into a torus, or only the ends of the rows or of the columns
    #[arg(long, value_name = "EDGES", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "both")]
    wrap: Option<Edges>,

    /// What a press changes: plus, x, king, knight, lines, or a drawing such as 010/111/010
    #[arg(long, value_name = "NAME|DRAWING")]
    pattern: Option<Pattern>,

    /// A press leaves its own light alone
    #[arg(long)]
    no_self: bool,

    /// Lights hold 0 to K-1, and a press adds 1 modulo K (2 to 256)
    #[arg(long, alias = "colours", value_name = "K", default_value_t = Self::default().colors)]
    #[arg(value_parser = clap::value_parser!(u16).range(2..=256))]
    colors: u16,

    /// Reach this board, or all on, instead of all off
    #[arg(long, value_name = "FILE|on")]
    target: Option<PathBuf>,

    /// One line for each switch, listing its lights, numbered from 1 in reading order
    #[arg(long, value_name = "FILE", conflicts_with_all = ["wrap", "pattern", "no_self"])]
    wiring: Option<PathBuf>,

    /// The marks that stand for a lit light, if they are not the usual ones
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    on: Option<String>,
}

impl Default for RuleArgs {
    fn default() -> Self {
        Self {
            wrap: None,
            pattern: None,
            no_self: false,
            colors: 2,
            target: None,
            wiring: None,
            on: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Edges {
    Rows,
    Columns,
    Both,
}

impl RuleArgs {
    pub fn read_options(&self) -> ReadOptions {
        let options = ReadOptions::default().with_colors(self.colors);
        match &self.on {
            Some(marks) => options.with_on(marks),
            None => options,
        }
    }

    /// Refuses to take two of `files` and the rules' own files from standard input.
    pub fn check_inputs(&self, files: &[Option<&Path>]) -> Result<()> {
        let own = [&self.target, &self.wiring].into_iter().flatten();
        let all = own
            .map(|path| Some(path.as_path()))
            .chain(files.iter().copied());
        if all.filter(|&path| input::is_stdin(path)).count() > 1 {
            return Err(Error::usage(
                "only one input can come from standard input: give the others as files",
            ));
        }
        Ok(())
    }

    /// Catches `--wrap rows`, whose second word is taken for a file.
    fn check_wrap(&self, file: Option<&Path>) -> Result<()> {
        match file
            .filter(|file| self.wrap.is_some() && !file.exists())
            .and_then(Path::to_str)
        {
            Some(edges @ ("rows" | "columns" | "both")) => Err(Error::usage(format!(
                "there is no file `{edges}`; to choose the edges, write --wrap={edges}"
            ))),
            _ => Ok(()),
        }
    }

    /// The board that `--all-on` or a file gives, its checked rules, and how to read what goes with it.
    pub fn game(&self, all_on: Option<Size>, file: Option<&Path>) -> Result<Game> {
        let options = self.read_options();
        let game = if let Some(size) = all_on {
            let board = Board::all_on(size)?;
            let rules = self.rules(&options)?;
            Game {
                board,
                rules,
                options,
            }
        } else {
            self.check_inputs(&[file])?;
            self.check_wrap(file)?;
            let reading = read_board(file, "the board", &options)?;
            let options = options.beside(&reading);
            let rules = with_game_id(self.rules(&options)?, &reading)?;
            Game {
                board: reading.board,
                rules,
                options,
            }
        };
        game.rules.check(&game.board)?;
        Ok(game)
    }

    /// The rules that the options name. A target is read with `options`.
    pub fn rules(&self, options: &ReadOptions) -> Result<Rules> {
        self.check_inputs(&[])?;
        let mut rules = Rules::default()
            .with_colors(self.colors)
            .with_pattern(self.pattern.clone().unwrap_or_default())
            .with_target(self.target(options)?)
            .with_wrap(match self.wrap {
                None => Wrap::None,
                Some(Edges::Rows) => Wrap::Rows,
                Some(Edges::Columns) => Wrap::Columns,
                Some(Edges::Both) => Wrap::Both,
            });
        if self.no_self {
            rules = rules.without_self();
        }
        if let Some(path) = &self.wiring {
            let wiring = input::read(Some(path), "the wiring", |text| lights::read_wiring(text))?;
            rules = rules.with_wiring(wiring);
        }
        Ok(rules)
    }

    fn target(&self, options: &ReadOptions) -> Result<Target> {
        Ok(match &self.target {
            None => Target::Off,
            Some(word) if word.as_os_str() == "off" => Target::Off,
            Some(word) if word.as_os_str() == "on" => Target::On,
            Some(path) => Target::Board(read_board(Some(path), "the target", options)?.board),
        })
    }
}

/// One board to play.
pub struct Game {
    pub board: Board,
    pub rules: Rules,
    /// For reading presses in the marks of the board.
    pub options: ReadOptions,
}

fn read_board(path: Option<&Path>, what: &str, options: &ReadOptions) -> Result<Reading> {
    let reading = input::read(path, what, |text| lights::read(text, options))?;
    input::report_notes(path, &reading.notes);
    Ok(reading)
}

/// Adds the switches of a Flip game ID, if the board was one.
pub fn with_game_id(rules: Rules, reading: &Reading) -> Result<Rules> {
    match &reading.wiring {
        None => Ok(rules),
        Some(_) if rules.wiring().is_some() => {
            Err(lights::Error::WiringClash { option: "--wiring" }.into())
        }
        Some(wiring) => Ok(rules.with_wiring(wiring.clone())),
    }
}

// Not a doc comment, which clap would show as the command's own description.
#[derive(clap::Args)]
#[group(required = true, multiple = true)]
pub struct ShapeArgs {
    /// Rows x columns, such as 5x5
    #[arg(value_name = "RxC")]
    size: Option<Size>,

    /// Take the size and the holes from this board, and the switches if it is a Flip game ID
    #[arg(long, value_name = "FILE")]
    shape: Option<PathBuf>,
}

impl ShapeArgs {
    /// The size and the rules. Holes travel in the rules' target.
    pub fn resolve(&self, args: &RuleArgs) -> Result<(Size, Rules)> {
        if let (Some(size), None) = (self.size, &self.shape) {
            return Ok((size, args.rules(&args.read_options())?));
        }
        let Game { board, rules, .. } = args.game(None, self.shape.as_deref())?;
        let size = board.size();
        if let Some(given) = self.size.filter(|&given| given != size) {
            return Err(Error::usage(format!(
                "the --shape is {size}, not {given}: leave out the size"
            )));
        }
        if !board.has_holes() {
            return Ok((size, rules));
        }
        let mut goal = board.clone();
        for at in size.positions() {
            goal.set_light(at, board.light(at).map(|_| rules.target().light(at)));
        }
        Ok((size, rules.with_target(Target::Board(goal))))
    }
}
