"""The baseline: SmolLM2-360M at Q8_0, a cached eight-example prompt, and a chat completion held to a JSON schema."""

import json
from dataclasses import replace

import gguf
from gguf.utility import SafetensorsLocal
from llama_cpp import Llama

from daybook.language import conversion, model_files, network
from daybook.language.intent import Do, Request

# Fewer slots than Daybook's, so that it has little to generate.
SLOTS = ("title", "target", "when")
SCHEMA = {
    "type": "object",
    "properties": {"do": {"enum": [do.value for do in Do]}} | {slot: {"type": "string"} for slot in SLOTS},
    "required": ["do"],
}
SHOTS = {
    "remind me to phone the garage on monday": {"do": "add_task", "title": "phone the garage", "when": "on monday"},
    "dinner with Ravi fri 8pm": {"do": "add_event", "title": "dinner with Ravi", "when": "fri 8pm"},
    "make a note about tide tables": {"do": "add_note", "title": "tide tables"},
    "bump the tasting to saturday": {"do": "move", "target": "the tasting", "when": "saturday"},
    "the rota is done": {"do": "complete", "target": "the rota"},
    "cancel pilates": {"do": "delete", "target": "pilates"},
    "what's on tomorrow": {"do": "agenda", "when": "tomorrow"},
    "tell me a joke": {"do": "chat"},
}


def built(folder):
    """The whole base, with no adapter."""
    path = folder / "stock-360m-q8.gguf"
    if not path.exists():
        manifest = model_files.Manifest.read()
        base = model_files.base_files(manifest, folder / manifest.revision, lambda _stage, _share: None)
        config, q8 = json.loads((base / "config.json").read_bytes()), gguf.GGMLQuantizationType.Q8_0
        writer = conversion.start(base, path.with_suffix(".part"), "llama", config["num_hidden_layers"])
        with SafetensorsLocal(base / "model.safetensors") as tensors:
            conversion.add_matrix(writer, "token_embd", conversion.widened(tensors["model.embed_tokens.weight"]), q8)
            for layer in range(config["num_hidden_layers"]):
                conversion.add_layer(writer, tensors, config, layer, q8, {})
            writer.add_tensor("output_norm.weight", conversion.widened(tensors["model.norm.weight"]))
        conversion.finish(writer)
        path.with_suffix(".part").replace(path)
    return path


class Stock:
    def __init__(self, path):
        threads = network.threads()
        self._model = Llama(
            str(path), n_ctx=1024, chat_format="chatml", n_threads=threads, n_threads_batch=threads, verbose=False
        )
        self._prompt = [
            {"role": "system", "content": f"Read a planner request as JSON. do is one of: {', '.join(Do)}."}
        ]
        for text, answer in SHOTS.items():
            self._prompt += [{"role": "user", "content": text}, {"role": "assistant", "content": json.dumps(answer)}]

    def read(self, text):
        """None where it gives up or breaks off."""
        completion = self._model.create_chat_completion(
            [*self._prompt, {"role": "user", "content": text}],
            response_format={"type": "json_object", "schema": SCHEMA},
            temperature=0,
            max_tokens=96,
        )
        try:
            answer = json.loads(completion["choices"][0]["message"]["content"])
        except ValueError:
            return None
        return replace(Request(Do(answer["do"])), **{slot: answer.get(slot, "") for slot in SLOTS})
