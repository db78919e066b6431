"""Each way of writing a name is checked, follows a rename, and guards its target."""

import json

import pytest

from apps.adopted.documents import value_of
from apps.adopted.types.kind import edited_type, type_of
from apps.content.actions import editing, save_record
from apps.content.name_lists import list_with
from apps.content.relaxing import lessons_on_offer
from apps.content.storage.snapshots import forget_all
from apps.documents.catalogue import render_files
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.diff.changes import compare
from apps.documents.diff.followers import Followers
from apps.documents.files.match import identified
from apps.documents.files.overlay import overlay
from apps.documents.frozen import freeze, thaw
from apps.documents.guess_marks import guessed
from apps.documents.lessons import taught
from apps.documents.merge.content import merge
from apps.documents.records import Record
from apps.documents.refusals import InUse
from apps.documents.schemas.compiled import compiled
from apps.documents.schemas.inline import BadSchema
from apps.documents.values import ABSENT, with_value
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from tests.acting import content_in, force
from tests.adopting import adopt, held, uploads

WASP = {
    "id": "wasp",
    "drop": "farm:apple",
    "fears": "smoke",
    "tech": "Netting",
    "hint": "[+2] after [Netting], if [Wet]",
    "resists": {"apple": 1, "pear": 2},
    "season": {"index": "thaw", "name": "Thaw", "days": 80},
    "spell": 2,
}
GAME = {
    "fruit.json": [{"id": "apple", "sugar": 1}, {"id": "pear", "sugar": 2}],
    "tools.json": [{"id": "smoke", "range": 1}, {"id": "trap", "range": 2}],
    "spells.json": [{"id": 1, "cost": 5}, {"id": 2, "cost": 6}],
    "seasons.json": [
        {"index": "thaw", "name": "Thaw", "days": 80},
        {"index": "frost", "name": "Frost", "days": 85},
    ],
    "columns.json": [
        {"id": "a", "techs": [{"name": "Sowing", "row": 1}, {"name": "Netting", "row": 2}]},
        {"id": "b", "techs": [{"name": "Pressing", "row": 3}]},
    ],
    "pests.json": [WASP, {"id": "vole"}],
}
FILES = {path: json.dumps(value) for path, value in GAME.items()}


def naming(json_type="string", **settings):
    return {"type": json_type, "x-reference": settings}


def holding(**keys):
    return {"type": "object", "properties": keys}


TECH = holding(name={"type": "string", "x-name": "tech"}, row={})
SCHEMAS = {
    "columns": holding(id={}, techs={"type": "array", "items": TECH}),
    "pests": holding(
        id={},
        drop=naming(kind="fruit", spelling=["farm:{}", "wild:{}"]),
        fears=naming(kind=["fruit", "tools"], outside="base"),
        tech=naming(kind="columns/tech"),
        hint=naming(kind="columns/tech", within="[{}]", outside="base"),
        resists={"type": "object", "propertyNames": naming(kind="fruit")},
        season=holding(index=naming(kind="seasons", copies=["name", "days"]), name={}, days={}),
        spell=naming("integer", kind="spells", none=[0, -1]),
    ),
}


def declared(content):
    records = [list_with("base", ["Wet", "fire"], content)]
    for slug, schema in SCHEMAS.items():
        old = type_of(slug, content)
        records.append(Record(old.kind, edited_type(old.doc, {"schema": guessed(schema)})))
    return content.with_records(records)


@pytest.fixture(scope="module")
def game():
    content = held(FILES)
    return settle(content, declared(content))


def put(content, slug, name, path, value):
    """As a request does, which knows no uid."""
    old = content.named(slug, name)
    raw = old.kind.from_request(
        with_value(value_of(old.doc), path, value), name, old.doc, content.declared
    )
    record = identified(Record.read(old.kind, raw, content.declared)[0], old)
    return settle(content, content.with_records([record]))


def wasp_in(content):
    return json.loads(render_files(content)["pests.json"])[0]


def pests(**keys):
    return uploads({"pests.json": json.dumps([WASP | keys, {"id": "vole"}])})


def test_a_sound_game_has_no_problem_and_keeps_its_bytes(game):
    assert find_problems(game) == []
    assert {path: data.decode() for path, data in render_files(game).items()} == FILES


def test_uids_survive_being_stored(game):
    for record in game:
        assert freeze(thaw(record.frozen)) == record.frozen
    assert len(Record(game.kinds["pests"], thaw(game.named("pests", "wasp").frozen)).refs) == 11


