//! The problem about one missing pipe block: its promises, cases and shrinking.

mod features;
mod generate;
mod mistakes;
mod promises;
mod route;
mod shapes;
mod shortcut;
mod shrink;
mod walk;

use gridmend_core::picture::Picture;
use gridmend_core::pipes::{self, Block, Cell, City, Plan};
use gridmend_core::{Budget, Random, Size};
use gridmend_messages::{Diagnostic, Message, Wording, message};

use crate::features::Features;
use crate::puzzle::{Caveat, Puzzle, Scope};
use crate::reader::Reader;
use promises::repair;

/// The most rows, and the most columns.
const SIDE: usize = 25;

/// Plans from which one block was erased.
pub(crate) struct Pipes;

impl Puzzle for Pipes {
    type Case = Plan;

    fn story(&self, scope: Scope) -> Vec<Message> {
        let mut story = vec![
            message!("story-pipes"),
            message!("story-blocks"),
            message!("story-complete"),
        ];
        story.extend((scope == Scope::Stated).then(|| message!("story-one-beside")));
        story
    }

    fn read(&self, input: &mut Reader<'_>) -> Result<Plan, Diagnostic> {
        let [rows, columns] = input.numbers([("R".into(), 1..=SIDE), ("C".into(), 1..=SIDE)])?;
        let mut known = vec![Cell::Empty, Cell::Source, Cell::Sink];
        known.extend(Block::ALL.map(Cell::Block));
        let marks: String = known.iter().map(|cell| cell.symbol()).collect();
        let indices = input.grid(rows, columns, &marks)?;
        let cells = Vec::from_iter(indices.into_iter().map(|index| known[index]));
        let size = Size::new(rows, columns)?;
        for (city, mark) in City::BOTH.into_iter().zip([Cell::Source, Cell::Sink]) {
            let places = size.positions().zip(&cells);
            promises::appears_once(
                city,
                places.filter_map(|(at, &cell)| (cell == mark).then_some(at)),
            )?;
        }
        Plan::new(size, cells)
    }

    fn write(&self, plan: &Plan) -> String {
        format!("{} {}\n{plan}", plan.size().rows(), plan.size().columns())
    }

    fn validator(&self, scope: Scope) -> String {
        let (is_wide, rest) = (scope == Scope::Wide, include_str!("validator.cpp"));
        format!("const int SIDE = {SIDE};\nconst bool WIDE = {is_wide};\n\n{rest}")
    }

    fn check_promises(&self, plan: &Plan, scope: Scope) -> Result<(), Diagnostic> {
        promises::check(plan, scope)
    }

    fn answer(&self, plan: &Plan) -> Result<String, Diagnostic> {
        Ok(format!("{}\n", repair(plan)?))
    }

    fn edge_cases(&self, random: &mut Random, scope: Scope) -> Vec<Plan> {
        generate::edge_cases(SIDE, random, scope)
    }

    fn random_case(&self, random: &mut Random, scope: Scope) -> Plan {
        generate::random_case(SIDE, random, scope)
    }

    fn simpler(&self, plan: &Plan, scope: Scope) -> Vec<Plan> {
        shrink::simpler(plan, SIDE, scope)
    }

    fn caveat(&self, plan: &Plan) -> Caveat {
        match promises::check(plan, Scope::Stated).and_then(|()| repair(plan)) {
            Err(_) => Caveat::NeedsWide,
            // The statement's "one block beside each city" may be meant of the repaired plan.
            Ok(gap) if features::is_beside_city(plan, gap.position) => Caveat::Doubtful,
            Ok(_) => Caveat::None,
        }
    }

    fn features(&self, plan: &Plan) -> Features {
        repair(plan).map_or(Features::default(), |right| features::of(plan, right))
    }

    fn mistakes(&self, plan: &Plan, output: &str) -> Vec<Message> {
        let found = repair(plan)
            .ok()
            .and_then(|right| mistakes::of(plan, right, output));
        found.unwrap_or_default()
    }

    fn draw(&self, plan: &Plan, show: &mut dyn FnMut(Picture)) -> Result<usize, Diagnostic> {
        show(Picture::repair(plan, &[repair(plan)?]));
        Ok(1)
    }

    fn explain(&self, plan: &Plan, wording: Wording) -> Result<String, Diagnostic> {
        repair(plan)?;
        let budget = Budget::default();
        let outcome = pipes::solve(plan, &budget)?;
        Ok(plan.explain(&outcome, &[], &budget).text(wording))
    }
}
