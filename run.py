#!/usr/bin/env python3
"""Set Daybook up, if need be, and run it. This file uses the standard library alone.

python run.py                  open the window
python run.py test [ARGS]      run ruff, mypy and the tests; ARGS go to pytest
python run.py benchmark        time a chat turn against the stock recipe
python run.py train FOLDER     train the adapter again; FOLDER holds the public data
python run.py COMMAND [ARGS]   any command of `daybook`, such as: say "what's on today?"
"""

from __future__ import annotations

import ctypes.util
import hashlib
import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections import deque
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent
LLAMA = "llama-cpp-python"
LLAMA_OPTIONS = (
    "-DLLAVA_BUILD=OFF",
    f"-DCMAKE_PROJECT_INCLUDE={(ROOT / 'resources/setup/llama-core-only.cmake').as_posix()}",
)
# What Qt loads from the system, and the Debian or Ubuntu package that holds it.
QT_LIBRARIES = {
    "EGL": "libegl1",
    "GL": "libgl1",
    "glib-2.0": "libglib2.0-0",
    "dbus-1": "libdbus-1-3",
    "fontconfig": "libfontconfig1",
    "xkbcommon": "libxkbcommon0",
    "xkbcommon-x11": "libxkbcommon-x11-0",
    "X11-xcb": "libx11-xcb1",
    "wayland-cursor": "libwayland-cursor0",
    "xcb-cursor": "libxcb-cursor0",
    "xcb-icccm": "libxcb-icccm4",
    "xcb-image": "libxcb-image0",
    "xcb-keysyms": "libxcb-keysyms1",
    "xcb-randr": "libxcb-randr0",
    "xcb-render-util": "libxcb-render-util0",
    "xcb-shape": "libxcb-shape0",
    "xcb-sync": "libxcb-sync1",
    "xcb-xfixes": "libxcb-xfixes0",
    "xcb-xkb": "libxcb-xkb1",
}


class SetupError(Exception):
    pass


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def call(*command: str | Path) -> int:
    return subprocess.call(command, cwd=ROOT)


def install_system_packages(for_qt: bool, for_compiling: bool) -> None:
    """On Debian and Ubuntu. Elsewhere, Qt or the compiler says what is missing."""
    if not shutil.which("apt-get"):
        return
    missing = [package for name, package in QT_LIBRARIES.items() if for_qt and not ctypes.util.find_library(name)]
    missing += ["build-essential"] * (for_compiling and not shutil.which("c++"))
    missing += ["python3-venv"] * (for_compiling and not importlib.util.find_spec("ensurepip"))
    if not missing:
        return
    install = ["apt-get", "install", "-y", "--no-install-recommends", *missing]
    sudo = [] if sys.platform != "win32" and os.geteuid() == 0 else ["sudo", *["-n"] * (not sys.stdin.isatty())]
    say(f"Installing system packages: {' '.join(missing)}")
    allowed = not sudo or shutil.which("sudo")
    if not allowed or call(*sudo, "apt-get", "update", "-qq") or call(*sudo, *install, "-qq"):
        raise SetupError(f"Daybook needs system packages. Run:\n  sudo apt-get update && sudo {shlex.join(install)}")


def environment(name: str, groups: Sequence[str], for_qt: bool) -> Path:
    """The Python of a virtual environment that has Daybook and those files of requirements/."""
    folder = ROOT / name
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    files = {group: ROOT / "requirements" / f"{group}.txt" for group in groups}
    project = f"{ROOT}{(ROOT / 'pyproject.toml').read_text('utf-8')}".encode()
    stamps = {
        group: folder / f"{group}-{hashlib.sha256(project + file.read_bytes()).hexdigest()[:12]}.installed"
        for group, file in files.items()
    }
    stale = [group for group in groups if not (stamps[group].exists() and python.exists())]
    install_system_packages(for_qt, for_compiling="app" in stale)
    if "app" in stale and call(sys.executable, "-m", "venv", folder):
        raise SetupError(f"Could not make the virtual environment {folder}.")
    pip = [str(python), "-m", "pip", "install", "--disable-pip-version-check"]
    for group in stale:
        if group == "app":
            compile_llama(pip, next(line for line in files[group].read_text("utf-8").split() if line.startswith(LLAMA)))
        say(f"Installing the packages in requirements/{group}.txt…")
        if call(*pip, "-q", "-r", files[group]) or (group == "app" and call(*pip, "-q", "--no-deps", "-e", ROOT)):
            raise SetupError("The packages could not be installed. Check the connection and try again.")
        for old in folder.glob(f"{group}-*.installed"):
            old.unlink()
        stamps[group].touch()
    return python


def compile_llama(pip: list[str], requirement: str) -> None:
    say(f"Installing {LLAMA}. The first time, it is compiled, which takes up to 7 minutes on two cores.")
    options = " ".join([*(f'"{option}"' for option in LLAMA_OPTIONS), os.environ.get("CMAKE_ARGS", "")])
    variables = {"CMAKE_BUILD_PARALLEL_LEVEL": str(os.cpu_count() or 1), **os.environ, "CMAKE_ARGS": options}
    recent: deque[str] = deque(maxlen=30)
    shown = -1
    command = [*pip, "-v", "--no-deps", requirement]
    with subprocess.Popen(
        command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as build:
        for line in build.stdout or ():
            recent.append(line[:300].rstrip())
            if step := re.match(r"\s*\[ *(\d+)(?:/(\d+)|%)\]", line):
                tenths = 10 * int(step[1]) // int(step[2] or 100)
                if tenths > shown:
                    shown = tenths
                    say(f"  compiling: {10 * tenths}%")
    if build.returncode:
        raise SetupError(
            "\n".join([*recent, f"{LLAMA} could not be installed. It needs a connection and a C++ compiler."])
        )


def test(arguments: list[str]) -> int:
    python = environment(".venv", ["app", "dev"], for_qt=True)
    checks = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["daybook", "prepare"],
        ["pytest", *arguments],
    )
    return next(filter(None, (call(python, "-m", *check) for check in checks)), 0)


def main(arguments: list[str]) -> int:
    command, rest = arguments[:1], arguments[1:]
    if command in (["-h"], ["--help"]):
        print(__doc__)
        return 0
    if command == ["test"]:
        return test(rest)
    if command == ["benchmark"]:
        python, program = environment(".venv", ["app", "dev"], for_qt=False), [ROOT / "tests/benchmarks/turn.py"]
    elif command == ["train"]:
        python, program = (
            environment(".venv-train", ["app", "train"], for_qt=False),
            [ROOT / "models/training/train.py"],
        )
    else:
        python, program, rest = environment(".venv", ["app"], for_qt=not arguments), [], ["-m", "daybook", *arguments]
    return subprocess.call([python, *program, *rest])


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this is the one file that an older Python may run
        sys.exit("Daybook needs Python 3.11 or later.")
    try:
        sys.exit(main(sys.argv[1:]))
    except SetupError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
