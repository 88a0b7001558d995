"""Fetch the base model and keep the prepared one in the cache folder."""

from __future__ import annotations

import hashlib
import json
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from daybook.bundled import MODELS
from daybook.domain.errors import ModelError

CONVERTER = 1
"""Raise it when conversion.py changes what it writes, so that cached models are built again."""
_PREFIX = "intent-"

Report = Callable[[str, float], None]


@dataclass(frozen=True, slots=True)
class Manifest:
    repository: str
    revision: str
    files: dict[str, str]
    """Each file of the base, with its SHA-256."""
    layers: int
    quantisation: str
    adapter: Path
    adapter_sha256: str

    @classmethod
    def read(cls, path: Path = MODELS / "manifest.json") -> Manifest:
        plain = json.loads(path.read_bytes())
        return cls(**plain | {"adapter": path.parent / plain["adapter"]})

    def cached_in(self, folder: Path) -> Path:
        key = json.dumps([self.files, self.layers, self.quantisation, self.adapter_sha256, CONVERTER])
        return folder / f"{_PREFIX}{hashlib.sha256(key.encode()).hexdigest()[:16]}.gguf"


def ready(folder: Path) -> Path:
    """The prepared model, if it is there and whole."""
    path = Manifest.read().cached_in(folder)
    if not path.exists():
        raise ModelError("The language model has not been prepared yet.")
    if not _is_whole(path):
        raise ModelError("The language model's file is damaged.")
    return path


def prepared(folder: Path, progress: Report | None = None) -> Path:
    """As `ready`, but it builds what is missing or damaged. Interrupting it at any point is safe."""
    manifest, report = Manifest.read(), progress or (lambda _stage, _share: None)
    path = manifest.cached_in(folder)
    try:
        if not _is_whole(path):
            folder.mkdir(parents=True, exist_ok=True)
            with _locked(folder, report):
                if not _is_whole(path):
                    _build(manifest, path, report)
    except OSError as error:
        raise ModelError(f"The language model could not be prepared in {folder}: {error}.") from error
    return path


def base_files(manifest: Manifest, folder: Path, report: Report) -> Path:
    """Download the base into a folder, unless it is there, and check it against the manifest."""
    import huggingface_hub
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *arguments: Any, **options: Any) -> None:
            self.size, self.done = options.get("total") or 0, options.get("initial", 0)
            super().__init__(disable=True)

        def update(self, n: float | None = 1) -> None:
            self.done += n or 0
            if self.size > 10**7:
                report(f"Downloading the language model ({self.size / 10**6:.0f} MB)", min(self.done / self.size, 1))

    for name, checksum in manifest.files.items():
        path = folder / name
        if path.exists() and sha256(path) == checksum:
            continue
        path.unlink(missing_ok=True)
        report("Downloading the language model", 0)
        try:
            huggingface_hub.hf_hub_download(
                manifest.repository, name, revision=manifest.revision, local_dir=folder, token=False, tqdm_class=Bar
            )
        except Exception as error:  # The hub's client raises errors of several libraries.
            if isinstance(error, OSError) and error.errno:
                raise
            raise ModelError(
                "The language model could not be downloaded from huggingface.co. Check the connection and try again."
            ) from error
        if sha256(path) != checksum:
            path.unlink()
            raise ModelError(f"The downloaded {name} does not match its checksum. Try again.")
    return folder


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _build(manifest: Manifest, path: Path, report: Report) -> None:
    from daybook.language import conversion

    if sha256(manifest.adapter) != manifest.adapter_sha256:
        raise ModelError(f"{manifest.adapter.name} is damaged. Install Daybook again.")
    base = base_files(manifest, path.parent / "base", report)
    draft = path.with_suffix(".part")
    conversion.convert(base, manifest, draft, lambda share: report("Preparing the language model", share))
    for stale in path.parent.glob(f"{_PREFIX}*"):
        if stale != draft:
            with suppress(OSError):  # Windows will not delete a model that an older Daybook has open.
                stale.unlink()
    draft.replace(path)
    _seal(path, sha256(path))
    shutil.rmtree(base)


def _locked(folder: Path, report: Report) -> Any:
    lock = FileLock(folder / "prepare.lock")
    while True:
        try:
            return lock.acquire(timeout=0.2)
        except Timeout:
            report("Waiting for another Daybook to prepare the language model", 0)


def _stamp(path: Path) -> str:
    status = path.stat()
    return f"{status.st_size}:{status.st_mtime_ns}"


def _seal(path: Path, checksum: str) -> None:
    path.with_suffix(".sha256").write_text(f"{checksum} {_stamp(path)}", "ascii")


def _is_whole(path: Path) -> bool:
    """llama.cpp may crash on a damaged file. Hashing takes a while, so it is done only if the file was touched."""
    try:
        checksum, _, stamp = path.with_suffix(".sha256").read_text("ascii").partition(" ")
        if stamp == _stamp(path):
            return True
        if sha256(path) != checksum:
            return False
    except (OSError, ValueError):
        return False
    with suppress(OSError):
        _seal(path, checksum)
    return True
