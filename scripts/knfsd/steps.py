"""A trace's steps, each with how often one call takes it."""
from dataclasses import dataclass, field, replace
from typing import Any, Callable, Iterable, Iterator

WORK = "work"


@dataclass(frozen=True)
class Step:
    use: str  # the trace's word, such as atomic or lock; or WORK
    count: float  # in one call; of work, its instructions
    target: str = ""
    stack: tuple[str, ...] = ()  # the innermost first
    inside: list["Step"] = field(default_factory=list)

    def is_under(self, functions: Iterable[str]) -> bool:
        return any(function in self.stack for function in functions)


def flatten(traced: list[dict[str, Any]], passes: float, holder: tuple[str, ...]) -> Iterator[Step]:
    """Misses and atomics on other lines are left to the time of an instruction."""
    for step in traced:
        count = passes * step.get("repeat", 1)
        use, target = next(iter(step.items()))
        if amount := step.get(WORK, step.get("after")):
            yield Step(WORK, count * amount)
        if use == "repeat":
            yield from flatten(step["do"], count, holder)
        elif use != WORK and "in" in step:
            own = (step["in"], *filter(None, step.get("under", "").split(";")))
            stack = holder if holder[:1] == own else own + holder
            yield Step(use, count, target, stack, read_steps(step.get("do", []), count, stack))


def read_steps(traced: list[dict[str, Any]], count: float = 1, holder: tuple[str, ...] = ()) -> list[Step]:
    """A trace does not say whose work is, so it goes with the access that it leads to."""
    steps = list(flatten(traced, count, holder))
    stack = holder
    for at in reversed(range(len(steps))):
        stack = steps[at].stack or stack
        steps[at] = replace(steps[at], stack=stack)
    return steps


def every(steps: list[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        yield from every(step.inside)


def instructions(steps: list[Step]) -> float:
    return sum(step.count for step in every(steps) if step.use == WORK)


def scaled(steps: list[Step], factor: float) -> list[Step]:
    return [replace(step, count=step.count * factor, inside=scaled(step.inside, factor)) for step in steps]


def part(steps: list[Step], is_taken: Callable[[Step], bool]) -> tuple[list[Step], list[Step]]:
    """Those that are taken, out of any hold, and the rest."""
    taken, rest = [], []
    for step in steps:
        if is_taken(step):
            taken.append(step)
        else:
            inner, left = part(step.inside, is_taken)
            taken += inner
            rest.append(replace(step, inside=left))
    return taken, rest


def without(steps: list[Step], is_dropped: Callable[[Step], bool]) -> list[Step]:
    """What was inside a hold that is dropped takes its place."""
    kept = []
    for step in steps:
        inside = without(step.inside, is_dropped)
        kept += inside if step.use != WORK and is_dropped(step) else [replace(step, inside=inside)]
    return kept
