//! A game of Lights Out in a book.

use gridmend_messages::{Diagnostic, Message, Wording, all_of, escape, message};
use unicode_width::UnicodeWidthStr;

use super::diagram::Diagram;
use super::{Entry, MOST_CELLS_ACROSS};
use crate::grid::Position;
use crate::lights::{Board, Game, Pattern, Shape, Solution, Target};
use crate::render::picture::{Form, Geometry, common_goal};

/// A padlock, from its top left corner.
const PADLOCK: &str =
    "m0 .1h.04v-.02a.07 .08 0 0 1 .14 0v.02h.04v.16h-.22zm.075 0h.07v-.02a.035 .045 0 0 0 -.07 0z";

#[derive(Clone, Debug)]
pub(super) struct LightsPuzzle {
    pub(super) game: Game,
    pub(super) board: Board,
    pub(super) solution: Solution,
}

/// Draws the boards of one game.
struct Artist<'a> {
    game: &'a Game,
    geometry: Geometry,
    wording: Wording,
}

/// The drawing of a game, if it fits a page and shows which lights are neighbours.
pub(super) fn geometry(game: &Game) -> Result<Geometry, Diagnostic> {
    let hides_edges = |geometry: &Geometry| {
        let shape = game.rules().graph().map(|graph| graph.shape());
        matches!(shape, Some(None | Some(Shape::Ring(_)))) && geometry.form != Form::Disc
    };
    let fits =
        |geometry: &Geometry| geometry.width.max(geometry.height) <= MOST_CELLS_ACROSS as f32;
    Geometry::of(game)
        .filter(|geometry| fits(geometry) && !hides_edges(geometry))
        .ok_or_else(super::larger_than_paper)
}

impl LightsPuzzle {
    pub(super) fn entry(&self, wording: Wording) -> Result<Entry, Diagnostic> {
        let Self {
            game,
            board,
            solution,
        } = self;
        let artist = Artist {
            game,
            geometry: geometry(game)?,
            wording,
        };
        let has_own_switches = game.has_own_switches();
        let presses: Vec<u8> = solution.presses.rows().flatten().collect();
        let mut examples = Vec::from_iter(
            artist
                .one_press()
                .map(|figure| (message!("book-one-press"), figure)),
        );
        if let (Target::Board(goal), None) = (game.rules().target(), common_goal(game)) {
            examples.push((message!("book-goal"), artist.board(goal, |_| None)));
        }
        let sequence = solution
            .sequence
            .as_ref()
            .map(|it| game.positions(it))
            .transpose()?;
        let mark = |light: usize| match (&sequence, presses.get(light)) {
            (Some(sequence), _) => {
                let turns = (1..)
                    .zip(sequence)
                    .filter(|(_, at)| board.size().index(**at) == light);
                let turns: Vec<String> =
                    turns.map(|(turn, _): (u32, _)| turn.to_string()).collect();
                (!turns.is_empty()).then(|| turns.join(","))
            }
            (_, Some(&times @ 1..)) if has_own_switches => Some(match game.rules().colors() {
                2 => String::new(),
                _ => times.to_string(),
            }),
            _ => None,
        };
        let pressed = (presses.iter().enumerate()).flat_map(|(switch, &times)| {
            std::iter::repeat_n(switch_name(game, switch), times.into())
        });
        Ok(Entry {
            game: message!("book-lights"),
            rules: rules(game),
            examples,
            table: wiring_table(game),
            task: match solution.lower_bound >= solution.count {
                true => message!("book-par", count = solution.count),
                false => message!("book-at-most", count = solution.count),
            },
            question: artist.board(board, |_| None),
            answer: artist.board(board, mark),
            answer_note: (!has_own_switches)
                .then(|| message!("book-switches", switches = all_of(pressed, usize::MAX))),
        })
    }
}

