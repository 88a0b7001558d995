"""Start at login. The system's own entry is the setting, so that it is right whoever changed it last."""

from __future__ import annotations

import os
import plistlib
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from daybook.bundled import RESOURCES

APP_ID = "org.daybook.Daybook"
_RUN_KEY, _RUN_VALUE = r"Software\Microsoft\Windows\CurrentVersion\Run", "Daybook"


def command(folder: Path, *arguments: str) -> list[str]:
    """What starts this Daybook on this data folder, whatever the path and the environment are."""
    usual = folder == Path(platformdirs.user_data_dir("daybook", appauthor=False))
    return [*_program(), *(() if usual else ("--home", str(folder.resolve()))), *arguments]


def is_on() -> bool:
    if sys.platform == "win32":
        import winreg

        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            return bool(winreg.QueryValueEx(key, _RUN_VALUE)[0])
        return False
    try:
        entry = _entry().read_bytes()
    except OSError:
        return False
    return not re.search(rb"^(?:Hidden=true|X-GNOME-Autostart-enabled=false)", entry, re.M)


def turn(on: bool, folder: Path) -> None:
    """Raises OSError."""
    start = command(folder, "--tray")
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            if on:
                winreg.SetValueEx(key, _RUN_VALUE, 0, winreg.REG_SZ, subprocess.list2cmdline(start))
            elif is_on():
                winreg.DeleteValue(key, _RUN_VALUE)
    elif not on:
        _entry().unlink(missing_ok=True)
    elif sys.platform == "darwin":
        _write(_entry(), plistlib.dumps({"Label": APP_ID, "ProgramArguments": start, "RunAtLoad": True}))
    else:
        _write(_entry(), _desktop_entry(start))


def install_launcher() -> None:
    """List Daybook among a Linux desktop's applications. Raises OSError."""
    path, entry = platformdirs.user_data_path() / "applications" / f"{APP_ID}.desktop", _desktop_entry(_program())
    if not path.exists() or path.read_bytes() != entry:
        _write(path, entry)


def _program() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    without_console = Path(sys.executable).with_name("pythonw.exe")
    return [str(without_console) if without_console.exists() else sys.executable, "-m", "daybook"]


def _entry() -> Path:
    if sys.platform == "darwin":
        return Path.home() / "Library/LaunchAgents" / f"{APP_ID}.plist"
    return platformdirs.user_config_path() / "autostart" / f"{APP_ID}.desktop"


def _desktop_entry(start: list[str]) -> bytes:
    # The specification escapes twice: once for the quoted argument, and once for the value.
    quoted = " ".join('"' + re.sub(r'["`$\\]', r"\\\g<0>", argument) + '"' for argument in start)
    line = quoted.replace("\\", "\\\\").replace("\n", "\\n").replace("%", "%%")
    return os.fsencode(
        f"[Desktop Entry]\nType=Application\nName=Daybook\nExec={line}\nIcon={RESOURCES / 'icon.svg'}\n"
        "Categories=Office;\n"
    )


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
