"""The README's picture, and the command that draws it."""
import shlex
import subprocess

from .markdown import ROOT

PICTURE = "docs/scaling.svg"
COMMAND = """hotline sweep examples/ticket.yaml --vary cpus=1..64:x2 --vary change=none,mcs --effort 0.2 \\
    --plot scaling.svg --size 85x60mm --title none --series 'unchanged=ticket lock' --series 'mcs=MCS lock'"""


def picture() -> str:
    arguments = shlex.split(COMMAND.replace("\\\n", "").replace("scaling.svg", PICTURE))[1:]
    subprocess.run([ROOT / "build/hotline", *arguments], cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return (f'```sh\n{COMMAND}\n```\n\n<img src="{PICTURE}" width="320" alt="Calls a second against CPUs: a ticket '
            'lock collapses, and an MCS lock levels off">\n')


BLOCKS = {"picture": picture}
