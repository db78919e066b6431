import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apps.documents.catalogue import render_files
from apps.documents.checks.content import find_problems
from apps.documents.checks.linking import dangling, link
from apps.documents.diff.changes import compare
from apps.documents.merge.content import merge
from apps.documents.records import Record
from apps.documents.shapes.places import objects_in
from apps.documents.values import ABSENT, Doc, Ref, by_value, leaves, value_at, with_value
from contentdb.demo.load import demo_files
from tests.making import action, content, edited, exported, hit, mutation, skill, weapon

ACTIONS = ("basicAttack", "actions")
BASE = content(
    [weapon(*(action(damage=n, skippable=True) for n in (1, 2, 3)))],
    {"a": mutation(), "b": mutation()},
)


def with_action(key, value):
    return edited(BASE, "weapons", "Fork", (*ACTIONS, 0, key), value)


def with_order(*indexes):
    actions = value_at(BASE.named("weapons", "Fork").doc, ACTIONS)
    return edited(BASE, "weapons", "Fork", ACTIONS, [actions[index] for index in indexes])


def actions_of(merged):
    assert not merged.conflicts
    return exported(merged.content, "attacks.json")[0]["basicAttack"]["actions"]


def b_needs_a():
    ref = Ref("a", "mutations", BASE.named("mutations", "a").uid)
    return edited(BASE, "mutations", "b", ("required", "mutations"), [ref])


def test_different_fields_of_one_action_merge():
    merged = merge(BASE, with_action("damage", 7), with_action("targetAmount", "ALL"))
    assert actions_of(merged)[0] == action(damage=7, targetAmount="ALL", skippable=True)


def test_an_edit_follows_its_action_when_the_other_side_moves_it():
    merged = merge(BASE, with_order(1, 2, 0), with_action("damage", 7))
    assert [each["damage"] for each in actions_of(merged)] == [2, 3, 7]


def test_a_rename_and_a_new_reference_merge():
    renamed = edited(BASE, "mutations", "a", ("\0id",), "z")
    merged = merge(BASE, renamed, b_needs_a())
    assert not merged.conflicts
    assert exported(merged.content, "mutations.json")["b"]["required"]["mutations"] == ["z"]


def test_two_additions_merge():
    merged = merge(BASE, *(content([weapon(name=name)], onto=BASE) for name in ("Hoe", "Axe")))
    assert [r.name for r in merged.content.of("weapons").values()] == ["Fork", "Hoe", "Axe"]


def test_the_same_field_is_a_conflict_that_a_choice_resolves():
    sides = BASE, with_action("damage", 7), with_action("damage", 9)
    (conflict,) = merge(*sides).conflicts
    assert (conflict.base, conflict.theirs, conflict.mine) == ("1", "7", "9")
    assert actions_of(merge(*sides, {conflict.id: "theirs"}))[0]["damage"] == 7
    assert actions_of(merge(*sides, {conflict.id: "mine"}))[0]["damage"] == 9


@pytest.mark.parametrize(
    ("theirs", "mine"),
    [
        (BASE.without([BASE.named("weapons", "Fork")]), with_action("damage", 7)),
        (with_order(1, 2), with_action("damage", 7)),
        (with_order(1, 0, 2), with_order(2, 0, 1)),
        (BASE.without([BASE.named("mutations", "a")]), b_needs_a()),
        tuple(content([weapon(action(damage=n), name="Hoe")], onto=BASE) for n in (1, 2)),
        (with_action("targetDistance", {"min": 5}), with_action("targetDistance", {"max": 1})),
    ],
    ids=["deleted", "row deleted", "reordered", "target deleted", "same name", "invalid together"],
)
def test_what_cannot_be_merged_is_one_conflict(theirs, mine):
    assert len(merge(BASE, theirs, mine).conflicts) == 1


def test_an_edit_against_a_deletion_says_what_the_edit_was():
    (conflict,) = merge(BASE, with_action("damage", 7), BASE.with_kind("weapons", [])).conflicts
    assert (conflict.theirs, conflict.mine) == (
        "Fork › jab › action 1: damage 1 → 7 (+600%)",
        "deleted",
    )


DEMO = content([skill(hit(on_hit_effects=["sticky_sap"]), hit())], onto=content(*demo_files()))
NESTED = [("weapons", "Jalapeño Mortar"), ("skills", "poke")]


