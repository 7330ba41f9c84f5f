//! Printable books: one HTML file with the rules, the puzzles and, at the back, the answers.
//!
//! ```
//! use gridmend_core::Budget;
//! use gridmend_core::book::{Book, Puzzle};
//! use gridmend_core::lights::{Game, Rules};
//!
//! let board = "OO/O#".parse()?;
//! let game = Game::for_board(&board, Rules::default())?;
//! let outcome = game.solve(&board, &Budget::default())?.outcome;
//! let puzzle = Puzzle::lights(&game, &board, outcome.solution().expect("one press solves it"));
//! let html = Book::new(vec![puzzle]).html(Default::default())?;
//! assert!(html.contains("Solve it in 1 press"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod diagram;
mod lights;
mod pipes;
#[cfg(test)]
mod tests;

use gridmend_messages::{Diagnostic, Message, Wording, message};

use self::diagram::{Diagram, Room};
use self::lights::LightsPuzzle;
use self::pipes::PipesPuzzle;
use super::markup::escaped;
use super::picture::MOST_IN_A_NETWORK;
use crate::grid::Size;
use crate::lights::{Board, Game, Solution};
use crate::pipes::{Placement, Plan};

/// With more cells across, one is too small for a pencil.
const MOST_CELLS_ACROSS: usize = 50;

/// Puzzles to print in black and white, on A4 or Letter. The file loads nothing else.
#[derive(Clone, Debug)]
pub struct Book {
    puzzles: Vec<Puzzle>,
}

/// A puzzle of a [`Book`], and its answer.
#[derive(Clone, Debug)]
pub struct Puzzle {
    kind: Kind,
    difficulty: Option<Message>,
}

#[derive(Clone, Debug)]
enum Kind {
    Lights(Box<LightsPuzzle>),
    Pipes(PipesPuzzle),
}

/// What a book prints of one puzzle.
struct Entry {
    /// The name of its kind.
    game: Message,
    rules: Vec<Message>,
    /// Figures that the rules refer to, with their captions.
    examples: Vec<(Message, Diagram)>,
    /// Short lines of the rules, which are set in columns.
    table: Vec<Message>,
    task: Message,
    question: Diagram,
    answer: Diagram,
    /// What the answer's diagram cannot show.
    answer_note: Option<Message>,
}

/// Refuses a size that does not fit a page, so that a caller can know before making puzzles.
pub fn check_size(size: Size) -> Result<(), Diagnostic> {
    match size.rows().max(size.columns()) {
        ..=MOST_CELLS_ACROSS => Ok(()),
        _ => Err(larger_than_paper()),
    }
}

fn larger_than_paper() -> Diagnostic {
    message!(
        "book-too-large",
        side = MOST_CELLS_ACROSS,
        vertices = MOST_IN_A_NETWORK
    )
    .into()
}

/// The same for a game of any shape.
pub fn check_game(game: &Game) -> Result<(), Diagnostic> {
    lights::geometry(game).map(drop)
}

impl Puzzle {
    /// A board of Lights Out.
    pub fn lights(game: &Game, board: &Board, solution: &Solution) -> Self {
        let (game, board, solution) = (game.clone(), board.clone(), solution.clone());
        Self::of(Kind::Lights(Box::new(LightsPuzzle {
            game,
            board,
            solution,
        })))
    }

    /// A plan, and the fewest blocks that repair it or those that fill it.
    pub fn pipes(plan: &Plan, blocks: &[Placement]) -> Self {
        let (plan, blocks) = (plan.clone(), blocks.into());
        Self::of(Kind::Pipes(PipesPuzzle { plan, blocks }))
    }

    /// Prints how hard it is.
    #[must_use]
    pub fn with_difficulty(self, difficulty: Message) -> Self {
        Self {
            difficulty: Some(difficulty),
            ..self
        }
    }

    fn of(kind: Kind) -> Self {
        Self {
            kind,
            difficulty: None,
        }
    }

    fn entry(&self, wording: Wording) -> Result<Entry, Diagnostic> {
        match &self.kind {
            Kind::Lights(puzzle) => puzzle.entry(wording),
            Kind::Pipes(puzzle) => puzzle.entry(),
        }
    }
}

impl Book {
    /// The puzzles are numbered from 1. The rules are printed again wherever they change.
    pub fn new(puzzles: Vec<Puzzle>) -> Self {
        Self { puzzles }
    }

    /// The whole book, unless a puzzle does not fit a page.
    pub fn html(&self, wording: Wording) -> Result<String, Diagnostic> {
        let word = |message: &Message| escaped(&wording.word(message));
        let (mut questions, mut answers) = (String::new(), String::new());
        let (mut name, mut last_rules) = (None, String::new());
        for (number, puzzle) in (1..).zip(&self.puzzles) {
            let entry = puzzle.entry(wording)?;
            name.get_or_insert_with(|| word(&entry.game));
            let rules = rules(&entry, word);
            if rules != last_rules {
                questions += &rules;
                last_rules = rules;
            }
            let heading = format!("<b>{number}</b>");
            let task: Vec<_> = puzzle
                .difficulty
                .iter()
                .chain([&entry.task])
                .map(word)
                .collect();
            questions += &entry.question.figure(
                &format!("{heading} <span>{}</span>", task.join(" · ")),
                Room::QUESTION,
            );
            let note = entry.answer_note.as_ref().map(word).unwrap_or_default();
            answers += &entry
                .answer
                .figure(&format!("{heading} <span>{note}</span>"), Room::ANSWER);
        }
        Ok(format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=720\">\n<title>{name}</title>\n<style>\n{style}</style>\n\
             <main>\n{questions}</main>\n<section class=\"answers\">\n<h1>{back}</h1>\n{answers}</section>\n</html>\n",
            language = wording.language(),
            name = name.unwrap_or_default(),
            style = include_str!("book.css"),
            back = word(&message!("book-answers")),
        ))
    }
}

fn rules(entry: &Entry, word: impl Fn(&Message) -> String) -> String {
    let items = |lines: &[Message]| {
        lines
            .iter()
            .map(|line| format!("<li>{}</li>\n", word(line)))
            .collect::<String>()
    };
    let examples = entry
        .examples
        .iter()
        .map(|(caption, diagram)| diagram.figure(&word(caption), Room::EXAMPLE));
    format!(
        "<header>\n<h1>{}</h1>\n<div>\n<ul>\n{}</ul>\n{}</div>\n<ul class=\"table\">\n{}</ul>\n</header>\n",
        word(&entry.game),
        items(&entry.rules),
        examples.collect::<String>(),
        items(&entry.table),
    )
}
