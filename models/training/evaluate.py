"""Score the converted model, as users run it, on the validation set.

python models/training/evaluate.py [--manifest FILE] [--quantisation Q4_0] [-v]
"""

from __future__ import annotations

import argparse
import statistics
import time
from dataclasses import replace
from pathlib import Path

import markup
from daybook import settings
from daybook.domain.text import words
from daybook.language import conversion, model_files, tagging
from daybook.language.intent import Intent, Request
from daybook.language.local import LocalReader
from daybook.language.model_files import Manifest
from markup import Example

HERE = Path(__file__).parent
_IGNORED = frozenset("a an the my our on at by for to from in of".split())
_BELIEFS = (0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.01)


def expected(example: Example) -> list[Request]:
    found, tags, parts = example.labels()
    return [
        tagging.request_from(
            part.actions[0],
            example.text,
            [word for word, owner in zip(found, parts, strict=True) if owner == index],
            [tag for tag, owner in zip(tags, parts, strict=True) if owner == index],
        )
        for index, part in enumerate(example.parts)
    ]


def meaning(request: Request) -> tuple[str, dict[str, list[str]]]:
    """Articles and prepositions at a span's edge change nothing, nor does the line between target and kind."""
    slots = request.but(target=f"{request.target} {request.kind}", kind="").filled()
    spelt = {slot: words(value if isinstance(value, str) else " 0 ".join(value)) for slot, value in slots.items()}
    kept = {slot: sorted(word for word in found if word not in _IGNORED) for slot, found in spelt.items()}
    return request.do.value, {slot: found for slot, found in kept.items() if found}


def score(reader: LocalReader, path: Path, verbose: bool) -> None:
    results: list[tuple[Intent, bool, bool]] = []
    millis = []
    for example in markup.read(path):
        started = time.perf_counter()
        intent = reader.read(example.text, example.meeting)[0]
        millis.append(1000 * (time.perf_counter() - started))
        got, wanted = ([meaning(each) for each in requests] for requests in (intent.requests, expected(example)))
        results.append((intent, [do for do, _ in got] == [do for do, _ in wanted], got == wanted))
        if verbose and got != wanted:
            print(f"{example.text!r}\n    wanted {wanted}\n    got    {got} {intent.score:.2f}")
    actions, wholes = (statistics.mean(result[index] is True for result in results) for index in (1, 2))
    print(
        f"{path.name}: actions {actions:.1%}, whole {wholes:.1%} of {len(results)}; {statistics.median(millis):.0f} ms"
    )
    for low, high in zip((0, *_BELIEFS), _BELIEFS, strict=False):
        if writes := [right for intent, right, _ in results if intent.may_write and low <= intent.score < high]:
            print(f"    writes believed {low:.1f} to {high:.1f}: {sum(writes)} of {len(writes)} actions right")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--manifest", type=Path, default=HERE.parent / "manifest.json")
    parser.add_argument("--work", type=Path, default=settings.models_folder() / "training")
    parser.add_argument("--quantisation", help="another than the manifest's")
    parser.add_argument("-v", "--verbose", action="store_true", help="show each misreading")
    options = parser.parse_args()
    manifest = Manifest.read(options.manifest)
    manifest = replace(manifest, quantisation=options.quantisation or manifest.quantisation)
    if not (model := manifest.cached_in(options.work)).exists():
        base = model_files.base_files(manifest, options.work / manifest.revision, lambda _stage, _share: None)
        conversion.convert(base, manifest, model, lambda _share: None)
    print(
        f"{manifest.repository}, {manifest.layers} layers, {manifest.quantisation}: {model.stat().st_size / 1e6:.0f} MB"
    )
    reader = LocalReader(model, manifest.adapter)
    for path in sorted(HERE.glob("validation/*.txt")):
        score(reader, path, options.verbose)


if __name__ == "__main__":
    main()
