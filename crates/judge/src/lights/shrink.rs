//! Simpler inputs: fewer boards, then smaller ones, then fewer presses, then fewer lights, then
//! shorter names. Presses come before lights because they are what a person traces by hand.

use std::iter::successors;

use gridmend_core::{Position, Random, Size};

use super::bitmap::Bitmap;
use super::format::NamedBoard;
use super::kinds::{Kind, every_board, has_kernel, scattered};

/// Up to this many cells, every board is tried.
const TINY: u64 = 4;
/// Up to this many cells, every pair of lights and of presses is tried.
const SMALL: u64 = 25;
/// How many random boards of two, three and four lights or presses are tried.
const SAMPLE: usize = 50;
/// How many of the smallest sizes are tried afresh: enough for every square up to 18.
const SIZES: usize = 17;
/// How many more are tried because they have a kernel.
const KERNEL_SIZES: usize = 6;

pub(super) fn simpler(sizes: &[Size], named_boards: &[NamedBoard]) -> Vec<Vec<NamedBoard>> {
    if named_boards.is_empty() {
        return Vec::new();
    }
    let mut inputs: Vec<_> = without_chunks(named_boards)
        .filter(|rest| !rest.is_empty())
        .collect();
    inputs.extend(named_boards.iter().map(|named| vec![named.clone()]));
    // When only the number of boards matters, this gets to the end in one step.
    inputs.push(vec![
        simplest(sizes[0], &named_boards[0]);
        named_boards.len()
    ]);
    for index in 0..named_boards.len() {
        inputs.push(replacing(
            named_boards,
            index,
            simplest(sizes[0], &named_boards[index]),
        ));
    }
    let limit = weight(named_boards);
    inputs.retain(|input| input.len() < named_boards.len() || weight(input) < limit);
    let mut change_boards = |change: &dyn Fn(&Bitmap) -> Vec<Bitmap>| {
        for (index, named) in named_boards.iter().enumerate() {
            let mut boards = change(&named.lights);
            let limit = board_weight(&named.lights);
            boards.retain(|board| board_weight(board) < limit);
            inputs.extend(boards.into_iter().map(|lights| {
                let name = named.name.clone();
                replacing(named_boards, index, NamedBoard { name, lights })
            }));
        }
    };
    change_boards(&|board| parts_of(board, sizes));
    if named_boards.len() <= 3 {
        change_boards(&|board| strangers_to(board, sizes));
    }
    for (index, NamedBoard { name, lights }) in named_boards.iter().enumerate() {
        let starts = name.char_indices().skip(1).map(|(end, _)| &name[..end]);
        let shorter = ["a"]
            .into_iter()
            .chain(starts)
            .filter(|&other| other.len() < name.len() && other != "end");
        inputs.extend(shorter.map(|name| {
            replacing(
                named_boards,
                index,
                NamedBoard {
                    name: name.into(),
                    lights: lights.clone(),
                },
            )
        }));
    }
    inputs
}

/// Cells, presses, lights and letters, of all the boards together.
fn weight(named_boards: &[NamedBoard]) -> [usize; 4] {
    named_boards.iter().fold([0; 4], |sum, named| {
        let [cells, presses, lit] = board_weight(&named.lights);
        [
            sum[0] + cells,
            sum[1] + presses,
            sum[2] + lit,
            sum[3] + named.name.len(),
        ]
    })
}

/// A board that cannot be solved counts as more presses than any that can.
fn board_weight(board: &Bitmap) -> [usize; 3] {
    let cells = board.size().cells() as usize;
    let presses = board
        .fewest_presses()
        .map_or(cells + 1, |presses| presses.count());
    [cells, presses, board.count()]
}

fn simplest(size: Size, like: &NamedBoard) -> NamedBoard {
    NamedBoard {
        name: if like.name.is_empty() { "" } else { "a" }.to_owned(),
        lights: Bitmap::with_cells(size, []),
    }
}

fn replacing(named_boards: &[NamedBoard], index: usize, named: NamedBoard) -> Vec<NamedBoard> {
    [&named_boards[..index], &[named], &named_boards[index + 1..]].concat()
}

