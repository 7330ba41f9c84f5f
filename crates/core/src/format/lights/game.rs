//! Making checked games from [`RuleOptions`] and boards.

use std::fmt;
use std::io::Read;

use gridmend_messages::{Message, Wording, message};

use super::read::{Levels, Reading, board_of, graph_of, wiring_of};
use super::{ReadOptions, RuleOptions, read_graphs};
use crate::format::text::{Amount, Cause, Data, Note, ReadError, Stated, quoted};
use crate::grid::Size;
use crate::lights::{Board, Game, Graph, Rules, Target};

/// A game, and what came with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameReading {
    /// The board and its rules.
    pub game: Game,
    /// The lights.
    pub board: Board,
    /// Its name, as it was typed. See [`escape`](crate::text::escape).
    pub title: Option<String>,
    /// The fewest presses, as a level file states them.
    pub par: Option<u64>,
    /// Whether it is a game of Flip, which shows a 1 as dark and a 0 as lit.
    pub is_flip: bool,
    /// What the user should be told about how it was read.
    pub notes: Vec<OptionNote>,
    /// How to read presses that go with it.
    pub options: ReadOptions,
}

/// A note, and the input that it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OptionNote {
    /// The option whose text it is about, or `None` for the board.
    pub option: Option<&'static str>,
    /// The note.
    pub note: Note,
}

/// Why options and a board make no game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameError(Box<Refusal>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Refusal {
    option: Option<&'static str>,
    /// The level of a pack whose rules are at fault.
    level: Option<(usize, Option<String>)>,
    fault: Result<ReadError, Message>,
}

impl GameError {
    /// The option whose text or lists are at fault. `None` is the board, a level file's own rules,
    /// or the rules together.
    pub fn option(&self) -> Option<&'static str> {
        self.0.option.filter(|_| self.0.level.is_none())
    }

    /// The place and the cause, if some text could not be read.
    pub fn read_error(&self) -> Option<&ReadError> {
        self.0
            .fault
            .as_ref()
            .ok()
            .filter(|_| self.0.level.is_none())
    }

    /// What is wrong, with the level if that is one of several.
    pub fn message(&self) -> Message {
        let Refusal {
            option,
            level,
            fault,
        } = &*self.0;
        let what = fault
            .as_ref()
            .map_or_else(Message::clone, ReadError::message);
        let Some((number, title)) = level else {
            return what;
        };
        let what = match option {
            Some(option) => message!("rule-fault", rule = quoted(option), what = what),
            None => what,
        };
        match title {
            Some(title) => message!(
                "level-titled",
                number = *number,
                title = quoted(title),
                what = what
            ),
            None => message!("level-numbered", number = *number, what = what),
        }
    }

    /// The whole message, with the line at fault if there is one.
    pub fn worded(&self, wording: Wording) -> String {
        self.read_error().map_or_else(
            || wording.word(&self.message()),
            |error| error.worded(wording),
        )
    }

    fn in_option(option: &'static str) -> impl Fn(ReadError) -> Self {
        move |error| {
            Self(Box::new(Refusal {
                option: Some(option),
                level: None,
                fault: Ok(error),
            }))
        }
    }
}

impl From<ReadError> for GameError {
    fn from(error: ReadError) -> Self {
        Self(Box::new(Refusal {
            option: None,
            level: None,
            fault: Ok(error),
        }))
    }
}

impl From<Message> for GameError {
    fn from(message: Message) -> Self {
        Self(Box::new(Refusal {
            option: None,
            level: None,
            fault: Err(message),
        }))
    }
}

impl From<crate::Diagnostic> for GameError {
    fn from(error: crate::Diagnostic) -> Self {
        error.message.into()
    }
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Wording::default()))
    }
}

impl std::error::Error for GameError {}

type Made = Result<GameReading, GameError>;

impl RuleOptions {
    /// The game on a board that is text or nested lists.
    pub fn game(&self, board: &Data, options: &ReadOptions) -> Made {
        let mut setup = Setup::new(self.clone(), None, options)?;
        setup.game(board_of(board, &setup.options)?)
    }

    /// The game on the one board of an input. A level file's rules go before these.
    pub fn read_game(&self, input: impl Read, options: &ReadOptions) -> Made {
        let first = Games::open(self, input, options, Amount::One)?.next();
        first.unwrap_or_else(|| Err(Cause::Empty.on_line(1).into()))
    }

    /// The game on a board that is all on or all off. A graph or a target can give the size.
    pub fn blank_game(&self, size: Option<Size>, all_on: bool, options: &ReadOptions) -> Made {
        Setup::new(self.clone(), None, options)?.blank_game(size, all_on)
    }

