import json

import pytest

from apps.review.actions.import_files import import_files
from tests.acting import COOLDOWN, change, content_in, logged_in, value_in
from tests.balance.grids import lines_in
from tests.making import action, upload, weapon


@pytest.fixture
def grid(draft, editor):
    client = logged_in(editor)

    def ask(route, **query):
        return client.get(f"/draft/{draft.pk}/admin/balance/{route}", query)

    def save(kind, edits):
        edits = edits if isinstance(edits, str) else json.dumps(edits)
        return client.post(f"/draft/{draft.pk}/admin/balance/{kind}/save/", {"edits": edits})

    ask.save = save
    return ask


def titles(answer):
    return [f"{line['record']} {line['part']}".strip() for line in answer.json()["lines"]]


def test_the_page_has_the_first_rows_and_sorting_and_filters_cover_all(grid, draft, editor):
    weapons = [weapon(action(damage=100 + n), name=f"w{n}") for n in range(200)]
    import_files(actor=editor, uploads=[upload(weapons)], draft_id=draft.pk)
    assert "w199" not in grid("weapons/").text

    highest = grid("weapons/rows/", sort="damage", descending="true", stop=2)
    assert titles(highest) == ["w199 jab › action 1", "w198 jab › action 1"]
    assert highest.json()["total"] == len(lines_in("weapons", content_in(draft)))
    by_figure = grid("weapons/rows/", sort="damage per attack", descending="true", start=2, stop=4)
    assert titles(by_figure) == ["w198 jab", "w198 jab › action 1"]
    filtered = grid("weapons/rows/", q="W199 action")
    assert (titles(filtered), filtered.json()["columns"]) == (["w199 jab › action 1"], ["damage"])
    assert grid("weapons/rows/", start="-1").status_code == 400


def test_the_filter_matches_any_column(grid):
    assert titles(grid("skills/rows/", q="3600")) == ["pollen_sneeze"]
    assert titles(grid("skills/rows/", q="sneeze 5.56")) == ["pollen_sneeze"]  # a figure
    assert titles(grid("skills/rows/", q="3600 burrow")) == []
    assert "sir_turnip" in titles(grid("skills/rows/", q="TRUE", kind="characters"))


def test_characters_and_projectiles_are_rows_with_their_stats_as_columns(grid, draft, editor):
    change(draft, editor, "characters", "sir_turnip", ("levels",), [5])
    answer = grid("skills/rows/", kind="characters")
    assert titles(answer)[:3] == ["sir_turnip", "sir_turnip levels › 1", "madame_courgette"]
    assert answer.json()["columns"] == ["value", "active", "speed", "size", "health", "inventory"]
    (line,) = grid("skills/rows/", q="pumpkin_seed").json()["lines"]
    edit = {"line": line["id"], "column": "damage", "was": "12", "text": "13"}
    assert grid.save("skills", [edit]).status_code == 200
    assert value_in(draft, "projectiles", "pumpkin_seed", ("base_damage",)) == 13


@pytest.mark.parametrize(
    "edits",
    [
        "[" * 100_000,
        '[{"line": %s, "column": "", "was": "", "text": ""}]' % ("[" * 900 + "]" * 900),
        '{"line": 1}',
        "[[]]",
        "7",
    ],
    ids=["nested", "nested value", "object", "list", "number"],
)
def test_malformed_edits_are_refused(grid, edits):
    assert grid.save("skills", edits).status_code == 400


def test_only_a_conflict_that_was_told_may_be_saved_over(grid, draft, other_editor):
    line = grid("skills/rows/", q="seed_spit").json()["lines"][0]
    edit = {"line": line["id"], "column": "cooldown (ms)", "was": "700"}
    change(draft, other_editor, *COOLDOWN, 650)
    answers = [grid.save("skills", [edit | {"text": text}]).json() for text in ("soon", "600")]
    assert [answer["faults"][0]["now"] for answer in answers] == [None, "650"]
    assert grid.save("skills", [edit | {"was": "650", "text": "600"}]).status_code == 200
    assert value_in(draft, *COOLDOWN) == 600
