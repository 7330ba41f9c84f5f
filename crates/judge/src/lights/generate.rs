//! Whole inputs: which sizes, which kinds of board, how many, and under what names.

use gridmend_core::{Random, Size};

use super::bitmap::Bitmap;
use super::format::{InputFormat, LONGEST_NAME, NamedBoard};
use super::kinds::{Kind, every_board, has_kernel};

/// Among them are those that a careless test for the closing `end` trips over.
const NAMES: [&str; 10] = [
    "board",
    "a",
    "endless",
    "all_off",
    "End",
    "weekend",
    "en",
    "42",
    "O",
    "a_rather_long_name",
];

/// How many sizes with a kernel get edge cases of their own.
const KERNEL_SIZES: usize = 8;
/// A problem whose only size has so few cells is tested on every board.
const FEW_CELLS: u64 = 9;

pub(super) fn edge_cases(format: &InputFormat, random: &mut Random) -> Vec<Vec<NamedBoard>> {
    let sizes = format.sizes.all();
    let mut recipes = recipes(&sizes, random);
    recipes.sort_by_key(|(size, _)| size.cells());
    let mut inputs: Vec<_> = recipes
        .iter()
        .map(|&(size, kind)| vec![kind.board(size, random)])
        .collect();
    if format.most_generated() > 1 {
        // Whatever a solution forgets to reset shows on the second board.
        use Kind::{AllOff, AllPressed, OnePress, Solvable, Unsolvable};
        let kernel = sizes.iter().copied().find(|&size| has_kernel(size));
        let (small, large) = (kernel.unwrap_or(sizes[0]), sizes[sizes.len() / 2]);
        let pairs = [
            [(small, AllOff), (small, AllOff)],
            [(small, OnePress), (large, AllPressed)],
            [(large, AllPressed), (small, OnePress)],
            [(small, Unsolvable), (small, Solvable)],
            [(small, Solvable), (small, Unsolvable)],
        ];
        inputs.extend(pairs.map(|pair| pair.map(|(size, kind)| kind.board(size, random)).to_vec()));
        inputs.push(
            (0..format.most_generated())
                .map(|_| random_board(&sizes, random))
                .collect(),
        );
    }
    if let [only] = sizes[..]
        && only.cells() <= FEW_CELLS
    {
        let every_board = Vec::from_iter(every_board(only));
        inputs.extend(
            every_board
                .chunks(format.most_generated())
                .map(<[_]>::to_vec),
        );
    }
    let inputs = inputs
        .into_iter()
        .map(|boards| with_names(format, boards, 0));
    inputs.chain(long_names(format)).collect()
}

/// One solvable square of each side, unless the size is fixed.
pub(super) fn growing_squares(format: &InputFormat) -> Vec<(usize, Vec<NamedBoard>)> {
    let sizes = format.sizes.all();
    let squares = sizes
        .iter()
        .filter(|size| sizes.len() > 1 && size.rows() == size.columns());
    let case = |&size: &Size| {
        let board = Kind::Solvable.board(size, &mut Random::new(0));
        (size.rows(), with_names(format, vec![board], 0))
    };
    squares.map(case).collect()
}

/// Names that overflow a short buffer, up to the longest there may be.
fn long_names(format: &InputFormat) -> Vec<Vec<NamedBoard>> {
    let (size, mut random) = (format.sizes.all()[0], Random::new(0));
    let lengths = [30, 64, LONGEST_NAME - 1, LONGEST_NAME]
        .into_iter()
        .filter(|_| format.is_named());
    let mut named = |length| NamedBoard {
        name: ('a'..='z').cycle().take(length).collect(),
        lights: Kind::FewPresses.board(size, &mut random),
    };
    lengths
        .flat_map(|length| [vec![named(length)], vec![named(length), named(1)]])
        .collect()
}

fn recipes(sizes: &[Size], random: &mut Random) -> Vec<(Size, Kind)> {
    use Kind::{AllOff, AllOn, AllPressed, AnyLights, OneLight, Solvable, Tie, Unsolvable};
    let mut recipes = Vec::new();
    let mut add = |sizes: &[Size], kinds: &[Kind]| {
        recipes.extend(
            sizes
                .iter()
                .flat_map(|&size| kinds.iter().map(move |&kind| (size, kind))),
        );
    };
    add(&sizes[..1], &[AllOff]);
    add(&sizes[..sizes.len().min(5)], &[AllOn, OneLight]);
    // Without a kernel, the presses that a kind describes are the only solution.
    let plain = sizes
        .iter()
        .filter(|size| size.rows().min(size.columns()) >= 3);
    add(
        plain.copied().find(|&size| !has_kernel(size)).as_slice(),
        &Kind::ALL,
    );
    add(&kernel_sizes(sizes, random), &[Unsolvable, Tie, Solvable]);
    let longest_row = sizes.iter().rfind(|size| size.rows() == 1);
    let longest_column = sizes.iter().rfind(|size| size.columns() == 1);
    add(
        &Vec::from_iter(longest_row.into_iter().chain(longest_column).copied()),
        &[AllOn, AnyLights],
    );
    add(
        &sizes[sizes.len() - 1..],
        &[AllOff, AllOn, AllPressed, AnyLights],
    );
    recipes
}

/// The smallest few, then some at random.
fn kernel_sizes(sizes: &[Size], random: &mut Random) -> Vec<Size> {
    let mut later = sizes.iter().copied();
    let smallest = later.by_ref().filter(|&size| has_kernel(size));
    let mut chosen: Vec<_> = smallest.take(KERNEL_SIZES / 2).collect();
    let mut later: Vec<_> = later.collect();
    random.shuffle(&mut later);
    chosen.extend(
        later
            .into_iter()
            .filter(|&size| has_kernel(size))
            .take(KERNEL_SIZES / 2),
    );
    chosen
}

pub(super) fn random_case(format: &InputFormat, random: &mut Random) -> Vec<NamedBoard> {
    let most = if random.chance(1, 10) {
        format.most_generated()
    } else {
        format.most_generated().min(3)
    };
    let sizes = format.sizes.all();
    let boards = (0..random.between(1, most)).map(|_| random_board(&sizes, random));
    with_names(format, boards.collect(), random.below(NAMES.len()))
}

fn random_board(sizes: &[Size], random: &mut Random) -> Bitmap {
    let kind = match random.below(8) {
        0..=1 => Kind::Solvable,
        2 => Kind::AnyLights,
        3 => Kind::Tie,
        // The first two kinds have only one board for a size, which the edge cases cover.
        4..=6 => Kind::ALL[random.between(2, Kind::ALL.len() - 1)],
        _ => Kind::ALL[random.below(Kind::ALL.len())],
    };
    // A second draw makes sizes with a kernel more common.
    let [first, second] = [(); 2].map(|()| sizes[random.below(sizes.len())]);
    kind.board(if has_kernel(first) { first } else { second }, random)
}

fn with_names(format: &InputFormat, boards: Vec<Bitmap>, first_name: usize) -> Vec<NamedBoard> {
    let names = NAMES.iter().cycle().skip(first_name);
    let named = |(lights, name): (Bitmap, &&str)| NamedBoard {
        name: if format.is_named() { name } else { "" }.to_owned(),
        lights,
    };
    boards.into_iter().zip(names).map(named).collect()
}
