"""Writing traced steps as a scenario's steps and functions."""
import json
import math
import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from statistics import median
from typing import Any

from .steps import WORK, Step, instructions, scaled

Written = list[dict[str, Any]]

# Instructions: less work than this is put off, outside a hold.
LEAST_WORK = 800
# A count this near to a whole number is one. The rest is the noise of a sample.
NEARLY = 0.12


@dataclass(frozen=True)
class Gate:
    """Steps that a parameter makes more or less frequent."""
    word: str  # chance or repeat
    parameter: str
    pattern: str  # for a function among the callers, or the object
    traced: float = 0  # the parameter's value in the trace; or 0, if the steps' usual count tells it

    def holds(self, step: Step) -> bool:
        return any(re.fullmatch(self.pattern, name) for name in (*step.stack, step.target))


@dataclass
class Unit:
    """A parameter that is the time of so many instructions."""
    parameter: str
    instructions: float = 1


def rounded(count: float) -> float:
    whole = round(count)
    return whole if abs(count - whole) <= NEARLY * min(whole, 2) else float(f"{count:.2g}")


def passes_of(steps: list[Step]) -> float:
    """Of the function that takes them."""
    least = min(step.count for step in steps)
    return least if least > 1 or all(rounded(step.count / least) in (1, 2, 3) for step in steps) else 1


def repeated(count: float, steps: Written) -> Written:
    return steps if rounded(count) == 1 else [{"repeat": rounded(count), "do": steps}]


@dataclass
class Writer:
    reserved: set[str]  # functions that the frame or the sections define
    gates: list[Gate]
    hooks: dict[str, str] = field(default_factory=dict)  # the frame's function, for the first step under each of these
    units: dict[str, Unit] = field(default_factory=dict)  # for the work under a function, or a gate
    calls: dict[str, list[dict[str, Any]]] = field(default_factory=lambda: defaultdict(list))

    def work(self, amount: float, unit: Unit) -> Written:
        amount /= unit.instructions
        step = {"compute": f"${unit.parameter} * {float(f'{amount:.2g}'):g}"}
        return [step] if amount * unit.instructions >= 1 else []

    def access(self, step: Step, unit: Unit) -> Written:
        if step.use not in ("lock", "read_lock"):
            return [{step.use: step.target}]
        mode = {"mode": "read"} if step.use == "read_lock" else {}
        return [{"lock": step.target, **mode,
                 "do": self.write(scaled(step.inside, 1 / step.count), unit, holder=step.stack[0])}]

    def visit(self, steps: list[Step], unit: Unit, holder: str, pause: float) -> Written:
        """What one function does. Its passes are `pause` instructions apart."""
        function, count = steps[0].stack[0], passes_of(steps)
        unit = next((own for name, own in self.units.items() if name in steps[0].stack), unit)
        body = [written for step in steps for written in repeated(step.count / count, self.access(step, unit))]
        if function != holder and function not in self.reserved:
            body = [{"call": function, "do": body}]
            self.calls[function] += body
        return repeated(count, body + self.work(pause, unit))

    def gated(self, gate: Gate, steps: list[Step], unit: Unit, holder: str) -> Written:
        counts = [step.count for step in steps if step.use != WORK]
        traced = gate.traced or min(median(counts or [1]), 1)
        inner = replace(self, gates=[other for other in self.gates if other != gate])
        body = inner.write(scaled(steps, 1 / traced), self.units.get(gate.parameter, unit), holder)
        return [{gate.word: f"${gate.parameter}", "do": body}] if body else []

    def hook(self, steps: list[Step]) -> Written:
        due = {self.hooks[name] for step in steps for name in step.stack if name in self.hooks}
        for name in [name for name, hook in self.hooks.items() if hook in due]:
            del self.hooks[name]
        return [{"call": hook} for hook in sorted(due)]

    def write(self, steps: list[Step], unit: Unit, holder: str = "") -> Written:
        """A function's accesses go together, where its first is, since a trace has only their usual order."""
        groups: dict[Gate | str | int, list[Step]] = defaultdict(list)
        for at, step in enumerate(steps):
            gate = next((gate for gate in self.gates if gate.holds(step)), None)
            groups[gate or (at if step.use == WORK else step.stack[0])].append(step)
        # Passes that follow at once would find their lines still there, so a part of the work goes between them.
        work = instructions([step for key, group in groups.items() if isinstance(key, int) for step in group])
        passes = {key: rounded(passes_of(group)) for key, group in groups.items() if isinstance(key, str)}
        pause = work / sum(passes.values()) if passes and not holder else 0
        kept = 1 - pause * sum(count for count in passes.values() if count > 1) / work if work else 0
        written: Written = []
        pending = 0.0
        for key, group in groups.items():
            written += [] if isinstance(key, Gate) else self.hook(group)
            if isinstance(key, int):
                pending += kept * group[0].count
                continue
            if pending >= LEAST_WORK:
                written, pending = written + self.work(pending, unit), 0
            written += (self.gated(key, group, unit, holder) if isinstance(key, Gate) else
                        self.visit(group, unit, holder, pause if passes[key] > 1 else 0))
        return written + self.work(pending, unit)

    def declare_alike(self) -> dict[str, Written]:
        """A function that does the same wherever it is called gets a definition, which a user can replace."""
        def outline(call: dict[str, Any]) -> str:
            return re.sub(r"(?<=\* )[0-9.e+-]+", lambda work: str(round(math.log(float(work[0]), 4))), json.dumps(call))

        alike = [name for name, calls in self.calls.items() if len({outline(call) for call in calls}) == 1]
        return {name: [call.pop("do") for call in self.calls[name]][0] for name in sorted(alike)}
