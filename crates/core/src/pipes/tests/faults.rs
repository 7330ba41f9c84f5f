use std::collections::BTreeSet;

use super::plan;
use super::reference::{damaged_plan, flow_length, random_size, whole_plan};
use crate::pipes::sweep::{self, Observer};
use crate::pipes::{Block, Cell, City, FaultKind, Faults, Outcome, Plan, Side, check, solve};
use crate::simd::Cpu;
use crate::{Budget, Position, Random, Size};

fn places(faults: &Faults) -> Vec<(usize, usize, FaultKind)> {
    let place = |position: Position, kind| (position.row + 1, position.column + 1, kind);
    faults
        .listed()
        .iter()
        .map(|fault| place(fault.position(), fault.kind()))
        .collect()
}

fn reasons(rows: &str) -> Vec<(usize, usize, FaultKind)> {
    match solve(&plan(rows), &Budget::default()) {
        Ok(Outcome::Impossible(faults)) => places(&faults),
        other => panic!("{rows} gave {other:?}"),
    }
}

#[test]
fn check_names_every_kind_of_fault_with_its_place() {
    assert_eq!(
        places(&check(&plan("-M-|/14../23.Z"))),
        [
            (1, 1, FaultKind::OffEdge(Side::Left)),
            (1, 2, FaultKind::CityJoinedToSeveral(City::Source, 2)),
            (1, 3, FaultKind::AgainstClosedSide(Side::Right)),
            (1, 4, FaultKind::OffEdge(Side::Up)),
            (1, 4, FaultKind::IntoNothing(Side::Down)),
            (3, 2, FaultKind::Ring),
            (3, 4, FaultKind::CityUnjoined(City::Sink)),
        ]
    );
}

#[test]
fn an_impossible_plan_names_the_places_responsible() {
    use FaultKind::*;
    assert_eq!(reasons("M-.-Z/14.../23..."), [(3, 2, Ring)]);
    assert_eq!(reasons("MZ."), [(1, 1, CityWalledIn(City::Source))]);
    assert_eq!(reasons("M-Z/.-."), [(2, 1, Bypassed), (2, 3, Bypassed)]);
    assert_eq!(
        reasons("1.M/.2Z"),
        [(1, 3, UnpairedEnd), (2, 1, NoBlockFits)]
    );
    assert_eq!(reasons(".1./MZ."), [(1, 3, CutOff), (2, 1, CutOff)]);
    assert_eq!(
        reasons("..../.3MZ"),
        [(1, 1, ForcedRing), (1, 2, ForcedRing), (2, 1, ForcedRing)]
    );
    assert_eq!(
        reasons(".Z.4/2.M."),
        [(1, 2, Conflict), (2, 2, Conflict), (2, 3, Conflict)]
    );
}

#[test]
fn a_plan_is_without_fault_exactly_when_the_flow_takes_in_every_strand() {
    let mut random = Random::new(1);
    let mut complete = 0;
    for _ in 0..2_000 {
        let mut plan = whole_plan(random_size(7, &mut random), &mut random);
        let position = plan.size().position(random.below(plan.cells().len()));
        let _ = plan.set(position, Block::ALL.get(random.below(9)).copied());
        assert_eq!(
            check(&plan).is_empty(),
            flow_length(&plan).is_some(),
            "\n{plan}"
        );
        complete += usize::from(check(&plan).is_empty());
    }
    assert!((200..1_800).contains(&complete));
}

#[derive(Default)]
struct Record {
    ends: Vec<(Position, Side)>,
    rings: usize,
}

impl Observer for Record {
    fn loose_end(&mut self, position: Position, side: Side) -> bool {
        self.ends.push((position, side));
        true
    }

    fn ring(&mut self, _: Position) {
        self.rings += 1;
    }
}

/// Walks a pipe from the opening `start`, crossing off openings, and returns the last one.
fn walk(
    plan: &Plan,
    start: (Position, Side),
    left: &mut BTreeSet<(Position, Side)>,
) -> (Position, Side) {
    let (mut position, mut from) = start;
    loop {
        let to = from.exit(plan.get(position).openings());
        left.remove(&(position, from));
        left.remove(&(position, to));
        match to.neighbour(position, plan.size()) {
            Some(next) if left.contains(&(next, to.opposite())) => {
                (position, from) = (next, to.opposite())
            }
            _ => return (position, to),
        }
    }
}

