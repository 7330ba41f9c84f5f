use super::*;
use crate::pipes::repair::draft::Aim;
use crate::pipes::repair::groups::Proof;
use crate::pipes::repair::halt::Halt;
use crate::pipes::repair::meter::TURN;
use crate::pipes::repair::widening::widening;
use crate::pipes::{Block, Cell, Outcome, Plan, check, solve};
use crate::{Position, Random, Size};

/// Two cities and some blocks, which fall beside them now and then.
fn scattered(side: usize, blocks: usize, random: &mut Random) -> Plan {
    let mut cells = vec![Cell::Source, Cell::Sink];
    cells.extend((0..blocks).map(|_| Cell::Block(Block::ALL[random.below(7)])));
    cells.resize(side * side, Cell::Empty);
    random.shuffle(&mut cells);
    Plan::new(Size::new(side, side).unwrap(), cells).unwrap()
}

fn fewest_by_cores(pipes: &PipeEnds, budget: &Budget) -> Result<u64, Halt> {
    widening(pipes, &[], budget, |network, _, _| {
        let mut proof = Proof::new(network, Aim::One, budget)?;
        while !proof.advance(TURN)? {}
        Ok(proof.lower_bound())
    })
}

#[test]
fn the_bound_and_the_repair_agree_with_the_cores() {
    let (mut random, budget) = (Random::new(5), Budget::default());
    let (mut tried, mut proven, mut woven) = (0, 0, 0);
    for round in 0..3_000 {
        let plan = scattered(random.between(3, 11), 1 + round % 3, &mut random);
        let Ok(pipes) = PipeEnds::of(&plan, &budget) else {
            continue;
        };
        let Some(braid) = braid(&pipes, &budget).unwrap() else {
            continue;
        };
        if let Some(blocks) = &braid.repair {
            let whole = plan.with_blocks(blocks).unwrap();
            assert!(check(&whole).is_empty(), "\n{plan}");
            let crossings = blocks.iter().filter(|added| added.block == Block::Cross);
            woven += usize::from(crossings.count() > 1);
        }
        if let Ok(fewest) = fewest_by_cores(&pipes, &budget) {
            assert!(braid.lower_bound <= fewest, "\n{plan}");
            let count = braid.repair.map(|blocks| blocks.len() as u64);
            tried += 1;
            proven += usize::from(count == Some(braid.lower_bound));
        }
    }
    assert!(tried > 500 && proven * 100 > tried * 98, "{proven}/{tried}");
    assert!(woven > 30, "{woven}");
}

#[test]
fn far_strays_are_proven() {
    for (places, stray, fewest) in [
        ([(22, 2), (20, 20), (2, 16)], Block::Vertical, 56),
        ([(4, 14), (14, 14), (20, 20)], Block::Cross, 30),
    ] {
        let size = Size::new(25, 25).unwrap();
        let mut cells = vec![Cell::Empty; 25 * 25];
        let held = [Cell::Source, Cell::Sink, Cell::Block(stray)];
        for ((row, column), cell) in places.into_iter().zip(held) {
            cells[size.index(Position::new(row, column))] = cell;
        }
        let plan = Plan::new(size, cells).unwrap();
        let Ok(Outcome::Repaired(repair)) = solve(&plan, &Budget::default()) else {
            panic!("no repair for\n{plan}");
        };
        assert_eq!((repair.blocks.len(), repair.is_proven()), (fewest, true));
    }
}

#[test]
fn a_lone_stray_on_open_ground_meets_its_bound() {
    let (mut random, budget) = (Random::new(6), Budget::default());
    let plans = Vec::from_iter((0..60).map(|_| scattered(25, 1, &mut random)));
    let all_pipes = plans
        .iter()
        .filter_map(|plan| PipeEnds::of(plan, &budget).ok());
    let braids = Vec::from_iter(all_pipes.filter_map(|pipes| braid(&pipes, &budget).unwrap()));
    assert!(braids.len() > 40);
    for braid in braids {
        assert_eq!(braid.repair.unwrap().len() as u64, braid.lower_bound);
    }
}
