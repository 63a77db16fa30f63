"""The score on real patches, in docs/validation.md and the README."""
from typing import Any

from .markdown import gain, gain_estimate, json_of, table, text_of


def scored() -> Any:
    return json_of("validate", "--only", "patches")


def score() -> str:
    summary = scored()["patch_summary"]
    own, *rivals = (row["score"] for row in summary["scores"])
    return (f"On {summary['cases']} real patches, the predicted speed-up is off by a factor of {own:.2f}, where three "
            f"plain rules are off by {min(rivals):.2f} to {max(rivals):.2f}.\n{summary['held']} of the 95% intervals "
            f"hold the measured gain, and the median one spans a factor of {summary['median_span']:.2f}.\n")


def patches() -> str:
    return score() + "\n" + table("Patch|>Measured|>Predicted|Held", (
        [f"`{row['name']}`", gain(row["measured"]), gain_estimate(row["gain"]),
         "yes" if row["held"] else "**no**"] for row in scored()["patches"]))


def fuller() -> str:
    both = json_of("validate", "--only", "fuller")
    return table("Sketches|>Cases|>Score|>Held|>Median span", (
        [name.capitalize(), str(len(both["patches"])), f"{both[name]['score']:.2f}", str(both[name]["held"]),
         f"{both[name]['median_span']:.2f}"] for name in ("given", "fuller")))


def first_answer() -> str:
    return "```console\n$ hotline predict conntrack-lock\n" + text_of("predict", "conntrack-lock").rstrip() + "\n```\n"


BLOCKS = {"patches": patches, "score": score, "fuller": fuller, "first-answer": first_answer}
