//! Reading plans.

use std::io::Read;
use std::str::FromStr;

use gridmend_messages::message;

use super::puzz_link;
use crate::format::text::{
    self, Amount, Cause, Encoding, Grids, Lines, Mark, Node, Note, ReadError, Sheet, Stated, Style,
    Titles, make_room, quoted,
};
use crate::limits;
use crate::pipes::{Block, Cell, Plan};
use crate::simd::{Alphabet, Cpu};

const STYLE: Style = Style {
    amount: Amount::SelfEvident,
    mixes_digits: true,
    keys: &["plan", "grid"],
    ..Style::PLAIN
};

/// A plan, and what came with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The cells.
    pub plan: Plan,
    /// The first line of text above the plan, as it was typed. See [`text::escape`].
    pub title: Option<String>,
    /// What the user should be told about how it was read.
    pub notes: Vec<Note>,
    /// The fewest blocks, as a level file states them.
    pub par: Option<u64>,
}

/// What is known of a plan before it is read.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Every empty cell must take a block. A puzz.link address or a level file can say so itself.
    pub fill: bool,
    /// The encoding of input that has no byte-order mark.
    pub encoding: Option<Encoding>,
}

/// Reads one plan, as text in any layout and encoding that people use.
///
/// The input is streamed and needs no buffering. What has two readings is refused.
///
/// ```
/// let reading = gridmend_core::pipes::read("2 3\nm─┐\n..z\n".as_bytes())?;
/// assert_eq!(reading.plan.to_string(), "M-4\n..Z\n");
/// # Ok::<(), gridmend_core::text::ReadError>(())
/// ```
pub fn read(input: impl Read) -> Result<Reading, ReadError> {
    read_with(input, &ReadOptions::default())
}

/// [`read`], with options.
pub fn read_with(input: impl Read, options: &ReadOptions) -> Result<Reading, ReadError> {
    let mut grids = open(input, options, STYLE)?;
    grids.has_more()?;
    read_next(&mut grids, options, STYLE)
}

/// Reads the plans of a pack or a level file one by one. An error ends the pack.
///
/// ```
/// let pack = "First\nM.Z\n\nhttps://puzz.link/p?pipelink/3/2/m\n";
/// let plans: Vec<_> = gridmend_core::pipes::read_pack(pack.as_bytes(), &Default::default()).collect::<Result<_, _>>()?;
/// assert!(plans[0].title.is_some() && plans[1].plan.is_to_fill());
/// # Ok::<(), gridmend_core::text::ReadError>(())
/// ```
pub fn read_pack<'a, R: Read + 'a>(
    input: R,
    options: &ReadOptions,
) -> impl Iterator<Item = Result<Reading, ReadError>> + use<'a, R> {
    let style = Style {
        amount: Amount::Pack,
        ..STYLE
    };
    let (options, mut cells) = (*options, 0);
    let mut rest = Some(open(input, &options, style));
    std::iter::from_fn(move || {
        let next = rest.take()?.and_then(|mut grids| {
            if !grids.has_more()? {
                return Ok(None);
            }
            let line = grids.line();
            let mut reading = read_next(&mut grids, &options, style)?;
            cells += reading.plan.size().cells();
            limits::CELLS
                .check(cells)
                .map_err(|limit| Cause::from(limit).on_line(line))?;
            // In a pack, a title is expected.
            if let Some(Note::SkippedTitle(..)) = reading.notes.first() {
                reading.notes.remove(0);
            }
            rest = Some(Ok(grids));
            Ok(Some(reading))
        });
        next.transpose()
    })
}

impl FromStr for Plan {
    type Err = ReadError;

    /// Reads a plan, as [`read`] does.
    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes()).map(|reading| reading.plan)
    }
}

fn open<'a>(
    input: impl Read + 'a,
    options: &ReadOptions,
    style: Style,
) -> Result<Grids<'a>, ReadError> {
    let lines = Lines::open_as(input, options.encoding)?.unquoting(true);
    Grids::open(lines, &PlanSheet::new(), style)
}

fn read_next(
    grids: &mut Grids<'_>,
    options: &ReadOptions,
    style: Style,
) -> Result<Reading, ReadError> {
    let (stated, mut sheet) = (grids.stated(), PlanSheet::new());
    let frame = match grids.lines() {
        None => grids.read(&mut sheet, style)?,
        Some(lines) => {
            let titles = Titles::read(lines, &sheet, puzz_link::is_address)?;
            if let Some(plan) = read_address(lines)? {
                let (title, mut notes) = titles.finish();
                notes.extend(text::skip_words_below(lines, "", &sheet, style)?);
                return Ok(Reading {
                    plan,
                    title,
                    notes,
                    par: None,
                });
            }
            text::read_grid(lines, titles, &mut sheet, style)?
        }
    };
    sheet.cells.shrink_to_fit();
    let plan = match fill_rule(&stated)
        .map_err(|cause| frame.start.because(cause))?
        .unwrap_or(options.fill)
    {
        true => Plan::to_fill(frame.size, sheet.cells),
        false => Plan::new(frame.size, sheet.cells),
    };
    let plan = plan.map_err(|error| {
        frame.start.because(match error.code() {
            "missing-city" => Cause::MissingCity(if sheet.cities[0] { 'Z' } else { 'M' }),
            _ => Cause::of(error.message),
        })
    })?;
    Ok(Reading {
        plan,
        title: frame.title,
        notes: frame.notes,
        par: stated.par,
    })
}

