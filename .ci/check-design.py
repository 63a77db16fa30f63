#!/usr/bin/env python3
"""Holds the tree to three rules: small folders, one meaning for a type's name, no files that call in a circle.

usage: .ci/check-design.py BUILD
"""
import re
import subprocess
import sys
from collections import Counter, defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent
LAYERS = "base model sim study evidence infer calibrate validate report api cli".split()
MOST_SOURCES = 30


def sources(folders: list[str]) -> list[Path]:
    return [path.relative_to(ROOT) for folder in folders for path in sorted((ROOT / folder).rglob("*.[ch]"))]


def crowded_folders() -> Iterator[str]:
    for folder, count in Counter(path.parent for path in sources(LAYERS + ["tests"])).items():
        if count > MOST_SOURCES:
            yield f"{folder}/ has {count} sources; split it, to {MOST_SOURCES} at most"


def ambiguous_types() -> Iterator[str]:
    homes: dict[str, list[str]] = defaultdict(list)
    for path in sources(LAYERS):
        text = (ROOT / path).read_text(encoding="utf-8")
        for name in set(re.findall(r"^(?:typedef [^;\n]*|)\} (\w+);", text, re.M)
                        + re.findall(r"^(?:typedef )?struct (\w+) \{", text, re.M)):
            homes[name].append(str(path))
    for name, paths in homes.items():
        if len(paths) > 1:
            yield f"the type {name} is defined in {' and '.join(paths)}; give each its own name"


def circles(build: Path) -> Iterator[str]:
    definer: dict[str, str] = {}
    needs: dict[str, set[str]] = defaultdict(set)
    for path in sources(LAYERS):
        for built in build.glob(f"CMakeFiles/hotline*.dir/{path}.o"):
            listing = subprocess.run(["nm", "-gP", built], check=True, capture_output=True, text=True).stdout
            for symbol, kind, *_ in map(str.split, listing.splitlines()):
                if kind == "U":
                    needs[str(path)].add(symbol)
                else:
                    definer[symbol] = str(path)
    if not needs:
        yield f"{build} holds no objects; build it first"
    callees = {path: {definer[symbol] for symbol in symbols & definer.keys()} for path, symbols in needs.items()}
    try:
        TopologicalSorter(callees).prepare()
    except CycleError as circle:
        yield "these files call one another in a circle: " + " <- ".join(circle.args[1])


if __name__ == "__main__":
    sys.exit("\n".join([*crowded_folders(), *ambiguous_types(), *circles(Path(sys.argv[1]))]) or 0)
