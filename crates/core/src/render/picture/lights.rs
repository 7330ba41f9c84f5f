//! Scenes of Lights Out.

use std::collections::BTreeMap;

use gridmend_messages::{Message, message};

use super::geometry::{Lattice, MOST_IN_A_NETWORK, fold_width};
use super::palette::{self, Color};
use super::scene::{Arrangement, Bitmap, Panel, Pixels, Rows, Scene, Window, pack, size_words};
use super::terminal::digits;
use super::tile::{Lamp, Mark, Tile, Turns};
use crate::grid::{Grid, Position, Size};
use crate::lights::{Attempt, Board, Game, Graph, Outcome, Presses, Switch, Target, Verification};

/// A board, and what is marked on it.
pub(super) struct LightsScene {
    game: Game,
    board: Board,
    /// Switches that have names, as the vertices of a graph with no edges.
    named: Option<Graph>,
    /// The highest value of a light.
    last: u8,
    marks: Marks,
    /// The order of the presses, if it matters.
    turns: BTreeMap<Position, Turns>,
    /// What the caption says after the size.
    verdict: Option<Message>,
    /// The value that all lights are to end in, if the caption says so.
    ending: Option<u8>,
    /// Whether a 1 is drawn as a light that is off, and a 0 as one that is on.
    pub(super) ones_dark: bool,
}

enum Marks {
    None,
    Presses(Presses),
    Witness(Grid),
    Wrong(Grid),
}

/// The value of every light of the goal, if they all have the same.
pub(crate) fn common_goal(game: &Game) -> Option<u8> {
    match game.rules().target() {
        _ if game.has_free_lights() => None,
        Target::Off => Some(0),
        Target::On => Some(1),
        Target::Board(goal) if goal.lights().sum() == 0 => Some(0),
        Target::Board(goal)
            if goal.lights().is_below(2) && goal.lights().sum() == goal.light_count() =>
        {
            Some(1)
        }
        _ => None,
    }
}

/// The shape or the size of a board, as a caption starts.
fn subject(board: &Board, graph: Option<&Graph>) -> Message {
    match graph.map(|graph| (graph, graph.shape())) {
        None => size_words(board.size()),
        Some((_, Some(shape))) => message!("caption-shape", shape = shape.to_string()),
        Some((graph, None)) => message!("caption-graph", count = graph.vertex_count()),
    }
}

impl LightsScene {
    pub(super) fn of_board(game: &Game, board: &Board) -> Self {
        let rules = game.rules();
        let names = rules
            .switch_names()
            .filter(|names| names.len() <= MOST_IN_A_NETWORK);
        let named = |names: &[String]| Graph::new(names.len(), [])?.with_names(names.to_vec());
        let has_goal_board = matches!(rules.target(), Target::Board(_));
        Self {
            game: game.clone(),
            board: board.clone(),
            named: names.and_then(|names| named(names).ok()),
            last: (rules.colors() - 1) as u8,
            marks: Marks::None,
            turns: BTreeMap::new(),
            verdict: None,
            ending: common_goal(game).filter(|_| has_goal_board),
            ones_dark: false,
        }
    }

    pub(super) fn of_outcome(game: &Game, board: &Board, outcome: &Outcome) -> Self {
        let mut scene = Self::of_board(game, board);
        scene.ending = common_goal(game);
        match outcome {
            Outcome::Solved(solution) => {
                let amount = message!("caption-presses", count = solution.count);
                let verdict = match solution.lower_bound {
                    _ if solution.proven => message!("caption-fewest", amount = amount),
                    0 => message!("caption-unproven", amount = amount),
                    bound => message!("caption-at-least", amount = amount, bound = bound),
                };
                scene.ending = solution.color.or(scene.ending);
                scene.number_turns(solution.sequence.as_deref().unwrap_or_default());
                scene.marked(Marks::Presses(solution.presses.clone()), verdict)
            }
            Outcome::Unsolvable(witness) => scene.marked(
                Marks::Witness(witness.weights.clone()),
                message!("caption-no-solution"),
            ),
            Outcome::Stopped => scene.marked(Marks::None, message!("caption-stopped")),
        }
    }

