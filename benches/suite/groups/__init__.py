"""The groups of rows. A trial measures some work and yields its rows; its docstring names it."""

from collections.abc import Callable, Iterator

from ..table import Row
from ..workshop import Workshop
from . import (
    decoders,
    fewest,
    gaps,
    graphs,
    hard,
    judge,
    large,
    making,
    many,
    packages,
    scaling,
    screenshots,
    small,
    variants,
)

Trial = Callable[[Workshop], Iterator[Row]]

GROUPS: dict[str, tuple[str, list[Trial]]] = {
    "small": ("Judge-sized inputs", [small.lights, small.pipes, judge.overhead]),
    "large": ("A hundred million cells and more", [large.lights, large.column, large.pipes]),
    "fewest": ("The fewest presses", [fewest.published, fewest.threads, fewest.squares, fewest.boards]),
    "variants": ("Variants", [variants.cases, variants.flip_games, variants.holes, variants.large_boards]),
    "hard": ("Many solutions", [hard.wired, hard.beyond_proof, hard.whole_lines, hard.open_games]),
    "decoders": ("Sparse games, beside quantum-code decoders", [decoders.pairs, decoders.codes]),
    "many": ("Many boards of one game", [many.arrays, many.cluster, many.each]),
    "graphs": ("Graphs and lit-only play", [graphs.census, graphs.shapes, graphs.lit_only]),
    "gaps": ("Many gaps", [gaps.cases, gaps.large_plans, gaps.sparse_plans, gaps.strays, gaps.open_ground]),
    "making": ("Making puzzles", [making.packs, making.pipelinks]),
    "screenshots": ("Screenshots", [screenshots.phone]),
    "packages": ("The packages and the page", [packages.python, packages.page]),
    "scaling": ("Ten times the input", [scaling.boards, scaling.packs, scaling.pipe_plans]),
}
