//! What a problem about one missing pipe block needs: promises, cases and shrinking.

mod diagnosis;
mod generate;
mod promises;
mod route;
mod shapes;
mod shrink;
mod walk;

use gridmend_core::picture::Picture;
use gridmend_core::pipes::{self, Plan};
use gridmend_core::{Budget, Random};
use gridmend_messages::{Message, Wording, message};

use crate::definition::Puzzle;
use crate::diagnosis::Traits;
use crate::{InputError, Scope};
use promises::repair;
pub(crate) use promises::where_written;

/// Plans from which one block was erased.
pub(crate) struct Pipes {
    /// The most rows, and the most columns. At least 8, which the shapes need.
    pub(crate) side: usize,
}

impl Puzzle for Pipes {
    type Case = Plan;

    const LIBRARY: &'static str = include_str!("library.cpp");

    fn story(&self, scope: Scope) -> Vec<Message> {
        let mut story = vec![
            message!("story-pipes"),
            message!("story-blocks"),
            message!("story-erased"),
        ];
        story.extend((scope == Scope::Stated).then(|| message!("story-one-beside")));
        story
    }

    fn answer(&self, plan: &Plan) -> Result<String, InputError> {
        Ok(format!("{}\n", repair(plan)?))
    }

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

    /// The statement's "one block beside each city" may be meant of the repaired plan.
    fn is_doubtful(&self, plan: &Plan) -> bool {
        repair(plan).is_ok_and(|gap| diagnosis::is_beside_city(plan, gap.position))
    }

    fn traits(&self, plan: &Plan) -> Result<Traits, InputError> {
        Ok(diagnosis::traits(plan, repair(plan)?))
    }

    fn mistake(&self, plan: &Plan, output: &str) -> Option<Message> {
        diagnosis::mistake(plan, repair(plan).ok()?, output)
    }

    fn draw(
        &self,
        plan: &Plan,
        _most: usize,
        show: &mut dyn FnMut(Picture),
    ) -> Result<usize, InputError> {
        show(Picture::repair(plan, &[repair(plan)?]));
        Ok(1)
    }

    fn explain(&self, plan: &Plan, wording: Wording) -> Result<String, InputError> {
        repair(plan)?;
        let outcome =
            pipes::solve(plan, &Budget::default()).expect("one block repairs this small plan");
        Ok(plan
            .explain(&outcome, &[], &Budget::default())
            .text(wording))
    }
}
