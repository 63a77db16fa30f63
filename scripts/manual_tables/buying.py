"""The worked example of docs/planning.md."""
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

from .markdown import ROOT

COMMAND = """hotline capacity nas.yaml --p99 2ms --rate 400k --runs 12 --effort 0.25 \\
    --vary machine=xeon-8480,granite-rapids,epyc-9654,epyc-9575f,graviton4 \\
    --price xeon-8480=11k,granite-rapids=13k,epyc-9654=10k,epyc-9575f=14k,graviton4=9k"""


def console(printed: str) -> str:
    """The answer and its table, without the tables of the run."""
    return "```console\n$ " + COMMAND + "\n" + "\n\n".join(printed.split("\n\n")[:2]) + "\n```\n"


def buying() -> str:
    page = (ROOT / "docs/planning.md").read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nas.yaml").write_text(re.findall(r"^# nas\.yaml\n.*?(?=```)", page, re.M | re.S)[0])
        arguments = shlex.split(COMMAND.replace("\\\n", ""))[1:]
        return console(subprocess.run([ROOT / "build/hotline", *arguments], cwd=folder, check=True,
                                      stdout=subprocess.PIPE, text=True).stdout)


BLOCKS = {"buying": buying}
