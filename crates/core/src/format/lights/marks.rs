//! Working out, cell by cell, which marks a board is written in.

use std::sync::Arc;

use gridmend_messages::{Diagnostic, Value, any_of, message};

use crate::format::place::{Result, quoted, refusal};
use crate::format::text::words::{HOLE, Mark};

/// The mark, in a target, of a light that may end in any colour.
pub(super) const ANY: char = '?';

/// The known pairs, as on and off, with letters in upper case.
const PAIRS: [(char, char); 9] = [
    ('O', '#'),
    ('1', '0'),
    ('O', '.'),
    ('#', '.'),
    ('*', '.'),
    ('X', '.'),
    ('X', '-'),
    ('■', '□'),
    ('●', '○'),
];

/// Emoji, of which any coloured one is on beside any plain one. Black beside white could be either.
const COLORED: &str = "🟥🟧🟨🟩🟦🟪🟫🔴🟠🟡🟢🔵🟣🟤💡";
const PLAIN: &str = "⬛⚫◼◾⬜⚪◻◽";

fn pairs() -> impl Iterator<Item = (char, char)> {
    let emoji = COLORED
        .chars()
        .flat_map(|on| PLAIN.chars().map(move |off| (on, off)));
    PAIRS.into_iter().chain(emoji)
}

/// From here on, a number is more likely several cells without separators than a colour.
const JOINED_CELLS: i64 = 1000;

/// What a board says about `#`, the one mark that is on in one pair and off in another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Hash {
    #[default]
    Untold,
    /// It is the board's only mark.
    Alone,
    On,
    Off,
}

/// What a cell turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Light(u8),
    Hole,
    /// Any colour, in a target.
    Any,
    /// Off, in a mark which shows that every light before it is on.
    FirstOff,
}

/// What is known of a board's marks before it is read.
#[derive(Clone, Debug, Default)]
pub(super) struct Spelling {
    pub(super) colors: u16,
    /// The marks that are named as lit.
    pub(super) on: Arc<[char]>,
    /// The names of the colours.
    pub(super) states: Arc<[String]>,
    /// Whether a grid that starts with a digit is in numbers, whatever marks are named.
    pub(super) prefers_numbers: bool,
    pub(super) is_target: bool,
}

/// The marks that a board has used so far.
#[derive(Debug)]
pub(super) struct Marks<'a> {
    spelling: &'a Spelling,
    /// The marks that are named as lit, unless the grid has turned out to be in numbers.
    named: &'a [char],
    /// The latest spelling of off and of on.
    off: Option<char>,
    on: Option<char>,
    /// Whether the board has more than two colours, as numbers.
    numeric: bool,
}

/// Upper case, for the letters that have a single one.
fn fold(letter: char) -> char {
    let mut upper = letter.to_uppercase();
    match (upper.next(), upper.next()) {
        (Some(upper), None) => upper,
        _ => letter,
    }
}

fn is_paired(symbol: char) -> bool {
    let symbol = symbol.to_ascii_uppercase();
    PAIRS.iter().any(|&(on, off)| symbol == on || symbol == off)
        || !symbol.is_ascii() && (COLORED.contains(symbol) || PLAIN.contains(symbol))
}

/// Quotes a character, and names it if it has a look-alike.
fn named(character: char) -> Value {
    let shown = quoted(character);
    match character {
        '0' => message!("read-digit", mark = shown).into(),
        'O' | 'o' | 'l' | 'I' => message!("read-letter", mark = shown).into(),
        '\0'..='\x7f' => shown.into(),
        _ => format!("{shown} (U+{:04X})", u32::from(character)).into(),
    }
}

/// Refuses a mark, which may be a slip or one of the board's own.
fn stray(cause: gridmend_messages::Message) -> Diagnostic {
    refusal(cause, message!("hint-on", option = "on"))
}

impl<'a> Marks<'a> {
    pub(super) fn new(spelling: &'a Spelling) -> Self {
        Self {
            spelling,
            named: &spelling.on,
            off: None,
            on: None,
            numeric: false,
        }
    }

    /// Starts a board that is written in the same pair of marks as an earlier one.
    pub(super) fn resume(&mut self, (on, off): (Option<char>, Option<char>)) {
        (self.on, self.off, self.numeric) = (on, off, on.is_none());
    }

    /// The colour with this name. A program may write it after the name of its type.
    pub(super) fn state(&self, name: &str) -> Option<u8> {
        let states = self.spelling.states.iter();
        let is_member = |state: &String| {
            let mut parts = name.rsplit(['.', ':']);
            parts
                .next()
                .is_some_and(|last| last.to_lowercase() == state.to_lowercase())
                && parts.all(|part| !part.starts_with(|it: char| it.is_ascii_digit()))
        };
        let exact = states.clone().position(|state| state == name);
        exact
            .or_else(|| states.clone().position(is_member))
            .map(|color| color as u8)
    }

