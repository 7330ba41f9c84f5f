//! Packing the cells of a board as they are read.

use gridmend_messages::Diagnostic;

use super::marks::{Marks, Meaning, Spelling};
use super::{flip, machine, pbm};
use crate::format::place::Result;
use crate::format::text::sheet::Sheet;
use crate::format::text::source::make_room;
use crate::format::text::words::Mark;
use crate::grid::{BitGrid, Grid, Position, Size};
use crate::lights::Board;
use crate::simd::{Cpu, pack};

/// The bytes of a geometric shape in UTF-8.
const WIDE: usize = 3;

/// A board that is being read.
pub(super) struct BoardSheet<'a> {
    pub(super) marks: Marks<'a>,
    cpu: Cpu,
    /// In the layout of a `BitGrid`. The holes stop at the last word that has one.
    lit: Vec<u64>,
    holes: Vec<u64>,
    /// The bit of the next cell.
    next: usize,
    /// The bits before this one are on, though they were read as off.
    lit_before: usize,
    /// Every cell, if the board has more than two colours and is written in numbers.
    values: Vec<u8>,
    /// The bits of the lights that may end in any colour. They are holes too.
    free: Vec<usize>,
}

impl<'a> BoardSheet<'a> {
    pub(super) fn new(spelling: &'a Spelling) -> Self {
        Self {
            marks: Marks::new(spelling),
            cpu: Cpu::detect(),
            lit: Vec::new(),
            holes: Vec::new(),
            next: 0,
            lit_before: 0,
            values: Vec::new(),
            free: Vec::new(),
        }
    }

    /// The lights that may end in any colour, on a board of this size.
    pub(super) fn free(&self, size: Size) -> Vec<Position> {
        let bits = size.columns().next_multiple_of(64);
        (self
            .free
            .iter()
            .map(|bit| Position::new(bit / bits, bit % bits)))
        .collect()
    }

    pub(super) fn finish(mut self, size: Size) -> Board {
        if self.marks.all_on_after_all() {
            self.lit_before = self.next;
        }
        light_up(&mut self.lit, &self.holes, size, self.lit_before);
        let words = self.lit.len();
        let lights = match self.marks.numeric_colors() {
            Some(_) => {
                // Holes before the first number came before the board was known to be in numbers.
                let missed = size.cells() as usize - self.values.len();
                self.values.splice(..0, std::iter::repeat_n(0, missed));
                Grid::from_values(size, self.values)
            }
            None => Grid::from_bits(BitGrid::from_words(size, self.lit)),
        };
        if self.holes.is_empty() {
            return Board::new(lights);
        }
        self.holes.resize(words, 0);
        Board::with_holes(lights, BitGrid::from_words(size, self.holes))
    }

    /// Adds the words of a row that is all off.
    fn add_row(&mut self, width: usize) -> Result<&mut [u64]> {
        let (start, stride) = (self.lit.len(), width.div_ceil(64));
        make_room(&mut self.lit, stride)?;
        self.lit.resize(start + stride, 0);
        Ok(&mut self.lit[start..])
    }

    fn push_digits(&mut self, row: &[u8], colors: u16) -> bool {
        let digits = row.iter().map(|byte| byte.wrapping_sub(b'0'));
        let clean = u16::from(digits.clone().fold(0, u8::max)) < colors.min(10)
            && make_room(&mut self.values, row.len()).is_ok()
            && self.add_row(row.len()).is_ok();
        if clean {
            self.values.extend(digits);
        }
        clean
    }

    /// The marks for on and off, if those seen so far take three bytes each, as `■` and `○` do.
    fn wide_pair(&self) -> Option<[Option<[u8; WIDE]>; 2]> {
        let encoded = |mark: Option<char>| match mark {
            Some(mark) => mark
                .encode_utf8(&mut [0; 4])
                .as_bytes()
                .try_into()
                .ok()
                .map(Some),
            None => Some(None),
        };
        let (on, off) = self.marks.pair();
        on.or(off)?;
        Some([encoded(on)?, encoded(off)?])
    }