RENAMES = [
    (("fruit", "apple", ("id",), "sloe"), {"drop": "farm:sloe", "resists": {"sloe": 1, "pear": 2}}),
    (("tools", "smoke", ("id",), "fume"), {"fears": "fume"}),
    (
        ("columns", "a", ("techs", 1, "name"), "3D Nets"),
        {"tech": "3D Nets", "hint": "[+2] after [3D Nets], if [Wet]"},
    ),
    (("seasons", "thaw", ("name",), "Melt"), {"season": WASP["season"] | {"name": "Melt"}}),
    (("seasons", "thaw", ("days",), 9), {"season": WASP["season"] | {"days": 9}}),
    (("spells", "2", ("id",), 7), {"spell": 7}),
]


@pytest.mark.parametrize(("edit", "followed"), RENAMES)
def test_a_name_follows_its_target_and_is_no_change_of_its_own(game, edit, followed):
    after = put(game, *edit)
    assert wasp_in(after) == WASP | followed
    (change,) = compare(game, after)
    assert [each.name for each in Followers(game, after).of(change)] == ["wasp"]
    assert find_problems(after) == []


@pytest.mark.parametrize(("edit", "followed"), RENAMES)
def test_a_rename_merges_with_an_edit_of_what_follows_it(game, edit, followed):
    mine = put(game, "pests", "wasp", ("resists", "apple"), 5)
    theirs = put(put(game, *edit), "pests", "wasp", ("resists", "pear"), 6)
    merged = merge(game, theirs, mine)
    apple = "sloe" if "resists" in followed else "apple"
    assert merged.conflicts == []
    assert wasp_in(merged.content) == WASP | followed | {"resists": {apple: 5, "pear": 6}}


@pytest.mark.parametrize(("edit", "followed"), RENAMES)
def test_a_file_that_keeps_the_old_name_is_reported_and_not_rewritten(game, edit, followed):
    slug, name, path, value = edit
    index = list(game.of(slug).values()).index(game.named(slug, name))
    text = json.dumps(with_value(GAME[f"{slug}.json"], (index, *path), value))
    result = overlay(game, uploads(FILES | {f"{slug}.json": text}), prune=True)
    assert {problem.record for problem in result.problems} == {"wasp"}
    assert wasp_in(result.content) == WASP


@pytest.mark.parametrize(
    ("slug", "name"), [("fruit", "pear"), ("tools", "smoke"), ("columns", "a")]
)
def test_what_is_named_cannot_be_deleted(game, slug, name):
    with pytest.raises(InUse, match="is used by the pest wasp"):
        settle(game, game.without([game.named(slug, name)]))


def test_nor_can_a_nested_item_or_a_list_of_names(game):
    with pytest.raises(InUse, match="The tech Netting is used by"):
        put(game, "columns", "a", ("techs", 1), ABSENT)
    with pytest.raises(InUse, match="The name list base is used by"):
        settle(game, game.without([game.named("name_lists", "base")]))


def test_an_item_that_moves_to_another_record_changes_no_user(game):
    first, second = GAME["columns.json"]
    columns = [
        first | {"techs": first["techs"][:1]},
        second | {"techs": [*second["techs"], first["techs"][1]]},
    ]
    after = overlay(game, uploads(FILES | {"columns.json": json.dumps(columns)})).content
    assert {change.kind.slug for change in compare(game, after)} == {"columns"}


def test_another_spelling_of_one_name_is_a_change(game):
    assert wasp_in(put(game, "pests", "wasp", ("drop",), "wild:apple"))["drop"] == "wild:apple"


def test_copies_go_along_to_another_target(game):
    old = game.named("pests", "wasp")
    record = Record.read(
        old.kind, with_value(old.doc, ("season", "index"), "frost"), game.declared
    )[0]
    assert wasp_in(settle(game, game.with_records([record])))["season"] == GAME["seasons.json"][1]


def test_a_rename_never_overwrites_another_key_of_a_map(game):
    loose = overlay(game, pests(resists={"apple": 1, "sloe": 2})).content
    assert wasp_in(
        overlay(
            loose, uploads({"fruit.json": FILES["fruit.json"].replace("apple", "sloe")}), prune=True
        ).content
    )["resists"] == {"apple": 1, "sloe": 2}