/// Takes the next line if it is the address of a puzzle.
fn read_address(lines: &mut Lines<'_>) -> Result<Option<Plan>, ReadError> {
    let Some(line) = lines.next_if(|line| puzz_link::is_address(&line.text))? else {
        return Ok(None);
    };
    let plan = puzz_link::query_of(&line.text)
        .map(puzz_link::parse)
        .transpose();
    plan.map_err(|(part, what)| line.error(line.offset_of(part), Cause::of(what)))
}

/// The one rule that a level file can give for a plan.
fn fill_rule(stated: &Stated) -> Result<Option<bool>, Cause> {
    stated
        .rules()
        .try_fold(None, |_, (name, value)| match value.0 {
            _ if !name.eq_ignore_ascii_case("fill") => Err(Cause::of(message!(
                "plan-rule-unknown",
                rule = quoted(name)
            ))),
            Node::Bool(fill) => Ok(Some(fill)),
            Node::Null => Ok(Some(false)),
            _ => Err(Cause::of(message!(
                "rule-value",
                rule = quoted(name),
                value = quoted(value.shown())
            ))),
        })
}

const fn cell_of(symbol: char) -> Option<Cell> {
    Some(Cell::Block(match symbol {
        '.' => return Some(Cell::Empty),
        'M' | 'm' => return Some(Cell::Source),
        'Z' | 'z' => return Some(Cell::Sink),
        '|' | '│' | '┃' | '║' => Block::Vertical,
        '-' | '─' | '━' | '═' => Block::Horizontal,
        '+' | '┼' | '╋' | '╬' => Block::Cross,
        '1' | 'F' | 'f' | '┌' | '┏' | '╔' | '╭' => Block::DownRight,
        '2' | 'L' | 'l' | '└' | '┗' | '╚' | '╰' => Block::UpRight,
        '3' | 'J' | 'j' | '┘' | '┛' | '╝' | '╯' => Block::UpLeft,
        '4' | '7' | '┐' | '┓' | '╗' | '╮' => Block::DownLeft,
        _ => return None,
    }))
}

/// What the fast path takes, with the judge's marks first. A city needs the slow path's check.
static CLEAN: Alphabet<Cell> = {
    const SYMBOLS: &[u8] = b".|-+1234FLJ7flj";
    let mut entries = [(0, Cell::Empty); SYMBOLS.len()];
    let mut index = 0;
    while index < SYMBOLS.len() {
        entries[index] = (SYMBOLS[index], cell_of(SYMBOLS[index] as char).unwrap());
        index += 1;
    }
    Alphabet::new(&entries)
};

/// A plan that is being read.
struct PlanSheet {
    cells: Vec<Cell>,
    /// Whether each city has been seen.
    cities: [bool; 2],
    cpu: Cpu,
}

impl PlanSheet {
    fn new() -> Self {
        Self {
            cells: Vec::new(),
            cities: [false; 2],
            cpu: Cpu::detect(),
        }
    }
}

impl Sheet for PlanSheet {
    fn knows(&self, mark: Mark) -> bool {
        matches!(mark, Mark::Symbol(symbol) if cell_of(symbol).is_some())
    }

    fn is_whole_puzzle(&self, line: &str) -> bool {
        puzz_link::is_address(line)
    }

    #[inline]
    fn push(&mut self, mark: Mark) -> Result<(), Cause> {
        let cell = match mark {
            Mark::Symbol(symbol) => cell_of(symbol),
            Mark::Number(_) => None,
        };
        let cell = cell.ok_or_else(|| Cause::UnknownBlock(mark.to_string()))?;
        if let Some(city) = cell.city()
            && std::mem::replace(&mut self.cities[city as usize], true)
        {
            return Err(Cause::RepeatedCity(cell.symbol()));
        }
        make_room(&mut self.cells, 1)?;
        self.cells.push(cell);
        Ok(())
    }

    fn push_clean(&mut self, row: &[u8]) -> bool {
        make_room(&mut self.cells, row.len()).is_ok()
            && CLEAN.translate(self.cpu, row, &mut self.cells)
    }
}
