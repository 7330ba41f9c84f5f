//! Many short stacks of numbers that share one allocation.

const END: u32 = u32::MAX;

pub(super) struct Lists {
    heads: Vec<u32>,
    /// Each item, and the entry below it.
    entries: Vec<(u32, u32)>,
    /// The first of the entries that are free again.
    free: u32,
}

impl Lists {
    pub(super) fn new(lists: usize) -> Self {
        Self {
            heads: vec![END; lists],
            entries: Vec::with_capacity(2 * lists),
            free: END,
        }
    }

    pub(super) fn push(&mut self, list: u32, item: u32) {
        if self.free == END {
            self.free = self.entries.len() as u32;
            self.entries.push((0, END));
        }
        let (head, entry) = (&mut self.heads[list as usize], self.free);
        (_, self.free) = std::mem::replace(&mut self.entries[entry as usize], (item, *head));
        *head = entry;
    }

    pub(super) fn pop(&mut self, list: u32) -> Option<u32> {
        let head = &mut self.heads[list as usize];
        let (item, below) = self.entries.get_mut(*head as usize)?;
        (*head, *below, self.free) = (*below, self.free, *head);
        Some(*item)
    }
}
