"""Python's many kinds of value, as the plain ones that the library reads.

Each is read as a user of NumPy, pandas, SciPy or networkx means it, or is refused. None of those
packages is imported unless the caller has passed one of its objects.
"""

import json
import os
from collections.abc import Hashable, Iterable, Mapping, Set
from itertools import pairwise
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from . import _native
from .errors import InputError


class ArrayLike(Protocol):
    """A NumPy array, or anything that NumPy can make one of."""

    def __array__(self) -> object: ...


Data: TypeAlias = str | bytes | os.PathLike[str] | ArrayLike | Iterable[Any]
"""Text, a file's bytes, the `Path` of a file, an array, or nested lists. A `str` is never a file's name."""

Size: TypeAlias = str | int | tuple[int, int]
"""`"5x7"`, `(5, 7)`, or the side of a square."""

_PLAIN = (int, str, bool, float, bytes, type(None))
_MOST_CELLS_TO_LIST = 4096
_MOST_DEPTH = 16


def size_text(size: Size | None) -> str | None:
    if size is None or isinstance(size, str):
        return size
    return "x".join(map(str, size)) if isinstance(size, Iterable) else f"{size}x{size}"


def is_sparse(value: object) -> bool:
    return hasattr(value, "tocsc")


class Values:
    """Converts the values of one puzzle, and remembers the caller's own objects for a graph's vertices."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.nodes: dict[str, Hashable] | None = None
        """Each node, by the name that the library knows it under."""

    def refusal(self, option: str, code: str, **arguments: object) -> InputError:
        message = {"code": code, "args": {name: str(value) for name, value in arguments.items()}}
        return _native.Search(lang=self.lang).refusal(message, option)

    def plain(self, value: Any, option: str, depth: int = 0) -> Any:
        """A value that is made of numbers, text, bytes, lists and dicts alone."""
        if type(value) in _PLAIN:
            return value
        if depth > _MOST_DEPTH:
            raise self.refusal(option, "python-nesting")
        if type(value) is not list:
            if isinstance(value, os.PathLike):
                return Path(value).read_bytes()
            if isinstance(value, bytearray | memoryview):
                return bytes(value)
            if is_sparse(value):
                raise self.refusal(option, "python-sparse")
            if isinstance(value, Mapping):
                return {str(key): self.plain(item, option, depth + 1) for key, item in value.items()}
            # Only the lights of one switch have no order.
            if isinstance(value, Set) and (option, depth) != ("wiring", 1):
                raise self.refusal(option, "python-set")
            if hasattr(value, "__array__"):
                return self._listed(value, option, depth)
            if isinstance(value, str) or not isinstance(value, Iterable):
                return value
        return [item if type(item) is int else self.plain(item, option, depth + 1) for item in value]

    def _listed(self, value: Any, option: str, depth: int) -> Any:
        import numpy as np

        if _is_series(value) and list(value.index) != list(range(len(value))):
            raise self.refusal(option, "python-series")
        array = np.asanyarray(value)
        if array.dtype.type is np.longdouble:
            # Python has no such float, and rounding to its own must not make a fraction whole.
            array = (array + np.where(array == array.round(), 0, np.nan)).astype(float)
        elif array.dtype.kind == "c":
            raise self.refusal(option, "python-not-whole")
        listed = array.tolist()
        return self.plain(listed, option, depth + 1) if array.dtype.kind in "OV" else listed

    def board(self, value: Any, option: str, *, is_lit: bool = False, shape: object = None) -> object:
        """A grid of lights or presses. On a graph it may be a set of nodes, or give a value for each node.

        With `is_lit`, it lists the numbers of the lit cells. `shape` is the name of the graph, if it has one.
        """
        if type(value) is list:
            return self.plain(value, option)
        if self.nodes is not None and (by_node := self._by_node(value)) is not None:
            self.names(by_node, option)
            return self.plain([by_node.get(node, 0) for node in self.nodes.values()], option)
        if is_lit:
            return self.plain(list(value) if isinstance(value, Set) else value, option)
        if isinstance(value, Mapping):
            return self.document(value, option)
        if hasattr(value, "__array__") and not _is_series(value):
            return self._array(value, option, shape)
        return self.plain(value, option)

    def file(self, value: object, option: str, encoding: str | None) -> bytes:
        """Text, a file, or an object that holds levels, as the bytes of a file."""
        plain = self.plain(value, option)
        if isinstance(plain, bytes):
            return plain
        text = plain if isinstance(plain, str) else self.document(plain, option)
        # A byte-order mark overrides the encoding, which is meant for other files of the same call.
        return text.encode("utf-8-sig" if encoding else "utf-8", errors="replace")

    def document(self, value: object, option: str) -> str:
        """An object with a board and its rules, as the JSON that a file would hold."""
        try:
            return json.dumps(self.plain(value, option), ensure_ascii=False)
        except TypeError as cause:
            raise self.refusal(option, "python-value", cause=cause) from None

    def _by_node(self, value: Any) -> Mapping[Any, Any] | None:
        if isinstance(value, Set):
            return dict.fromkeys(value, 1)
        if not _is_series(value):
            return value if isinstance(value, Mapping) else None
        if not value.index.is_unique:
            raise self.refusal("board", "python-series")
        return dict(value) if _has_nodes(value.index, self.nodes or {}) else None

    def _array(self, value: Any, option: str, shape: object) -> object:
        """A large array of 0 and 1 becomes a PBM, which takes a bit a cell."""
        import numpy as np

        array = np.asanyarray(value)
        if array.ndim > 2:
            # The board of a box is its layers in one row.
            if not isinstance(shape, str) or shape != "box:" + "x".join(map(str, array.shape)):
                raise self.refusal(option, "python-dimensions", shape=array.shape)
            array = array.ravel()
        is_large = array.ndim == 2 and array.size > _MOST_CELLS_TO_LIST and not np.ma.is_masked(array)
        if not is_large or array.dtype.kind not in "buif":
            return self.plain(array, option)
        ones = np.asarray(array if array.dtype.kind == "b" else array == 1)
        if array.dtype.kind != "b" and np.count_nonzero(array) != np.count_nonzero(ones):
            return self.plain(array, option)
        return b"P4\n%d %d\n" % array.shape[::-1] + np.packbits(ones, axis=1).tobytes()

    def graph(self, graph: Any) -> object:
        """Notes the nodes of a networkx graph or of a list of edges, and gives the graph's plain form."""
        # A networkx view of edges knows its graph, which has the order of the nodes and the isolated ones.
        if not hasattr(graph, "is_directed"):
            graph = getattr(getattr(graph, "_viewer", graph), "_graph", graph) if _is_whole(graph) else graph
        if hasattr(graph, "is_directed"):
            nodes, edges, is_directed = list(graph), list(graph.edges()), graph.is_directed()
        elif isinstance(graph, str | bytes | os.PathLike | dict) or not isinstance(graph, Iterable):
            return self.plain(graph, "graph")
        else:
            edges, is_directed = self._edges(graph), False
            nodes = list(dict.fromkeys(node for edge in edges for node in edge))
            if all(hasattr(node, "__index__") for node in nodes):
                nodes.sort()
            elif isinstance(graph, set | frozenset):
                nodes.sort(key=str)
        names = [str(node) for node in nodes]
        if len(set(names)) < len(names):
            names = [f"{name} ({place})" for place, name in enumerate(names)]
        self.nodes = dict(zip(names, nodes, strict=True))
        places = {node: place for place, node in enumerate(nodes)}
        pairs = [[places[one], places[other]] for one, other in edges]
        return {"names": names, "edges": pairs, "directed": is_directed}

    def _edges(self, graph: Any) -> list[Any]:
        edges = []
        for edge in self.plain(graph, "graph") if hasattr(graph, "__array__") or is_sparse(graph) else graph:
            ends = list(edge) if isinstance(edge, Iterable) and not isinstance(edge, str | Mapping) else []
            if len(ends) == 3 and isinstance(ends[2], Mapping):
                ends.pop()
            if len(ends) != 2 or not all(isinstance(end, Hashable) for end in ends):
                raise self.refusal("graph", "python-edges")
            edges.append(ends)
        return edges

    def wiring(self, wiring: Any, is_lists: bool) -> object:
        """The lights of each switch. An array of 0 and 1 could as well be a matrix, unless it `is_lists`."""
        lists = None if is_sparse(wiring) else self.plain(wiring, "wiring")
        if lists is None or (hasattr(wiring, "__array__") and not is_lists and _could_be_matrix(wiring)):
            raise self.refusal("wiring", "python-wiring-or-matrix")
        return lists

    def columns(self, matrix: Any, first: int) -> list[list[tuple[int, int]]]:
        """The wiring of a sparse matrix, with its lights counted from `first`. It is never made dense."""
        if matrix.ndim != 2:
            raise self.refusal("matrix", "python-dimensions", shape=matrix.shape)
        matrix = matrix.tocsc(copy=True)
        matrix.sum_duplicates()
        matrix.eliminate_zeros()
        amounts = self.plain(matrix.data, "matrix")
        if any(amount % 1 != 0 for amount in amounts):
            raise self.refusal("matrix", "python-not-whole")
        wires = list(zip((matrix.indices + first).tolist(), map(int, amounts), strict=True))
        return [wires[start:end] for start, end in pairwise(matrix.indptr.tolist())]

    def bytes_array(self, value: Any, option: str) -> Any:
        """An array of lights with a byte for each, in reading order. A masked cell, or hole, becomes 0."""
        import numpy as np

        if is_sparse(value):
            raise self.refusal(option, "python-sparse")
        if self.nodes is not None and hasattr(value, "columns") and _has_nodes(value.columns, self.nodes):
            self.names(value.columns, option)
            value = value.reindex(columns=list(self.nodes.values()), fill_value=0)
        try:
            array = np.asarray(np.ma.filled(value, 0))
        except ValueError as cause:
            raise self.refusal(option, "python-value", cause=cause) from None
        if array.dtype.kind == "b":
            array = array.view(np.uint8)
        if array.dtype.kind not in "uif":
            raise self.refusal(option, "python-not-lights")
        with np.errstate(invalid="ignore"):
            lights = np.ascontiguousarray(array, np.uint8)
        if array.dtype != np.uint8 and not np.array_equal(lights, array):
            raise self.refusal(option, "python-not-lights")
        return lights

    def names(self, switches: Iterable[Any], option: str) -> object:
        """Switches, as the library calls them."""
        if self.nodes is None:
            return self.plain(switches, option)
        names = {node: name for name, node in self.nodes.items()}
        try:
            return [names[node] for node in switches]
        except (KeyError, TypeError) as missing:
            raise self.refusal(option, "python-no-node", node=missing) from None

    def node(self, switch: Any) -> Any:
        """A switch, as the caller calls it."""
        return switch if self.nodes is None else self.nodes.get(switch, switch)


def _is_series(value: object) -> bool:
    return hasattr(value, "iloc") and getattr(value, "ndim", None) == 1


def _has_nodes(index: Any, nodes: Mapping[str, Hashable]) -> bool:
    """A pandas index that only counts is no list of nodes, unless the nodes are those numbers."""
    return list(index) != list(range(len(index))) or set(nodes.values()).issuperset(index)


def _is_whole(edges: object) -> bool:
    """Whether a networkx view is not limited to the edges of some nodes."""
    return getattr(edges, "_nbunch", None) is None


def _could_be_matrix(wiring: object) -> bool:
    import numpy as np

    array = np.asarray(wiring)
    return array.ndim == 2 and array.dtype.kind in "buif" and bool((array <= 1).all())
