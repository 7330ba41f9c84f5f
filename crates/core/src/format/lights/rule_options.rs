//! The rules as options: what a level file, the command and the packages all give.

use gridmend_messages::{Message, message};
use serde::{Deserialize, Serialize};

use crate::format::text::{Data, Node, quoted};
use crate::lights::{Game, Graph, Pattern, Rules, Target, Wrap};

/// Every rule by the name of the command's option. What is `None` is as in the plain game.
///
/// Lists count from 0. Text is read as a file would be.
///
/// ```
/// use gridmend_core::lights::{ReadOptions, RuleOptions};
/// let options: RuleOptions = serde_json::from_str(r#"{"colors": 3, "graph": "ring:4"}"#)?;
/// let game = options.game(&"12 \n 01".into(), &ReadOptions::default());
/// assert_eq!(RuleOptions::from(&game?.game), options);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct RuleOptions {
    /// The number of values that a light can hold.
    #[serde(alias = "colours", skip_serializing_if = "Option::is_none")]
    pub colors: Option<u16>,
    /// A pattern's name, or its drawing as text or rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<Data>,
    /// `rows`, `columns`, `both` or `none`. `true` is `both`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrap: Option<Data>,
    /// Whether a press leaves its own light alone.
    #[serde(
        alias = "no-self",
        alias = "noSelf",
        skip_serializing_if = "Option::is_none"
    )]
    pub no_self: Option<bool>,
    /// For each switch, its lights.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wiring: Option<Data>,
    /// `off`, `on`, `same`, or a board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Data>,
    /// A board whose lit cells mark the lights that have no switch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locked: Option<Data>,
    /// A shape's name, the text of a graph, a list of edges, or `{vertices, edges}` or `{names, edges}`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub graph: Option<Data>,
    /// Whether only a lit light may be pressed.
    #[serde(
        alias = "lit-only",
        alias = "litOnly",
        skip_serializing_if = "Option::is_none"
    )]
    pub lit_only: Option<bool>,
}

const WRAPS: [(&str, Wrap); 4] = [
    ("none", Wrap::None),
    ("rows", Wrap::Rows),
    ("columns", Wrap::Columns),
    ("both", Wrap::Both),
];
const TARGETS: [(&str, Target); 3] = [
    ("off", Target::Off),
    ("on", Target::On),
    ("same", Target::Same),
];

impl RuleOptions {
    /// These options, and those of `lower` where they say nothing.
    #[must_use]
    pub fn or(self, lower: &Self) -> Self {
        let either = |own: Option<Data>, lower: &Option<Data>| own.or_else(|| lower.clone());
        Self {
            colors: self.colors.or(lower.colors),
            pattern: either(self.pattern, &lower.pattern),
            wrap: either(self.wrap, &lower.wrap),
            no_self: self.no_self.or(lower.no_self),
            wiring: either(self.wiring, &lower.wiring),
            target: either(self.target, &lower.target),
            locked: either(self.locked, &lower.locked),
            graph: either(self.graph, &lower.graph),
            lit_only: self.lit_only.or(lower.lit_only),
        }
    }

    /// Sets the rule that a level file names, and tells whether that changed one that was given.
    /// `null` takes a rule away.
    pub(super) fn set(&mut self, name: &str, value: &Data) -> Result<bool, Message> {
        fn replace<T: PartialEq>(slot: &mut Option<T>, value: Option<T>) -> bool {
            let before = std::mem::replace(slot, value);
            before.is_some() && before != *slot
        }
        let value = Some(value).filter(|value| value.0 != Node::Null);
        let wrong = |value: &Data| {
            message!(
                "rule-value",
                rule = quoted(name),
                value = quoted(value.shown())
            )
        };
        let truth = |value: &Data| {
            if let Node::Bool(truth) = value.0 {
                Ok(truth)
            } else {
                Err(wrong(value))
            }
        };
        let colors = |value: &Data| {
            value
                .whole()
                .and_then(|it| it.try_into().ok())
                .ok_or_else(|| wrong(value))
        };
        Ok(match &*name.to_ascii_lowercase().replace(['-', '_'], "") {
            "colors" | "colours" => replace(&mut self.colors, value.map(colors).transpose()?),
            "noself" => replace(&mut self.no_self, value.map(truth).transpose()?),
            "litonly" => replace(&mut self.lit_only, value.map(truth).transpose()?),
            "pattern" => replace(&mut self.pattern, value.cloned()),
            "wrap" => replace(&mut self.wrap, value.cloned()),
            "wiring" => replace(&mut self.wiring, value.cloned()),
            "target" => replace(&mut self.target, value.cloned()),
            "locked" => replace(&mut self.locked, value.cloned()),
            "graph" => replace(&mut self.graph, value.cloned()),
            _ => return Err(message!("rule-unknown", rule = quoted(name))),
        })
    }

