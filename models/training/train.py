"""Train the adapter from a seed. Run it again with the same arguments to resume.

python run.py train PUBLIC_DATA_FOLDER
"""

from __future__ import annotations

import argparse
import hashlib
import json
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch.nn import functional

import markup
import public
from daybook import settings
from daybook.language import conversion, model_files, tagging
from daybook.language.model_files import Manifest
from daybook.language.network import Network
from markup import UNKNOWN, Example
from tagger import UNLABELLED, Encoded, Tagger
from vary import Variations

HERE = Path(__file__).parent
PUBLIC_PER_PASS = {
    "topv2_reminder": 1300,
    "elsewhere": 1100,
    "massive_en": 450,
    "smcalflow": 450,
    "clinc150": 250,
    "ms_luis": 120,
    "landes_todo": 80,
    "hwu64": 50,
    "sgd_calendar": 30,
}
"""How many requests of each public pool join each pass over our own text. Each pass draws new ones."""
BATCH_TOKENS = 320
ADAPTER_RATE, HEAD_RATE = 8e-4, 1.5e-3
WARM_UP = 0.03
CHECKPOINT_SECONDS = 60
_ASIDES_ALONE = 300


def examples(data: Path, passes: float, random: Random) -> list[Example]:
    written = [example for path in sorted(HERE.glob("text/*.txt")) for example in markup.read(path)]
    held_out = {example.text.lower() for path in HERE.glob("validation/*.txt") for example in markup.read(path)}
    asides = markup.read(HERE / "text" / "asides.txt")
    left_out = held_out | {aside.text.lower() for aside in asides[_ASIDES_ALONE:]}
    written = [example for example in written if example.text.lower() not in left_out]
    pools, variations = public.load(data), Variations(written, asides)
    result: list[Example] = []
    for _ in range(int(np.ceil(passes))):
        drawn = [each for name, count in PUBLIC_PER_PASS.items() for each in random.sample(pools[name], count)]
        one_pass = [variations.of(example, random) for example in written + drawn]
        random.shuffle(one_pass)
        result += one_pass
    return result[: round(passes * len(one_pass))]


def encoded(example: Example, tokenize: Callable[[str], Sequence[int]]) -> Encoded:
    words, tags, parts = example.labels()
    tokens, positions = tagging.encode(example.text, words, tokenize, example.meeting)
    numbers = [UNLABELLED if tag == UNKNOWN else tagging.TAGS.index(tag) for tag in tags]
    actions = [tuple(map(tagging.ACTIONS.index, part.actions)) for part in example.parts]
    return Encoded(tokens, positions, numbers, parts, actions)


def batches(items: Sequence[Encoded]) -> Iterator[list[Encoded]]:
    batch: list[Encoded] = []
    for item in items:
        if batch and sum(len(each.tokens) for each in (*batch, item)) > BATCH_TOKENS:
            yield batch
            batch = []
        batch.append(item)
    yield batch


def fit(tagger: Tagger, steps: list[list[Encoded]], checkpoint: Path, seed: int) -> None:
    groups = [{"params": tagger.layers.parameters()}, {"params": tagger.head.parameters()}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)
    done = 0
    if checkpoint.exists():
        done, weights, moments = torch.load(checkpoint)
        tagger.load_state_dict(weights)
        optimiser.load_state_dict(moments)
    saved, losses = time.monotonic(), []
    for step in range(done, len(steps)):
        torch.manual_seed(seed + step)
        share = min((step + 1) / (WARM_UP * len(steps)), (1 - step / len(steps)) / (1 - WARM_UP))
        for group, rate in zip(optimiser.param_groups, (ADAPTER_RATE, HEAD_RATE), strict=True):
            group["lr"] = rate * share
        loss, _ = tagger(steps[step])
        loss.backward()
        torch.nn.utils.clip_grad_norm_(tagger.parameters(), 1)
        optimiser.step()
        optimiser.zero_grad()
        losses.append(loss.item())
        if time.monotonic() - saved > CHECKPOINT_SECONDS or step + 1 == len(steps):
            torch.save(
                (step + 1, tagger.state_dict(), optimiser.state_dict()), draft := checkpoint.with_suffix(".part")
            )
            draft.replace(checkpoint)
            print(f"step {step + 1} of {len(steps)}: loss {np.mean(losses):.3f}", flush=True)
            saved, losses = time.monotonic(), []


def temperature(tagger: Tagger, validation: Sequence[Encoded]) -> float:
    """What to divide the action scores by, so that they are as sure as they are right."""
    tagger.eval()
    with torch.no_grad():
        scores = torch.cat([tagger(batch)[1] for batch in batches(validation)])
    right = torch.tensor([actions[0] for example in validation for actions in example.actions])
    print(f"validation: {(scores.argmax(-1) == right).float().mean():.1%} of actions right")
    return float(min(np.arange(0.5, 4, 0.05), key=lambda each: functional.cross_entropy(scores / each, right).item()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds utterances/")
    parser.add_argument("--manifest", type=Path, default=HERE.parent / "manifest.json", help="names the base; updated")
    parser.add_argument("--work", type=Path, default=settings.models_folder() / "training", help="for checkpoints")
    parser.add_argument("--passes", type=float, default=4)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    manifest = Manifest.read(options.manifest)
    base = model_files.base_files(manifest, options.work / manifest.revision, lambda _stage, _share: None)
    conversion.finish(conversion.start(base, vocabulary := base / "vocabulary.gguf", "llama", manifest.layers))
    tokenize = Network(vocabulary, tokens_only=True).tokenize
    items = [encoded(example, tokenize) for example in examples(options.data, options.passes, Random(options.seed))]
    run = hashlib.sha256(repr((manifest.revision, manifest.layers, options.seed, items)).encode()).hexdigest()[:12]
    print(f"run {run}: {len(items):,} examples, {sum(len(item.tokens) for item in items):,} tokens", flush=True)

    torch.manual_seed(options.seed)
    tagger = Tagger(base, manifest.layers)
    fit(tagger, list(batches(items)), options.work / f"{run}.checkpoint", options.seed)
    validation = [encoded(example, tokenize) for example in markup.read(HERE / "validation" / "messages.txt")]
    weights = tagger.adapter() | {"head.temperature": np.array(temperature(tagger, validation))}
    np.savez(manifest.adapter, allow_pickle=False, **weights)
    sealed = replace(manifest, adapter_sha256=model_files.sha256(manifest.adapter))
    options.manifest.write_text(json.dumps(asdict(sealed) | {"adapter": manifest.adapter.name}, indent=2) + "\n")


if __name__ == "__main__":
    main()
