import json
from difflib import SequenceMatcher

import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.documents.diff.patches import patch
from apps.documents.diff.sequences import runs
from tests.making import action, weapon


def changed(old, new):
    return [line for line in patch(old, new) if line.mark in ("removed", "added")]


_files = st.lists(st.lists(st.integers(0, 3), max_size=12).map(lambda n: {"n": n}), max_size=15)


@given(_files, _files)
def test_a_patch_turns_one_file_into_the_other(old, new):
    before, after = (json.dumps(file, indent=2) + "\n" for file in (old, new))
    shown = list(patch(before, after))
    removed = {line.old for line in shown if line.mark == "removed"}
    result = [text for n, text in enumerate(before.splitlines(), 1) if n not in removed]
    for line in shown:
        if line.mark == "added":
            result.insert(line.new - 1, line.text)
    assert result == after.splitlines()
    assert bool(shown) == (old != new)


@given(st.randoms(use_true_random=False), st.sampled_from([2, 30, 1000]))
def test_runs_cover_both_sides_and_say_truly_what_is_equal(random, variety):
    old = [str(random.randrange(variety)) for _ in range(300)]
    new = list(old)
    for _ in range(6):
        start, source = random.randrange(250), random.randrange(250)
        new[start : start + random.randrange(60)] = old[source : source + random.randrange(60)]
    found = list(runs(old, new))
    assert [i for _, left, _ in found for i in left] == list(range(len(old)))
    assert [j for _, _, right in found for j in right] == list(range(len(new)))
    for is_equal, left, right in found:
        assert not is_equal or [old[i] for i in left] == [new[j] for j in right]


@pytest.mark.parametrize("indent", [0, 2, "\t"])
def test_a_change_to_every_record_and_a_new_one_show_as_just_that(indent, monkeypatch):
    old = [weapon(action(damage=1), name=f"w{n}") for n in range(300)]
    new = [weapon(action(damage=2), name=f"w{n}") for n in range(-1, 300)]
    sizes = []

    def measured(junk, one, other, **options):
        sizes.append(len(one) * len(other))
        return SequenceMatcher(junk, one, other, **options)

    monkeypatch.setattr("apps.documents.diff.sequences.SequenceMatcher", measured)
    lines = changed(json.dumps(old, indent=indent), json.dumps(new, indent=indent))
    assert [line.text.strip() for line in lines if line.old] == ['"damage": 1,'] * 300
    assert sum(sizes) < 300 * 1000


def test_a_minified_file_shows_only_the_piece_that_changed():
    old = [{"id": n, "hp": 5} for n in range(100)]
    new = [*old[:50], {"id": 50, "hp": 6}, *old[51:]]
    assert changed(*(json.dumps(file, separators=(",", ":")) for file in (old, new))) == [
        ("removed", 1, None, '{"id":50,"hp":5},'),
        ("added", None, 1, '{"id":50,"hp":6},'),
    ]


def test_changes_in_a_long_list_of_few_values_are_found():
    old = [n * n % 7 % 3 for n in range(3000)]
    new = [*old[:100], 8, *old[100:2000], *old[2001:2900], 8, *old[2900:]]
    assert len(changed(json.dumps(old), json.dumps(new))) == 3


def test_other_line_ends_show_and_only_they_end_a_line():
    assert [line.text for line in changed("[\n]", "[\r\n]")] == ["[", "[␍"]
    assert [line.new for line in changed('"\u2028"\r\n1', '"\u2028"\r\n2')] == [None, 2]
