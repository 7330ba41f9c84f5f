"""The groups of rows. A trial measures some work and yields its rows; its docstring names it."""

from collections.abc import Callable, Iterator

from ..table import Row
from ..workshop import Workshop
from . import fewest, gaps, judge, large, page, scaling, small, variants

Trial = Callable[[Workshop], Iterator[Row]]

GROUPS: dict[str, tuple[str, list[Trial]]] = {
    "small": ("Judge-sized inputs", [small.lights, small.pipes, small.writeup]),
    "large": ("A hundred million cells and more", [large.lights, large.pipes]),
    "fewest": (
        "The fewest presses",
        [fewest.nineteen, fewest.published, fewest.threads, fewest.beyond, fewest.hardest],
    ),
    "judge": ("The judge", [judge.overhead]),
    "variants": ("Variants", [variants.cases, variants.flip_games, variants.holes, variants.large_boards]),
    "gaps": ("Many gaps", [gaps.cases, gaps.large_plan, gaps.sparse_plans]),
    "page": ("The web page", [page.page]),
    "scaling": ("Ten times the input", [scaling.boards, scaling.packs, scaling.pipe_plans]),
}
