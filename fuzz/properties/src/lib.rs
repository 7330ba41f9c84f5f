//! What must hold for any input to each parser.
//!
//! Each function panics if a property fails, and tells whether the parser accepted the input.

use std::io::{self, Read};

use gridmend_core::Diagnostic;
use gridmend_core::format::{
    Data, Level, LevelEntry, ReadOptions, Reader, write_board, write_levels, write_rules,
};
use gridmend_core::lights::{Board, Game, Rules, Wiring};
use gridmend_core::picture::{Format, Picture};
use gridmend_core::pipes;
use gridmend_judge::{Problem, Scope};

fn reader(rules: Vec<(&str, Data)>, options: ReadOptions) -> Reader {
    Reader::new(&Data::object(rules), options).expect("the names are known")
}

fn read(input: &[u8]) -> Option<Level> {
    explained(Reader::default().level(input))
}

/// A board reads back as it was written, and is the same when it arrives in drops.
pub fn boards(input: &[u8]) -> bool {
    let mut accepted = false;
    for (colors, on) in [(2, ""), (2, "y#"), (4, ""), (256, "")] {
        let options = ReadOptions {
            on: Some(on.into()),
            ..ReadOptions::default()
        };
        let reader = reader(vec![("colors", colors.into())], options);
        let board = |level: Level| level.board;
        let single = reader.level(input);
        assert_eq!(
            single.clone().map(board),
            reader.level(Drops(input)).map(board)
        );
        for level in reader.levels(input).chain([single]).filter_map(explained) {
            assert_reads_back(&level);
            explained(reader.presses(&Data::file(input.into()), &level, level.board.size()));
            accepted = true;
        }
    }
    accepted
}

/// A plan reads back as it was written, with or without its header.
pub fn plans(input: &[u8]) -> bool {
    let plan = Reader::default().plan(input).map(|level| level.plan);
    assert_eq!(
        plan,
        Reader::default().plan(Drops(input)).map(|level| level.plan)
    );
    let Some(plan) = explained(plan) else {
        return false;
    };
    let mut text = Vec::new();
    pipes::write_plan(&plan, &mut text).expect("memory takes any write");
    let reader = reader(
        vec![("fill", plan.is_to_fill().into())],
        ReadOptions::default(),
    );
    for text in [text, plan.to_string().into()] {
        assert_eq!(
            reader.plan(&text[..]).map(|again| again.plan).as_ref(),
            Ok(&plan)
        );
    }
    true
}

/// Reads the input as a rule, which must then read back as gridmend writes it.
fn rule(name: &str, input: &[u8], colors: i64, size: Option<&str>) -> bool {
    let rules = vec![(name, Data::file(input.into())), ("colors", colors.into())];
    let size = size.map(|size| size.parse().expect("it is a size"));
    let level = explained(reader(rules, ReadOptions::default()).blank(size, true));
    level.inspect(assert_reads_back).is_some()
}

/// A wiring reads back, with its amounts and names.
pub fn wirings(input: &[u8]) -> bool {
    rule("wiring", input, 2, Some("2x2")) | rule("wiring", input, 5, Some("3x4"))
}

/// A matrix reads back as the wiring that it is.
pub fn matrices(input: &[u8]) -> bool {
    rule("matrix", input, 2, None) | rule("matrix", input, 12, Some("1x3"))
}

/// A graph reads back, and so does each graph of a stream.
pub fn graphs(input: &[u8]) -> bool {
    let reader = Reader::default();
    let stream = explained(reader.graph_levels(input, None)).flatten();
    (stream.into_iter().flatten().filter_map(explained)).for_each(|it| assert_reads_back(&it));
    rule("graph", input, 2, None)
}

/// The levels of any file read back.
pub fn levels(input: &[u8]) -> bool {
    let plans = Reader::default().plans(input).filter_map(explained);
    let boards = Reader::default().levels(input).filter_map(explained);
    explained(Reader::default().observed(input));
    plans.count() + boards.inspect(assert_reads_back).count() > 0
}

/// The levels in any source code read back, whichever options say how to take them.
pub fn literals(input: &[u8]) -> bool {
    let sized = ReadOptions {
        size: "2x2".parse().ok(),
        ..ReadOptions::default()
    };
    let all = [
        ReadOptions::default(),
        ReadOptions {
            lit: true,
            ..sized.clone()
        },
        ReadOptions {
            key: [("board".into(), "a.b".into())].into(),
            ..sized.clone()
        },
        ReadOptions {
            states: vec!["off".into(), "1".into(), "x".into()],
            ..sized
        },
    ];
    let levels = all
        .into_iter()
        .flat_map(|options| reader(Vec::new(), options).levels(input));
    levels
        .filter_map(explained)
        .inspect(assert_reads_back)
        .count()
        > 0
}

