"""Holds a server's `show --resolved`, on standard input, to the counted acquisitions. Prints each disagreement."""
import csv
import json
import sys
from collections import defaultdict
from fnmatch import fnmatchcase
from pathlib import Path

TOLERANCE = 0.2
LEAST_COUNTED = 0.5  # counted.tsv leaves out less
MODES = {"lock": "write", "read_lock": "read", "cas": "write"}
LEFT_OUT = "-"


def rows(name: str) -> list[dict[str, str]]:
    lines = (Path(__file__).parent / name).read_text().splitlines()
    return list(csv.DictReader((line for line in lines if not line.startswith("#")), delimiter="\t"))


def main(server: str, variant: str = "") -> int:
    """`variant` picks the rows, such as OPEN+delegation, that were counted under another setting."""
    classes = rows("classes.tsv")
    class_of = {name: row["class"] for row in classes for name in row["model"].split() if name != LEFT_OUT}
    counted: dict[str, dict[tuple[str, str], float]] = defaultdict(lambda: defaultdict(float))
    faults = []
    for row in rows("counted.tsv"):
        request, _, setting = row["request"].partition("+")
        if row["server"] != server or setting != variant:
            continue
        known = next((known for known in classes
                      if fnmatchcase(row["class"], known["class"].removeprefix(f"{server}:"))), None)
        if not known and float(row["acquisitions"]) >= 1 - TOLERANCE:
            faults.append(f"{request}: {row['class']} is neither declared nor listed as left out")
        elif known and known["model"] != LEFT_OUT:
            counted[request][known["class"], row["mode"]] += float(row["acquisitions"])
    faults += [f"{row['class']} is left out with no reason" for row in classes if not row["note"]]

    requests = {request["name"]: request for request in json.load(sys.stdin)["requests"]}
    faults += [f"{name} was counted, and is not modelled" for name in counted.keys() - requests.keys()]
    faults += [f"{name} was not counted" for name in requests.keys() - counted.keys() if not variant]
    errors = [0.0]
    for name in counted.keys() & requests.keys():
        modelled: dict[tuple[str, str], float] = defaultdict(float)
        for access in requests[name]["accesses"]:
            if access["data"] in class_of and access["operation"] in MODES:
                modelled[class_of[access["data"]], MODES[access["operation"]]] += access["count"]
            elif access["operation"].endswith("lock") and access["count"] > 0:
                faults.append(f"{name}: the lock {access['data']} has no class")
        for key in sorted(modelled.keys() | counted[name].keys()):
            real, model = counted[name][key], modelled[key]
            if real:
                errors.append(abs(model / real - 1))
            if errors[-1] > TOLERANCE if real else model >= LEAST_COUNTED:
                faults.append(f"{name}: {key[0]} ({key[1]}) is taken {real:.2f} times, and {model:.2f} in the model")
    print(*sorted(faults), f"{len(errors) - 1} counts compared; the worst is off by {max(errors):.0%}", sep="\n")
    return 1 if faults or len(errors) == 1 else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