    fn push_wide_pair(&mut self, row: &[u8], pair: [Option<[u8; WIDE]>; 2]) -> bool {
        let number = |[a, b, c]: [u8; WIDE]| u32::from_le_bytes([a, b, c, 0]);
        let [on, off] = pair.map(|mark| mark.map_or(u32::MAX, number));
        let (start, cells) = (self.lit.len(), row.as_chunks::<WIDE>().0);
        let Ok(words) = self.add_row(cells.len()) else {
            return false;
        };
        let mut clean = true;
        for (word, cells) in words.iter_mut().zip(cells.chunks(64)) {
            for (bit, cell) in cells.iter().map(|&cell| number(cell)).enumerate() {
                clean &= (cell == on) | (cell == off);
                *word |= u64::from(cell == on) << bit;
            }
        }
        if !clean {
            self.lit.truncate(start);
        }
        clean
    }

    fn push_pair(&mut self, row: &[u8]) -> bool {
        let (on, off) = self.marks.pair();
        let byte = |mark: Option<char>| mark.filter(char::is_ascii).map(|mark| mark as u8);
        let Some(either) = byte(on).or(byte(off)) else {
            return false;
        };
        let (start, cpu) = (self.lit.len(), self.cpu);
        let Ok(words) = self.add_row(row.len()) else {
            return false;
        };
        let clean = pack(cpu, row, either, byte(off).unwrap_or(either), words);
        if byte(on).is_none() {
            words.fill(0);
        }
        if !clean {
            self.lit.truncate(start);
        }
        clean
    }
}

impl Sheet for BoardSheet<'_> {
    fn knows(&self, mark: Mark) -> bool {
        self.marks.knows(mark)
    }

    fn knows_all(&self, marks: &mut dyn Iterator<Item = Mark>) -> bool {
        self.marks.knows_all(marks)
    }

    fn mark(&self, word: &str) -> Option<Mark> {
        (self.marks.state(word).map(Mark::State)).or_else(|| Mark::of_word(word))
    }

    fn is_other_format(&self, line: &str) -> bool {
        flip::is_id(line) || pbm::is_plain(line) || machine::is_line(line)
    }

    fn not_a_cell(&self, text: &str) -> Diagnostic {
        self.marks.not_a_cell(text)
    }

    fn goes_with(&self, character: char, rows: &str) -> bool {
        self.marks.goes_with(character, rows)
    }

    #[inline]
    fn push(&mut self, mark: Mark) -> Result<()> {
        let (word, bit) = (self.next / 64, self.next % 64);
        if bit == 0 {
            self.add_row(1)?;
        }
        let value = match self.marks.meaning(mark)? {
            Meaning::Light(value) => value,
            meaning @ (Meaning::Hole | Meaning::Any) => {
                self.free
                    .extend((meaning == Meaning::Any).then_some(self.next));
                let more = word + 1 - self.holes.len();
                make_room(&mut self.holes, more)?;
                self.holes.resize(word + 1, 0);
                self.holes[word] |= 1 << bit;
                0
            }
            Meaning::FirstOff => {
                self.lit_before = self.next;
                0
            }
        };
        self.lit[word] |= u64::from(value != 0) << bit;
        if self.marks.numeric_colors().is_some() {
            make_room(&mut self.values, 1)?;
            self.values.push(value);
        }
        self.next += 1;
        Ok(())
    }

    fn end_row(&mut self) {
        self.next = self.lit.len() * 64;
    }

    fn has_one_mark(&self) -> bool {
        matches!(self.marks.pair(), (Some(_), None) | (None, Some('#')))
    }

    fn mark_bytes(&self) -> usize {
        self.wide_pair().map_or(1, |_| WIDE)
    }

    #[inline]
    fn push_clean(&mut self, row: &[u8]) -> bool {
        let clean = match (self.marks.numeric_colors(), self.wide_pair()) {
            (Some(colors), _) => self.marks.has_plain_digits() && self.push_digits(row, colors),
            (None, Some(pair)) => self.push_wide_pair(row, pair),
            (None, None) => self.push_pair(row),
        };
        self.end_row();
        clean
    }
}

/// Switches on every light whose bit comes before `end`.
fn light_up(lit: &mut [u64], holes: &[u64], size: Size, end: usize) {
    let stride = size.columns().div_ceil(64);
    for (index, word) in lit.iter_mut().enumerate().take(end.div_ceil(64)) {
        let count = (size.columns() - index % stride * 64)
            .min(end - index * 64)
            .min(64);
        *word |= u64::MAX >> (64 - count) & !holes.get(index).unwrap_or(&0);
    }
}
