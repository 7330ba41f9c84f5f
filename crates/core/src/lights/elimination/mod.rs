//! The solver for any game: a sweep of its equations, then a search of their kernel.

mod greedy;
mod line_totals;
mod model;
mod space;

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

pub(super) use model::switch_system;
use space::Found;
pub(super) use space::Space;

use super::abort::Abort;
use super::answer::Aim;
use super::game::Reach;
use super::layout::Layout;
use super::powers::Powers;
use super::{Answer, Board, Game};
use crate::algebra::{Halt, PrimePower, Span, Sparse, Word, total};
use crate::coset::ties::Ties;
use crate::coset::{self, Cover, Lightest, binary, modular};
use crate::grid::{Grid, Size};
use crate::limits;
use crate::search::{self, Budget, Stop};

/// Up to this nullity, the two-colour search takes moments whatever the kernel's shape.
const QUICK_NULLITY: usize = 24;

/// The search from the lights takes turns with the kernel's, which starts afresh each time. That
/// pays only for a wiring of at most this many bytes.
const MOST_BYTES_FOR_TURNS: u64 = 1 << 16;

/// With more solutions than 2 to this power, any of the shortest will do for [`Aim::Fewest`].
pub(super) const MOST_BITS_FOR_LEAST: usize = 20;

/// A board that can be solved, with the best solution so far.
pub(super) struct Solvable {
    space: Space,
    shortfall: Grid,
    pub(super) best: Lightest<Vec<u8>>,
}

pub(super) fn solve(
    game: &Game,
    board: &Board,
    aim: Aim,
    budget: &Budget,
) -> Result<Answer, Abort> {
    Ok(match sweep(game, board, budget)? {
        Continue(solvable) => solvable.search(game, aim, budget),
        Break(answer) => answer,
    })
}

/// Some solution, or else the final answer: a witness, or that the budget ran out.
pub(super) fn sweep(
    game: &Game,
    board: &Board,
    budget: &Budget,
) -> Result<ControlFlow<Answer, Solvable>, Abort> {
    check_size(game, budget)?;
    let shortfall = game.shortfall(board);
    let swept = Space::new(game, &shortfall, budget);
    let (found, space) = match swept.and_then(|space| Ok((space.answer(budget)?, space))) {
        Ok(found) => found,
        Err(Halt::Stopped(stop)) => return Ok(Break(Answer::stopped(stop))),
        Err(halt) => return Err(Abort::of_halt(halt, budget)),
    };
    // It is kept now, so that counting the solutions needs no second sweep.
    game.prepared(|| Ok::<_, Abort>(QuietCount::of(&space)))?;
    Ok(match found {
        Found::Witness(weights) => {
            let weights = on_bound_lights(weights, game);
            Break(Answer::of_witness(weights, space.nullity()))
        }
        Found::Presses(presses) => {
            let count = total(&presses);
            let best = Lightest::unproven(presses, count, floor(&shortfall, game), Stop::GaveUp);
            Continue(Solvable {
                space,
                shortfall,
                best,
            })
        }
    })
}

impl Solvable {
    pub(super) fn nullity(&self) -> usize {
        self.space.nullity()
    }

    /// Searches the kernel for a better solution, unless any will do.
    pub(super) fn search(self, game: &Game, aim: Aim, budget: &Budget) -> Answer {
        let (mut best, nullity) = (self.best, self.space.nullity());
        if nullity == 0 || best.count == 0 {
            best.stop = None;
        } else if aim != Aim::Any {
            best = improve(best, game, &self.space, &self.shortfall, aim, budget);
        }
        let best = best.map(|presses| Grid::from_values(game.switches(), presses));
        Answer::of_lightest(best, nullity)
    }
}

fn improve(
    mut best: Lightest<Vec<u8>>,
    game: &Game,
    space: &Space,
    shortfall: &Grid,
    aim: Aim,
    budget: &Budget,
) -> Lightest<Vec<u8>> {
    // The quick guess and the search from the lights both take a press to add 1.
    let system = space
        .direct()
        .filter(|_| !game.has_amounts())
        .filter(|_| space.nullity() > QUICK_NULLITY || space.colors.get() > 2);
    if let Some(system) = system.filter(|_| space.nullity() > QUICK_NULLITY)
        && let Some(guess) = greedy::solve(system, shortfall.values(), space.colors, budget)
        && total(&guess) < best.count
    {
        (best.count, best.word) = (total(&guess), guess);
    }
    budget.report(Some(best.count), best.lower_bound);
    let search = |best, budget: &Budget| {
        let of_kernel = |best, budget: &Budget| search_kernel(best, space, game.switches(), budget);
        let takes_turns = |system: &&Sparse| {
            game.rules().wiring().is_some()
                && system.own_bytes() <= MOST_BYTES_FOR_TURNS
                && !(space.colors.get() == 2 && coset::is_narrow(system))
        };
        match system.filter(takes_turns) {
            Some(system) => {
                let cover = Cover::new(system.clone(), space.colors);
                cover.alternate(&shortfall.values(), best, of_kernel, budget)
            }
            None => of_kernel(best, budget),
        }
    };
    let bits = |(ring, power): (PrimePower, u64)| power as f64 * f64::from(ring.prime).log2();
    let is_many = space.kernel_size().map(bits).sum::<f64>() > MOST_BITS_FOR_LEAST as f64;
    match aim == Aim::Fewest && is_many {
        true => best.kept_unless_beaten(search, budget),
        false => search(best, budget),
    }
}

