"""From the guest's traces to a table: the acquisitions of each lock class in one call of each operation."""
import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

SERVERS = {"v3": "knfsd-6", "v4": "knfsd-6-v4", "delegations": "knfsd-6-v4"}
EVENT = re.compile(r"\s*(?P<task>.+)-\d+ +\[\d+\] (?P<flags>\S+) +[\d.]+: (?P<event>\w+): (?P<words>.*)")
ACQUIRE = re.compile(r"\S+ (?:try )?(?P<read>read )?(?P<name>.+)")
PROCEDURE = re.compile(r"(?:proc=|OP_)(\w+)")
SERVER_SOCKET = "slock-AF_INET"  # the client's has a class of its own
CONTEXT_FLAG = 2  # of ftrace's flags: a dot outside interrupts
LEAST_SHOWN = 0.5  # acquisitions a call; below it are timers and the like, which follow the emulated clock


@dataclass
class Phase:
    request: str
    procedure: str
    expected_calls: int
    calls: int = 0
    locks: Counter[tuple[str, str]] = field(default_factory=Counter)


def is_servers(event: re.Match[str], name: str) -> bool:
    """Over loopback each side's receive interrupt runs in the other's task, so the socket tells them apart."""
    return name == SERVER_SOCKET or (event["task"] == "nfsd" and event["flags"][CONTEXT_FLAG] == ".")


def phases(trace: Path) -> Iterator[Phase]:
    """A call is all that lies between two replies. Those that the client adds of its own accord are dropped."""
    phase = None
    locks: Counter[tuple[str, str]] = Counter()
    procedures: set[str] = set()
    for event in filter(None, map(EVENT.match, trace.read_text().splitlines())):
        words = event["words"]
        if event["event"] == "tracing_mark_write":
            if phase:
                yield phase
            _, request, *rest = words.split()
            phase = Phase(request, rest[0], int(rest[1])) if rest else None
        elif event["event"] == "lock_acquire":
            lock = ACQUIRE.match(words)
            if lock and is_servers(event, lock["name"]):
                locks[lock["name"], "read" if lock["read"] else "write"] += 1
        elif event["event"] == "svc_stats_latency":
            if phase and phase.procedure in procedures:
                phase.calls += 1
                phase.locks += locks
            locks, procedures = Counter(), set()
        else:
            procedures.update(PROCEDURE.findall(words))


def main(out: Path) -> None:
    print(f"# Linux {(out / 'release').read_text().strip()}: lock acquisitions in one call, by lockdep's class.")
    print("# TCP, AUTH_SYS, ext4, one call at a time, 4 KiB reads and writes, 16 entries in a listing.")
    print("# Written by scripts/count-nfsd-locks.")
    print("server\trequest\tclass\tmode\tacquisitions")
    for plan, server in SERVERS.items():
        for phase in phases(out / f"{plan}.trace"):
            # A reply may be traced just after its phase has ended.
            if not phase.expected_calls - 1 <= phase.calls <= phase.expected_calls + 1:
                sys.exit(f"{plan}: {phase.calls} calls of {phase.request}, where {phase.expected_calls} were expected")
            for (name, mode), count in sorted(phase.locks.items()):
                if count / phase.calls >= LEAST_SHOWN:
                    print(server, phase.request, name, mode, f"{count / phase.calls:.2f}", sep="\t")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
