//! Turning rules that are still literals into [`Rules`], for one board after another.

use gridmend_messages::{Diagnostic, message};

use super::board::{Habits, Reading};
use super::marks::Spelling;
use super::{graph, matrix, wiring};
use crate::format::document::Sought;
use crate::format::place::{Result, quoted};
use crate::format::reader::{Reader, replaced};
use crate::format::rules::{self, Origin, Stated};
use crate::format::text::sheet::Style;
use crate::format::text::words::plain_marks;
use crate::grid::Size;
use crate::lights::{Board, Graph, Rules, Target};

/// A board that goes with another, such as its target.
pub(super) const BESIDE: Sought = Sought {
    key: "board",
    needs_key: false,
    rules: &[],
};

/// The caller's rules and those of some levels, as far as they can be read without a board.
pub(super) struct Setup {
    reader: Reader,
    /// The levels' own rules.
    pub(super) own: Vec<Stated>,
    base: Rules,
    pub(super) spelling: Spelling,
    pub(super) style: Style,
    /// The whole rules for the latest board, with its size and its number of lights.
    latest: Option<((Size, u64), Rules)>,
    /// What has been noted since the latest board.
    pub(super) notes: Vec<Diagnostic>,
}

/// Says which rule a fault or a note is about.
fn in_rule(rule: &Stated, mut subject: Diagnostic) -> Diagnostic {
    if rule.origin == Origin::Caller {
        return subject.in_option(rule.name);
    }
    subject.message = message!(
        "rule-fault",
        rule = quoted(rule.name),
        what = subject.message
    );
    subject.place = None;
    subject
}

impl Reader {
    pub(super) fn spelling(&self, colors: u16) -> Spelling {
        Spelling {
            colors,
            on: plain_marks(self.options.on.as_deref().unwrap_or_default()).collect(),
            states: self.options.states.as_slice().into(),
            ..Spelling::default()
        }
    }

    /// The style of a board under these rules.
    pub(super) fn style(&self, rules: &Rules) -> Style {
        Style {
            size: rules.graph().map(Graph::size).or(self.options.size),
            is_free: rules.graph().is_some(),
            header: self.options.header,
            ..Style::default()
        }
    }
}

impl Setup {
    /// `graph` takes the place of that rule.
    pub(super) fn new(reader: &Reader, own: Vec<Stated>, graph: Option<Graph>) -> Result<Self> {
        let find = |name| rules::find(name, [&own, &reader.rules]);
        let is_set = |name| find(name).map_or(Ok(false), |rule| rule.read(rules::truth));
        let mut notes = replaced(&own, &reader.rules);
        let colors = find("colors").map(|rule| rule.read(rules::colors));
        let colors = match (reader.options.states.len() as u16, colors.transpose()?) {
            (0, colors) => colors.unwrap_or(2),
            (states, Some(colors)) if colors != states => {
                return Err(message!("states-and-colors", states = states, colors = colors).into());
            }
            (states, _) => states,
        };
        let wrap = find("wrap").map(|rule| rule.read(rules::wrap));
        let target = find("target").and_then(|rule| rules::named_target(&rule.value));
        let mut base = (Rules::default().with_colors(colors))
            .with_wrap(wrap.transpose()?.unwrap_or_default())
            .with_target(target.unwrap_or_default());
        if let Some(rule) = find("pattern") {
            base = base.with_pattern(rules::pattern(&rule.value).map_err(|it| in_rule(rule, it))?);
        }
        if is_set("no_self")? {
            base = base.without_self();
        }
        if is_set("lit_only")? {
            base = base.lit_only();
        }
        if let Some(rule) = find("switches") {
            base = base.with_switch_names(rule.read(rules::names)?);
        }
        match (graph, find("graph"), is_set("directed")?) {
            (Some(_), _, true) => return Err(message!("graph-has-no-directions").into()),
            (Some(graph), ..) => base = base.with_graph(graph),
            (None, Some(rule), is_directed) => {
                let (graph, more) =
                    graph::read(reader, rule, is_directed).map_err(|it| in_rule(rule, it))?;
                notes.extend(more.into_iter().map(|note| in_rule(rule, note)));
                base = base.with_graph(graph);
            }
            (None, None, true) => return Err(message!("rule-directed-alone").into()),
            (None, None, false) => {}
        }
        if find("wiring").is_some() && find("matrix").is_some() {
            return Err(message!("rule-two-wirings").into());
        }
        Ok(Self {
            reader: reader.clone(),
            spelling: reader.spelling(colors),
            style: reader.style(&base),
            own,
            base,
            latest: None,
            notes,
        })
    }

    fn rule(&self, name: &str) -> Option<Stated> {
        rules::find(name, [&self.own, &self.reader.rules]).cloned()
    }

    /// Whether the rows and columns of a board play a part in the game.
    pub(super) fn minds_shape(&self) -> bool {
        !self.style.is_free
            && self
                .rule("wiring")
                .or_else(|| self.rule("matrix"))
                .is_none()
    }