/// The items without all of them, without each half, each quarter, and so on down to each one.
pub(crate) fn without_chunks<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let lengths = successors(Some(items.len().max(1)), |&length| {
        (length > 1).then(|| length.div_ceil(2))
    });
    lengths.flat_map(move |length| {
        let starts = (0..items.len()).step_by(length);
        starts
            .map(move |start| [&items[..start], &items[items.len().min(start + length)..]].concat())
    })
}

/// The board cropped, or with lights taken away. The same is done to its solution, since that
/// keeps it solvable and keeps the shape of its presses.
fn parts_of(board: &Bitmap, sizes: &[Size]) -> Vec<Bitmap> {
    let size = board.size();
    let presses = board.fewest_presses();
    let mut parts = Vec::new();
    for smaller in crop_sizes(size, sizes) {
        parts.extend(crops(board, smaller));
        parts.extend(
            presses
                .iter()
                .flat_map(|presses| crops(presses, smaller))
                .map(|crop| crop.pressed()),
        );
    }
    let thinned = |bitmap: &Bitmap| {
        Vec::from_iter(without_chunks(&bitmap.cells()).map(|rest| Bitmap::with_cells(size, rest)))
    };
    let mut darker = thinned(board);
    darker.extend(
        presses
            .iter()
            .flat_map(thinned)
            .map(|fewer| fewer.pressed()),
    );
    darker.extend(
        size.positions()
            .map(|cell| board ^ &Bitmap::with_cells(size, [cell]).pressed()),
    );
    darker.sort_by_cached_key(board_weight);
    parts.extend(darker);
    parts
}

/// Each side kept, halved or one less, as far as the problem admits that.
fn crop_sizes(size: Size, sizes: &[Size]) -> impl Iterator<Item = Size> {
    let near = |old: usize, new: usize| [old, old / 2, old - 1].contains(&new);
    sizes.iter().copied().filter(move |&other| {
        other != size && near(size.rows(), other.rows()) && near(size.columns(), other.columns())
    })
}

/// The four corners of `bitmap`.
fn crops(bitmap: &Bitmap, size: Size) -> impl Iterator<Item = Bitmap> {
    let (rows, columns) = (
        bitmap.size().rows() - size.rows(),
        bitmap.size().columns() - size.columns(),
    );
    let corners = [(0, 0), (0, columns), (rows, 0), (rows, columns)].into_iter();
    corners.map(move |(top, left)| Bitmap::from_rows(size, |row| bitmap.row(top + row) >> left))
}

/// Simple boards that owe nothing to this one. They get the shrinker out of a board of which no
/// part fails, although a quite different and smaller one does.
fn strangers_to(board: &Bitmap, sizes: &[Size]) -> Vec<Bitmap> {
    let size = board.size();
    let smaller = sizes
        .iter()
        .copied()
        .take_while(|other| other.cells() < size.cells());
    let with_kernel = smaller
        .clone()
        .skip(SIZES)
        .filter(|&other| has_kernel(other));
    let mut strangers: Vec<_> = smaller
        .take(SIZES)
        .chain(with_kernel.take(KERNEL_SIZES))
        .flat_map(samples)
        .collect();
    strangers.extend(sparse(size));
    strangers
}

/// Boards of a few lights or a few presses, the simplest first.
fn sparse(size: Size) -> Vec<Bitmap> {
    let cells: Vec<Position> = size.positions().collect();
    let mut boards: Vec<_> = cells
        .iter()
        .map(|&cell| Bitmap::with_cells(size, [cell]))
        .collect();
    if size.cells() <= SMALL {
        for (index, &first) in cells.iter().enumerate() {
            boards.extend(
                cells[..index]
                    .iter()
                    .map(|&second| Bitmap::with_cells(size, [first, second])),
            );
        }
    }
    let mut random = Random::new(0);
    for count in 2..=4 {
        boards.extend((0..SAMPLE).map(|_| scattered(size, count, &mut random)));
    }
    boards.extend(Vec::from_iter(boards.iter().map(Bitmap::pressed)));
    boards.sort_by_cached_key(board_weight);
    boards
}

fn samples(size: Size) -> Vec<Bitmap> {
    let mut boards: Vec<_> = if size.cells() <= TINY {
        every_board(size).collect()
    } else {
        let mut random = Random::new(0);
        Kind::ALL.map(|kind| kind.board(size, &mut random)).to_vec()
    };
    boards.sort_by_cached_key(board_weight);
    boards
}
