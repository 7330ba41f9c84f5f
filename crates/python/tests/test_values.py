"""What the calls take and give: arrays, graphs, pictures, pickles and errors."""

import multiprocessing
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from gridmend import InputError, InputWarning, LimitError, ReadError, lights, pipes
from scipy import sparse

LAYOUTS: dict[str, Callable[[Any], Any]] = {
    "columns first": np.asfortranarray,
    "backwards": lambda array: array[::-1, ::-1].copy()[::-1, ::-1],
    "strided": lambda array: array.repeat(2, axis=1)[:, ::2],
    "bool": lambda array: array.astype(bool),
    "bytes": lambda array: array.astype(np.uint8),
    "big-endian": lambda array: array.astype(">u2"),
    "float": lambda array: array.astype(np.float32),
    "long float": lambda array: array.astype(np.longdouble),
    "frame": pd.DataFrame,
    "objects": lambda array: array.astype(object),
    "masked": np.ma.array,
    "rows": list,
    "scalars": lambda array: tuple(tuple(row) for row in array),
}


@pytest.mark.parametrize("size", [(3, 7), (60, 75)])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_array_of_any_layout_is_read_as_its_lists(layout: str, size: tuple[int, int]) -> None:
    array = np.random.default_rng(1).integers(0, 2, size)
    answer = lights.solve(LAYOUTS[layout](array), any=True)
    assert answer == lights.solve(array.tolist(), any=True)
    assert np.array_equal(answer.to_numpy(), answer.presses or answer.witness)


@pytest.mark.parametrize("side", [3, 70])
def test_no_value_of_an_array_is_misread(side: int) -> None:
    for value in (2, 256, -1, 0.5, np.nan):
        array = np.ones((side, side), np.uint8 if value == 2 else type(value))
        array[0, :2] = 0, value
        with pytest.raises(InputError):
            lights.solve(array)
    ones = np.ones((side, side), int)
    assert lights.solve(ones, colors=3, any=True) == lights.solve(ones.tolist(), colors=3, any=True)
    holed = np.ma.masked_array(ones, np.eye(side))
    assert (
        lights.solve(holed, any=True)
        == lights.solve(holed.tolist(), any=True)
        != lights.solve(ones, any=True)
    )


def test_a_graph_keeps_its_own_nodes() -> None:
    graph = nx.Graph([((0, 1), 1), (1, "1")])
    graph.add_node(frozenset())
    assert lights.solve(all_on=True, graph=graph).pressed == [1, frozenset()]
    assert lights.solve({"1", 1}, graph=graph).pressed == ["1"]
    assert lights.solve({"1": 2, 1: 2}, graph=graph, colors=3).pressed == ["1"]
    assert lights.hint([1, 1, 0, 0], graph=graph).press == (0, 1)
    assert lights.verify(all_on=True, sequence=[1, frozenset()], graph=graph, lit_only=True)
    assert lights.verify([1, 1, 1, 0], {1}, graph=graph)
    assert lights.solve(all_on=True, graph=graph, locked={1}).solvable is False
    assert lights.generate(graph=graph, presses=4, solved=True)[0].answer.pressed == list(graph)
    assert lights.solve(np.ones((2, 2, 2)), graph="box:2x2x2").count == 2


def test_a_plan_may_be_rows_an_array_or_a_file(tmp_path: Path) -> None:
    rows = ["M.4", "..Z"]
    (tmp_path / "plan").write_text("\n".join(rows), encoding="utf-16")
    for plan in (rows, np.array([list(row) for row in rows]), tmp_path / "plan"):
        assert pipes.solve(plan).blocks == [{"row": 0, "column": 1, "block": "-"}]
    assert pipes.verify(rows, pipes.solve(rows)) and not pipes.check(rows)
    assert pipes.hint(rows, ["M|4", "..Z"]).mistakes == [{"row": 0, "column": 1}]


