"""The study of knfsd in docs/servers.md. As a program, it prints its tables."""
import subprocess
import sys
from typing import Any

from .markdown import ROOT, gain, gain_estimate, json_of, table

EXAMPLES = ROOT / "examples/knfsd"
VERSIONS = ("v3", "v4.2")
MACHINES = (("xeon-8480", 64), ("xeon-8480", 224), ("epyc-7763", 256),
            ("graviton3", 64), ("grace", 144), ("ampereone", 256))
PATCHED_ON = (("xeon-8480", 224), ("ampereone", 256))
EFFORT = ("--runs", "12", "--effort", "0.1")


def sized(machine: str, cpus: int) -> tuple[str, ...]:
    """A client for each CPU, and two threads."""
    return ("--machine", machine, "--cpus", str(cpus), "--set", f"load.clients={cpus}",
            "--set", f"server.threads={2 * cpus}", *EFFORT)


def limit_of(run: dict[str, Any]) -> str:
    return "the CPUs" if run["bottleneck"]["kind"] == "cpu" else f"`{run['bottleneck']['name']}`"


def limits() -> str:
    def cell(version: str, machine: str, cpus: int, pools: str) -> str:
        run = json_of("run", str(EXAMPLES / f"{version}.yaml"), *sized(machine, cpus), "--set", f"server.pools={pools}")
        rate = run["throughput"]
        return f"{rate['mean'] / 1e6:.1f} ({rate['low'] / 1e6:.1f} to {rate['high'] / 1e6:.1f}), {limit_of(run)}"

    return table("Machine|>CPUs|NFSv3|NFSv3, a pool for each CPU|NFSv4.2", (
        [f"`{machine}`", cpus, cell("v3", machine, cpus, "global"), cell("v3", machine, cpus, "cpu"),
         cell("v4.2", machine, cpus, "global")] for machine, cpus in MACHINES))


def compared(version: str, machine: str, cpus: int, taken: list[str], tried: list[str]) -> dict[str, Any]:
    """Each of `tried`, after all of `taken`."""
    scenario = str(EXAMPLES / f"{version}.yaml")
    changes = [word for name in tried for word in ("--change", "+".join([*taken, name]))]
    comparison = json_of("compare", scenario, *sized(machine, cpus), *changes)
    return {change["name"].split("+")[-1]: change for change in comparison["changes"]}


def patches() -> str:
    columns = [(version, *machine) for version in VERSIONS for machine in PATCHED_ON]
    alone = [compared(*column, [], []) for column in columns]
    best = []
    for column, changes in zip(columns, alone):
        taken: list[str] = []
        while len(taken) < 3:
            changes = compared(*column, taken, [name for name in changes if name not in taken]) if taken else changes
            taken.append(max(changes, key=lambda name: float(changes[name]["gain"]["mean"])))
            last = changes[taken[-1]]
            best.append([f"NFS{column[0]}", f"`{column[1]}`", len(taken), f"`{taken[-1]}`",
                         gain_estimate(last["gain"]), limit_of(last["run"])])
    return (table("Alone|" + "|".join(f">NFS{version}, `{machine}`" for version, machine, _ in columns), (
        [f"`{name}`", *(gain(changes[name]["gain"]["mean"]) if name in changes else "" for changes in alone)]
        for name in alone[-1]))
        + "\n" + table("Version|Machine|>Step|Best patch|>Gain so far (95% interval)|Limit after it", best))


def loop() -> str:
    traces = ROOT / "build/knfsd/put-session"
    subprocess.run([ROOT / "scripts/knfsd/trace-patch", EXAMPLES / "put-session.patch", traces], check=True)
    before, after = str(traces / "before"), str(traces / "after")

    def predicted(machine: str, cpus: int, *inputs: str) -> str:
        prediction = json_of("predict", *inputs, "--on", machine, "--at-cpus", str(cpus), *EFFORT)
        return gain_estimate(prediction["changes"][0]["gain"])

    def acquisitions(trace: str) -> float:
        return float(next(lock["acquisitions_per_call"] for lock in json_of("inspect", trace)["locks"]
                          if lock["name"] == "nfsd_net.client_lock"))

    return table("Machine|>CPUs|>From the edit|>From the patched kernel's trace", (
        [f"`{machine}`", cpus, predicted(machine, cpus, str(EXAMPLES / "put-session.yaml"), before),
         predicted(machine, cpus, before, "--after", after)]
        for machine, cpus in (("xeon-8480", 64), ("xeon-8480", 224), ("grace", 144)))) + (
        f"\nA traced call took `client_lock` {acquisitions(before):.2f} times before, "
        f"and {acquisitions(after):.2f} after.\n")


BLOCKS = {"knfsd-limits": limits, "knfsd-patches": patches, "knfsd-loop": loop}

if __name__ == "__main__":
    for part in sys.argv[1:] or [name.removeprefix("knfsd-") for name in BLOCKS]:
        if f"knfsd-{part}" not in BLOCKS:
            sys.exit(f"the study has no part \"{part}\"; there are: limits patches loop")
        print(BLOCKS[f"knfsd-{part}"](), flush=True)
