import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from daybook.assistant import drafts, filing
from daybook.domain import markdown

PIECES = ["[[", "]]", "|", "`", "```", "- ", "1. ", "[ ] ", "[x] ", "\n", " ", "\t", "> ", "Plan", "é", "😀", "\\"]
SOURCES = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)
ITEMS = st.tuples(st.sampled_from(["- ", "  * ", "> 9) "]), st.sampled_from(["[ ] ", "[x] "]), SOURCES).map("".join)


@pytest.mark.parametrize(
    ("line", "found"),
    [
        ("see [[Plan]] and [[ Big  idea |this]]", [("Plan", "Plan"), ("Big idea", "this")]),
        ("[[The `x` file]]", [("The `x` file", "The `x` file")]),
        ("`[[code]]` \\[[escaped]] [[ ]] [[open", []),
    ],
)
def test_links(line, found):
    assert [(link.title, link.label) for link in markdown.links(line)] == found


def test_a_mention_ignores_case_accents_and_code():
    assert markdown.mention("```\n[[Café]]\n```\n- [ ] try [[cafe|it]]", "Café") == "try it"
    assert markdown.mention("````\n```\n[[Café]]", "Café") is None


@pytest.mark.parametrize(
    ("line", "marker"), [("- a", "- "), ("  * [x] a", "  * [ ] "), ("9) a", "10) "), ("> 1. [ ] a", "> 2. [ ] ")]
)
def test_the_next_marker(line, marker):
    assert markdown.next_marker(markdown.ITEM.match(line)) == marker


def test_the_preview_keeps_line_breaks_and_code():
    text = "one\ntwo\n- [x] [[A b|c]]\n```\n- [ ] [[A]]\n```"
    assert markdown.for_preview(text) == "one\u2028two\n- [☑](tick:2) [c](note:A%20b)\n```\n- [ ] [[A]]\n```"


def test_tags_as_typed():
    assert filing.tags_in("#to do, #C# diy#home", known=["to do"]) == ["to do", "C#", "diy", "home"]


@given(ITEMS)
def test_ticking_twice_changes_one_character_and_changes_it_back(line):
    place, mark = markdown.tick(line)
    assert line[place - 1 : place + 2] in ("[ ]", "[x]") and mark != line[place]
    assert markdown.tick(line[:place] + mark + line[place + 1 :]) == (place, line[place])


@given(SOURCES, ITEMS)
def test_every_box_in_the_preview_names_a_line_that_has_one(before, item):
    text = f"{before}\n{item}"
    for number in re.findall(r"\(tick:(\d+)\)", markdown.for_preview(text)):
        assert markdown.tick(text.split("\n")[int(number)])


@given(SOURCES, st.text(min_size=1, max_size=12).filter(lambda title: title.strip() and markdown.can_link(title)))
def test_a_link_is_found_where_it_was_put(after, title):
    line = f"[[{title.replace('`', 'x')}]]"
    assert markdown.links(f"{line} {after}")[0].end == len(line)


@given(st.lists(st.sampled_from(["a", "b", "\r\n"])), st.integers(0, 30))
def test_a_letter_typed_among_windows_line_ends_lands_in_its_place(parts, place):
    shown = [part[-1] for part in parts]
    typed = "".join([*shown[:place], "x", *shown[place:]])
    assert drafts.retyped("".join(parts), "".join(shown), typed) == "".join([*parts[:place], "x", *parts[place:]])


def test_a_very_long_list_is_previewed_as_several():
    assert set(markdown.for_preview("- a\n* * *\n" * 150).splitlines()) == {"- a", "+ a", "* * *"}
