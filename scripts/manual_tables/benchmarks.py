"""The errors in docs/validation.md."""
from typing import Any

from .markdown import json_of, share, table


def both(summary: Any) -> str:
    return f"{share(summary['median'])}, {share(summary['p90'])}"


def benchmarks() -> str:
    headings = "Machine|>Points|>Median|>90th percentile|>From its levels|>One hand-off|>hotline on USL's points|>USL"
    return table(headings, (
        ["**All**" if row["machine"] == "all" else f"`{row['machine']}`", row["hotline"]["points"],
         share(row["hotline"]["median"]), share(row["hotline"]["p90"]), share(row["from_levels"]["median"]),
         both(row["one_handoff"]), both(row["hotline_beside_usl"]), both(row["usl"])]
        for row in json_of("validate", "--only", "benchmarks")["errors"]))


BLOCKS = {"benchmarks": benchmarks}
