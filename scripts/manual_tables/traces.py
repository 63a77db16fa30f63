"""What is predicted from traces, in docs/validation.md."""
import subprocess

from .markdown import ROOT, json_of, table


def traces() -> str:
    scored = json_of("validate", "--only", "traces")
    summary = scored["trace_summary"]
    return table("Workload|Machine|>CPUs|>Measured|>Predicted|Real limit|Predicted limit", (
        [f"`{row['workload']}`", f"`{row['machine']}`", str(row["cpus"]),
         f"{row['measured']:,.0f}" if row["measured"] else "", f"{row['predicted']['mean']:,.0f}", f"`{row['limit']}`",
         f"`{row['predicted_limit']}`"] for row in scored["traces"] if row["kind"] == "rate")) + (
        f"\nOn will-it-scale's `open1`, `lock1` and `lock2`, up to 192 threads of a Xeon 8468, the speed-ups have a "
        f"median error of {summary['median']:.0%}, and a 90th percentile of {summary['p90']:.0%}.\n")


def programs() -> str:
    run = subprocess.run([ROOT / "scripts/bench", "trace"], stdout=subprocess.PIPE, text=True, check=False)
    if "MISSED" not in run.stdout:
        run.check_returncode()
    return table("Check|Verdict", (line.strip().rsplit(None, 1) for line in run.stdout.splitlines()))


BLOCKS = {"traces": traces, "traced-programs": programs}