fn rules(game: &Game) -> Vec<Message> {
    let (rules, colors) = (game.rules(), game.rules().colors());
    let has_own_switches = game.has_own_switches();
    let goal = match (common_goal(game), rules.target()) {
        (Some(value), _) if colors > 2 => message!("book-goal-value", value = value),
        (Some(0), _) => message!("book-goal-off"),
        (Some(_), _) => message!("book-goal-on"),
        (None, Target::Same) => message!("book-goal-same"),
        (None, _) => message!("book-goal-picture"),
    };
    let lights = match colors {
        2 => message!("book-two-colors"),
        _ => message!("book-colors", last = colors - 1),
    };
    let reach = match (rules.wiring(), rules.includes_self()) {
        (Some(_), _) if has_own_switches => message!("book-wired"),
        (Some(_), _) => message!("book-wired-apart"),
        (None, true) => message!("book-press", reach = reach(game)),
        (None, false) => message!("book-press-no-self", reach = reach(game)),
    };
    let pencil = match colors {
        _ if rules.is_lit_only() => message!("book-pencil-order"),
        _ if !has_own_switches => message!("book-pencil-switches"),
        2 => message!("book-pencil-dots"),
        _ => message!("book-pencil-times"),
    };
    let extras = [
        (rules.wrap().joins_rows(), message!("book-wrap-rows")),
        (rules.wrap().joins_columns(), message!("book-wrap-columns")),
        (game.dark_board().has_holes(), message!("book-holes")),
        (game.has_amounts(), message!("book-amounts")),
        (game.has_free_lights(), message!("book-free")),
        (rules.locked().is_some(), message!("book-locked")),
    ];
    let extras = extras
        .into_iter()
        .filter_map(|(applies, rule)| applies.then_some(rule));
    [goal, lights, reach]
        .into_iter()
        .chain(extras)
        .chain([pencil])
        .collect()
}

/// The other lights that a press changes.
fn reach(game: &Game) -> Message {
    match (
        game.rules().graph().map(|graph| graph.shape()),
        game.rules().pattern(),
    ) {
        _ if game
            .rules()
            .graph()
            .is_some_and(|graph| graph.is_directed()) =>
        {
            message!("book-reach-arrows")
        }
        (Some(None | Some(Shape::Ring(_))), _) => message!("book-reach-edges"),
        (Some(Some(Shape::Box(..))), _) => message!("book-reach-box"),
        (Some(Some(Shape::Cube(_))), _) => message!("book-reach-cube"),
        (Some(_), _) | (None, Pattern::Plus) => message!("book-reach-sides"),
        (None, Pattern::X) => message!("book-reach-corners"),
        (None, Pattern::King) => message!("book-reach-king"),
        (None, Pattern::Knight) => message!("book-reach-knight"),
        (None, Pattern::Lines) => message!("book-reach-lines"),
        (None, Pattern::Drawn(_)) => message!("book-reach-drawn"),
    }
}

/// A switch that lies on a cell has the number of its light.
fn wiring_table(game: &Game) -> Vec<Message> {
    let Some(wiring) = game.rules().wiring() else {
        return Vec::new();
    };
    let line = |switch: usize| {
        let colors = i64::from(game.rules().colors());
        let entry = |&(light, amount): &(usize, i64)| match amount.rem_euclid(colors) {
            0 => None,
            1 => Some(format!("{}", light + 1)),
            _ => Some(format!("{} ({amount:+})", light + 1)),
        };
        let lights = Vec::from_iter(wiring.amounts_of(switch).iter().filter_map(entry));
        message!(
            "book-wire",
            switch = switch_name(game, switch),
            lights = lights
        )
    };
    (0..wiring.switch_count()).map(line).collect()
}

fn switch_name(game: &Game, switch: usize) -> String {
    let name = game
        .rules()
        .switch_names()
        .map(|names| escape(&names[switch]));
    name.unwrap_or_else(|| (switch + 1).to_string())
}

