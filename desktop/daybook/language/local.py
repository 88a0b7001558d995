"""The built-in model as a reader."""

from __future__ import annotations

import threading
from pathlib import Path

from daybook.domain.errors import ModelError
from daybook.language import decoding, tagging
from daybook.language.head import Head
from daybook.language.intent import Intent
from daybook.language.model_files import Manifest
from daybook.language.network import MOST_TOKENS, Network

TURN_SECONDS = 5.0


class LocalReader:
    """Any thread may use it; they take turns."""

    name = "local"

    def __init__(self, model: Path, adapter: Path | None = None) -> None:
        self.seconds = TURN_SECONDS
        self._network = Network(model)
        self._head = Head(adapter or Manifest.read().adapter)
        self._turn = threading.Lock()

    def read(self, text: str, meeting: bool = False) -> list[Intent]:
        words = tagging.split(text)
        if not self._turn.acquire(timeout=self.seconds):
            raise ModelError("The language model is busy.")
        try:
            tokens, positions = tagging.encode(text, words, self._network.tokenize, meeting)
            if not words or len(tokens) > MOST_TOKENS:
                return []
            states = self._network.states(tokens, self.seconds)[positions]
        finally:
            self._turn.release()
        return decoding.intents(text, words, self._head.features(states), self._head)
