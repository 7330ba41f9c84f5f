//! The properties of an input on which a program's failure might depend.

use gridmend_messages::Message;

/// Words the inputs in which a measure is at least some number.
type AtLeast = fn(usize) -> Message;

#[derive(Default)]
pub(crate) struct Features {
    /// Those that the input has. Of two that split the runs alike, the earlier is named.
    pub(crate) present: Vec<Message>,
    /// The same measures in the same order for every input of a problem.
    pub(crate) measures: Vec<(usize, AtLeast)>,
}

impl Features {
    pub(crate) fn note(&mut self, holds: bool, feature: Message) {
        if holds {
            self.present.push(feature);
        }
    }

    pub(crate) fn measure(&mut self, value: usize, at_least: AtLeast) {
        self.measures.push((value, at_least));
    }
}