impl Artist<'_> {
    /// What one press does to a dark board, unless the rules list that.
    fn one_press(&self) -> Option<Diagram> {
        let rules = self.game.rules();
        match rules.graph() {
            _ if rules.wiring().is_some() || self.geometry.form == Form::Disc => None,
            Some(graph) => {
                let vertices = (0..graph.vertex_count())
                    .filter(|&vertex| !rules.is_locked(Position::new(0, vertex)));
                // The first such vertex of a cube lies at an edge, where the net needs explaining.
                let busiest = vertices
                    .rev()
                    .max_by_key(|&vertex| graph.neighbours(vertex).len())?;
                Some(self.pressed(busiest))
            }
            None => {
                let steps = rules.pattern().offsets().unwrap_or(&[(2, 2)]);
                let [down, across] = steps.iter().fold([1, 1], |[down, across], step| {
                    [
                        down.max(step.0.unsigned_abs()),
                        across.max(step.1.unsigned_abs()),
                    ]
                });
                let size = crate::grid::Size::new(2 * down + 1, 2 * across + 1).ok()?;
                let sample = crate::lights::Rules::default()
                    .with_pattern(rules.pattern().clone())
                    .with_colors(rules.colors());
                let game = Game::new(
                    size,
                    if rules.includes_self() {
                        sample
                    } else {
                        sample.without_self()
                    },
                )
                .ok()?;
                let artist = Artist {
                    geometry: Geometry::of(&game)?,
                    game: &game,
                    wording: self.wording,
                };
                Some(artist.pressed(size.index(Position::new(down, across))))
            }
        }
    }

    fn pressed(&self, switch: usize) -> Diagram {
        let mut board = self.game.dark_board().clone();
        self.game
            .apply(&mut board, self.game.size().position(switch), 1);
        self.board(&board, |light| (light == switch).then(String::new))
    }

    /// `mark` gives the text in the dot of each light that is pressed.
    fn board(&self, board: &Board, mark: impl Fn(usize) -> Option<String>) -> Diagram {
        let (geometry, rules) = (&self.geometry, self.game.rules());
        let mut diagram = Diagram::new([geometry.width, geometry.height]);
        for ends in &geometry.edges {
            let [from, [x, y]] = ends.map(|end| geometry.lights[end].centre);
            diagram.path(from, &format!("L{x} {y}"), "");
        }
        geometry
            .arrows
            .iter()
            .for_each(|corners| diagram.polygon(corners, "ink"));
        for label in &geometry.labels {
            diagram.text(label.at, 0.32, &self.wording.word(&label.text), "");
        }
        // The details keep to the corners of a square, and lie further in on another form.
        let inset = if geometry.form == Form::Square {
            0.3
        } else {
            0.22
        };
        let cells = geometry
            .lights
            .iter()
            .zip(board.size().positions())
            .enumerate();
        let lights = cells.filter(|(_, (spot, _))| !spot.outline.is_empty());
        for (number, (cell, (spot, at))) in (1_usize..).zip(lights) {
            let ([x, y], value) = (spot.centre, board.lights().get(at));
            let class = if value > 0 { "shaded" } else { "paper" };
            match (geometry.form, &spot.name) {
                (Form::Disc, Some(name)) => {
                    diagram.circle(spot.centre, 0.5, class);
                    let half = 0.1 * name.width() as f32 + 0.04;
                    diagram.path(
                        [x - half, y + 0.54],
                        &format!("h{:.2}v.36H{:.2}z", 2.0 * half, x - half),
                        "cover",
                    );
                    diagram.text([x, y + 0.72], 0.32, name, "");
                }
                _ => diagram.polygon(&spot.outline, class),
            }
            if board.light(at).is_none() {
                diagram.text(spot.centre, 0.6, "?", "");
            } else if rules.colors() > 2 {
                let text = value.to_string();
                diagram.text(
                    [x - inset + 0.02, y - inset + 0.04],
                    0.5 / (0.3 + text.len() as f32),
                    &text,
                    "",
                );
            }
            if rules.wiring().is_some() {
                diagram.text([x - 0.28, y + 0.35], 0.22, &number.to_string(), "");
            }
            if rules.is_locked(at) {
                diagram.path([x + inset - 0.11, y - inset - 0.11], PADLOCK, "ink");
            }
            match mark(cell).as_deref() {
                None => {}
                Some("") => diagram.circle(spot.centre, 0.22, "ink"),
                Some(text) => {
                    let (centre, radius) = if rules.colors() > 2 {
                        ([x + 0.12, y + 0.14], 0.28)
                    } else {
                        (spot.centre, 0.4)
                    };
                    diagram.circle(centre, radius, "ink");
                    diagram.text(
                        centre,
                        radius * (3.0 / text.len() as f32).min(1.4),
                        text,
                        "paper",
                    );
                }
            }
        }
        diagram
    }
}