    pub(super) fn of_attempt(game: &Game, board: &Board, attempt: &Attempt) -> Self {
        let mut scene = Self::of_board(game, board);
        let (presses, count) = match attempt {
            Attempt::Presses(presses) => (Ok(presses.clone()), presses.sum()),
            Attempt::Sequence(sequence) => {
                scene.number_turns(sequence);
                let is_pressed = |at| scene.turns.contains_key(&at).into();
                (
                    Grid::from_fn(game.switches(), is_pressed),
                    sequence.len() as u64,
                )
            }
        };
        let marks = presses.map_or(Marks::None, |presses| Marks::Presses(presses.into()));
        scene.marked(marks, message!("caption-presses", count = count))
    }

    pub(super) fn of_verification(game: &Game, played: &Verification) -> Self {
        let (count, wrong) = (played.count, played.wrong.unwrap_or(0));
        let words = match played.dark_press {
            Some(done) => message!("caption-dark-press", press = done + 1),
            None if played.valid => message!("caption-reached", count = count),
            None => message!("caption-wrong", count = count, wrong = wrong),
        };
        Self::of_board(game, &played.board).marked(Marks::Wrong(played.wrong_lights.clone()), words)
    }

    fn number_turns(&mut self, sequence: &[Switch]) {
        for (turn, switch) in (1..).zip(self.game.positions(sequence).unwrap_or_default()) {
            self.turns.entry(switch).or_default().add(turn);
        }
    }

    fn marked(self, marks: Marks, verdict: Message) -> Self {
        Self {
            marks,
            verdict: Some(verdict),
            ..self
        }
    }

    fn graph(&self) -> Option<&Graph> {
        self.game.rules().graph()
    }

    /// The goal in words, unless it is all off or has a panel.
    fn goal_words(&self) -> Option<Message> {
        let is_chosen = *self.game.rules().target() == Target::Same;
        let ending = self
            .ending
            .or(common_goal(&self.game).filter(|_| self.ones_dark));
        match ending.map(|value| self.lamp(Some(value))) {
            None => is_chosen.then(|| message!("caption-to-same")),
            Some(Lamp::On) => Some(message!("caption-to-on")),
            Some(Lamp::Colored { value, .. }) if is_chosen || value > 0 => {
                Some(message!("caption-to-value", value = value))
            }
            Some(_) => is_chosen.then(|| message!("caption-to-off")),
        }
    }

    /// The presses, if the switches are not the board's cells.
    fn separate_switches(&self) -> Option<&Presses> {
        match &self.marks {
            Marks::Presses(presses) if !self.game.has_own_switches() => Some(presses),
            _ => None,
        }
    }

    fn lamp(&self, light: Option<u8>) -> Lamp {
        match (light, self.last) {
            (None, _) => Lamp::Hole,
            (Some(value), 1) if (value > 0) == self.ones_dark => Lamp::Off,
            (Some(_), 1) => Lamp::On,
            (Some(value), last) => Lamp::Colored { value, last },
        }
    }

    fn mark(&self, at: Position, amount: u8) -> Mark {
        match (&self.marks, amount, self.last) {
            (_, 0, _) | (Marks::None, ..) => Mark::None,
            _ if self.turns.contains_key(&at) => Mark::Turns(self.turns[&at]),
            (Marks::Wrong(_), ..) => Mark::Wrong,
            (Marks::Presses(_), _, 1) => Mark::Press,
            (Marks::Presses(_), ..) => Mark::Presses(amount),
            (Marks::Witness(_), _, 1) => Mark::Witness,
            (Marks::Witness(_), ..) => Mark::Weight(amount),
        }
    }