    /// The games of a pack or a level file. A level's rules go before the file's, and those before these.
    ///
    /// An error ends the pack. What is noted about an option comes with the first level.
    pub fn read_levels<'a, R: Read + 'a>(
        &self,
        input: R,
        options: &ReadOptions,
    ) -> impl Iterator<Item = Made> + use<'a, R> {
        let (games, error) = match Games::open(self, input, options, Amount::Pack) {
            Ok(games) => (Some(games), None),
            Err(error) => (None, Some(Err(error))),
        };
        until_error(games.into_iter().flatten().chain(error))
    }

    /// A game on each graph of a graph6 stream: on this `board`, or else all on.
    pub fn graph_games<'a, R: Read + 'a>(
        &self,
        graphs: R,
        board: Option<&Data>,
        options: &ReadOptions,
    ) -> impl Iterator<Item = Made> + use<'a, R> {
        let (rules, board, options) = (self.clone(), board.cloned(), options.clone());
        until_error(read_graphs(graphs, &options).map(move |reading| {
            let reading = reading.map_err(GameError::in_option("graph"))?;
            let mut setup = Setup::new(rules.clone(), Some(reading.graph), &options)?;
            setup.note(Some("graph"), reading.notes);
            match &board {
                Some(board) => setup.game(board_of(board, &setup.options)?),
                None => setup.blank_game(None, true),
            }
        }))
    }
}

fn until_error(games: impl Iterator<Item = Made>) -> impl Iterator<Item = Made> {
    games.scan(false, |failed, game| {
        (!std::mem::replace(failed, game.is_err())).then_some(game)
    })
}

/// Options that are being applied to one board after another.
struct Setup {
    given: RuleOptions,
    /// The rules that no board affects.
    base: Rules,
    options: ReadOptions,
    /// The whole rules for the latest board, with its size and number of lights.
    latest: Option<((Size, u64), Rules)>,
    notes: Vec<OptionNote>,
}

impl Setup {
    fn new(
        given: RuleOptions,
        graph: Option<Graph>,
        options: &ReadOptions,
    ) -> Result<Self, GameError> {
        let base = given.simple_rules()?;
        if !(2..=256).contains(&base.colors()) {
            return Err(message!("colors-range", colors = base.colors()).into());
        }
        let options = options.clone().with_colors(base.colors());
        let mut setup = Self {
            given,
            base,
            options,
            latest: None,
            notes: Vec::new(),
        };
        let graph = match (graph, &setup.given.graph) {
            (None, Some(data)) => {
                let reading =
                    graph_of(data, &setup.options).map_err(|error| match data.text() {
                        Some(name) if crate::lights::Shape::is_named_by(name) => {
                            error.message().into()
                        }
                        _ => GameError::in_option("graph")(error),
                    })?;
                setup.note(Some("graph"), reading.notes);
                Some(reading.graph)
            }
            (graph, _) => graph,
        };
        if let Some(graph) = graph {
            setup.options = setup.options.for_graph(graph.size());
            setup.base = setup.base.with_graph(graph);
        }
        Ok(setup)
    }

    fn note(&mut self, option: Option<&'static str>, notes: Vec<Note>) {
        self.notes
            .extend(notes.into_iter().map(|note| OptionNote { option, note }));
    }

    fn board(
        &mut self,
        option: &'static str,
        data: &Data,
        options: &ReadOptions,
    ) -> Result<Board, GameError> {
        let reading = board_of(data, options).map_err(GameError::in_option(option))?;
        self.note(Some(option), reading.notes);
        Ok(reading.board)
    }

    fn blank_game(mut self, size: Option<Size>, all_on: bool) -> Made {
        let mut size = size.or(self.options.size);
        let mut goal = None;
        if let Some(data) = self
            .given
            .target_board()
            .filter(|_| !all_on || size.is_none())
        {
            let options = size.map_or(self.options.clone(), |size| {
                self.options.clone().expecting(size)
            });
            let target = board_of(data, &options)
                .map_err(GameError::in_option("target"))?
                .board;
            goal =
                Some(target).filter(|target| *size.get_or_insert(target.size()) == target.size());
        }
        let size = size.ok_or_else(|| message!("rule-size-needed"))?;
        let board = match goal {
            Some(goal) if !all_on => goal,
            _ if all_on => Board::all_on(size).map_err(crate::Diagnostic::from)?,
            _ => Board::all_off(size).map_err(crate::Diagnostic::from)?,
        };
        self.game(Reading::of(board))
    }

