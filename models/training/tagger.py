"""The network in PyTorch: the base's first layers, frozen, with LoRA on each projection, and the head."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from gguf.utility import SafetensorsLocal
from torch import Tensor, nn
from torch.nn import functional

from daybook.language.conversion import PROJECTIONS
from daybook.language.tagging import ACTIONS, ALLOWED, TAGS

RANK, SCALE = 16, 2.0
UNLABELLED = -100
_HALF = torch.bfloat16
_HEAD_SIZE, _GRU_SIZE = 64, 128
# The matrix library compiles a kernel for each new shape, so batches are padded to a few.
_PADDING = 32


@dataclass(frozen=True)
class Encoded:
    tokens: list[int]
    positions: list[int]
    tags: list[int]
    parts: list[int]
    """For each word, the index of its request."""
    actions: list[tuple[int, ...]]


class Adapted(nn.Module):
    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        self.frozen = weight
        self.a = nn.Parameter(torch.randn(RANK, weight.shape[1]) * 0.6 / weight.shape[1] ** 0.5)
        self.b = nn.Parameter(torch.zeros(weight.shape[0], RANK))

    def forward(self, values: Tensor) -> Tensor:
        low = functional.linear(values, self.a.to(_HALF))
        return torch.addmm(functional.linear(values, self.frozen), low, self.b.to(_HALF).T, alpha=SCALE)


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], index: int, config: dict[str, int]) -> None:
        super().__init__()
        prefix = f"model.layers.{index}."
        self.norms = [weights[f"{prefix}{name}_layernorm.weight"].float() for name in ("input", "post_attention")]
        self.heads, self.shared = config["num_attention_heads"], config["num_key_value_heads"]
        self.qkv, self.out, self.gate_up, self.down = (
            Adapted(torch.cat([weights[f"{prefix}{name}.weight"] for name in members]))
            for members in PROJECTIONS.values()
        )

    def forward(self, states: Tensor, cos: Tensor, sin: Tensor, rows: Tensor, cells: Tensor) -> Tensor:
        """Attention runs on a grid with one example to a row. `rows` fills it, and `cells` reads it back."""
        mixed = self.qkv(self._normed(states, 0)).view(len(states), -1, _HEAD_SIZE)
        rotated, value = mixed.split([self.heads + self.shared, self.shared], 1)
        mixed = torch.cat([rotated * cos + rotated.roll(_HEAD_SIZE // 2, -1) * sin, value], 1).float()
        grid = mixed.index_select(0, rows.flatten()).unflatten(0, rows.shape).transpose(1, 2)
        query, key, value = grid.split([self.heads, self.shared, self.shared], 1)
        attended = functional.scaled_dot_product_attention(query, key, value, is_causal=True, enable_gqa=True)
        states = states + self.out(attended.transpose(1, 2).flatten(2).flatten(0, 1).index_select(0, cells).to(_HALF))
        gate, up = self.gate_up(self._normed(states, 1)).chunk(2, -1)
        result: Tensor = states + self.down(functional.silu(gate) * up)
        return result

    def _normed(self, states: Tensor, which: int) -> Tensor:
        return functional.rms_norm(states, states.shape[-1:], self.norms[which], 1e-5).to(_HALF)


class Head(nn.Module):
    """daybook.language.head runs these weights."""

    def __init__(self, width: int) -> None:
        super().__init__()
        size = 2 * _GRU_SIZE
        self.gru = nn.GRU(width, _GRU_SIZE, bidirectional=True)
        self.skip = nn.Linear(width, size)
        self.opening = nn.Linear(size, 1)
        self.action = nn.Linear(size, len(ACTIONS))
        self.given = nn.Embedding(len(ACTIONS), size)
        self.hidden = nn.Linear(size, size)
        self.tag = nn.Linear(size, len(TAGS))
        nn.init.normal_(self.given.weight, std=0.1)
        nn.init.constant_(self.opening.bias, -3)

    def forward(self, states: Tensor, lengths: list[int]) -> Tensor:
        packed = nn.utils.rnn.pack_sequence(list(states.split(lengths)), enforce_sorted=False)
        padded, counts = nn.utils.rnn.pad_packed_sequence(self.gru(packed)[0], batch_first=True)
        features: Tensor = 2 * padded[torch.arange(padded.shape[1]) < counts[:, None]] + self.skip(states) / 2
        return features


class Tagger(nn.Module):
    def __init__(self, base: Path, layers: int) -> None:
        super().__init__()
        config = json.loads((base / "config.json").read_bytes())
        with SafetensorsLocal(base / "model.safetensors") as tensors:
            weights = {
                name: torch.from_numpy(np.array(tensor.mmap_bytes())).view(_HALF).view(tensor.shape)
                for name, tensor in tensors.items()
            }
        self.embedding = weights["model.embed_tokens.weight"]
        self.frequencies = config["rope_theta"] ** -torch.arange(0, 1, 2 / _HEAD_SIZE)
        self.layers = nn.ModuleList(Layer(weights, index, config) for index in range(layers))
        self.head = Head(config["hidden_size"])
        self.allowed = torch.tensor(ALLOWED)

    def forward(self, batch: Sequence[Encoded]) -> tuple[Tensor, Tensor]:
        """The loss, and each request's action scores."""
        states = functional.dropout(self._states(batch), 0.1, self.training)
        features = self.head(states, [len(example.tags) for example in batch])
        actions = [each for example in batch for each in example.actions]
        opens = torch.cat([torch.tensor([0, *example.parts]).diff() for example in batch])
        firsts = torch.tensor([index == 0 for example in batch for index in range(len(example.parts))])
        request = ((opens > 0) | firsts).cumsum(0) - 1

        pooled = torch.zeros(len(actions), features.shape[1]).index_add(0, request, features)
        scores = self.head.action(pooled / request.bincount()[:, None])
        right = torch.tensor([[index in each for index in range(len(ACTIONS))] for each in actions])
        likelihoods = scores.log_softmax(-1).masked_fill(~right, -1e4)
        given = likelihoods.argmax(-1)[request]

        # Each word learns its own request's action too, which shows where one request gives way to the next.
        each_word = -self.head.action(features).log_softmax(-1).masked_fill(~right[request], -1e4).logsumexp(-1).mean()

        tags = self.head.tag(functional.silu(self.head.hidden(features) + self.head.given(given)))
        wanted = torch.tensor([tag for example in batch for tag in example.tags])
        tag_loss = functional.cross_entropy(tags.masked_fill(~self.allowed[given], -1e4), wanted, reduction="none")
        opening_loss = functional.binary_cross_entropy_with_logits(self.head.opening(features)[:, 0], opens.float())
        return -likelihoods.logsumexp(-1).mean() + 4 * tag_loss.mean() + 8 * opening_loss + each_word / 4, scores

    def adapter(self) -> dict[str, np.ndarray]:
        """Everything that was trained, under the names that conversion.py and head.py read."""
        return {
            name.removeprefix("layers."): (value * (SCALE if name.endswith(".b") else 1)).half().numpy()
            for name, value in self.state_dict().items()
        }

    def _states(self, batch: Sequence[Encoded]) -> Tensor:
        """The examples run end to end as one sequence, so that the large products waste nothing on padding."""
        longest = max(len(example.tokens) for example in batch)
        tokens, cells, starts, wanted = (list[int]() for _ in range(4))
        for index, example in enumerate(batch):
            starts.append(len(tokens))
            wanted += [len(tokens) + position for position in example.positions]
            tokens += example.tokens
            cells += range(index * longest, index * longest + len(example.tokens))
        token, cell = (torch.tensor(each + [0] * (-len(each) % _PADDING)) for each in (tokens, cells))
        rows = (torch.tensor(starts)[:, None] + torch.arange(longest)).clamp(max=len(token) - 1)
        angles = (cell % longest)[:, None, None] * self.frequencies
        cos, sin = angles.cos().repeat(1, 1, 2).to(_HALF), torch.cat([-angles.sin(), angles.sin()], -1).to(_HALF)
        states = self.embedding[token].float()
        for layer in self.layers:
            states = layer(states, cos, sin, rows, cell)
        return functional.rms_norm(states[wanted], states.shape[-1:], eps=1e-5)
