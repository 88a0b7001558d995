"""The GGUF under llama.cpp: text to tokens, and tokens to one state each, in a single pass."""

from __future__ import annotations

import logging
import os
import time
import weakref
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from daybook.domain.errors import ModelError

MOST_TOKENS = 384
_MOST_THREADS = 4


class Network:
    """One thread at a time may use it."""

    def __init__(self, path: Path, tokens_only: bool = False) -> None:
        try:
            import llama_cpp
        except (ImportError, OSError, RuntimeError) as error:
            raise ModelError(f"llama.cpp cannot run here: {error}.") from error
        self._llama = llama_cpp
        logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL)
        llama_cpp.llama_backend_init()
        options = llama_cpp.llama_model_default_params()
        options.vocab_only, options.n_gpu_layers = tokens_only, 0
        if not (model := llama_cpp.llama_model_load_from_file(os.fsencode(path), options)):
            raise ModelError("The language model could not be loaded: its file is damaged, or memory is short.")
        weakref.finalize(self, llama_cpp.llama_model_free, model).atexit = False
        self._vocabulary = llama_cpp.llama_model_get_vocab(model)
        self.tokenize = lru_cache(maxsize=16_384)(self._tokenize)
        self._deadline = deadline = [0.0]
        if tokens_only:
            return
        setup = llama_cpp.llama_context_default_params()
        setup.n_ctx = setup.n_batch = setup.n_ubatch = MOST_TOKENS
        setup.n_threads = setup.n_threads_batch = threads()
        setup.embeddings, setup.pooling_type = True, llama_cpp.LLAMA_POOLING_TYPE_NONE
        setup.attention_type = llama_cpp.LLAMA_ATTENTION_TYPE_CAUSAL
        setup.abort_callback = self._is_late = llama_cpp.ggml_abort_callback(lambda _: time.monotonic() > deadline[0])
        if not (context := llama_cpp.llama_init_from_model(model, setup)):
            raise ModelError("The language model could not be started: memory is short.")
        self._context = context
        self._width = llama_cpp.llama_model_n_embd(model)
        weakref.finalize(self, llama_cpp.llama_free, context).atexit = False

    def states(self, tokens: Sequence[int], seconds: float) -> NDArray[np.float32]:
        llama, array = self._llama, (self._llama.llama_token * len(tokens))(*tokens)
        self._deadline[0] = time.monotonic() + seconds
        llama.llama_memory_clear(llama.llama_get_memory(self._context), False)
        if llama.llama_decode(self._context, llama.llama_batch_get_one(array, len(tokens))):
            late = time.monotonic() > self._deadline[0]
            raise ModelError("The language model took too long." if late else "The language model failed.")
        return np.ctypeslib.as_array(llama.llama_get_embeddings(self._context), (len(tokens), self._width)).copy()

    def _tokenize(self, text: str) -> tuple[int, ...]:
        data = text.encode()
        tokens = (self._llama.llama_token * len(data))()
        count = self._llama.llama_tokenize(self._vocabulary, data, len(data), tokens, len(data), False, False)
        return tuple(tokens[:count])


def threads() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(usable, _MOST_THREADS)
