//! The levels that some value yields, and choosing among those of an object's members.

use gridmend_messages::{Diagnostic, Message, all_of, escape, message};

use super::entry::Entry;
use super::keys::ignoring;
use super::likeness::Likeness;
use crate::format::place::{Fault, quoted, refusal};
use crate::format::rules::Stated;

/// No more unused keys are remembered.
const MOST_UNUSED: usize = 100;

/// A rule, and the path to it from the value that is being looked at.
pub(super) struct PlacedRule {
    pub(super) path: String,
    pub(super) rule: Stated,
}

impl PlacedRule {
    /// Refuses it for standing neither beside a board nor around one.
    pub(super) fn refusal(self) -> Fault {
        let (name, path) = (self.rule.name, escape(&self.path));
        let cause = message!("document-stray-rule", path = quoted(&path));
        let value = format!("{name}={path}");
        let apply = message!("hint-key-rule", option = "key", value = value);
        let fault = refusal(cause, apply).hint(ignoring(name));
        (self.rule.value.at, fault)
    }
}

pub(super) fn board_hint(key: &str) -> Message {
    let value = escape(&format!("board={key}"));
    message!("hint-key-board", option = "key", value = value)
}

/// The levels in some value.
#[derive(Default)]
pub(super) struct Found<'a> {
    pub(super) entries: Vec<Entry>,
    pub(super) likeness: Likeness,
    /// Whether they are grids under keys, with no object or list of levels to set them apart.
    pub(super) is_bare: bool,
    /// Why they cannot be read as one level. Alone in the document, they can be read as a pack.
    pub(super) doubt: Option<Fault>,
    pub(super) fault: Option<Fault>,
    /// The first rule in the value, which is astray if these levels are not used.
    pub(super) rule: Option<PlacedRule>,
    pub(super) stray: Option<PlacedRule>,
    pub(super) unused: Vec<&'a str>,
}

impl<'a> Found<'a> {
    pub(super) fn faulty(fault: Fault) -> Self {
        Self {
            likeness: Likeness::Strong,
            fault: Some(fault),
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, mut other: Self) {
        self.entries.append(&mut other.entries);
        self.likeness = self.likeness.max(other.likeness);
        self.doubt = self.doubt.take().or(other.doubt);
        self.fault = self.fault.take().or(other.fault);
        self.rule = self.rule.take().or(other.rule);
        self.stray = self.stray.take().or(other.stray);
        other.unused.into_iter().for_each(|key| self.skip(key));
    }

    /// Takes note of a member whose levels, if it has any, are not used.
    pub(super) fn leave_out(&mut self, key: &'a str, other: Self, is_code: bool) {
        if !is_code || other.likeness == Likeness::Strong {
            self.skip(key);
        }
        let other = other.under(key);
        self.stray = self.stray.take().or(other.stray).or(other.rule);
    }

    pub(super) fn skip(&mut self, key: &'a str) {
        if !key.is_empty() && self.unused.len() < MOST_UNUSED && !self.unused.contains(&key) {
            self.unused.push(key);
        }
    }

    /// The same, with the paths of its rules starting at `key`.
    pub(super) fn under(mut self, key: impl ToString) -> Self {
        for rule in self.rule.iter_mut().chain(&mut self.stray) {
            let path = format!("{}.{}", key.to_string(), rule.path);
            rule.path = path.trim_start_matches('.').into();
        }
        self
    }

    /// Its grids are those of one level, so they cannot be a pack.
    pub(super) fn into_one_level(mut self) -> Self {
        self.fault = self.fault.or(self.doubt.take());
        self
    }

    /// It stands beside other levels.
    pub(super) fn among_others(mut self) -> Self {
        (self.entries.iter_mut()).for_each(|entry| entry.is_in_pack = true);
        self.into_one_level()
    }

    /// Keeps the members that are most clearly grids. Several bare grids are in doubt, unless their
    /// keys number them, or they are statements with no names.
    pub(super) fn best_of(members: Vec<(&'a str, Self)>, is_code: bool) -> Self {
        let best = members.iter().map(|it| it.1.likeness).max();
        let is_best =
            |found: &Self| found.likeness > Likeness::None && Some(found.likeness) == best;
        let (kept, others): (Vec<_>, _) = members.into_iter().partition(|it| is_best(&it.1));
        let (count, bare) = (kept.len(), kept.iter().filter(|it| it.1.is_bare).count());
        let is_numbered = kept.iter().all(|it| it.0.ends_with(char::is_numeric));
        let is_listed = is_code && kept.iter().all(|it| it.0.is_empty());
        let mut all = Self {
            is_bare: bare == count && (count < 2 || !is_numbered),
            doubt: (count > 1 && bare > 0 && !is_numbered && !is_listed).then(|| two_grids(&kept)),
            ..Self::default()
        };
        if bare < count {
            all = all.into_one_level();
        }
        for (key, mut found) in kept {
            if count > 1 {
                found = found.among_others();
                if let [entry] = &mut found.entries[..] {
                    entry.title = (entry.title.take()).or((!key.is_empty()).then(|| key.into()));
                }
            }
            // A stray rule within a level is looked for from that level.
            let stray = found.stray.take();
            all.add(Self {
                stray,
                ..found.under(key)
            });
        }
        for (key, found) in others {
            all.leave_out(key, found, is_code);
        }
        all
    }
}

fn two_grids(members: &[(&str, Found)]) -> Fault {
    let keys = Vec::from_iter(members.iter().map(|it| it.0).filter(|key| !key.is_empty()));
    let listed = all_of(keys.iter().map(quoted), 4);
    let mut doubt = Diagnostic::from(match keys.len() {
        ..2 => message!("document-two-grids"),
        _ => message!("document-grids-under", keys = listed),
    });
    doubt.hints.extend(keys.into_iter().take(2).map(board_hint));
    let second = members[1].1.entries.first();
    (second.map_or(0, |entry| entry.grid.at), doubt)
}