    /// The characters for a lamp of so many digits, with room for a mark if it may have one.
    fn text_width(&self, lamp_digits: usize, marked: bool) -> usize {
        let turns = self.turns.values().map(|turns| turns.to_string().len());
        match turns
            .max()
            .or((self.last > 1).then(|| digits(self.last.into())))
        {
            Some(mark_digits) if marked => lamp_digits + mark_digits + 3,
            _ => lamp_digits + 2,
        }
    }

    /// The size of the marks, or of the lights if there are none, and their rows.
    fn answer(&self) -> (Size, Rows<'_, u8>) {
        match &self.marks {
            Marks::None => (self.board.size(), Box::new(self.board.lights().rows())),
            Marks::Wrong(wrong) => (wrong.size(), Box::new(wrong.rows())),
            Marks::Presses(presses) => (presses.size(), Box::new(presses.rows())),
            Marks::Witness(weights) => (weights.size(), Box::new(weights.rows())),
        }
    }

    fn board_panel<'a>(&'a self, title: Message, board: &'a Board, marked: bool) -> Panel<'a> {
        let tiles = move |window: &Window| {
            let mut marks = marked.then(|| self.answer().1.skip(window.rows.start));
            let tiles = window.rows.clone().map(|row| {
                let amounts = marks.as_mut().and_then(Iterator::next);
                window.row(row, |at| {
                    let amount = amounts.as_ref().and_then(|amounts| amounts.get(at.column));
                    let lamp = match (board.light(at), self.board.light(at)) {
                        (None, Some(_)) => Lamp::Any,
                        (light, _) => self.lamp(light),
                    };
                    let mark = self.mark(at, amount.copied().unwrap_or(0));
                    match self.game.rules().is_locked(at) && lamp != Lamp::Hole {
                        true => Tile::Locked(lamp, mark),
                        false => Tile::Light(lamp, mark),
                    }
                })
            });
            tiles.collect()
        };
        Panel {
            title,
            size: board.size(),
            arrangement: self.graph().map_or(Arrangement::Grid, Arrangement::Graph),
            text_width: self.text_width(digits(self.last.into()), marked),
            focus: Position::new(0, 0),
            tiles: Box::new(tiles),
        }
    }

    /// One row of switches: each with its name, or else folded into rows of ten or more.
    fn switch_panel<'a>(&'a self, presses: &'a Presses) -> Option<Panel<'a>> {
        let count = presses.size().columns();
        let columns = self.named.as_ref().map_or(fold_width(count), |_| count);
        let tiles = move |window: &Window| {
            let amounts = presses.rows().next().unwrap_or_default();
            let tile = |at: Position| {
                let switch = at.row * columns + at.column;
                amounts.get(switch).map_or(Tile::Blank, |&amount| {
                    Tile::Light(
                        Lamp::Switch(switch as u32 + 1),
                        self.mark(Position::new(0, switch), amount),
                    )
                })
            };
            window
                .rows
                .clone()
                .map(|row| window.row(row, tile))
                .collect()
        };
        Some(Panel {
            title: message!("panel-switches"),
            size: Size::new(count.div_ceil(columns), columns).ok()?,
            arrangement: self
                .named
                .as_ref()
                .map_or(Arrangement::Folded, Arrangement::Graph),
            text_width: self.text_width(digits(count), true),
            focus: Position::new(0, 0),
            tiles: Box::new(tiles),
        })
    }

    /// A colour for each value, as far as a palette has room, and last one for holes if there are any.
    fn palette(&self) -> Vec<Color> {
        let mut colors = vec![palette::BOARD];
        colors.extend((1..=self.last.min(254)).map(|value| palette::lamp(value, self.last)));
        match self.marks {
            Marks::Witness(_) => colors[1] = palette::WITNESS,
            Marks::Wrong(_) => colors[1] = palette::FAULT,
            Marks::None if self.ones_dark && self.last == 1 => colors.swap(0, 1),
            _ => {}
        }
        colors.extend(self.board.has_holes().then_some(palette::FAINT_INK));
        colors.extend(self.graph().map(|_| palette::PAPER));
        colors
    }
}