@st.composite
def row_edits(draw, held):
    """Change, add, remove or move a row at any depth of a record, if that leaves it sound."""
    kind, name = draw(st.sampled_from(NESTED))
    if not (record := held.get(kind, DEMO.named(kind, name).uid)):
        return held
    found = objects_in(record.kind.shape, record.doc, held.declared)
    path, row = draw(
        st.sampled_from([(p, v) for p, shape, v in found if p and shape.is_row] or [((), {})])
    )
    step = draw(st.sampled_from(["number", "number", "name", "add", "remove", "move"]))
    numbers = [at for at, value in leaves(row) if type(value) is int]
    names = [at for at, value in leaves(row) if isinstance(value, Ref)]
    doc, siblings = record.doc, value_at(record.doc, path[:-1])
    if step == "number" and numbers:
        doc = with_value(doc, (*path, *draw(st.sampled_from(numbers))), draw(st.integers(1, 4)))
    elif step == "name" and names:
        at = draw(st.sampled_from(names))
        target = draw(st.sampled_from(list(held.of(value_at(row, at).kind).values())))
        doc = with_value(doc, (*path, *at), Ref(target.name, target.kind.slug, target.uid))
    elif step == "remove" and path:
        doc = with_value(doc, path, ABSENT)
    elif isinstance(siblings, list):
        first = Doc(row, draw(st.uuids()).hex[:16]) if step == "add" else row
        doc = with_value(doc, path[:-1], [first, *(each for each in siblings if each is not first)])
    record = Record.read(record.kind, doc, held.declared)[0]
    return held if record.was_refused else held.with_records([record])


@st.composite
def drafts(draw):
    held = DEMO
    for _ in range(draw(st.integers(0, 5))):
        held = draw(row_edits(held))
    for _ in range(draw(st.integers(0, 4))):
        kind = draw(st.sampled_from(["skills", "mutations", "effects"]))
        records = list(held.of(kind).values())
        record = draw(st.sampled_from(records[:2] + records[-2:]))
        name = draw(st.sampled_from(["x", "y"]))
        step = draw(st.sampled_from(["number", "rename", "copy", "delete", "move"]))
        if step == "number":
            key, value = ("cooldown_ms", 5) if kind == "skills" else ("size", 5.0)
            held = edited(held, kind, record.name, (key,), value * draw(st.integers(1, 2)))
        elif step == "move":
            held = held.with_kind(kind, [record, *records])
        elif step == "delete" and not held.users(record):
            held = held.without([record])
        elif step != "delete" and not held.named(kind, name):
            uid = record.uid if step == "rename" else draw(st.uuids()).hex[:16]
            doc = Doc({**record.doc, record.kind.name_key: name}, uid)
            held = link(held.with_records([Record(record.kind, doc)]))
    return held


@given(drafts())
def test_merging_with_no_change_or_the_same_change_gives_that_change(draft):
    for sides in [(DEMO, draft), (draft, DEMO), (draft, draft)]:
        merged = merge(DEMO, *sides)
        assert (merged.conflicts, render_files(merged.content)) == ([], render_files(draft))


def unordered(value):
    """What both sides add at one place stands with theirs first."""
    if isinstance(value, dict):
        return {key: unordered(item) for key, item in value.items()}
    return sorted(map(unordered, value), key=by_value) if isinstance(value, list) else value


@settings(max_examples=100)
@given(drafts(), drafts())
def test_a_clean_merge_has_the_same_records_from_either_side(one, other):
    forth, back = merge(DEMO, one, other), merge(DEMO, other, one)
    assert bool(forth.conflicts) == bool(back.conflicts)
    if not forth.conflicts:
        held = [{(r.kind.slug, r.name): r.doc for r in each.content} for each in (forth, back)]
        assert unordered(held[0]) == unordered(held[1])
        assert not compare(forth.content, merge(other, other, forth.content).content)


@settings(max_examples=100)
@given(drafts(), drafts(), st.randoms(use_true_random=False))
def test_any_choices_end_in_sound_content(one, other, random):
    choices = {}
    while conflicts := (merged := merge(DEMO, one, other, choices)).conflicts:
        assert not choices.keys() & {conflict.id for conflict in conflicts}
        choices |= {conflict.id: random.choice(["theirs", "mine"]) for conflict in conflicts}
    names = [(record.kind, record.name) for record in merged.content]
    assert len(names) == len(set(names))
    assert not list(dangling(merged.content))
    assert not [problem for problem in find_problems(merged.content) if problem.is_error]


def values_by_uid(value, at=()):
    if isinstance(value, dict):
        inner = value.items()
    elif isinstance(value, list) and all(isinstance(item, Doc) for item in value):
        inner = ((item.uid, item) for item in value)
    else:
        return {at: value} if type(value) is int else {}
    return {key: v for step, item in inner for key, v in values_by_uid(item, (*at, step)).items()}


@settings(max_examples=100)
@given(drafts(), drafts())
def test_a_clean_merge_keeps_every_number_that_either_side_changed(one, other):
    merged = merge(DEMO, one, other)
    base, result, *sides = (
        values_by_uid([record.doc for record in held])
        for held in (DEMO, merged.content, one, other)
    )
    for side in () if merged.conflicts else sides:
        changed = {key: value for key, value in side.items() if base.get(key, value) != value}
        assert changed.items() <= result.items()
        assert not (base.keys() - side.keys()) & result.keys()


def test_a_file_that_both_sides_empty_together_is_still_written():
    sides = (BASE.without([BASE.named("mutations", name)]) for name in "ab")
    assert exported(merge(BASE, *sides).content, "mutations.json") == {}
