"""The README's picture. It is the first example of docs/commands.md, as an SVG and at the usual effort."""
import re
import subprocess
import tempfile
from pathlib import Path

from .markdown import ROOT

PICTURE = "docs/scaling.svg"


def picture() -> str:
    page = (ROOT / "docs/commands.md").read_text(encoding="utf-8").partition("## Figures")[2]
    (name, scenario), *_ = re.findall(r"```yaml\n# (\S+)\n(.*?)```", page, re.S)
    command = re.sub(r" --effort \S+", "", re.findall(r"```sh\n(.*?)```", page, re.S)[0])
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_text(scenario, encoding="utf-8")
        subprocess.run(["bash", "-c", '"$0"' + command.removeprefix("hotline").replace("scaling.pdf", '"$1"'),
                        ROOT / "build/hotline", ROOT / PICTURE], cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return (f'<img src="{PICTURE}" width="440" alt="Calls a second against CPUs: a ticket lock collapses, and an MCS '
            f'lock levels off">\n\n```console\n$ {command}```\n')


BLOCKS = {"picture": picture}