def replies() -> list[Any]:
    return [
        lights.solve([[1, None], [0, 1]], lang="ko"),
        lights.solve("O#"),
        lights.solve("3x3:d074191345d1644c17058,798"),
        lights.solve(all_on=True, graph=nx.grid_2d_graph(2, 3), lit_only=True),
        lights.solve([[1, 2]], colors=3, wiring=[[0], [0, 1], [1]], target=[[2, 0]]),
        lights.verify("OO/OO", [[1, 0], [0, 0]]),
        lights.hint(all_on=3, pattern="111/010/000", wrap="rows"),
        lights.generate(graph="cube:2", solved=True)[0],
        pipes.solve("M.Z"),
        pipes.solve("M|Z"),
        pipes.generate(5, fill=True, count=1)[0],
    ]


def test_replies_draw_themselves_and_survive_pickling() -> None:
    for reply in replies():
        copy = pickle.loads(pickle.dumps(reply))
        assert copy == reply and str(copy) == str(reply) and copy.png().startswith(b"\x89PNG")
        assert copy._repr_svg_() == reply.svg()
        assert ElementTree.fromstring(reply.svg()).tag.endswith("svg")
    for reply in (lights.analyze(3), lights.explain("OO"), pipes.hint("M.Z"), lights.generate(3, count=2)):
        assert pickle.loads(pickle.dumps(reply)) == reply
    assert lights.generate(3, count=2)._repr_html_().count("<svg") == 2
    assert lights.solve(all_on=3000, any=True)._repr_svg_() is None


def test_answers_and_errors_come_back_from_other_processes() -> None:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert [answer.count for answer in pool.map(lights.solve, ["OO", "OO/OO"])] == [1, 4]
        with pytest.raises(ReadError) as raised:
            pool.apply(pipes.solve, ["M-\n?Z"])
    assert (raised.value.line, raised.value.column, raised.value.excerpt) == (2, 1, "?Z")


@pytest.mark.parametrize(
    ("call", "kind", "option"),
    [
        (lambda: lights.solve("OO\nO"), ReadError, None),
        (lambda: lights.solve([[1, 1], [1]]), InputError, None),
        (lambda: lights.solve([]), InputError, None),
        (lambda: lights.solve(object()), InputError, "board"),
        (lambda: lights.solve(), InputError, "board"),
        (lambda: lights.solve("OO", wiring="1 x"), ReadError, "wiring"),
        (lambda: lights.solve("OO", pattern="zigzag"), InputError, "pattern"),
        (lambda: lights.solve("OO", most="x"), InputError, "most"),
        (lambda: lights.solve("OO", lang="fr"), InputError, "lang"),
        (lambda: lights.solve("OO", time_limit=float("nan")), InputError, "time_limit"),
        (lambda: lights.solve("OO", threads=0), InputError, "threads"),
        (lambda: lights.solve(np.ones((2, 2, 2))), InputError, "board"),
        (lambda: lights.solve(np.ones((4, 2, 1)), graph="box:2x2x2"), InputError, "board"),
        (lambda: lights.solve({0, 1}), InputError, "board"),
        (lambda: lights.solve([{0, 1}, {1, 0}]), InputError, "board"),
        (lambda: lights.solve(pd.Series([1, 0], index=[1, 0])), InputError, "board"),
        (lambda: lights.solve(sparse.eye_array(2)), InputError, "board"),
        (lambda: lights.solve(np.ones((2, 2), complex)), InputError, "board"),
        (lambda: lights.solve([[1, 1]], wiring=np.eye(2)), InputError, "wiring"),
        (lambda: lights.solve([[1, 1]], wiring=sparse.eye_array(2)), InputError, "wiring"),
        (lambda: lights.solve([[1, 1]], matrix=sparse.eye_array(2) / 2), InputError, "matrix"),
        (lambda: lights.solve([[1, 1]], matrix=np.eye(2) / 2), InputError, "matrix"),
        (lambda: lights.solve([[1, 1, 1]], matrix=sparse.eye_array(2)), InputError, "matrix"),
        (lambda: lights.solve([1, 1, 1], graph=np.ones((3, 3), int)), InputError, "graph"),
        (lambda: lights.solve({7}, graph=nx.path_graph(2)), InputError, "board"),
        (lambda: lights.solve(all_on=10**9), LimitError, "size"),
        (lambda: lights.verify("O#", lights.solve("O#")), InputError, "presses"),
        (lambda: pipes.verify("M.Z", [(0, 9, "-")]), InputError, None),
        (lambda: pipes.generate(5, level="tricky"), InputError, "level"),
    ],
)
def test_bad_input_is_a_typed_error(
    call: Callable[[], object], kind: type[InputError], option: str | None
) -> None:
    with pytest.raises(kind) as raised:
        call()
    assert isinstance(raised.value, ValueError) and raised.value.option == option


