#!/usr/bin/env python3
"""Writes gridmend/_fields.py, the fields of the answers and the options, from the Rust types.

It translates the TypeScript declarations that the web build derives from those types, so run
`npm run build` in web/ first. With --check, it only fails if the file is out of date.
"""

import keyword
import re
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
DECLARATIONS = HERE / "../../web/package/src/generated/schema.ts"
FIELDS = HERE / "python/gridmend/_fields.py"

# An answer has its fields as attributes. The objects inside it stay dicts.
ANSWERS = [
    "Analyzed",
    "Explained",
    "LightsHint",
    "LightsLevel",
    "LightsPack",
    "LightsSolved",
    "LightsVerified",
]
ANSWERS += ["PipesChecked", "PipesPuzzle", "PipesReviewed", "PipesSolved"]
# These become keyword arguments, which take arrays and paths wherever the library takes lists or text.
OPTIONS = ["ReadOptions", "LightsRules"]
# The package replaces these with objects of its own or the caller's.
REPLACED = [*ANSWERS, "Message", "Switch", "WordedStep"]
SCALARS = {"number": "int", "boolean": "bool", "string": "str", "null": "None"}

HEAD = '''"""Generated from the Rust types by write_types.py. Do not edit."""

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict
'''


@dataclass
class Field:
    name: str
    kind: str
    is_optional: bool
    doc: str


class Translator:
    """Reads declarations by recursive descent, and writes each after those that it uses."""

    def __init__(self, declarations: str) -> None:
        found = re.findall(r"^export type (\w+) = (.*?);$", declarations, re.DOTALL | re.MULTILINE)
        self.sources: dict[str, str] = dict(found)
        self.written: dict[str, str] = {}

    def declare(self, name: str) -> str:
        if name not in self.written:
            tokens = re.findall(r'/\*\*.*?\*/|"[^"]*"|\w+|\S', self.sources[name], re.DOTALL)[::-1]
            if tokens[-1] == "{" or "&" in tokens:
                self.written[name] = self.record(name, self.fields(tokens, name in OPTIONS))
            else:
                self.written[name] = f"{name}: TypeAlias = {self.kind(tokens)}"
        return name

    def fields(self, tokens: list[str], are_options: bool) -> list[Field]:
        """The fields of one object, or of several that are joined by `&`."""
        fields, doc = [], ""
        while tokens:
            token = tokens.pop()
            if token.startswith("/**"):
                doc = " ".join(word for word in token[3:-2].split() if word != "*")
            elif token not in "{},&()":
                if is_optional := tokens.pop() == "?":
                    tokens.pop()
                kind = self.option_kind(tokens) if are_options else self.kind(tokens)
                fields.append(Field(token.strip('"'), kind, is_optional, doc))
                doc = ""
        return fields

    def option_kind(self, tokens: list[str]) -> str:
        words, depth = [], 0
        while depth or tokens[-1] != ",":
            words.append(tokens.pop())
            depth += (words[-1] in "{[<") - (words[-1] in "}]>")
        return SCALARS[words[0]] if words in (["number"], ["boolean"]) else "Any"

    def kind(self, tokens: list[str]) -> str:
        choices = [self.single_kind(tokens)]
        while tokens and tokens[-1] == "|":
            tokens.pop()
            choices.append(self.single_kind(tokens))
        return " | ".join(choices).replace('"] | Literal["', '", "')

    def single_kind(self, tokens: list[str]) -> str:
        token = tokens.pop()
        if token == "Array":
            _, item, _ = tokens.pop(), self.kind(tokens), tokens.pop()
            return f"list[{item}]"
        if token.startswith('"'):
            return f"Literal[{token}]"
        return "Any" if token in REPLACED else SCALARS.get(token) or self.declare(token)

    def record(self, name: str, fields: list[Field]) -> str:
        bases = "" if name in ANSWERS else "(TypedDict, total=False)" if name in OPTIONS else "(TypedDict)"
        lines = [f"class {name}{bases}:"]
        for field in fields:
            kind = field.kind
            if name in OPTIONS and field.name == "size":
                continue  # Each call declares this one itself.
            if field.is_optional and name in ANSWERS:
                kind = kind.removesuffix(" | None") + " | None = None"
            elif field.is_optional and name not in OPTIONS:
                kind = f"NotRequired[{kind}]"
            lines.append(f"    {field.name}{'_' * keyword.iskeyword(field.name)}: {kind}")
            doc = re.sub(r"\bnull\b", "None", field.doc)
            lines += textwrap.wrap(
                f'"""{doc}"""' * bool(doc), 110, initial_indent="    ", subsequent_indent="    "
            )
        return "\n".join(lines)


translator = Translator(DECLARATIONS.read_text(encoding="utf-8"))
for root in OPTIONS + ANSWERS:
    translator.declare(root)
module = "\n\n".join([HEAD, *(text + "\n" for text in translator.written.values())])
if "--check" not in sys.argv:
    FIELDS.write_text(module, encoding="utf-8")
elif FIELDS.read_text(encoding="utf-8") != module:
    sys.exit(f"{FIELDS.name} is out of date: run crates/python/write_types.py")
