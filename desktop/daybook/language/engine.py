"""The choice of reader, and the one loaded model that a process shares."""

from __future__ import annotations

import threading
from collections.abc import Callable
from pathlib import Path

from daybook.domain.errors import ModelError
from daybook.language.reading import Reader

ENGINES = ("auto", "local", "rules")

Progress = Callable[[str, float], None]
"""Told the stage and how much of it is done, from 0 to 1. It may raise to interrupt."""

_loaded: dict[Path, Reader] = {}
_loading = threading.Lock()


class Engine:
    def __init__(self, choice: str, folder: Path) -> None:
        self.problem = ""
        """Why the model is not in use, once that is known."""
        self._folder = folder
        self._reader: Reader | None = None
        self._tried = choice == "rules"

    def defer(self) -> None:
        """Read by rules until `load` has been called and has finished."""
        self._tried = True

    def load(self, progress: Progress | None = None, prepare: bool = True) -> None:
        """With `prepare`, a model that is missing or damaged is downloaded and built. Raises ModelError."""
        # numpy and llama.cpp take a tenth of a second to import, which the rules do not need.
        from daybook.language import local, model_files

        self._tried = True
        try:
            with _loading:
                if self._folder not in _loaded:
                    path = model_files.prepared(self._folder, progress) if prepare else model_files.ready(self._folder)
                    _loaded[self._folder] = local.LocalReader(path)
        except ModelError as error:
            self.problem = str(error)
            raise
        self._reader, self.problem = _loaded[self._folder], ""

    def reader(self) -> Reader | None:
        if not self._tried:
            try:
                self.load(prepare=False)
            except ModelError:
                return None
        return self._reader
