"""Writes a bundled NFS server from a trace of knfsd.

usage: python3 -m knfsd NAME TRACE_FOLDER >NAME.yaml
"""
import re
import sys
from pathlib import Path
from typing import Any

import yaml

from .functions import Written
from .server import Server


def flow(value: Any) -> str:
    return str(yaml.safe_dump([value], default_flow_style=True, sort_keys=False, width=sys.maxsize)).strip()[1:-1]


def lines_of(steps: Written, indent: str, width: int = 130) -> list[str]:
    lines = []
    for step in steps:
        if len(indent + flow(step)) <= width or "do" not in step:
            lines.append(f"{indent}- {flow(step)}")
        else:
            heads = [f"{key}: {flow(value)}" for key, value in step.items() if key != "do"]
            lines += [f"{indent}{'  ' if at else '- '}{head}" for at, head in enumerate([*heads, "do:"])]
            lines += lines_of(step["do"], indent + "    ")
    return lines


def main(name: str, folder: str) -> None:
    traced = yaml.load(Path(folder, "trace.yaml").read_text(encoding="utf-8"), yaml.CSafeLoader)["traced"]
    server = Server(traced)
    server.build()
    release = ".".join(re.findall(r"\d+", traced["kernel"])[:2])
    protocol = ("NFSv3 server of Linux {}, over TCP" if server.version == 3 else
                "NFSv4.2 server of Linux {}, over TCP, or RDMA with rdma=1")
    print(f"# Start a scenario with `extends: {name}` and give your own machine, load and parameters.\n"
          f"# scripts/make-knfsd-servers wrote this from a trace. "
          f"`hotline show knfsd-v{server.version}` prints what it builds on.\n"
          f"hotline: 1\nname: {name}\ndescription: The {protocol.format(release)}\n"
          f"source: a trace of Debian's {traced['kernel']}, on ext4\nextends: knfsd-v{server.version}")
    for title, section in (("parameters", server.parameters), ("data", server.declarations(False)),
                           ("locks", server.declarations(True))):
        print(f"\n{title}:", *(f"  {flow(key)}: {flow(value)}" for key, value in section.items()), sep="\n")
    print("\nfunctions:")
    for function, steps in server.functions.items():
        is_short = len(flow(steps)) < 100
        print(f"  {function}: {flow(steps)}" if is_short else "\n".join([f"  {function}:", *lines_of(steps, "    ")]))


if __name__ == "__main__":
    main(*sys.argv[1:])
