"""Lints and type-checks the lessons, and runs them outside the checkout, on an installed hotline."""
import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import nbclient
import nbformat

HERE = Path(__file__).resolve().parent


def lint(notebooks: list[Path], scratch: Path) -> None:
    sources = [str(source) for source in HERE.glob("*.py")]
    for notebook in notebooks:
        cells = [cell.source for cell in nbformat.read(notebook, 4).cells if cell.cell_type == "code"]
        script = scratch / f"lesson_{notebook.stem.replace('-', '_')}.py"
        script.write_text("\n\n\n".join(cells) + "\n", encoding="utf-8")
        sources.append(str(script))
    for tool in (["flake8", "--max-line-length=110"],
                 ["mypy", "--strict", "--ignore-missing-imports", "--follow-imports=skip",
                  f"--cache-dir={os.devnull}"]):
        subprocess.run([sys.executable, "-m", *tool, *sources], check=True)


def use_this_python(scratch: Path) -> None:
    """Jupyter's own kernel takes the first python3 on PATH, which may not have the packages."""
    kernel = scratch / "kernels" / "python3"
    kernel.mkdir(parents=True)
    command = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    (kernel / "kernel.json").write_text(json.dumps({"argv": command, "language": "python"}))
    os.environ.update(JUPYTER_PATH=str(scratch), PYTHONDONTWRITEBYTECODE="1",
                      PYDEVD_DISABLE_FILE_VALIDATION="1")


def leave_checkout(scratch: Path) -> Path:
    """Installs the build, and returns a folder that holds only what a teacher would hand out."""
    # Naming the component spares install_manifest.txt, which root may own.
    subprocess.run(["cmake", "--install", HERE.parent / "build", "--prefix", scratch / "prefix",
                    "--component", "Unspecified"], check=True, stdout=subprocess.DEVNULL)
    os.environ["HOTLINE"] = str(scratch / "prefix/bin/hotline")
    lessons = scratch / "lessons"
    lessons.mkdir()
    shutil.copy(HERE / "lab.py", lessons)
    return lessons


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="write the notebooks there, with their output")
    parser.add_argument("notebooks", type=Path, nargs="*", default=sorted(HERE.glob("*.ipynb")))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        lint(arguments.notebooks, Path(scratch))
        use_this_python(Path(scratch))
        lessons = leave_checkout(Path(scratch))
        for path in arguments.notebooks:
            notebook = nbformat.read(path, 4)
            nbclient.execute(notebook, cwd=str(lessons), timeout=600)
            if arguments.keep:
                arguments.keep.mkdir(parents=True, exist_ok=True)
                nbformat.write(notebook, arguments.keep / path.name)
            print(f"ok {path.name}", flush=True)


if __name__ == "__main__":
    main()
