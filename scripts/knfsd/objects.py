"""Which of a trace's objects a server simulates, by what name, and how they multiply."""
import csv
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from .steps import WORK, Step, without

UNSIMULATED = "-"
# With so many instances, a plain access is at worst a miss, which the time of an instruction allows for.
UNCROWDED = {"connection", "client", "file", "directory", "stateid", "drc_bucket"}
# Of an array's accesses: with this much on one element, each operation is taken to have an element of its own.
OWN_ELEMENT = 0.2

with (Path(__file__).parent / "objects.tsv").open(encoding="utf-8") as table:
    RULES = list(csv.DictReader((line for line in table if not line.startswith("#")), delimiter="\t", restval=""))


@dataclass(frozen=True)
class Declaration:
    name: str
    per: str  # empty if it is global
    line: str
    kind: str  # of a lock
    source: str


class Objects:
    def __init__(self, traced: dict[str, dict[str, Any]]) -> None:
        self.traced = traced
        self.declared: dict[str, Declaration] = {}

    def place(self, name: str, stack: tuple[str, ...], operation: str) -> tuple[str, str]:
        """Its name in the server, and what has one each."""
        for rule in RULES:
            if fnmatchcase(name, rule["pattern"]) and (not rule["under"] or rule["under"] in (operation, *stack)):
                return rule["name"] or name, rule["per"]
        traced = self.traced[name]
        if "[]" in name and traced.get("busiest", 0) >= OWN_ELEMENT:
            return name.replace("[]", f"[{operation}]"), ""
        if traced["line"] != name:
            return name, self.place(traced["line"], stack, operation)[1]
        return name, {"global": "", "per-node": "node"}.get(traced["sharing"], UNSIMULATED)

    def declare(self, step: Step, operation: str) -> str:
        """Empty if the step is not simulated."""
        traced = self.traced[step.target]
        name, per = self.place(step.target, step.stack, operation)
        line, line_per = self.place(traced["line"], step.stack, operation)
        if per == UNSIMULATED or (per in UNCROWDED and step.use in ("read", "write", "increment")):
            return ""
        declaration = Declaration(name, per, line if per == line_per else name, traced.get("kind", ""),
                                  traced.get("source", ""))
        # A lockref is both a count and a lock, and its holds are few.
        return name if bool(self.declared.setdefault(name, declaration).kind) == bool(declaration.kind) else ""

    def rename(self, steps: list[Step], operation: str) -> list[Step]:
        return [step if step.use == WORK else
                replace(step, target=self.declare(step, operation), inside=self.rename(step.inside, operation))
                for step in steps]

    def simulated(self, steps: list[Step], operation: str) -> list[Step]:
        return self.merge(without(self.rename(steps, operation), lambda step: not step.target))

    def merge(self, steps: list[Step]) -> list[Step]:
        """Alike steps of a function add up, but its reads of one line come together and so are one."""
        merged: dict[object, Step] = {}
        for at, step in enumerate(steps):
            is_read = step.use == "read"
            place = self.declared[step.target].line if is_read else step.target
            key = (step.use, place, step.stack[0]) if place else at
            same = merged.get(key)
            merged[key] = (step if not same else max(same, step, key=lambda each: each.count) if is_read else
                           replace(same, count=same.count + step.count, inside=same.inside + step.inside))
        return [replace(step, inside=self.merge(step.inside)) for step in merged.values()]
