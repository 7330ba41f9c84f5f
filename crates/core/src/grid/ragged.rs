//! Lists of any lengths, in one block of memory.

use std::sync::Arc;

/// Lists that lie end to end. Clones share them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ragged<T: Eq>(Arc<Parts<T>>);

#[derive(Debug, PartialEq, Eq)]
struct Parts<T> {
    /// Where each list starts in `items`, and then where the last one ends.
    starts: Vec<usize>,
    items: Vec<T>,
}

impl<T: Eq> Ragged<T> {
    /// The number of lists.
    pub(crate) fn len(&self) -> usize {
        self.0.starts.len() - 1
    }

    pub(crate) fn list(&self, index: usize) -> &[T] {
        &self.0.items[self.0.starts[index]..self.0.starts[index + 1]]
    }

    pub(crate) fn lists(&self) -> impl ExactSizeIterator<Item = &[T]> {
        (0..self.len()).map(|index| self.list(index))
    }

    /// The items of all the lists.
    pub(crate) fn items(&self) -> &[T] {
        &self.0.items
    }
}

impl<T: Eq, List: IntoIterator<Item = T>> FromIterator<List> for Ragged<T> {
    fn from_iter<Lists: IntoIterator<Item = List>>(lists: Lists) -> Self {
        let (mut starts, mut items) = (vec![0], Vec::new());
        for list in lists {
            items.extend(list);
            starts.push(items.len());
        }
        Self(Arc::new(Parts { starts, items }))
    }
}