    /// The whole rules for a board. Those of the board before it serve again if the shape is the same.
    pub(super) fn rules_for(&mut self, reading: &mut Reading) -> Result<Rules> {
        let shape = (reading.board.size(), reading.board.light_count());
        let rules = match &self.latest {
            Some((latest, rules)) if *latest == shape => rules.clone(),
            _ => {
                let rules = self.read_rules(reading)?;
                self.latest.insert((shape, rules)).1.clone()
            }
        };
        match reading.wiring.take() {
            Some(_) if rules.wiring().is_some() => Err(message!("rule-two-wirings").into()),
            Some(wiring) => Ok(rules.with_wiring(wiring)),
            None => Ok(rules),
        }
    }

    /// Reads the rules that go beside a board.
    fn read_rules(&mut self, Reading { board, habits, .. }: &Reading) -> Result<Rules> {
        let (mut rules, colors, lights) =
            (self.base.clone(), self.spelling.colors, board.light_count());
        if let Some(rule) = self.target_rule() {
            let goal = self.beside(&rule, Some(board.size()), *habits)?;
            check_holes(&rule, &goal, board).map_err(|fault| in_rule(&rule, fault))?;
            rules = rules.with_target(Target::Board(goal.board));
        }
        if let Some(rule) = self.rule("locked") {
            let locked = self.beside(&rule, Some(board.size()), *habits)?;
            rules = rules.with_locked(locked.board.lights().clone());
        }
        if let Some(rule) = self.rule("wiring") {
            let wired = wiring::read(&self.reader, &rule, colors, lights)
                .map_err(|it| in_rule(&rule, it))?;
            self.note(&rule, wired.notes);
            rules = rules.with_wiring(wired.wiring);
            if let Some(names) = wired.names.filter(|_| rules.switch_names().is_none()) {
                rules = rules.with_switch_names(names);
            }
        }
        if let Some(rule) = self.rule("matrix") {
            let read = matrix::read(&self.reader, &rule.value, colors, Some(lights));
            let (wiring, _, notes) = read.map_err(|fault| in_rule(&rule, fault))?;
            self.note(&rule, notes);
            rules = rules.with_wiring(wiring);
        }
        Ok(rules)
    }

    fn note(&mut self, rule: &Stated, notes: Vec<Diagnostic>) {
        (self.notes).extend(notes.into_iter().map(|note| in_rule(rule, note)));
    }

    /// The target, if it is a board.
    fn target_rule(&self) -> Option<Stated> {
        self.rule("target")
            .filter(|rule| rules::named_target(&rule.value).is_none())
    }

    /// Reads a target or the locked cells, beside a board of this size and these habits.
    fn beside(&mut self, rule: &Stated, size: Option<Size>, habits: Habits) -> Result<Reading> {
        let mut spelling = self.spelling.clone();
        (spelling.is_target, spelling.prefers_numbers) =
            (rule.name == "target", !habits.has_digit_marks);
        if !spelling.is_target
            || rule.origin == Origin::RulesObject
                && !rule.value.list().iter().any(|it| it.text().is_some())
        {
            spelling.states = [].into();
        }
        if !spelling.is_target {
            spelling.colors = 2;
        }
        let style = Style {
            size: self.style.size.filter(|_| self.style.is_free),
            expected: size,
            ..self.style
        };
        let read = self
            .reader
            .grid_of(&rule.value, BESIDE, &spelling, style, habits);
        let mut reading = read.map_err(|fault| in_rule(rule, fault))?;
        self.note(rule, std::mem::take(&mut reading.notes));
        Ok(reading)
    }

    /// A board that is all on, or else at its goal. A graph, a target or a matrix can give the size.
    pub(super) fn blank(&mut self, size: Option<Size>, all_on: bool) -> Result<Board> {
        let mut size = size.or(self.style.size);
        if let Some(rule) = self.target_rule().filter(|_| !all_on || size.is_none()) {
            let Reading {
                mut board,
                free,
                strip,
                ..
            } = self.beside(&rule, size, Habits::default())?;
            if let Some(Err(doubt)) = strip.filter(|_| size.is_none() && self.minds_shape()) {
                return Err(in_rule(&rule, doubt));
            }
            if *size.get_or_insert(board.size()) == board.size() && !all_on {
                free.into_iter().for_each(|at| board.set_light(at, Some(0)));
                return Ok(board);
            }
        }
        if let Some(rule) = self.rule("matrix").filter(|_| size.is_none()) {
            let read = matrix::read(&self.reader, &rule.value, self.spelling.colors, None);
            size = Some(Size::new(
                1,
                read.map_err(|fault| in_rule(&rule, fault))?.1,
            )?);
        }
        let size = size.ok_or_else(|| message!("rule-size-needed"))?;
        Ok(if all_on {
            Board::all_on(size)?
        } else {
            Board::all_off(size)?
        })
    }
}

/// In the rules a hole of the goal frees its light, but in text only `?` may do so, and `_` may not.
fn check_holes(rule: &Stated, goal: &Reading, board: &Board) -> Result<()> {
    if rule.value.is_list() || !goal.board.has_holes() || goal.board.size() != board.size() {
        return Ok(());
    }
    let mut free = goal.free.iter().peekable();
    let mut holes = board
        .size()
        .positions()
        .filter(|&at| goal.board.light(at).is_none());
    let stray = holes.find(|&at| free.next_if_eq(&&at).is_none() && board.light(at).is_some());
    stray.map_or(Ok(()), |at| {
        Err(message!("read-target-hole", at = at).into())
    })
}
