"""Parting a trace of knfsd into what every call does and each operation's own procedure."""
import re
from typing import Any

from .functions import Gate, Unit, Writer, Written, repeated
from .objects import Objects
from .steps import WORK, Step, every, instructions, part, read_steps, scaled, without

# An access that a call makes less often than this follows a timer or a batch, or is the guest's doing.
LEAST_COUNT = 0.2
# Cycles of Graviton2 for a traced instruction. The upper half is for what the guest lacks.
CYCLES, CLOCK_MEGAHERTZ = (0.8, 5), 2500
TRACED_ENTRIES = 16
SPINNING = {"qspinlock": "queued_spin_lock_slowpath"}

PLAINEST = "GETATTR"
UPDATES = {"WRITE", "COMMIT", "SETATTR", "CREATE", "REMOVE", "RENAME"}
STATEFUL = {"OPEN", "CLOSE", "LOCK", "LOCKU", "DELEGRETURN"}
COMMITS = ("ext4_nfs_commit_metadata", "ext4_sync_file")
HOOKS = {"WRITE": {"generic_perform_write": "file_write"},
         **{operation: dict.fromkeys(COMMITS, "vfs_fsync") for operation in UPDATES - {"WRITE"}}}
FRAME = {"file_read", "file_write", "vfs_fsync", "submit_bio", "svc_alloc_arg", "release_pages", "call_rcu"}
# What every call does around its procedure, by a function among the callers. The first that fits counts.
SECTIONS = ("svc_tcp_sendto", "svc_tcp_recvfrom", "svc_process", "svc_recv")
ARRIVAL = ("svc_data_ready", "net_rx_action")
ENTRIES = Gate("repeat", "directory_entries", r"nfs(3svc|d4)_encode_(entryplus3|entry4|dirent)", TRACED_ENTRIES)
GATES = [ENTRIES, Gate("chance", "stale_atime", "touch_atime"),
         Gate("chance", "sunrpc_is_module", "sunrpc_module_refcnt", 1)]
DELEGATING = r"nfs4_(open|set)_delegation|\w+_setlease|deleg_lock"


def is_deferred(step: Step) -> bool:
    return "rcu_do_batch" in step.stack


def is_in_procedure(step: Step) -> bool:
    """A long stack has lost its outer end. What a procedure left is put away after it."""
    is_in_transport = step.is_under([*SECTIONS, "nfsd", "tcp_sendmsg", "tcp_recvmsg", "__ip_queue_xmit"])
    return step.is_under(["nfsd_dispatch", "fh_put"]) or not is_in_transport


def credentials(steps: list[Step]) -> float:
    """The sets that they make or drop. Each counts itself in its user."""
    return sum(step.count for step in every(steps)
               if step.target == "root_user.__count" and step.use in ("atomic", "cas"))


