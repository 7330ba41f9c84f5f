//! What a long search has done, so that another run can go on from there.
//!
//! A search is made of independent pieces of work. Each notes its result under a key that names
//! the piece and all that it depends on, so a later run, or another machine, can skip it.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gridmend_messages::{Message, message};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

const MAGIC: &[u8; 24] = b"gridmend checkpoint 1\n\0\0";

/// The notes of a search. Clones share them, so one can be saved while the search goes on.
///
/// Get one from `Game::checkpoint`, and give it to
/// [`Budget::with_checkpoint`](super::Budget::with_checkpoint).
#[derive(Clone, Debug)]
pub struct Checkpoint {
    subject: u64,
    notes: Arc<Mutex<BTreeMap<u64, Vec<u64>>>>,
}

/// The name of a piece of work.
pub fn key(parts: impl Hash) -> u64 {
    let mut hasher = Xxh3Default::new();
    parts.hash(&mut hasher);
    hasher.finish()
}

impl Checkpoint {
    #[doc(hidden)]
    pub fn new(subject: u64) -> Self {
        Self {
            subject,
            notes: Arc::default(),
        }
    }

    /// Takes in what [`to_bytes`](Self::to_bytes) gave. It refuses bytes that are damaged, or that
    /// belong to another game.
    pub fn restore(&self, bytes: &[u8]) -> Result<(), Message> {
        let damaged = || message!("checkpoint-damaged");
        let (body, sum) = bytes.split_last_chunk().ok_or_else(damaged)?;
        let numbers = body
            .strip_prefix(MAGIC)
            .filter(|_| xxh3_64(body) == u64::from_le_bytes(*sum));
        let mut numbers = numbers
            .ok_or_else(damaged)?
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| u64::from_le_bytes(bytes));
        if numbers.next() != Some(self.subject) {
            return Err(message!("checkpoint-of-another-game"));
        }
        while let (Some(key), Some(length)) = (numbers.next(), numbers.next()) {
            self.note(key, numbers.by_ref().take(length as usize).collect());
        }
        Ok(())
    }

    /// The notes so far, with a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = [&MAGIC[..], &self.subject.to_le_bytes()].concat();
        for (key, note) in self.notes().iter() {
            let numbers = [*key, note.len() as u64]
                .into_iter()
                .chain(note.iter().copied());
            bytes.extend(numbers.flat_map(u64::to_le_bytes));
        }
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        bytes
    }

    pub(super) fn note(&self, key: u64, note: Vec<u64>) {
        self.notes().insert(key, note);
    }

    pub(super) fn recall(&self, key: u64) -> Option<Vec<u64>> {
        self.notes().get(&key).cloned()
    }

    fn notes(&self) -> MutexGuard<'_, BTreeMap<u64, Vec<u64>>> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