/// A few bytes can name millions of vertices, which take too long to write out.
const MOST_WRITTEN: u64 = 10_000;

/// A level that makes a game is the same after it has been text, and after it has been a level file.
fn assert_reads_back(Level { board, rules, .. }: &Level) {
    if board.size().cells() > MOST_WRITTEN || Game::for_board(board, rules.clone()).is_err() {
        return;
    }
    let (mut text, mut file) = (Vec::new(), Vec::new());
    let entry = LevelEntry {
        board: Some(board.clone()),
        ..LevelEntry::default()
    };
    (write_rules(rules, &mut text))
        .and_then(|()| write_board(board, rules, &mut text))
        .and_then(|()| write_levels(rules, [entry], &mut file))
        .expect("memory takes any write");
    let spelt = |board: &Board, rules: &Rules| {
        let mut text = Vec::new();
        write_rules(rules, &mut text).expect("memory takes any write");
        (board.clone(), String::from_utf8(text))
    };
    for written in [text, file] {
        let again = Reader::default().level(&written[..]);
        let again = again.map(|level| spelt(&level.board, &level.rules));
        assert_eq!(again, Ok(spelt(board, rules)), "{}", written.escape_ascii());
    }
}

/// A picture, which is the input after either magic number, reads back as gridmend draws it.
pub fn pbm(input: &[u8]) -> bool {
    let levels = [b"P1", b"P4"].map(|magic| read(&[magic, input].concat()));
    let mut accepted = false;
    for Level { board, rules, .. } in levels.into_iter().flatten() {
        if !board.has_holes() && rules == Rules::default() {
            let mut picture = Vec::new();
            let game = Game::for_board(&board, rules).expect("the plain rules fit any board");
            let drawn = Picture::of_board(&game, &board).write(Format::Pbm, &mut picture);
            drawn.expect("two colours fit a PBM");
            assert_eq!(read(&picture).map(|again| again.board), Some(board));
            accepted = true;
        }
    }
    accepted
}

/// A game of Flip reads back from its plain ID.
pub fn flip(input: &[u8]) -> bool {
    let read = |bytes: &[u8]| {
        let level = read(bytes).filter(|level| level.ones_dark)?;
        Some((level.board, level.rules.wiring()?.clone()))
    };
    let Some((board, wiring)) = read(input) else {
        return false;
    };
    assert_eq!(
        read(flip_id(&board, &wiring).as_bytes()),
        Some((board, wiring))
    );
    true
}

fn flip_id(board: &Board, wiring: &Wiring) -> String {
    let hex = |bits: Vec<bool>| -> String {
        let digit = |four: &[bool]| {
            (0..four.len())
                .map(|at| u8::from(four[at]) << (3 - at))
                .sum::<u8>()
        };
        bits.chunks(4)
            .map(|four| format!("{:x}", digit(four)))
            .collect()
    };
    let (size, cells) = (board.size(), wiring.switch_count());
    let changes = |bit| {
        wiring
            .amounts_of(bit / cells)
            .iter()
            .any(|&(light, _)| light == bit % cells)
    };
    let matrix = hex((0..cells * cells).map(changes).collect());
    let grid = hex(size
        .positions()
        .map(|at| board.light(at) == Some(1))
        .collect());
    format!("{}x{}:{matrix},{grid}", size.columns(), size.rows())
}

/// What a judge's validator accepts, its solver solves; and the wide scope holds the stated one.
pub fn judge(input: &[u8]) -> bool {
    let mut accepted = false;
    for problem in Problem::all() {
        let [stated, wide] =
            [Scope::Stated, Scope::Wide].map(|scope| problem.validate(input, scope).is_ok());
        let solved = problem
            .solve(input)
            .inspect_err(|error| assert_harmless(&error.to_string()));
        assert!(wide || !stated, "{}", problem.name());
        assert!(solved.is_ok() || !wide, "{}", problem.name());
        accepted |= solved.is_ok();
    }
    accepted
}

/// Gives the value, or checks that the refusal is short and safe to print.
fn explained<T>(result: Result<T, Diagnostic>) -> Option<T> {
    let checked = result.inspect_err(|error| {
        let message = error.to_string();
        assert!(
            error
                .place
                .iter()
                .all(|place| place.line > 0 && place.column > 0)
        );
        assert!(message.len() < 3000, "{message}");
        assert_harmless(&message);
    });
    checked.ok()
}

fn assert_harmless(message: &str) {
    let controls = |character: char| character.is_control() && character != '\n';
    assert!(!message.contains(controls), "{message:?}");
}

/// Gives its bytes three at a time, as a slow pipe might.
struct Drops<'a>(&'a [u8]);

impl Read for Drops<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(3).read(buffer)
    }
}
