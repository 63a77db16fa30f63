"""The rows of scripts/bench, in docs/performance.md."""
import re
import subprocess

from .markdown import ROOT, table

PARTS = ("engine", "locks", "memory", "commands", "fit")


def speed() -> str:
    printed = subprocess.run([ROOT / "scripts/bench", *PARTS], check=True, stdout=subprocess.PIPE, text=True).stdout
    rows = re.findall(r"^ *(.+?) +(\S+) +target (.+?) +(met|MISSED)$", printed, re.M)
    return table("Work|>Measured|>Target", (
        [work, figure if verdict == "met" else f"**{figure}**", target] for work, figure, target, verdict in rows))


BLOCKS = {"speed": speed}
