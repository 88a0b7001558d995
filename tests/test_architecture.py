import re
import subprocess
import sys
import tomllib
from pathlib import Path

import grimp
import pytest

# From the outside in. A module imports only from layers after its own; those in one layer are independent.
LAYERS = [
    {"__main__"},
    {"cli"},
    {"ui"},
    {"book"},
    {"conversation", "settings"},
    {"assistant", "exchange"},
    {"language", "store", "dates"},
    {"domain", "bundled"},
]
OWNERS = {
    "PySide6": "ui",
    "peewee": "store",
    "sqlite3": "store",
    "llama_cpp": "language",
    "huggingface_hub": "language",
    "gguf": "language",
}


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("daybook", include_external_packages=True, cache_dir=None)


def test_every_part_has_a_layer(graph):
    assert {name.split(".")[1] for name in graph.find_children("daybook")} == set().union(*LAYERS)


def test_imports_point_inward(graph):
    layers = [grimp.Layer(*layer, independent=True) for layer in LAYERS]
    assert graph.find_illegal_dependencies_for_layers(layers, containers={"daybook"}) == set()


@pytest.mark.parametrize(("library", "owner"), OWNERS.items())
def test_a_library_belongs_to_one_package(graph, library, owner):
    assert {name.split(".")[1] for name in graph.find_modules_that_directly_import(library)} == {owner}


def test_the_python_interface_imports_no_qt_and_rules_need_no_model(tmp_path):
    program = (
        "import sys, daybook; daybook.open(sys.argv[1], 'rules').conversation().send('todo: wash up');"
        "print(*{'PySide6', 'llama_cpp', 'numpy', 'dateparser'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program, tmp_path], text=True) == "\n"


def test_every_dependency_is_pinned():
    root = Path(__file__).parents[1]
    declared = tomllib.loads((root / "pyproject.toml").read_text())["project"]["dependencies"]
    pinned = set(re.findall(r"^([\w-]+)==", (root / "requirements/app.txt").read_text(), re.M))
    assert {re.match(r"[\w-]+", each)[0].lower() for each in declared} <= pinned
