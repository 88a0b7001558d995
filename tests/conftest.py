import os

import pytest
from hypothesis import settings as hypothesis

import daybook
from support import Clock

os.environ["QT_QPA_PLATFORM"] = os.environ.get("DAYBOOK_TEST_PLATFORM", "offscreen")
hypothesis.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
hypothesis.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees a person's own data."""
    monkeypatch.setenv("DAYBOOK_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def book(home, clock):
    """Read by rules."""
    with daybook.open(home, "rules", clock, "monday", "DMY") as opened:
        yield opened


@pytest.fixture
def model_book(home, clock):
    """Read by the real model."""
    with daybook.open(home, "local", clock, "monday", "DMY") as opened:
        yield opened
