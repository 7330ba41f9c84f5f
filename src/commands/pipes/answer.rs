//! Answers about pipes, as text and as JSON.

use std::io::{self, Write};

use gridmend_core::Position;
use gridmend_core::pipes::{Faults, Outcome, Placement};

use crate::json::{self, Object};

pub fn write_blocks(blocks: &[Placement], out: &mut dyn Write) -> io::Result<()> {
    blocks.iter().try_for_each(|block| writeln!(out, "{block}"))
}

/// The first `most` faults, a line each, and the number of the others.
pub fn fault_lines(faults: &Faults, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = faults
        .listed()
        .iter()
        .take(most)
        .map(ToString::to_string)
        .collect();
    let rest = faults.total() - lines.len() as u64;
    if rest > 0 {
        lines.push(format!("and {rest} more"));
    }
    lines
}

pub fn add_outcome(outcome: &Outcome, object: &mut Object) -> io::Result<()> {
    match outcome {
        Outcome::Repaired(repair) => {
            object.field("solvable", true)?;
            object.field("count", repair.blocks.len())?;
            object.field("proven", repair.proven)?;
            object.field("lower_bound", repair.lower_bound)?;
            object.field("flow_length", repair.flow_length)?;
            write_blocks_json(&repair.blocks, object.key("blocks")?)
        }
        Outcome::Impossible(faults) => {
            object.field("solvable", false)?;
            add_faults(faults, object)
        }
        Outcome::Stopped { lower_bound } => {
            object.field("solvable", None::<bool>)?;
            object.field("proven", false)?;
            object.field("lower_bound", *lower_bound)
        }
    }
}

pub fn write_blocks_json(blocks: &[Placement], out: &mut dyn Write) -> io::Result<()> {
    json::array(out, blocks, |out, placement| {
        json::object(out, |object| {
            add_place(placement.position, object)?;
            object.field("block", placement.block.to_string())
        })
    })
}

pub fn add_faults(faults: &Faults, object: &mut Object) -> io::Result<()> {
    object.field("fault_count", faults.total())?;
    json::array(object.key("faults")?, faults.listed(), |out, fault| {
        json::object(out, |object| {
            add_place(fault.position(), object)?;
            object.field("kind", fault.kind().name())?;
            object.field("message", fault.kind().to_string())
        })
    })
}

fn add_place(position: Position, object: &mut Object) -> io::Result<()> {
    object.field("row", position.row + 1)?;
    object.field("column", position.column + 1)
}