/// One row of pixels, laid out as a graph's vertices are, at two pixels a cell. The last colour of
/// the palette lies between them.
fn on_lattice(pixels: Pixels<'_>, lattice: Lattice) -> Pixels<'_> {
    let values: Vec<u8> = pixels.rows.flatten().collect();
    let (width, outside) = (lattice.halves, (pixels.palette.len() - 1) as u8);
    let height = 2 * lattice.rows.len();
    let rows = lattice.rows.into_iter().flat_map(move |runs| {
        let mut row = vec![outside; width];
        for (vertex, half) in runs.into_iter().flat_map(|run| run.lights()) {
            row[half..half + 2].fill(values[vertex]);
        }
        [row.clone(), row]
    });
    Pixels {
        width,
        height,
        palette: pixels.palette,
        rows: Box::new(rows),
    }
}

impl Scene for LightsScene {
    fn caption(&self) -> Message {
        let mut subject = subject(&self.board, self.graph());
        if self.game.rules().is_lit_only() {
            subject = message!("caption-lit-only", subject = subject);
        }
        match (self.goal_words(), self.verdict.clone()) {
            (Some(goal), Some(verdict)) => message!(
                "caption-with-goal",
                subject = subject,
                goal = goal,
                verdict = verdict
            ),
            (Some(verdict), None) | (None, Some(verdict)) => {
                message!("caption", subject = subject, verdict = verdict)
            }
            (None, None) => subject,
        }
    }

    fn panels(&self) -> Vec<Panel<'_>> {
        let switches = self.separate_switches();
        let marked = switches.is_none() && !matches!(self.marks, Marks::None);
        let mut panels = vec![self.board_panel(message!("panel-board"), &self.board, marked)];
        if let (Target::Board(goal), None) = (self.game.rules().target(), common_goal(&self.game)) {
            panels.push(self.board_panel(message!("panel-goal"), goal, false));
        }
        panels.extend(switches.and_then(|presses| self.switch_panel(presses)));
        panels
    }

    fn pixels(&self) -> Pixels<'_> {
        let (size, rows) = self.answer();
        let palette = self.palette();
        let (highest, hole) = (self.last.min(254), (palette.len() - 1) as u8);
        let holes = self.board.holes().filter(|holes| holes.size() == size);
        let rows = rows.enumerate().map(move |(row, mut values)| {
            values
                .iter_mut()
                .for_each(|value| *value = highest.min(*value));
            if let Some(holes) = holes {
                let columns =
                    (0..size.columns()).filter(|&column| holes.get(Position::new(row, column)));
                columns.for_each(|column| values[column] = hole);
            }
            values
        });
        let pixels = Pixels {
            width: size.columns(),
            height: size.rows(),
            palette,
            rows: Box::new(rows),
        };
        match self.graph().filter(|graph| graph.size() == size) {
            Some(graph) => on_lattice(pixels, Lattice::new(graph)),
            None => pixels,
        }
    }

    fn bitmap(&self) -> Option<Bitmap<'_>> {
        let (size, rows): (Size, Rows<'_, u64>) = match &self.marks {
            _ if self.last > 1 => return None,
            Marks::None | Marks::Wrong(_) if self.board.has_holes() => return None,
            Marks::None | Marks::Wrong(_) => (self.board.size(), packed_rows(self.board.lights())),
            Marks::Presses(presses) => (presses.size(), Box::new(presses.packed_rows())),
            Marks::Witness(weights) => (weights.size(), packed_rows(weights)),
        };
        Some(Bitmap {
            width: size.columns(),
            height: size.rows(),
            rows,
        })
    }
}

fn packed_rows(grid: &Grid) -> Rows<'_, u64> {
    let rows = grid.size().rows();
    if grid.uniform().is_some() {
        return Box::new(std::iter::repeat_n(pack(&grid.row(0)), rows));
    }
    let bits = grid.nonzero();
    Box::new((0..rows).map(move |row| bits.row(row).to_vec()))
}
