//! An offline judge for grid puzzle problems, which finds the smallest input on which a program
//! fails, and says why.
//!
//! A [`Problem`] has a statement, an editorial and model solutions. It solves, validates and
//! generates inputs, and [`export`] lays them out for other judging tools. A [`Session`] asks for one
//! run after another, shrinks the first failure and ends in a [`Report`]. None of this starts a
//! process, so it builds for WebAssembly. The feature `run`, which is on by default, adds `Source`,
//! `Program` and `Session::run`, which compile and run a program.
//!
//! ```
//! use gridmend_judge::{Problem, Scope};
//!
//! let problem: Problem = "boj-2931".parse()?;
//! assert_eq!(problem.solve(b"1 5\nM-.-Z\n")?, "1 3 -\n");
//!
//! let input = problem.generate(7, Scope::Stated);
//! problem.validate(input.as_bytes(), Scope::Stated)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cases;
mod diagnosis;
mod editorial;
mod execution;
mod export;
mod features;
mod ladder;
mod lights;
mod pipes;
mod problem;
mod puzzle;
mod reader;
mod report;
mod row;
#[cfg(feature = "run")]
mod run;
mod session;
mod settings;
mod solutions;
mod statement;
#[cfg(all(test, feature = "run"))]
mod tests;
mod topic;
mod verdict;

pub use editorial::Lesson;
pub use execution::{Allowance, Ending, Limits, Run};
pub use export::{PackageFormat, export};
pub use problem::Problem;
pub use puzzle::Scope;
pub use report::{Counterexample, Evidence, Report, Sentence, Summary};
#[cfg(feature = "run")]
pub use run::{Build, Program, Source, Toolchain, Toolchains};
pub use session::{Job, Session, Stage};
pub use settings::Settings;
pub use statement::{Section, Statement};
pub use verdict::Verdict;

/// Why the judge could not do its work. A program's failure is no error, but a [`Verdict`].
pub type Error = gridmend_messages::Diagnostic;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
