"""The bundled machines and generations, in docs/machines.md."""
import re
from typing import Any

from .markdown import ROOT, json_of, table

FOLDER = ROOT / "model/machines"
UNITS = {"ns": 1.0, "us": 1e3, "GHz": 1.0, "MHz": 1e-3, "": 1.0}


def number(figure: Any, gigahertz: float = 1.0) -> float:
    """In nanoseconds or gigahertz."""
    if isinstance(figure, dict):
        return number(figure["value"], gigahertz)
    typed = re.fullmatch(r"([0-9.]+) ?(\w*)", str(figure))
    assert typed, figure
    return float(typed[1]) * (1 / gigahertz if typed[2] == "cycles" else UNITS[typed[2]])


def handoff(figure: dict[str, Any], gigahertz: float) -> str:
    typed = figure.get("between") or [figure["value"]]
    if isinstance(typed[0], list):
        typed = [cell for i, cells in enumerate(typed[0]) for j, cell in enumerate(cells) if i != j]
    times = [number(time, gigahertz) for time in typed]
    return "-".join(f"{round(time, 1):,g}" for time in sorted({min(times), max(times)}))


def speed(machine: dict[str, Any]) -> float:
    return number(machine["clock"]) * number(machine.get("work_per_cycle", 1))


def row(name: str) -> list[str]:
    machine = json_of("show", name)
    levels, smt = machine["levels"], number(machine.get("smt", 1))
    return [f"`{name}`", f"{number(levels[-1]['cores']):g}" + (f" × {smt:g}" if smt > 1 else ""),
            ", ".join(handoff(level["handoff"], number(machine["clock"])) for level in levels),
            " and ".join(dict.fromkeys(level["handoff"]["origin"] for level in levels)),
            f"{speed(machine) / speed(json_of('show', 'graviton2')):.2f}"]


def machines() -> str:
    return table("Machine|Cores × threads|Hand-offs in ns, innermost first|Their origin|>Speed",
                 (row(file.stem) for file in sorted(FOLDER.glob("*.yaml"))))


def generations() -> str:
    return ", ".join(f"`{file.stem}`" for file in sorted(FOLDER.glob("parts/generations/*.yaml"))) + ".\n"


BLOCKS = {"machines": machines, "generations": generations}