    /// The refusal of text that stands where one cell should.
    pub(super) fn not_a_cell(&self, text: &str) -> Diagnostic {
        let cause = message!("read-not-one-cell", text = quoted(text));
        match &*self.spelling.states {
            [] if text
                .chars()
                .all(|it| it.is_alphabetic() && !is_paired(it) || it.is_lowercase()) =>
            {
                refusal(cause, message!("hint-states", option = "states"))
            }
            [] => refusal(cause, message!("hint-one-cell")),
            states => {
                let states = any_of(states.iter().map(quoted));
                message!("read-not-a-state", text = quoted(text), states = states).into()
            }
        }
    }

    /// Whether some board could have this mark, in this spelling.
    pub(super) fn knows(&self, mark: Mark) -> bool {
        let is_color =
            (mark.number()).is_some_and(|it| (0..self.spelling.colors.into()).contains(&it));
        match mark {
            Mark::Symbol(HOLE) | Mark::State(_) | Mark::Null => true,
            Mark::Symbol(ANY) if self.spelling.is_target => true,
            _ if !self.spelling.states.is_empty() => self.state(&mark.to_string()).is_some(),
            Mark::Symbol(symbol) if !self.named.is_empty() => {
                self.is_named(symbol) || is_color && self.spelling.prefers_numbers
            }
            Mark::Symbol(symbol) => is_color || is_paired(symbol),
            Mark::Number(_) => is_color,
        }
    }

    /// Whether a row could have all of these. Beside named marks, any one other is off.
    pub(super) fn knows_all(&self, marks: impl Iterator<Item = Mark>) -> bool {
        let mut unknown = marks.filter(|&mark| !self.knows(mark));
        match unknown.next() {
            None => true,
            Some(Mark::Symbol(off)) if !self.named.is_empty() => unknown
                .all(|other| matches!(other, Mark::Symbol(other) if fold(other) == fold(off))),
            Some(_) => false,
        }
    }

    /// Whether a board with the text `rows`, which lack this character, would be written with it.
    pub(super) fn goes_with(&self, character: char, rows: &str) -> bool {
        let mut seen = rows.chars().filter(|&mark| is_paired(mark)).map(fold);
        let (first, upper) = (seen.next(), fold(character));
        self.knows(Mark::Symbol(character))
            && match first {
                _ if [HOLE, ANY].contains(&character) => true,
                _ if !self.named.is_empty() || !self.spelling.states.is_empty() => true,
                None => !character.is_lowercase(),
                Some('0' | '1') => character.is_ascii_digit(),
                Some(first) => {
                    seen.all(|mark| mark == first)
                        && pairs().any(|pair| pair == (first, upper) || pair == (upper, first))
                }
            }
    }

    fn is_named(&self, symbol: char) -> bool {
        self.named.iter().any(|&on| fold(on) == fold(symbol))
    }

    /// The spellings of on and off that need no further thought, as far as they have been seen.
    pub(super) fn pair(&self) -> (Option<char>, Option<char>) {
        (self.on, self.off)
    }

    /// The number of colours, if the board has shown that it is written in numbers.
    pub(super) fn numeric_colors(&self) -> Option<u16> {
        self.numeric.then_some(self.spelling.colors)
    }

    /// Whether a digit stands for its own value.
    pub(super) fn has_plain_digits(&self) -> bool {
        self.spelling.states.is_empty()
    }

    #[inline]
    pub(super) fn meaning(&mut self, mark: Mark) -> Result<Meaning> {
        if let Mark::Symbol(symbol) = mark {
            // One test for both marks, since a branch on which one it is would be taken at random.
            let distance =
                |seen: Option<char>| seen.map_or(u32::MAX, u32::from) ^ u32::from(symbol);
            let (from_on, from_off) = (distance(self.on), distance(self.off));
            if u64::from(from_on) * u64::from(from_off) == 0 {
                return Ok(Meaning::Light(u8::from(from_on == 0)));
            }
        }
        self.learn(mark)
    }

