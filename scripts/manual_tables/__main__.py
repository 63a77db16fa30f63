"""Replaces each marked block of the README and docs/ with what its maker now gives."""
import importlib
import pkgutil
import re
import sys
from pathlib import Path
from typing import Callable

from .markdown import ROOT

BLOCK = re.compile(r"(<!-- made by scripts/tables: (\S+) -->\n).*?(<!-- end -->)", re.S)


def main(wanted: list[str]) -> None:
    makers: dict[str, Callable[[], str]] = {}
    for module in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if not module.name.startswith("_"):
            makers.update(getattr(importlib.import_module(f".{module.name}", __package__), "BLOCKS", {}))
    for name in set(wanted) - makers.keys():
        sys.exit(f"no table is named {name}; there are: {' '.join(sorted(makers))}")

    def remake(block: re.Match[str]) -> str:
        return block[1] + makers[block[2]]() + block[3] if not wanted or block[2] in wanted else block[0]

    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]:
        before = page.read_text(encoding="utf-8")
        after = BLOCK.sub(remake, before)
        if after != before:
            page.write_text(after, encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