    /// The rules that need no reader.
    pub(super) fn simple_rules(&self) -> Result<Rules, Message> {
        let mut rules = Rules::default().with_colors(self.colors.unwrap_or(2));
        if let Some(data) = &self.wrap {
            let wrap = match data.0 {
                Node::Bool(wraps) => Some(if wraps { Wrap::Both } else { Wrap::None }),
                _ => named(&WRAPS, data),
            };
            rules = rules.with_wrap(
                wrap.ok_or_else(|| message!("rule-wrap", value = quoted(data.shown())))?,
            );
        }
        if let Some(data) = &self.pattern {
            let row = |row: &Data| {
                row.text().map_or_else(
                    || row.items().map(|cell| cell.shown()).collect(),
                    String::from,
                )
            };
            let rows = || Vec::from_iter(data.list().iter().map(row)).join("/");
            let pattern = data
                .text()
                .map_or_else(rows, String::from)
                .parse::<Pattern>();
            rules = rules.with_pattern(pattern.map_err(|error| error.message)?);
        }
        if self.no_self == Some(true) {
            rules = rules.without_self();
        }
        if self.lit_only == Some(true) {
            rules = rules.lit_only();
        }
        Ok(rules.with_target(
            self.target
                .as_ref()
                .and_then(|data| named(&TARGETS, data))
                .unwrap_or_default(),
        ))
    }

    /// The target, if it is a board.
    pub(super) fn target_board(&self) -> Option<&Data> {
        self.target
            .as_ref()
            .filter(|data| named(&TARGETS, data).is_none())
    }
}

fn named<T: Clone>(names: &[(&str, T)], data: &Data) -> Option<T> {
    let text = data.text()?.trim();
    names
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(text))
        .map(|(_, value)| value.clone())
}

fn name_of<T: PartialEq>(names: &[(&str, T)], value: &T) -> Option<Data> {
    names
        .iter()
        .skip(1)
        .find(|(_, known)| known == value)
        .map(|&(name, _)| name.into())
}

impl From<&Rules> for RuleOptions {
    /// The options that differ from the plain game, as names and lists.
    fn from(rules: &Rules) -> Self {
        let switches = |wiring: &crate::lights::Wiring| {
            (0..wiring.switch_count())
                .map(|it| Data::from_iter(wiring.amounts_of(it).iter().map(|wire| wire.0)))
                .collect()
        };
        Self {
            colors: Some(rules.colors()).filter(|&colors| colors != 2),
            pattern: (*rules.pattern() != Pattern::Plus)
                .then(|| rules.pattern().to_string().into()),
            wrap: name_of(&WRAPS, &rules.wrap()),
            no_self: (!rules.includes_self()).then_some(true),
            wiring: rules.wiring().map(switches),
            target: match rules.target() {
                Target::Board(board) => Some(board.into()),
                target => name_of(&TARGETS, target),
            },
            locked: rules.locked().map(Data::from),
            graph: rules.graph().map(Data::from),
            lit_only: rules.is_lit_only().then_some(true),
        }
    }
}

impl From<&Game> for RuleOptions {
    fn from(game: &Game) -> Self {
        game.rules().into()
    }
}

impl From<&Graph> for Data {
    /// The name of its shape, or else its vertices and edges.
    fn from(graph: &Graph) -> Self {
        let vertices = match (graph.shape(), graph.names()) {
            (Some(shape), _) => return shape.to_string().into(),
            (_, Some(names)) => ("names", names.iter().map(|name| &**name).collect()),
            (_, None) => ("vertices", graph.vertex_count().into()),
        };
        let edges = graph
            .edges()
            .map(|(one, other)| Self::from_iter([one, other]));
        Self::object([vertices, ("edges", edges.collect())])
    }
}
