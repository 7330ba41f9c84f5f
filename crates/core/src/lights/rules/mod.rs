//! The rules of a game: what a press changes, and what the goal is.

mod graph;
mod pattern;
mod target;
mod wiring;
mod wrap;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use graph::{Graph, Shape};
pub(crate) use pattern::Offset;
pub use pattern::{Drawing, Pattern};
pub use target::Target;
pub use wiring::Wiring;
pub use wrap::Wrap;

use crate::grid::{Grid, Position};

/// All the rules of a game. The default is the plain game.
///
/// The builders accept anything, and [`Game::new`](super::Game::new) refuses what makes no sense.
/// With serde, the rules are the object that a level file holds: lists count from 0, and a rule
/// that is as in the plain game is left out.
///
/// ```
/// use gridmend_core::lights::{Pattern, Rules};
/// let rules = Rules::default().with_pattern(Pattern::King).with_colors(3);
/// assert_eq!(serde_json::to_string(&rules)?, r#"{"colors":3,"pattern":"king"}"#);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(optional_fields, rename = "LightsRules")
)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// The number of values that a light can hold.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<u16>"))]
    colors: Colors,
    /// The lights that a press changes: a name, or a drawing such as `010/111/010`.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pattern: Pattern,
    /// The edges that are joined.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Wrap>"))]
    wrap: Wrap,
    /// Whether a press leaves its own light alone.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    no_self: bool,
    /// For each switch, its lights. Each is a number, or a number and the amount that it gains.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Vec<wiring::Wire>>>"))]
    wiring: Option<Wiring>,
    /// The names of a wiring's switches.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>"))]
    switches: Option<Arc<[String]>>,
    /// The goal. In a board, `null` is a light that may end in any colour.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Target>"))]
    target: Target,
    /// A grid that is 1 for each light that has no switch.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Vec<u8>>>"))]
    locked: Option<Grid>,
    /// The graph whose vertices are the lights.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<graph::Written>"))]
    graph: Option<Graph>,
    /// Whether only a lit light may be pressed.
    #[serde(skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>"))]
    lit_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
struct Colors(u16);

impl Default for Colors {
    fn default() -> Self {
        Self(2)
    }
}

fn is_default<T: Default + PartialEq>(rule: &T) -> bool {
    *rule == T::default()
}

impl Rules {
    /// Joins edges of the board.
    #[must_use]
    pub fn with_wrap(self, wrap: Wrap) -> Self {
        Self { wrap, ..self }
    }

    /// Chooses the lights that a press changes.
    #[must_use]
    pub fn with_pattern(self, pattern: Pattern) -> Self {
        Self { pattern, ..self }
    }

    /// Makes a press leave its own light alone.
    #[must_use]
    pub fn without_self(mut self) -> Self {
        self.no_self = true;
        self
    }

    /// Lets lights hold 0 to `colors - 1`, and a press add modulo `colors`, which is 2 to 256.
    #[must_use]
    pub fn with_colors(mut self, colors: u16) -> Self {
        self.colors = Colors(colors);
        self
    }

    /// Chooses the goal.
    #[must_use]
    pub fn with_target(self, target: Target) -> Self {
        Self { target, ..self }
    }

    /// Lists each switch's lights, in place of a pattern.
    #[must_use]
    pub fn with_wiring(mut self, wiring: Wiring) -> Self {
        self.wiring = Some(wiring);
        self
    }

    /// Names the switches of the wiring, in its order. Answers then call them by these names.
    #[must_use]
    pub fn with_switch_names(mut self, names: Vec<String>) -> Self {
        self.switches = Some(names.into());
        self
    }

    /// Puts the lights on a graph's vertices, in place of a grid. A board is then one row.
    #[must_use]
    pub fn with_graph(mut self, graph: Graph) -> Self {
        self.graph = Some(graph);
        self
    }

    /// Takes away the switch of each light where `locked` is not 0.
    #[must_use]
    pub fn with_locked(mut self, locked: Grid) -> Self {
        self.locked = Some(locked);
        self
    }

    /// Lets only a lit light be pressed, so that the order of presses matters.
    #[must_use]
    pub fn lit_only(mut self) -> Self {
        self.lit_only = true;
        self
    }

    /// The graph, if there is one.
    pub fn graph(&self) -> Option<&Graph> {
        self.graph.as_ref()
    }

    /// The lights that have no switch, if any were named.
    pub fn locked(&self) -> Option<&Grid> {
        self.locked.as_ref()
    }

    /// True after [`lit_only`](Self::lit_only).
    pub fn is_lit_only(&self) -> bool {
        self.lit_only
    }

    /// The edges that are joined.
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// The lights that a press changes, unless there is a wiring or a graph.
    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    /// False after [`without_self`](Self::without_self).
    pub(crate) fn includes_self(&self) -> bool {
        !self.no_self
    }

    /// The number of values that a light can hold.
    pub fn colors(&self) -> u16 {
        self.colors.0
    }

    /// The goal.
    pub fn target(&self) -> &Target {
        &self.target
    }

    /// The wiring, if there is one.
    pub fn wiring(&self) -> Option<&Wiring> {
        self.wiring.as_ref()
    }

    /// The names of the wiring's switches, if they have any.
    pub fn switch_names(&self) -> Option<&[String]> {
        self.switches.as_deref()
    }

    /// Whether this switch was taken away.
    pub(crate) fn is_locked(&self, switch: Position) -> bool {
        self.locked
            .as_ref()
            .is_some_and(|locked| locked.size().contains(switch) && locked.get(switch) != 0)
    }

    /// The same rules with presses in any order, on any light.
    pub(crate) fn in_any_order(mut self) -> Self {
        self.lit_only = false;
        self
    }
}