SLIPS = [
    ({"drop": "farm:appel"}, "unknown-reference", "Did you mean farm:apple?"),
    ({"drop": "apple"}, "unknown-reference", "Did you mean farm:apple?"),
    ({"fears": "fier"}, "unknown-name", "Did you mean fire?"),
    ({"tech": "Neting"}, "unknown-reference", 'names the tech "Neting"'),
    ({"hint": "[netting]"}, "unknown-name", "Did you mean Netting?"),
    ({"resists": {"peer": 1}}, "unknown-reference", "Did you mean pear?"),
    ({"season": {"index": "thaw", "name": "Frost"}}, "stale-copy", 'itself has "Thaw"'),
    ({"spell": 99.0}, "unknown-reference", "99.0"),
    ({"spell": -2}, "unknown-reference", "-2"),
]


@pytest.mark.parametrize(("keys", "code", "words"), SLIPS)
def test_a_slip_is_reported_and_its_guess_can_give_way(game, keys, code, words):
    result = overlay(game, pests(**keys))
    (problem,) = result.problems
    assert (problem.code.name, problem.is_guess, problem.line) == (code, True, 1)
    assert words in problem.message
    relaxed = taught(result.content, lessons_on_offer(result.content))
    assert find_problems(relaxed) == []
    assert wasp_in(relaxed) == WASP | keys


@pytest.mark.parametrize(
    "keys",
    [
        {"spell": 0},
        {"spell": -1},
        {"spell": 2.0},
        {"fears": "pear"},
        {"hint": "[Mind the bees, or else they will mind you]"},
    ],
)
def test_these_are_no_slips(game, keys):
    result = overlay(game, pests(**keys))
    assert result.problems == []
    assert render_files(result.content)["pests.json"] == pests(**keys)[0].data


def test_a_prefix_stays_strict_when_another_name_comes_from_outside(game):
    wrong = overlay(game, pests(drop="base:wheat")).content
    relaxed = taught(wrong, lessons_on_offer(wrong))
    codes = [overlay(relaxed, pests(drop=n)).problems[0].code.name for n in ("base:x", "farm:x")]
    assert codes == ["unknown-name", "unknown-reference"]


def test_a_complete_list_does_not_give_way(game):
    names = game.named("name_lists", "base")
    closed = game.with_records([Record(names.kind, with_value(names.doc, ("complete",), True))])
    result = overlay(closed, pests(fears="ice"))
    assert [(each.code.name, each.is_guess) for each in result.problems] == [
        ("unknown-name", False)
    ]
    assert lessons_on_offer(result.content) == []


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "string", "x-reference": "fruit"},
        naming(kinds=["fruit"]),
        naming(kind=[]),
        naming(kind=[3]),
        naming(kind="fruit", prefix="farm:"),
        naming(kind="fruit", spelling="farm:"),
        naming(kind="fruit", within="[{}"),
        naming("array", kind="fruit"),
        naming("integer", kind="fruit", spelling="#{}"),
        {"propertyNames": naming(kind="fruit", within="[{}]")},
    ],
)
def test_a_reference_that_would_check_nothing_is_refused(schema):
    with pytest.raises(BadSchema):
        compiled(schema)


@pytest.fixture
def stored_game(editor):
    adopt(FILES)
    draft = open_draft(actor=editor)
    with editing(draft.pk, editor) as writer:
        writer.store(declared(writer.content))
    return force(draft)


@pytest.mark.parametrize(("edit", "followed"), RENAMES[:4])
def test_a_rename_reaches_a_use_from_another_draft_after_a_restart(
    stored_game, editor, edit, followed
):
    renaming, using = open_draft(actor=editor), open_draft(actor=editor)
    forget_all()
    with editing(renaming.pk, editor) as writer:
        writer.store(put(writer.content, *edit))
    kind = content_in(using).kinds["pests"]
    save_record(workspace_id=using.pk, actor=editor, kind=kind, raw=WASP | {"id": "bee"}, seen=None)
    force(renaming)
    forget_all()
    force(using)
    forget_all()
    assert value_of(content_in().named("pests", "bee").doc) == WASP | followed | {"id": "bee"}


@pytest.mark.parametrize("tools", ['[{"id": "fume", "range": 1}]', '[{"id": "trap", "range": 2}]'])
def test_a_push_may_leave_a_name_to_the_base_game(stored_game, admin, tools):
    sent = uploads({"tools.json": tools})
    import_files(actor=admin, uploads=sent, base=stored_game.number, publish_reason="A test")
    assert wasp_in(content_in()) == WASP
    assert [each.code.name for each in find_problems(content_in())] == ["unknown-name"]


def test_a_copy_that_cannot_follow_is_stale(game):
    seasons = FILES["seasons.json"].replace("80", "80.5")
    problems = find_problems(overlay(game, uploads({"seasons.json": seasons})).content)
    assert "stale-copy" in {each.code.name for each in problems}
