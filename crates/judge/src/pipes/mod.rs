//! What a problem about one missing pipe block needs: promises, cases and shrinking.

mod generate;
mod promises;
mod route;
mod shapes;
mod shrink;
mod walk;

use gridmend_core::Random;
use gridmend_core::picture::{Picture, Terminal};
use gridmend_core::pipes::Plan;

use crate::definition::Puzzle;
use crate::{InputError, Scope};
pub(crate) use promises::{repair, where_written};

/// Plans from which one block was erased.
pub(crate) struct Pipes {
    /// The most rows, and the most columns. At least 8, which the shapes need.
    pub(crate) side: usize,
}

impl Puzzle for Pipes {
    type Case = Plan;

    const STORY: &'static str = r"A gas pipeline is drawn on a grid. The gas starts in the city
\texttt{M} and must reach the city \texttt{Z}. An empty cell is drawn as a dot, and any other cell
holds one of seven blocks:

\begin{itemize}
\item \texttt{|} opens up and down, and \texttt{-} opens left and right;
\item \texttt{+} holds both of these, one passing over the other;
\item \texttt{1} opens down and right, \texttt{2} up and right, \texttt{3} up and left, and
\texttt{4} down and left.
\end{itemize}

The plan was complete: a single flow left \texttt{M}, passed through every block, through each
\texttt{+} in both directions, and ended at \texttt{Z}. Each city was joined to exactly one block,
and cities that touch are not joined to each other. Then one block was erased. Put it back.
";

    const LIBRARY: &'static str = include_str!("library.cpp");

    fn edge_cases(&self, random: &mut Random, scope: Scope) -> Vec<Plan> {
        generate::edge_cases(self.side, random, scope)
    }

    fn random_case(&self, random: &mut Random, scope: Scope) -> Plan {
        generate::random_case(self.side, random, scope)
    }

    fn simpler(&self, plan: &Plan, scope: Scope) -> Vec<Plan> {
        shrink::simpler(plan, self.side, scope)
    }

    fn check_promises(&self, plan: &Plan, scope: Scope) -> Result<(), InputError> {
        promises::check(plan, scope)
    }

    fn picture(&self, plan: &Plan, terminal: Terminal) -> Result<String, InputError> {
        Ok(Picture::repair(plan, &[repair(plan)?]).text(terminal))
    }
}
