"""Where the programs and files of one run come from."""

import importlib
import json
import shutil
import subprocess
import sys
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType

from .verdicts import MissingError, expect

BENCHES = Path(__file__).resolve().parent.parent
ROOT = BENCHES.parent


@dataclass(frozen=True)
class Workshop:
    scratch: Path
    profile: str
    quick: bool
    earlier_commit: str | None

    @cached_property
    def gridmend(self) -> Path:
        return self._cargo_build("--bin", "gridmend")

    @cached_property
    def in_process(self) -> Path:
        return self._cargo_build("--bench", "in_process")

    @cached_property
    def versions(self) -> list[Path]:
        """The command, and then its earlier version if one was asked for."""
        return [self.gridmend, _built_at(self.earlier_commit)] if self.earlier_commit else [self.gridmend]

    @cached_property
    def package(self) -> Path:
        """A folder that holds gridmend's Python package."""
        folder = self.scratch / "package"
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--target", str(folder), str(ROOT)]
        pip = subprocess.run(command, capture_output=True, text=True, check=False)
        expect(pip.returncode == 0, f"the package did not install: {pip.stderr[-300:]}")
        return folder

    @cached_property
    def lights(self) -> ModuleType:
        """That package's `lights`, loaded into this process."""
        sys.path.insert(0, str(self.package))
        return importlib.import_module("gridmend.lights")

    def _cargo_build(self, kind: str, name: str) -> Path:
        command = ["cargo", "build", "--quiet", "--profile", self.profile, "--package", "gridmend"]
        command += [kind, name, "--message-format", "json-render-diagnostics"]
        log = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
        messages = [message for message in map(json.loads, log.splitlines()) if message.get("executable")]
        return next(Path(message["executable"]) for message in messages if message["target"]["name"] == name)

    def tool(self, name: str, *libraries: str) -> Path:
        """One of the C programs in tools/, compiled on first use."""
        program = self.scratch / name
        if not program.exists():
            source = BENCHES / "tools" / f"{name}.c"
            command = [installed("cc"), "-O2", "-o", program, source, *(f"-l{one}" for one in libraries)]
            if subprocess.run([str(word) for word in command], check=False).returncode != 0:
                raise MissingError(f"{name}.c did not compile")
        return program

    def write(self, name: str, text: str) -> Path:
        path = self.scratch / name
        path.write_text(text)
        return path

    def generate(self, name: str, *arguments: str) -> Path:
        """A file that holds what gridmend prints for these arguments."""
        path = self.scratch / name
        with path.open("wb") as file:
            run = subprocess.run(
                [self.gridmend, *arguments], stdout=file, stderr=subprocess.PIPE, check=False
            )
        expect(run.returncode == 0, f"gridmend {' '.join(arguments)}: {run.stderr.decode()}")
        return path

    def sized(self, full: int, quick: int) -> int:
        return quick if self.quick else full


def _built_at(commit: str) -> Path:
    """The command as it was at a commit, built once from the repository's history."""
    folder = ROOT / "target" / commit
    program = folder / "target" / "release" / "gridmend"
    if not program.exists():
        folder.mkdir(exist_ok=True)
        script = 'git -C "$0" archive "$1" | tar -x'
        script += " && cargo build --quiet --release --target-dir target"
        if subprocess.run(["sh", "-c", script, ROOT, commit], cwd=folder, check=False).returncode != 0:
            raise MissingError(f"the commit {commit} could not be built")
    return program


def importable(name: str) -> ModuleType:
    try:
        return importlib.import_module(name)
    except ImportError as reason:
        raise MissingError(f"{name} is not installed") from reason


def installed(name: str) -> Path:
    # Debian keeps its games off the usual path.
    found = shutil.which(name) or shutil.which(name, path="/usr/games")
    if found is None:
        raise MissingError(f"{name} is not installed")
    return Path(found)
