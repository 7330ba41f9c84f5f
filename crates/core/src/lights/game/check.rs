//! The rules and the boards that a game refuses.

use std::collections::HashSet;

use gridmend_messages::{Diagnostic, message};

use super::Game;
use super::goal::has_free_lights;
use super::switch::grid_of_switches;
use crate::grid::Position;
use crate::lights::{Board, Graph, Pattern, Rules, Target, Wiring, Wrap};
use crate::limits;

impl Game {
    /// Refuses a board of another shape, or with a colour that the game lacks.
    pub fn check_board(&self, board: &Board) -> Result<(), Diagnostic> {
        if board.size() != self.size() {
            return Err(message!("board-size", board = board.size(), game = self.size()).into());
        } else if board.holes() != self.0.dark.holes() {
            return Err(message!("board-holes").into());
        }
        match first_past(board, self.0.rules.colors()) {
            Some((at, value)) => {
                Err(message!("light-value", at = at, value = value, colors = value + 1).into())
            }
            None => Ok(()),
        }
    }
}

/// Refuses rules that make no sense together, or on the shape of `board`.
pub(super) fn rules(rules: &Rules, board: &Board) -> Result<(), Diagnostic> {
    if !(2..=256).contains(&rules.colors()) {
        return Err(message!("colors-range", colors = rules.colors()).into());
    }
    if !rules.includes_self() && rules.pattern().offsets() == Some(&[(0, 0)]) {
        return Err(message!("nothing-changes").into());
    }
    if let Some(wiring) = rules.wiring() {
        check_wiring(wiring, rules, board)?;
    }
    if let Some(names) = rules.switch_names() {
        check_names(names, rules.wiring())?;
    }
    if let Target::Board(target) = rules.target() {
        check_target(target, rules, board)?;
    }
    if let Some(graph) = rules.graph() {
        check_graph(graph, rules, board)?;
    }
    check_own_switches(rules, board)
}

/// The first of these options that is in use.
fn first_given<const N: usize>(options: [(bool, &str); N]) -> Option<&str> {
    let mut given = options.into_iter().filter(|&(is_given, _)| is_given);
    given.next().map(|(_, option)| option)
}

fn check_wiring(wiring: &Wiring, rules: &Rules, board: &Board) -> Result<(), Diagnostic> {
    if let Some(option) = first_given([
        (rules.wrap() != Wrap::None, "wrap"),
        (*rules.pattern() != Pattern::Plus, "pattern"),
        (!rules.includes_self(), "no-self"),
    ]) {
        return Err(message!("wiring-clash", option = option).into());
    }
    limits::CELLS.check(board.size().cells())?;
    let is_one_a_cell = wiring.switch_count() as u64 == board.size().cells();
    if board.has_holes() && is_one_a_cell && rules.switch_names().is_none() {
        return Err(message!("wiring-counts-holes").into());
    }
    wiring.check(board.light_count())
}

fn check_names(names: &[String], wiring: Option<&Wiring>) -> Result<(), Diagnostic> {
    let switches = wiring.ok_or(message!("names-need-wiring"))?.switch_count();
    if names.len() != switches {
        return Err(message!("name-count", names = names.len(), switches = switches).into());
    }
    let mut seen = HashSet::new();
    match names.iter().find(|&name| !seen.insert(name)) {
        Some(name) => Err(message!("name-twice", name = gridmend_messages::quoted(name)).into()),
        None => Ok(()),
    }
}

fn check_target(target: &Board, rules: &Rules, board: &Board) -> Result<(), Diagnostic> {
    if target.size() != board.size() {
        return Err(message!("target-size", target = target.size(), board = board.size()).into());
    }
    limits::CELLS.check(board.size().cells())?;
    if let Some((at, value)) = first_past(target, rules.colors()) {
        return Err(message!("target-value", at = at, value = value, colors = value + 1).into());
    }
    if !board.has_holes() || target.holes() == board.holes() {
        return Ok(());
    }
    // A picture may show a hole as a light that is off.
    let is_lit_hole = |&at: &Position| board.light(at).is_none() && target.lights().get(at) > 0;
    match board.size().positions().find(is_lit_hole) {
        Some(at) => Err(message!("target-hole", at = at).into()),
        None => Ok(()),
    }
}

fn check_graph(graph: &Graph, rules: &Rules, board: &Board) -> Result<(), Diagnostic> {
    let (vertices, lights) = (graph.vertex_count(), board.size().cells());
    if let Some(option) = first_given([
        (rules.wrap() != Wrap::None, "wrap"),
        (*rules.pattern() != Pattern::Plus, "pattern"),
        (rules.wiring().is_some(), "wiring"),
    ]) {
        Err(message!("graph-clash", option = option).into())
    } else if lights != vertices as u64 {
        Err(message!("graph-board-size", vertices = vertices, lights = lights).into())
    } else if board.size() != graph.size() || board.has_holes() {
        Err(message!("graph-board-rows").into())
    } else {
        Ok(())
    }
}

/// Checks the rules that speak of a light's own switch.
fn check_own_switches(rules: &Rules, board: &Board) -> Result<(), Diagnostic> {
    let size = board.size();
    let options = [
        (rules.locked().is_some(), "locked"),
        (rules.is_lit_only(), "lit-only"),
    ];
    if let Some(option) = first_given(options).filter(|_| grid_of_switches(rules, size) != size) {
        return Err(message!("needs-own-switches", option = option).into());
    }
    if let Some(locked) = rules.locked().filter(|locked| locked.size() != size) {
        return Err(message!("locked-size", locked = locked.size(), board = size).into());
    }
    if rules.is_lit_only() {
        limits::LIT_ONLY_LIGHTS.check(size.cells())?;
        if rules.colors() != 2 {
            return Err(message!("lit-only-colors").into());
        } else if has_free_lights(rules, board) {
            return Err(message!("lit-only-free").into());
        }
    }
    Ok(())
}

/// The first light that holds `colors` or more, and its value.
fn first_past(board: &Board, colors: u16) -> Option<(Position, u16)> {
    let lights = board.lights();
    if lights.is_below(colors) {
        return None;
    }
    let mut values = board
        .size()
        .positions()
        .map(|at| (at, lights.get(at).into()));
    values.find(|&(_, value)| value >= colors)
}