def test_a_list_that_holds_itself_is_refused_in_the_callers_language() -> None:
    board: list[Any] = []
    board.append(board)
    with pytest.raises(InputError, match="중첩"):
        lights.solve(board, lang="ko")


def test_an_unknown_option_is_refused_and_skipped_text_is_a_warning_at_the_caller() -> None:
    for solve in (lights.solve, pipes.solve, lights.Game((1, 2)).solve):
        with pytest.raises(TypeError, match="colour"):
            solve("OO", colour=3)
    with pytest.warns(InputWarning, match="author") as warnings:
        lights.solve({"board": [[1, 1]], "author": "ann"})
    assert warnings[0].filename == __file__


def test_an_answer_is_true_only_if_it_has_a_solution() -> None:
    assert lights.solve("OO") and lights.solve("##") and not lights.solve("O#")
    assert pipes.solve("M.Z") and not pipes.solve("M|Z")


def test_edges_name_their_own_nodes() -> None:
    assert lights.solve([1, 1, 1], graph=[(2, 3), (1, 2)]).pressed == [2]
    assert lights.solve([1, 1, 0], graph=np.array([(2, 3), (1, 2)])).pressed == [1]
    graph = nx.Graph()
    graph.add_nodes_from("dcba")
    graph.add_weighted_edges_from([("a", "b", 5), ("b", "c", 0.5)])
    for edges in (graph, graph.edges, graph.edges(data=True)):
        assert lights.solve([1, 1, 1, 0], graph=edges).pressed == ["d", "c"]


def test_a_series_is_read_by_its_index() -> None:
    graph = nx.Graph([("a", "b"), ("b", "c")])
    assert lights.solve(pd.Series({"c": 1, "b": 1, "a": 0}), graph=graph).pressed == ["c"]
    assert lights.solve(pd.Series([1, 1, 0]), graph=graph).pressed == ["a"]
    assert lights.solve(pd.Series([1, 1, 0]), graph=nx.Graph([(2, 1), (1, 0)])).pressed == [0]
    table = pd.DataFrame({"c": [1, 0], "b": [1, 1], "a": [0, 1]})
    assert lights.Game(graph=graph).solve_many(table).presses.tolist() == [[0, 0, 1], [1, 0, 0]]


def test_the_reading_options_settle_what_is_in_doubt() -> None:
    corner = [1, 1, 0, 1, 0, 0, 0, 0, 0]
    with pytest.raises(InputError, match="`size"):
        lights.solve(corner)
    with pytest.raises(InputError, match="`from_"):
        lights.solve({1, 2, 4}, lit=True, size=3)
    counted = "0,1,2\n0,0,0"
    with pytest.raises(InputError, match="`header="):
        lights.solve(counted, colors=3)
    assert lights.solve(counted, colors=3, header=True).count == 0
    assert lights.solve(corner, size=3).count == 1
    assert lights.solve({1, 2, 4}, lit=True, size=3, from_=1).count == 1
    assert lights.solve([["green", "green"]], states=["off", "red", "green"]).count == 1
    level = {"start": {"cells": [[1, 1, 1]]}, "torus": True}
    assert lights.solve(level, key={"board": "start.cells", "wrap": "torus"}).nullity == 2
