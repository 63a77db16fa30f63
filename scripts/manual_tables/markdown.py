"""Running hotline, and setting its figures in Markdown."""
import json
import subprocess
from functools import cache
from pathlib import Path
from typing import Any, Iterable

ROOT = Path(__file__).resolve().parents[2]


@cache
def text_of(*arguments: str) -> str:
    return subprocess.run([ROOT / "build/hotline", *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout


def json_of(*arguments: str) -> Any:
    return json.loads(text_of(*arguments, "--format", "json"))


def table(headings: str, rows: Iterable[Iterable[object]]) -> str:
    """`headings` are parted by |, and one that starts with > is set right."""
    names = headings.split("|")
    lines = ["| " + " | ".join(name.lstrip(">") for name in names) + " |",
             "|" + "|".join("--:" if name.startswith(">") else "---" for name in names) + "|"]
    return "\n".join(lines + ["| " + " | ".join(map(str, row)) + " |" for row in rows]) + "\n"


def share(fraction: float | None) -> str:
    return "-" if fraction is None else f"{fraction:.0%}"


def gain(fraction: float) -> str:
    return f"{fraction:+,.1%}" if abs(fraction) < 0.2 else f"{fraction:+,.0%}"


def gain_range(low: float, high: float) -> str:
    return gain(low) if low == high else f"{gain(low)} to {gain(high)}"


def gain_estimate(estimate: dict[str, float]) -> str:
    return f"{gain(estimate['mean'])} ({gain_range(estimate['low'], estimate['high'])})"
