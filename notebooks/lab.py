"""What the lessons share: calling hotline, reading its JSON, and drawing estimates."""
import html
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
from IPython.display import IFrame

# Okabe and Ito's colours, which colour-blind readers can tell apart; the marks do the same in grey.
plt.rc("axes", prop_cycle=plt.cycler(color=["#0072B2", "#D55E00", "#009E73", "#CC79A7", "#000000"],
                                     marker=["o", "s", "^", "D", "v"]))

_folder = tempfile.TemporaryDirectory(prefix="hotline-lesson-")


def _program() -> str:
    built = Path(__file__).resolve().parent.parent / "build" / "hotline"
    found = os.environ.get("HOTLINE") or (str(built) if built.exists() else shutil.which("hotline"))
    if not found:
        raise FileNotFoundError("hotline was not found: build it with scripts/run, or set HOTLINE")
    return found


def example(name: str) -> str:
    """The text of one of hotline's examples, whether the program is installed or lies in its build folder."""
    above = Path(_program()).resolve().parent.parent
    for folder in (above / "share/doc/hotline/examples", above / "examples"):
        if (folder / name).exists():
            return (folder / name).read_text(encoding="utf-8")
    raise FileNotFoundError(f"{name} was not found under {above}: install hotline with cmake --install")


def path(name: str) -> Path:
    """Where a file of this name lies for hotline: in a folder that goes when the kernel stops."""
    return Path(_folder.name) / name


def save(name: str, text: str) -> None:
    path(name).write_text(text, encoding="utf-8")


def run(*command: str) -> str:
    """Runs any program and returns what it printed. Its warnings are shown, and its errors raised."""
    done = subprocess.run(command, cwd=_folder.name, capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 0:
        raise RuntimeError(done.stderr)
    print(done.stderr, end="")
    return done.stdout


def text(*arguments: str) -> str:
    """Runs a command of hotline and returns its answer in words."""
    return run(_program(), *arguments)


def hotline(*arguments: str) -> Any:
    """The same, as JSON."""
    return json.loads(text(*arguments, "--format", "json"))


def page(*arguments: str) -> Any:
    """Runs a command and shows its --report."""
    hotline(*arguments, "--report", "page.html")
    content = html.escape(path("page.html").read_text(encoding="utf-8"))
    return IFrame("about:blank", "100%", 900, extras=[f'srcdoc="{content}"', 'sandbox="allow-scripts"'])


def sweep(scenario: str, *arguments: str) -> Any:
    """A data frame with a row for each point: its values, then columns such as `throughput.mean`."""
    points = hotline("sweep", scenario, *arguments)["points"]
    return pd.json_normalize([{**point["run"], **point["at"]} for point in points])


def gains(answer: Any) -> Any:
    """The gains of `compare` or `advise`, in per cent."""
    return 100 * pd.DataFrame({change["name"]: change["gain"] for change in answer["changes"]}).T


def plot(frame: Any, along: str, figure: str, by: str, labels: tuple[str, str], scale: float = 1) -> Any:
    """A curve with its 95% band for each value of the column `by`. Returns the axes."""
    _, axes = plt.subplots(figsize=(6.5, 3.8))
    for name, rows in frame.groupby(by, sort=False):
        mean, low, high = (scale * rows[f"{figure}.{part}"].astype(float) for part in ("mean", "low", "high"))
        line, = axes.plot(rows[along], mean, label=str(name))
        axes.fill_between(rows[along], low, high, color=line.get_color(), alpha=0.2, linewidth=0)
    axes.set(xlabel=labels[0], ylabel=labels[1])
    axes.set_ylim(bottom=0)
    axes.grid(alpha=0.3)
    axes.legend(title=by)
    return axes
