"""The rows of scripts/bench, in docs/validation.md and docs/statistics.md."""
import re
import subprocess

from .markdown import ROOT, table


def bench(*parts: str) -> str:
    printed = subprocess.run([ROOT / "scripts/bench", *parts], check=True, stdout=subprocess.PIPE, text=True).stdout
    rows = re.findall(r"^ *(.+?) +(\S+) +target (.+?) +(met|MISSED)$", printed, re.M)
    return table("Work|>Measured|>Target", (
        [work, figure if verdict == "met" else f"**{figure}**", target] for work, figure, target, verdict in rows))


BLOCKS = {"speed": lambda: bench("engine", "locks", "memory", "commands", "predict", "fit"),
          "fitted-truths": lambda: bench("calibration")}
