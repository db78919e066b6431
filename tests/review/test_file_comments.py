"""The comments of a built-in file become notes."""

import json

import pytest

from apps.content.models import Note
from apps.documents.jsontext.source import Source
from apps.documents.refusals import Invalid, WrongState
from apps.releases.exports import export_release
from apps.review.actions.drafts import close_draft
from apps.review.actions.import_files import import_files
from apps.review.models import Draft
from tests.acting import api_as, content_in, force, logged_in, page_of
from tests.making import upload, weapon
from tests.review.test_upload_page import send

RECORDS = [
    ("attacks.json", "weapons"),
    ("skills.json", "skills"),
    ("mutations.json", "mutations"),
    *(("config.json", kind) for kind in ("skills", "effects", "projectiles", "characters")),
]


def released(name="attacks.json"):
    return export_release(1).file(name).data.decode()


def above(text, line, comment):
    assert line in text
    return text.replace(line, f"{comment}\n{line}", 1)


def notes(draft=None):
    held = content_in(draft)
    return [(held.get(note.kind, note.uid).name, note.text) for note in Note.objects.all()]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("// a\n// b\n[1] // c", [((), "a\nb"), ((), "c")]),
        (
            "[\n// a\n10, // b\n// c\n20 // d\n// e\n]",
            [((0,), "a"), ((0,), "b"), ((1,), "c"), ((1,), "d"), ((), "e")],
        ),
        ("[/* a */ 1, /* b */ 20 /* c */, 3,]", [((0,), "a"), ((1,), "b"), ((1,), "c")]),
        (
            '[{ // a\n"k": /* b */ [1], // c\r\n}, // d\n{}]',
            [((0,), "a"), ((0, "k"), "b"), ((0, "k"), "c"), ((0,), "d")],
        ),
        ('/**\n * a\n *   b\n */ ["// no"] //', [((), "a\n  b")]),
        ("[] // a\0b", [((), "a\\u0000b")]),
    ],
)
def test_a_comment_is_about_what_it_stands_beside_or_above(text, found):
    assert Source("a.json", text.encode()).keep_comments() == found


@pytest.mark.parametrize(("name", "kind"), RECORDS)
def test_a_comment_alone_becomes_one_note_on_its_record_and_no_draft(published, editor, name, kind):
    record = list(content_in().of(kind).values())[-1]
    key = (
        f'"{record.name}": {{'
        if kind == "mutations"
        else f'"{record.kind.name_key}": "{record.name}"'
    )
    text = released(name)
    start = text.index(key, max(0, text.find(f'\n  "{kind}"')))
    file = upload(f"{text[:start]}// Too strong\n{text[start:]}", name)
    for _ in range(2):
        assert import_files(actor=editor, uploads=[file]).draft is None
        assert notes() == [(record.name, f"Too strong\n(Comment in {name} › {record.name})")]
    assert Draft.objects.count() == 1
    assert "Too strong" in logged_in(editor).get(page_of(None, kind, record.name)).text


def test_a_note_says_where_in_the_record_or_the_file_its_comment_stood(published, editor):
    weapons = "// Our weapons\n" + released().replace('"damage": 2,', '"damage": 2, // was 3', 1)
    config = above(released("config.json"), '  "effects": [\n    {', "// All of them")
    import_files(actor=editor, uploads=[upload(weapons), upload(config)])
    assert notes() == [
        ("Pea Shooter", "Our weapons\n(Comment in attacks.json)"),
        (
            "Pea Shooter",
            "was 3\n(Comment in attacks.json › Pea Shooter › basicAttack › actions › 1 › damage)",
        ),
        (
            next(iter(content_in().of("effects").values())).name,
            "All of them\n(Comment in config.json › effects)",
        ),
    ]


def test_the_page_and_the_api_say_that_only_notes_were_added(published, editor):
    page = send(editor, {"attacks.json": f"// One\n{released()}"})
    assert "Only notes were added." in page
    assert "change nothing" not in page
    route = "/api/v1/drafts/import/"
    answer = api_as(editor).post(route, f"// Two\n{released()}", "application/json").json()
    assert answer["notes"] == ["Kept the files' comments as 1 note, on Pea Shooter."]
    assert "keeps them as notes" in answer["problems"][0]["message"]
    assert len(notes()) == 2


def test_a_refused_file_leaves_no_note(published, editor):
    with pytest.raises(Invalid):
        import_files(
            actor=editor,
            uploads=[upload(f"// New\n{json.dumps([weapon(tier=[], basicAttack=1)])}")],
        )
    assert notes() == []


def test_a_new_record_gets_its_comment_again_if_its_first_draft_was_closed(published, editor):
    file = upload(f"[// New\n{json.dumps(weapon(name='Hoe'))}]")
    close_draft(draft_id=import_files(actor=editor, uploads=[file]).draft.pk, actor=editor)
    draft = import_files(actor=editor, uploads=[file]).draft
    assert "New\n(Comment" in logged_in(editor).get(page_of(draft, "weapons", "Hoe")).text


def test_a_comment_on_a_record_deleted_since_the_copy_was_made_is_kept(published, editor):
    rest = [each for each in json.loads(released()) if each["weaponId"] != "Garden Rake"]
    force(import_files(actor=editor, uploads=[upload(rest)], prune=True).draft)
    file = upload(above(released(), '"weaponId": "Garden Rake"', "// Keep it"))
    import_files(actor=editor, uploads=[file], base=1)
    assert [text for _, text in notes()] == ["Keep it\n(Comment in attacks.json › Garden Rake)"]


def test_both_files_with_the_skills_keep_their_comments(published, editor):
    line = '"name": "seed_spit"'
    files = [upload(above(released(n), line, "// Hm"), n) for n in ("skills.json", "config.json")]
    import_files(actor=editor, uploads=files)
    assert [name for name, _ in notes()] == ["seed_spit", "seed_spit"]


def test_a_comment_too_long_for_a_note_becomes_several(published, editor):
    import_files(actor=editor, uploads=[upload(f"/*{'ж' * 25_000}*/{released()}")])
    assert sum(text.count("ж") for _, text in notes()) == 25_000
    assert all(len(text) <= Note.LONGEST for _, text in notes())


def test_a_file_without_records_keeps_its_comment_if_the_game_has_any(editor):
    empty = upload("[] // To do", "attacks.json")
    with pytest.raises(WrongState, match="no record yet"):
        import_files(actor=editor, uploads=[empty])
    force(import_files(actor=editor, uploads=[upload([weapon(name="Hoe")])]).draft)
    import_files(actor=editor, uploads=[empty])
    assert notes() == [("Hoe", "To do\n(Comment in attacks.json)")]