    fn game(&mut self, mut reading: Reading) -> Made {
        let beside = self.options.clone().beside(&reading);
        let board = &reading.board;
        if let Some(size) = self
            .options
            .size
            .filter(|&size| size != board.size() && self.base.graph().is_none())
        {
            return Err(message!("read-other-size", size = size).into());
        }
        if self.given.wiring.is_some() {
            reading
                .notes
                .retain(|note| !matches!(note, Note::FlatList(_) | Note::ListWasRow));
        }
        self.note(None, std::mem::take(&mut reading.notes));
        let shape = (board.size(), board.light_count());
        let mut rules = match &self.latest {
            Some((latest, rules)) if *latest == shape => rules.clone(),
            _ => {
                let rules = self.rules(shape.1, &beside)?;
                self.latest.insert((shape, rules)).1.clone()
            }
        };
        if let Some(wiring) = reading.wiring {
            if rules.wiring().is_some() {
                return Err(message!("wiring-clash", option = "wiring").into());
            }
            rules = rules.with_wiring(wiring);
        }
        let game = Game::for_board(&reading.board, rules)?;
        game.check_board(&reading.board)?;
        Ok(GameReading {
            game,
            board: reading.board,
            title: reading.title,
            par: None,
            is_flip: reading.is_flip,
            notes: std::mem::take(&mut self.notes),
            options: beside,
        })
    }

    /// Reads the rules that go `beside` a board of so many `lights`.
    fn rules(&mut self, lights: u64, beside: &ReadOptions) -> Result<Rules, GameError> {
        let mut rules = self.base.clone();
        if let Some(data) = self.given.target_board().cloned() {
            rules = rules.with_target(Target::Board(self.board("target", &data, beside)?));
        }
        if let Some(data) = self.given.locked.clone() {
            let locked = self.board("locked", &data, &beside.clone().with_colors(2))?;
            rules = rules.with_locked(locked.lights().clone());
        }
        if let Some(data) = &self.given.wiring {
            let (wiring, notes) =
                wiring_of(data, beside, lights).map_err(GameError::in_option("wiring"))?;
            self.note(Some("wiring"), notes);
            rules = rules.with_wiring(wiring);
        }
        Ok(rules)
    }
}

/// The levels of an input, each under its own rules.
struct Games<'a> {
    levels: Levels<'a>,
    /// The caller's options.
    given: (RuleOptions, ReadOptions),
    /// The rules of the latest level, and their setup.
    latest: Option<(Data, Setup)>,
    is_pack: bool,
    count: usize,
}

impl<'a> Games<'a> {
    fn open(
        rules: &RuleOptions,
        input: impl Read + 'a,
        options: &ReadOptions,
        amount: Amount,
    ) -> Result<Self, GameError> {
        let setup = Setup::new(rules.clone(), None, options)?;
        let levels = Levels::open(input, &setup.options, amount)?;
        let has_own_rules = levels.stated().rules().next().is_some();
        Ok(Self {
            levels,
            given: (rules.clone(), options.clone()),
            latest: (!has_own_rules).then(|| (Data::default(), setup)),
            is_pack: amount == Amount::Pack,
            count: 0,
        })
    }

    fn setup(&self, stated: &Stated) -> Result<Setup, GameError> {
        let (mut rules, mut notes) = (self.given.0.clone(), Vec::new());
        for (name, value) in stated.rules() {
            if self.given.0.clone().set(name, value)? {
                notes.push(Note::Other(message!(
                    "note-rule-replaced",
                    rule = quoted(name)
                )));
            }
            rules.set(name, value)?;
        }
        let mut setup = Setup::new(rules, None, &self.given.1)?;
        setup.note(None, notes);
        Ok(setup)
    }

    fn next_game(&mut self) -> Result<Option<GameReading>, GameError> {
        let stated = self.levels.stated();
        self.count += 1;
        let (number, has_rules) = (self.count, stated.rules().next().is_some());
        let is_pack = self.is_pack;
        // A fault in the caller's own text belongs to no level.
        let in_level = |title: &Option<String>, mut error: GameError| {
            if has_rules || is_pack && error.0.option.is_none() {
                error.0.level = Some((number, title.clone()));
            }
            error
        };
        let mut setup = match self.latest.take() {
            Some((rules, setup)) if rules == stated.level_rules => setup,
            _ => self
                .setup(&stated)
                .map_err(|error| in_level(&stated.title, error))?,
        };
        let Some(reading) = self.levels.next(&setup.options).transpose()? else {
            return Ok(None);
        };
        let title = reading.title.clone();
        let game = setup
            .game(reading)
            .map_err(|error| in_level(&title, error))?;
        self.latest = Some((stated.level_rules, setup));
        Ok(Some(GameReading {
            par: stated.par,
            ..game
        }))
    }
}

impl Iterator for Games<'_> {
    type Item = Made;

    fn next(&mut self) -> Option<Made> {
        self.next_game().transpose()
    }
}