fn search_kernel(
    best: Lightest<Vec<u8>>,
    space: &Space,
    size: Size,
    budget: &Budget,
) -> Lightest<Vec<u8>> {
    let search = || {
        if space.colors.get() > 2 {
            return Ok(modular::lightest(
                best.word.clone(),
                parts(space, size, budget)?,
                best.lower_bound,
                budget,
            ));
        }
        budget.check_memory(binary::kernel_bytes(size.cells(), space.nullity()) + space.bytes())?;
        let kernel = space
            .generators(budget)
            .map(|pattern| Ok(Word::from_values(&pattern?)));
        let kernel: Vec<Word> = kernel.collect::<Result<_, Stop>>()?;
        let layout = Layout {
            size,
            checks: space.direct(),
        };
        let found = binary::lightest(
            Word::from_values(&best.word),
            &kernel,
            &layout,
            best.lower_bound,
            budget,
        );
        Ok(found.map(|word| word.values(best.word.len())))
    };
    search().unwrap_or_else(|stop| Lightest {
        stop: Some(stop),
        ..best
    })
}

/// The independent parts of the kernel, if three copies of it fit, at a byte a switch.
fn parts(space: &Space, size: Size, budget: &Budget) -> Result<Vec<Span>, Stop> {
    let kernel = (space.generator_count() as u64).saturating_mul(size.cells());
    budget.check_memory(kernel.saturating_mul(3).saturating_add(space.bytes()))?;
    let kernel = space.generators(budget).collect::<Result<_, _>>()?;
    Span::new(space.colors, size.cells() as usize, kernel).independent_parts(budget)
}

/// The solutions that are as short as `least`, which is proven.
pub(super) fn ties(
    game: &Game,
    least: Vec<u8>,
    most: usize,
    budget: &Budget,
) -> search::Searched<Ties<Vec<u8>>> {
    let size = game.switches();
    let most = most.min((budget.memory() / 4 / size.cells()).max(1) as usize);
    let listed = match kernel(game, budget) {
        Ok(space) => parts(&space, size, budget).map(|parts| {
            coset::all_as_light(
                &least,
                &parts,
                &Layout {
                    size,
                    checks: space.direct(),
                },
                most,
                budget,
            )
        }),
        Err(_) => budget.check().and(Err(Stop::Memory)),
    };
    let mut answer =
        listed.unwrap_or_else(|stop| search::Searched::new(Ties::new(most), Some(stop)));
    if answer.outcome.least.is_empty() {
        answer.outcome.add(least);
    }
    answer
}

/// The press patterns that change nothing in this game.
pub(super) fn kernel(game: &Game, budget: &Budget) -> Result<Arc<Space>, Abort> {
    game.prepared(|| {
        check_size(game, budget)?;
        let nothing = Grid::filled(game.size(), 0)?;
        Space::new(game, &nothing, budget).map_err(|halt| Abort::of_halt(halt, budget))
    })
}

/// The number of press patterns that change nothing.
struct QuietCount(Powers);

impl QuietCount {
    fn of(space: &Space) -> Self {
        Self(Powers::new(
            space.kernel_size().map(|(ring, power)| (ring.prime, power)),
        ))
    }
}

pub(super) fn quiet_count(game: &Game, budget: &Budget) -> Result<Powers, Abort> {
    let count = game.prepared(|| kernel(game, budget).map(|space| QuietCount::of(&space)))?;
    Ok(count.0.clone())
}

/// Refuses a board that is too large before anything is written out for it.
pub(super) fn check_size(game: &Game, budget: &Budget) -> Result<(), Abort> {
    let cells = game.size().cells();
    limits::CELLS.check(cells)?;
    let needed = match game.reach() {
        Reach::Local(stencil) => {
            Sparse::bytes(cells, cells, cells * stencil.offsets().len() as u64)
        }
        _ => cells * 12,
    };
    Abort::check_memory(needed, budget)
}

/// A hole or a free light has an empty equation, so its weight is arbitrary.
fn on_bound_lights(mut weights: Vec<u8>, game: &Game) -> Grid {
    let cells = game.size().positions().zip(&mut weights);
    cells
        .filter(|&(at, _)| !game.is_bound(at))
        .for_each(|(_, weight)| *weight = 0);
    Grid::from_values(game.size(), weights)
}

/// A lower bound: a press adds only so much to all the lights together.
fn floor(shortfall: &Grid, game: &Game) -> u64 {
    let most = match game.reach() {
        Reach::Local(stencil) => stencil.offsets().len(),
        Reach::Lines => game.size().rows() + game.size().columns() - 1,
        Reach::Wired(wires) => {
            let added = |wires: &[(u32, u8)]| wires.iter().map(|wire| usize::from(wire.1)).sum();
            wires.lists().map(added).max().unwrap_or(0)
        }
    };
    shortfall.sum().div_ceil(most.max(1) as u64)
}
