"""One game for many boards, and games that are given as matrices or learnt from boards."""

import pickle

import networkx as nx
import numpy as np
import pytest
from gridmend import InputError, lights
from scipy import sparse

GAMES = {
    "plain": {"size": 5},
    "torus": {"size": (3, 4), "wrap": True, "colors": 6},
    "large": {"size": (11, 14)},
    "graph": {"graph": nx.petersen_graph()},
    "matrix": {"matrix": np.array([[1, -1], [2, 0], [0, 3]]), "colors": 4},
}


def some_boards(game: lights.Game) -> np.ndarray:
    """Flat boards, of which at least every other one can be solved."""
    matrix, colors, random = game.matrix().astype(int), game.rules.get("colors", 2), np.random.default_rng(1)
    boards = random.integers(0, colors, (12, matrix.shape[1])) @ matrix.T % colors
    boards[::2] = random.integers(0, colors, boards[::2].shape)
    return boards


@pytest.mark.parametrize("name", GAMES)
def test_many_boards_get_the_answers_that_each_gets_alone(name: str) -> None:
    game = pickle.loads(pickle.dumps(lights.Game(**GAMES[name])))
    boards, colors = some_boards(game), game.rules.get("colors", 2)
    grids = boards.reshape(-1, *game.size)
    alone = [lights.solve(grid.tolist(), **GAMES[name]) for grid in grids]
    assert alone == [game.solve(grid) for grid in grids] == [game.solve(it) for it in boards.astype(np.uint8)]
    answers = game.solve_many(boards, threads=2)
    assert answers.count.tolist() == [answer.count if answer else -1 for answer in alone]
    assert answers.proven.all() and answers.stop is None
    left = (boards + answers.presses.astype(int) @ game.matrix().T) % colors
    assert not left[answers.count >= 0].any()
    shaped = game.solve_many(np.asfortranarray(grids)).presses
    assert shaped.ndim == 3 and np.array_equal(shaped.reshape(answers.presses.shape), answers.presses)
    assert not (game.matrix().astype(int) @ game.kernel().T % colors).any()


@pytest.mark.parametrize(
    "boards",
    [
        [[1, 2]],
        [[1, 256]],
        [[-1, 0]],
        [[0.5, 1]],
        [[np.nan, 1]],
        [[1, 1, 1]],
        [1, 1],
        [[1, 1], [1]],
        "OO",
        [[[1], [1]]],
    ],
)
def test_no_array_of_boards_is_misread(boards: object) -> None:
    with pytest.raises(InputError):
        lights.Game((1, 2)).solve_many(boards)


def test_there_may_be_no_boards_and_no_quiet_patterns() -> None:
    assert lights.Game(3).solve_many([]).presses.shape == (0, 9)
    assert lights.Game(3).kernel().shape == (0, 9)
    assert len(lights.analyze(4, quiet_patterns=True).quiet_patterns) == len(lights.Game(4).kernel()) == 4


def test_a_game_refuses_the_board_of_another() -> None:
    game = lights.Game(shape="O_O/OOO", wrap="rows")
    assert game.solve("O_#/O##") == lights.solve("O_#/O##", wrap="rows")
    for board in ("OOO/OOO", "O_/OO", np.ones((2, 3), bool), 'rules: {"pattern":"king"}\nO_O\nOOO'):
        with pytest.raises(InputError):
            game.solve(board)


def test_a_game_reads_its_boards_as_it_was_told_to() -> None:
    assert lights.Game(3, lit=True, from_=1).solve(np.array([1, 2, 4], np.uint8)).count == 1
    assert lights.Game(graph="hex:2").solve("O O\nO O O\nO O").pressed == [3]
    game = lights.Game((1, 2), states=["off", "red", "green"])
    assert game.solve("red red").count == 2 and game.generate(presses=1, solved=True)[0].answer.count == 1


@pytest.mark.parametrize("kind", [np.array, sparse.csr_array, sparse.coo_matrix, sparse.lil_array])
def test_a_matrix_has_a_row_for_each_light(kind) -> None:
    matrix = np.array([[1, 0], [-1, 2], [0, 1]])
    game = lights.Game(matrix=kind(matrix), colors=3, switches=["lever", "rope"])
    assert np.array_equal(game.matrix(), matrix % 3)
    assert game.solve([1, 0, 2]).pressed == ["lever", "lever", "rope"]
    assert game.verify([1, 0, 2], sequence=["rope", "lever", "lever"])


def test_a_sparse_matrix_is_never_made_dense() -> None:
    side = 100_000
    chain = sparse.diags_array([1.0, 1.0], offsets=[0, -1], shape=(side, side))
    board = np.zeros(side, bool)
    board[[10, 15]] = True
    assert lights.solve(board, matrix=chain, time_limit=None).count == 5


def test_a_directed_edge_works_one_way() -> None:
    for options in ({"graph": nx.DiGraph([("a", "b")])}, {"graph": [("a", "b")], "directed": True}):
        assert lights.Game(**options).matrix().tolist() == [[1, 0], [1, 1]]
        assert lights.solve({"b"}, **options).pressed == ["b"]


def test_switches_are_named_by_a_dict_or_learnt_from_what_was_seen() -> None:
    assert lights.solve([[1, 0]], wiring={"lever": {0, 1}, "rope": [1]}).pressed == ["lever", "rope"]
    seen = [[[1, 0]], ("lever", [[0, 1]]), ("rope", [[0, 0]]), ("lever", np.array([[1, 1]]))]
    assert lights.solve(seen, observed=True).pressed == ["lever"]
    assert lights.Game(shape=seen, observed=True).rules == {
        "wiring": [[0, 1], [1]],
        "switches": ["lever", "rope"],
    }