    fn learn(&mut self, mark: Mark) -> Result<Meaning> {
        let (colors, number) = (self.spelling.colors, mark.number());
        if self.spelling.prefers_numbers && self.on.or(self.off).is_none() && number.is_some() {
            self.named = &[];
        }
        let has_states = !self.spelling.states.is_empty();
        let state = has_states.then(|| self.state(&mark.to_string())).flatten();
        let in_symbols = !self.named.is_empty() || self.on.or(self.off).is_some();
        let color = match (mark, state) {
            (Mark::State(color), _) | (_, Some(color)) => color,
            (Mark::Null, _) => return Ok(Meaning::Hole),
            (Mark::Symbol(HOLE), _) if !self.is_named(HOLE) => return Ok(Meaning::Hole),
            (Mark::Symbol(ANY), _) if self.spelling.is_target => return Ok(Meaning::Any),
            _ if has_states => return Err(self.not_a_cell(&mark.to_string())),
            (Mark::Symbol(symbol), _) if !self.named.is_empty() => return self.learn_named(symbol),
            (Mark::Number(..0), _) => {
                let cause = message!("read-not-one-cell", text = quoted(mark));
                return Err(refusal(cause, message!("hint-states", option = "states")));
            }
            (Mark::Number(value), _)
                if value >= JOINED_CELLS || in_symbols && value < colors.into() =>
            {
                return Err(self.not_a_cell(&value.to_string()));
            }
            _ if number >= Some(colors.into()) => {
                let value = number.unwrap_or(0);
                let cause = message!(
                    "read-no-such-color",
                    value = value,
                    colors = colors,
                    highest = colors - 1
                );
                return Err(refusal(cause, message!("hint-colors", option = "colors")));
            }
            (Mark::Symbol(symbol), _) if self.numeric && number.is_none() => {
                let cause = message!("read-not-a-number", mark = named(symbol));
                return Err(refusal(cause, message!("hint-numbers")));
            }
            (Mark::Symbol(symbol), _) if colors == 2 || in_symbols || number.is_none() => {
                return self.learn_paired(symbol);
            }
            _ => number.unwrap_or(0) as u8,
        };
        self.numeric = true;
        Ok(Meaning::Light(color))
    }

    /// A named letter in its other case is on, unless the board has nothing else for off.
    fn learn_named(&mut self, symbol: char) -> Result<Meaning> {
        let settled_off = self.off.filter(|&off| !self.is_named(off));
        if self.named.contains(&symbol) || self.is_named(symbol) && settled_off.is_some() {
            self.on = Some(symbol);
            return Ok(Meaning::Light(1));
        }
        match self.off {
            Some(off) if fold(off) == fold(symbol) => {}
            Some(_) if settled_off.is_none() && !self.is_named(symbol) => {
                self.off = Some(symbol);
                return Ok(Meaning::FirstOff);
            }
            Some(off) if settled_off.is_some() => {
                let (mark, off) = (named(symbol), named(off));
                return Err(stray(message!(
                    "read-second-off-mark",
                    mark = mark,
                    off = off
                )));
            }
            _ => {}
        }
        self.off = Some(symbol);
        Ok(Meaning::Light(0))
    }

    fn learn_paired(&mut self, symbol: char) -> Result<Meaning> {
        let is = |seen: Option<char>| seen.is_some_and(|seen| seen.eq_ignore_ascii_case(&symbol));
        let upper = symbol.to_ascii_uppercase();
        let on = match (self.on, self.off) {
            (on, off) if is(on) || is(off) => is(on),
            (Some(on), Some(off)) => {
                let [mark, on, off] = [symbol, on, off].map(named);
                return Err(stray(message!(
                    "read-third-mark",
                    mark = mark,
                    on = on,
                    off = off
                )));
            }
            _ if !is_paired(symbol) => {
                return Err(stray(message!("read-unknown-mark", mark = named(symbol))));
            }
            (None, None) => PAIRS.iter().all(|&(_, off)| off != upper) && !PLAIN.contains(upper),
            (None, Some('#')) if symbol == '.' => {
                (self.on, self.off) = (Some('#'), Some('.'));
                return Ok(Meaning::FirstOff);
            }
            (None, Some(off)) if pairs().any(|pair| pair == (upper, off)) => true,
            (Some(on), None) if pairs().any(|pair| pair == (on.to_ascii_uppercase(), upper)) => {
                false
            }
            (Some(other), None) | (None, Some(other)) => {
                let (mark, other) = (named(symbol), named(other));
                return Err(stray(message!(
                    "read-unpaired-marks",
                    mark = mark,
                    other = other
                )));
            }
        };
        *(if on { &mut self.on } else { &mut self.off }) = Some(symbol);
        Ok(Meaning::Light(u8::from(on)))
    }

    /// Whether the board's only mark is a named one in its other case, which was taken for off.
    pub(super) fn all_on_after_all(&self) -> bool {
        self.on.is_none() && self.off.is_some_and(|off| self.is_named(off))
    }

    /// Whether marks were named as lit, and none of them has come.
    pub(super) fn lacks_named(&self) -> bool {
        !self.named.is_empty() && self.on.is_none() && !self.all_on_after_all()
    }

    /// Whether a digit is named as lit, or stands for off beside named marks.
    pub(super) fn has_digit(&self) -> bool {
        !self.named.is_empty() && self.named.iter().chain(&self.off).any(char::is_ascii_digit)
    }

    pub(super) fn hash(&self) -> Hash {
        match (self.on.map(fold), self.off) {
            _ if !self.named.is_empty() => Hash::Untold,
            (None, Some('#')) => Hash::Alone,
            (Some('#') | None, Some('.')) => Hash::On,
            (Some('O'), Some('#') | None) => Hash::Off,
            _ => Hash::Untold,
        }
    }
}