/// Toggles the borders within a random square of four blocks, which often splits off a ring.
fn reconnect(plan: &mut Plan, random: &mut Random) {
    let (row, column) = (
        random.below(plan.size().rows() - 1),
        random.below(plan.size().columns() - 1),
    );
    let square = [
        (0, 0, Block::DownRight),
        (0, 1, Block::DownLeft),
        (1, 0, Block::UpRight),
        (1, 1, Block::UpLeft),
    ];
    for (down, right, corner) in square {
        let position = Position::new(row + down, column + right);
        let _ = plan.set(
            position,
            Block::from_openings(plan.get(position).openings() ^ corner as u8),
        );
    }
}

#[test]
fn the_sweep_pairs_ends_and_counts_rings_as_walking_does_on_every_processor() {
    let mut random = Random::new(2);
    let mut rings_seen = 0;
    for round in 0..120 {
        let size = Size::new(random.between(2, 8), random.between(2, 400)).unwrap();
        let mut plan = [whole_plan, damaged_plan][round % 2](size, &mut random);
        (0..20).for_each(|_| reconnect(&mut plan, &mut random));
        let sides = size
            .positions()
            .flat_map(|position| Side::ALL.map(|side| (position, side)));
        let openings: BTreeSet<_> = sides
            .filter(|&(at, side)| plan.get(at).opens(side))
            .collect();
        let is_met = |&&(at, side): &&(Position, Side)| {
            (side.neighbour(at, size))
                .is_some_and(|next| openings.contains(&(next, side.opposite())))
        };
        for cpu in Cpu::all() {
            let (mut record, mut left) = (Record::default(), openings.clone());
            let mates = sweep::sweep(&plan, cpu, &mut record);
            assert_eq!(
                record.ends.len(),
                openings.len() - openings.iter().filter(is_met).count()
            );
            assert!(
                record
                    .ends
                    .is_sorted_by_key(|&(at, side)| sweep::order(at, side))
            );
            assert_eq!(plan.strands(), openings.len() as u64 / 2);
            for (end, &mate) in mates
                .iter()
                .enumerate()
                .filter(|&(end, &mate)| end <= mate as usize)
            {
                assert_eq!(
                    walk(&plan, record.ends[end], &mut left),
                    record.ends[mate as usize]
                );
            }
            let rings = std::iter::from_fn(|| Some(walk(&plan, *left.first()?, &mut left))).count();
            assert_eq!(record.rings, rings);
            rings_seen += rings;
        }
    }
    assert!(rings_seen > 100);
}

#[test]
fn a_huge_broken_plan_counts_all_its_faults_and_lists_a_bounded_number() {
    let mut cells = vec![Cell::Block(Block::UpLeft); 200 * 200];
    (cells[0], cells[200 * 200 - 1]) = (Cell::Source, Cell::Sink);
    let faults = check(&Plan::new(Size::new(200, 200).unwrap(), cells).unwrap());
    assert_eq!(faults.listed().len(), Faults::MOST_LISTED);
    // Two openings a block, less the two that join M; then M joined twice and Z not at all.
    assert_eq!(faults.total(), 2 * (200 * 200 - 2) - 2 + 2);
}

#[test]
fn a_plan_refuses_the_wrong_cities_and_blocks_in_full_cells() {
    let refusal = |cells: &[Cell]| Plan::new(Size::new(1, 3).unwrap(), cells.to_vec()).unwrap_err();
    assert_eq!(
        refusal(&[Cell::Source, Cell::Empty, Cell::Empty]).code(),
        "missing-city"
    );
    assert_eq!(refusal(&[Cell::Sink; 3]).code(), "plan-repeated-city");
    assert_eq!(
        refusal(&[Cell::Source, Cell::Sink]).code(),
        "plan-cell-count"
    );
    let erasing = |row| plan("M.Z").set(Position::new(row, 0), None).unwrap_err();
    assert_eq!(
        [erasing(0).code(), erasing(1).code()],
        ["plan-occupied", "cell-outside"]
    );
}
