"""Merge the adapter into the base's first layers, and write them as a GGUF that llama.cpp runs for its states."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import gguf
import numpy as np
from gguf.utility import SafetensorsLocal
from numpy.typing import NDArray

if TYPE_CHECKING:
    from daybook.language.model_files import Manifest

Matrix = NDArray[np.float32]

# The same network as "llama", without the next-token layer, which costs a third of a pass and is not used.
_ARCHITECTURE = "llama-embed"
PROJECTIONS = {
    "qkv": {"self_attn.q_proj": "attn_q", "self_attn.k_proj": "attn_k", "self_attn.v_proj": "attn_v"},
    "out": {"self_attn.o_proj": "attn_output"},
    "gate_up": {"mlp.gate_proj": "ffn_gate", "mlp.up_proj": "ffn_up"},
    "down": {"mlp.down_proj": "ffn_down"},
}
"""Each of the adapter's low-rank pairs, and the matrices that it covers, stacked: base name to GGUF name."""
_NORMS = {"input_layernorm": "attn_norm", "post_attention_layernorm": "ffn_norm"}


def convert(base: Path, manifest: Manifest, target: Path, progress: Callable[[float], None]) -> None:
    config = json.loads((base / "config.json").read_bytes())
    writer = start(base, target, _ARCHITECTURE, manifest.layers)
    quantisation = gguf.GGMLQuantizationType[manifest.quantisation]
    with SafetensorsLocal(base / "model.safetensors") as tensors, np.load(manifest.adapter) as adapter:
        add_matrix(writer, "token_embd", widened(tensors["model.embed_tokens.weight"]), gguf.GGMLQuantizationType.Q8_0)
        for layer in range(manifest.layers):
            progress(layer / manifest.layers)
            changes = {
                name: adapter[f"{layer}.{name}.b"].astype(np.float32) @ adapter[f"{layer}.{name}.a"].astype(np.float32)
                for name in PROJECTIONS
            }
            add_layer(writer, tensors, config, layer, quantisation, changes)
    writer.add_tensor("output_norm.weight", np.ones(config["hidden_size"], np.float32))
    finish(writer)
    progress(1)


def start(base: Path, target: Path, architecture: str, layers: int) -> gguf.GGUFWriter:
    config = json.loads((base / "config.json").read_bytes())
    writer = gguf.GGUFWriter(target, architecture)
    writer.add_block_count(layers)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    tokenizer = json.loads((base / "tokenizer.json").read_bytes())
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    special = {token["id"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types(
        [gguf.TokenType.CONTROL if index in special else gguf.TokenType.NORMAL for index in range(len(vocabulary))]
    )
    writer.add_token_merges(merges)
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    return writer


def add_layer(
    writer: gguf.GGUFWriter,
    tensors: dict[str, Any],
    config: dict[str, Any],
    layer: int,
    quantisation: gguf.GGMLQuantizationType,
    changes: dict[str, Matrix],
) -> None:
    heads = {"attn_q": config["num_attention_heads"], "attn_k": config["num_key_value_heads"]}
    for source, name in _NORMS.items():
        writer.add_tensor(f"blk.{layer}.{name}.weight", widened(tensors[f"model.layers.{layer}.{source}.weight"]))
    for group, members in PROJECTIONS.items():
        row = 0
        for source, name in members.items():
            matrix = widened(tensors[f"model.layers.{layer}.{source}.weight"])
            if group in changes:
                matrix += changes[group][row : row + len(matrix)]
            row += len(matrix)
            if name in heads:
                # llama.cpp rotates neighbouring pairs of a head's values; the base rotates its two halves.
                matrix = matrix.reshape(heads[name], 2, -1, matrix.shape[1]).swapaxes(1, 2).reshape(matrix.shape)
            add_matrix(writer, f"blk.{layer}.{name}", matrix, quantisation)


def add_matrix(writer: gguf.GGUFWriter, name: str, matrix: Matrix, quantisation: gguf.GGMLQuantizationType) -> None:
    writer.add_tensor(f"{name}.weight", gguf.quantize(matrix, quantisation), raw_dtype=quantisation)


def widened(tensor: Any) -> Matrix:
    """A bfloat16 tensor of the base, as float32."""
    values: Matrix = gguf.dequantize(tensor.mmap_bytes(), gguf.GGMLQuantizationType.BF16)
    return values.reshape(tensor.shape)


def finish(writer: gguf.GGUFWriter) -> None:
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
