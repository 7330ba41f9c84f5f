//! What every search shares: what it may spend, its threads, and why it stopped.

mod budget;
mod checkpoint;
mod parallel;
#[cfg(any(test, feature = "testing"))]
pub mod punctuality;
mod stop;

pub use budget::{Budget, Progress};
pub use checkpoint::Checkpoint;
pub use checkpoint::key;
pub use parallel::{Pieces, collect_tasks, for_each_task};
pub use stop::{Searched, Stop};
