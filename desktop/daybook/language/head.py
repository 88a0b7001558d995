"""The adapter's small output network, in numpy. models/training/tagger.py is the form in which it is trained."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from daybook.language.tagging import ALLOWED

Matrix = NDArray[np.float32]
_FORBIDDEN = np.where(np.array(ALLOWED), 0, -1e4).astype(np.float32)


class Head:
    def __init__(self, adapter: Path) -> None:
        with np.load(adapter) as saved:
            self._weights = {name[5:]: saved[name].astype(np.float32) for name in saved if name.startswith("head.")}

    def features(self, states: Matrix) -> Matrix:
        """The base reads left to right. A GRU in each direction gives each word the rest of the message too."""
        forward, backward = self._gru(states, ""), self._gru(states[::-1], "_reverse")[::-1]
        return (2 * np.hstack([forward, backward]) + self._linear("skip", states) / 2).astype(np.float32)

    def openings(self, features: Matrix) -> Matrix:
        """For each word, how likely it is to open a new request."""
        return _sigmoid(self._linear("opening", features)[:, 0])

    def actions(self, features: Matrix) -> Matrix:
        """For the words of one request, how likely each action is."""
        scores = self._linear("action", features.mean(axis=0)) / self._weights["temperature"]
        likelihoods: Matrix = np.exp(_log_softmax(scores))
        return likelihoods

    def tags(self, features: Matrix, action: int) -> Matrix:
        """For each word, the log-likelihood of each tag, given the action."""
        hidden = self._linear("hidden", features) + self._weights["given.weight"][action]
        return _log_softmax(self._linear("tag", hidden * _sigmoid(hidden)) + _FORBIDDEN[action])

    def _linear(self, name: str, values: Matrix) -> Matrix:
        result: Matrix = _product(values, self._weights[f"{name}.weight"]) + self._weights[f"{name}.bias"]
        return result

    def _gru(self, states: Matrix, direction: str) -> Matrix:
        weight, bias, own_weight, own_bias = (
            self._weights[f"gru.{name}_l0{direction}"] for name in ("weight_ih", "bias_ih", "weight_hh", "bias_hh")
        )
        size = own_weight.shape[1]
        outputs, state = np.empty((len(states), size), np.float32), np.zeros(size, np.float32)
        for index, given in enumerate(_product(states, weight) + bias):
            own = _product(state, own_weight) + own_bias
            gates = _sigmoid(given[: 2 * size] + own[: 2 * size])
            new = np.tanh(given[2 * size :] + gates[:size] * own[2 * size :])
            outputs[index] = state = new + gates[size:] * (state - new)
        return outputs


def _product(values: Matrix, weight: Matrix) -> Matrix:
    """Not `@`: that wakes BLAS's threads, which then spin on the cores that llama.cpp needs."""
    result: Matrix = np.einsum("...i,oi->...o", values, weight)
    return result


def _sigmoid(values: Matrix) -> Matrix:
    result: Matrix = (np.tanh(values / 2) + 1) / 2
    return result


def _log_softmax(scores: Matrix) -> Matrix:
    shifted = scores - scores.max(axis=-1, keepdims=True)
    result: Matrix = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return result
