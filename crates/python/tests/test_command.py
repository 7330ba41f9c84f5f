"""The module against the command that Cargo built, and the command that the wheel holds."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, get_type_hints

import pytest
from gridmend import lights, pipes

BUILT = os.environ["GRIDMEND_BIN"]
INSTALLED = str(Path(sys.executable).with_name("gridmend"))
SWITCHES = ("pressed", "sequence", "row", "column")


def run(program: str, *words: str, text: str = "") -> tuple[int, str, str]:
    done = subprocess.run([program, *words], input=text, capture_output=True, encoding="utf-8", check=False)
    return done.returncode, done.stdout, done.stderr


def printed(*words: str, text: str = "", **options: object) -> Any:
    """The command's JSON, with its indexes counted from 0."""
    for name, value in options.items():
        words += ("--" + name.replace("_", "-") + ("" if value is True else f"={value}"),)
    return from_zero(json.loads(run(BUILT, *words, "--json", text=text)[1]))


def from_zero(value: object, is_index: bool = False) -> object:
    if isinstance(value, dict):
        return {key: from_zero(item, key in SWITCHES) for key, item in value.items()}
    if isinstance(value, list):
        return [from_zero(item, is_index) for item in value]
    return value - 1 if is_index and isinstance(value, int) else value


def fields(reply: Any) -> object:
    """A reply as JSON. Each of its fields must be declared, for editors and type checkers."""
    assert reply.as_dict().keys() <= get_type_hints(type(reply)).keys()
    return json.loads(json.dumps(reply.as_dict()))


@pytest.mark.parametrize(
    ("board", "options"),
    [
        ("OOOOO/OOOOO/OOOOO/OOOOO/OOOOO", {"all": True}),
        ("O###/####/####/####", {}),
        ("O_O/#O#/OO_", {"pattern": "king"}),
        ("1 2 0\n0 2 2\n1 1 0", {"colors": 3, "wrap": "both", "target": "same"}),
        ("OOO/OOO/OOO", {"lit_only": True}),
        ("OOO/O#O", {"locked": "O##/###", "no_self": True}),
        ("OO#", {"wiring": "1 2; 2 3; 3"}),
        ("O" * 19, {"graph": "hex:3"}),
        ("OO#O", {"graph": "ann bo\nbo cy\ncy di\n"}),
        ("3x3:d074191345d1644c17058,798", {}),
    ],
)
def test_lights_are_solved_and_explained_alike(board: str, options: dict[str, Any], tmp_path: Path) -> None:
    answer = lights.solve(board, **options)
    if "\n" in options.get("graph", ""):
        (tmp_path / "graph").write_text(options["graph"])
        options = options | {"graph": tmp_path / "graph"}
    assert fields(answer) == printed("lights", "solve", text=board, **options)
    rules = {name: value for name, value in options.items() if name != "all"}
    told = printed("lights", "solve", text=board, explain=True, **rules)["explanation"]
    assert answer.explain().text.strip() == lights.explain(board, **rules).text.strip() == told.strip()
    assert not answer.solvable or lights.verify(board, answer, **rules)


def test_analyses_and_seeds_agree() -> None:
    assert fields(lights.analyze(4)) == printed("lights", "analyze", "4x4")
    level = lights.generate(5, presses=7, seed=3)[0]
    assert level.board == printed("lights", "generate", "5x5", presses=7, seed=3)["board"]
    puzzle = pipes.generate(7, erase=5, seed=3)[0]
    assert puzzle.plan == printed("pipes", "generate", "7x7", erase=5, seed=3)["plan"]


@pytest.mark.parametrize(
    ("plan", "options"), [("M..\n...\n..Z", {"all": True}), ("M|Z", {}), ("...\n...", {"fill": True})]
)
def test_plans_are_solved_alike(plan: str, options: dict[str, Any]) -> None:
    assert fields(pipes.solve(plan, **options)) == printed("pipes", "solve", text=plan, **options)


@pytest.mark.parametrize("words", ["lights solve", "lights solve --colors 1", "--help", "judge list"])
def test_the_wheel_holds_the_whole_command(words: str) -> None:
    assert run(INSTALLED, *words.split(), text="O#") == run(BUILT, *words.split(), text="O#")


def test_the_installed_judge_judges() -> None:
    problem = "boj-14939"
    assert (
        run(INSTALLED, "judge", "stress", problem, "--cases", "5", "--", BUILT, "judge", "solve", problem)[0]
        == 0
    )
    assert run(INSTALLED, "judge", "stress", problem, "--", "echo", "0")[0] == 1


def test_ctrl_c_makes_the_installed_command_give_its_best() -> None:
    words = [INSTALLED, "lights", "solve", "--all-on", "123x123", "--time-limit", "60", "--json"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        # The command watches for signals on a thread that it starts with the search.
        while process.poll() is None and len(list(Path(f"/proc/{process.pid}/task").iterdir())) < 2:
            time.sleep(0.01)
        time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        answer = json.loads(process.communicate()[0])
    assert (process.returncode, answer["stop"]) == (3, "cancelled")