class Server:
    def __init__(self, traced: dict[str, Any]) -> None:
        self.version = 3 if traced["command"].endswith("3") else 4
        self.objects = Objects(traced["objects"])
        self.shares = {path["call"]: path["share"] for path in traced["paths"] if "call" in path}
        self.paths: dict[str, list[Step]] = {}
        self.deferred: list[Step] = []
        for path in traced["paths"]:
            deferred, self.paths[path.get("call") or path["role"]] = part(read_steps(path["do"]), is_deferred)
            self.deferred += scaled(deferred, path.get("share", 1))
        self.plain_work = instructions(self.paths[PLAINEST]) + instructions(self.paths["softirq"])
        self.writer = Writer({*FRAME, *SECTIONS, *ARRIVAL, *map(self.procedure, self.shares)}, GATES)
        self.written = self.written_lines()
        self.parameters: dict[str, Any] = {}
        self.functions: dict[str, Written] = {}

    def procedure(self, operation: str) -> str:
        return ("nfsd3_proc_" if self.version == 3 else "nfsd4_") + operation.lower()

    def simulated(self, steps: list[Step], operation: str) -> list[Step]:
        return without(self.objects.simulated(steps, operation), lambda step: step.count < LEAST_COUNT)

    def written_lines(self) -> set[str]:
        return {self.objects.declared[step.target].line for operation in (*self.shares, "softirq")
                for step in every(self.simulated(self.paths[operation], operation)) if step.use not in ("read", WORK)}

    def define(self, function: str, steps: list[Step], operation: str = "", unit: Unit = Unit("instruction")) -> None:
        steps = without(self.simulated(steps, operation),
                        lambda step: self.objects.declared[step.target].line not in self.written)
        self.functions[function] = self.writer.write(steps, unit)

    def added_work(self, operation: str) -> float:
        return instructions(self.paths[operation]) - instructions(self.paths[PLAINEST])

    def add_parameters(self) -> None:
        low, high = (f"{cycles * self.plain_work / CLOCK_MEGAHERTZ:.3g}us * $pace" for cycles in CYCLES)
        updates = sum(self.shares[operation] for operation in UPDATES - {"WRITE"})
        commit = sum(instructions(self.paths.get(role, [])) for role in ("jbd", "kworker")) / updates
        own = self.added_work("SETATTR")
        self.parameters = {
            "call_work": {"between": [low, high], "origin": "assumed", "source":
                          f"{self.plain_work:,.0f} traced instructions, at {CYCLES[0]} to {CYCLES[1]} cycles each"},
            "instruction": f"$call_work / {self.plain_work:.0f}",
            "update_ratio": {"between": [round(work / self.plain_work, 2) for work in (own, own + commit)],
                             "origin": "assumed",
                             "source": "from a traced SETATTR's own work, to that and a whole commit"}}
        listing = instructions(part(self.paths["READDIRPLUS" if self.version == 3 else "READDIR"], ENTRIES.holds)[0])
        self.writer.units[ENTRIES.parameter] = self.add_unit("entry_work", listing / TRACED_ENTRIES)
        if self.version == 4:
            sequence = part(self.paths[PLAINEST], lambda step: "nfsd4_sequence" in step.stack)[0]
            self.writer.units["nfsd4_sequence"] = self.add_unit("sequence_work", instructions(sequence))

    def add_unit(self, parameter: str, amount: float) -> Unit:
        self.parameters[parameter] = f"$instruction * {amount:.0f}"
        return Unit(parameter, amount)

    def add_transport(self) -> float:
        """Gives its instructions."""
        def is_queueing(step: Step) -> bool:
            return step.target.startswith("svc_pool.")

        around = rest = [step for step in self.paths[PLAINEST] if not is_in_procedure(step)]
        queueing, rest = part(rest, is_queueing)
        for section in SECTIONS[:-1]:
            steps = [step for step in rest if section in step.stack]
            rest = [step for step in rest if section not in step.stack]
            self.define(section, steps)
        self.define("svc_recv", queueing + rest)
        for function, steps in zip(ARRIVAL, part(self.paths["softirq"], is_queueing)):
            self.define(function, steps)
        self.define("rcu_do_batch", scaled(self.deferred, 1 / credentials(self.deferred)))
        return instructions(around)

    def add_procedure(self, operation: str, unit: Unit, transport: float) -> None:
        """A larger message takes more work to carry, and that counts as the procedure's."""
        steps = [step for step in self.paths[operation] if is_in_procedure(step)]
        rest = max(instructions(self.paths[operation]) - transport - instructions(steps), 0)
        hooks = self.writer.hooks = dict(HOOKS.get(operation, {}))
        self.writer.gates = list(GATES)
        if operation == "OPEN":
            delegated = self.shares["DELEGRETURN"] / self.shares["OPEN"]
            self.writer.gates.append(Gate("chance", "delegated", DELEGATING, delegated))
        name = self.procedure(operation)
        self.define(name, [*steps, Step(WORK, rest)], operation, unit)
        self.functions[name] += [{"call": hook} for hook in sorted(set(hooks.values()))]
        self.functions[name] += repeated(credentials(self.paths[operation]), [{"call": "call_rcu"}])

    def build(self) -> None:
        self.add_parameters()
        transport = self.add_transport()
        units = dict.fromkeys(UPDATES, Unit("update_work", self.added_work("SETATTR")))
        if self.version == 4:
            state = self.add_unit("state_work", instructions(self.paths["CLOSE"]) - transport)
            units |= dict.fromkeys(STATEFUL, state)
        for operation in self.shares:
            self.add_procedure(operation, units.get(operation, Unit("instruction")), transport)
        self.functions |= self.writer.declare_alike()

    def declarations(self, are_locks: bool) -> dict[str, dict[str, str]]:
        used = set(re.findall(r"'(?:read|write|increment|atomic|cas|lock)': '([^']*)'", str(self.functions)))
        return {each.name: {key: value for key, value in
                            {"kind": each.kind, "symbol": SPINNING.get(each.kind, ""), "per": each.per,
                             "line": each.line, "source": each.source}.items() if value}
                for each in sorted(self.objects.declared.values(), key=lambda each: (each.per, each.line, each.name))
                if each.name in used and bool(each.kind) == are_locks}
