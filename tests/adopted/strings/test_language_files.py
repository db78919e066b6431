"""Language files without a database: finding, reading, writing, checking and merging them."""

import json
from pathlib import Path

import pytest

from apps.adopted.documents import ID
from apps.adopted.strings.in_step import edited
from apps.adopted.strings.outdated import former_source
from apps.adopted.strings.shape import schema_for, string_shape, string_shapes
from apps.adopted.strings.texts import first_steps
from apps.adopted.types.change import Retyping
from apps.adopted.types.kind import type_of
from apps.documents.catalogue import render_files
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.diff.changes import compare
from apps.documents.files.offline import export_declarations, read_declarations, validate_files
from apps.documents.merge.content import merge
from apps.documents.records import Record
from apps.documents.refusals import InUse
from apps.documents.values import ABSENT, Doc
from apps.review.imports.outcome import work_out
from apps.review.imports.sent import Sent
from tests.adopting import attempt, held, text_of, uploads
from tests.translating import DE, EN, FR, LANGUAGES, saved

CASES = Path(__file__).parents[2] / "cases"
ORCHARD = {
    path.relative_to(CASES / "orchard").as_posix(): path.read_text("utf-8")
    for folder in ("lang", "pests")
    for path in (CASES / "orchard" / folder).glob("*.json")
}
MANY = json.dumps({f"key{n}": f"Text {n}" for n in range(9)})
NESTED = {
    "locales/en/ui.json": '{"menu": {"start": "Start", "quit": "Quit"}, "hud": {"hp": "Life"}}',
    "locales/de/ui.json": '{"version": 2, "//": "Du!", "menu": {"quit": "Ende", "start": null}}',
}


@pytest.fixture(scope="module")
def game():
    return held(LANGUAGES)


def pushed(start, files, current=None, deleted=()):
    current = current or start
    sent = Sent(uploads(files), base=1, deleted=deleted)
    outcome = work_out(sent, start=start, current=current, released=current, removed=[])
    assert not outcome.conflicts
    assert not [each for each in outcome.result.problems if each.is_error]
    return outcome.result.content


def texts(content):
    return {path: data.decode() for path, data in render_files(content).items()}


def outdated(content, name):
    shape, doc = string_shape("strings", content.declared), content.named("strings", name).doc
    return {each: was for each in shape.languages if (was := former_source(doc, each))}


def with_source(content, language):
    chosen = edited(type_of("strings", content), {"title": language})
    return settle(content, content.with_records([chosen]))


def imported(content, files, **options):
    sent = Sent(uploads(files), **options)
    return work_out(sent, start=content, current=content, released=content, removed=[]).result


def added(content, name, **languages):
    kind = content.kinds[string_shapes(content.declared)[0].slug]
    record = Record(kind, Doc({ID: name, **languages}, "new"))
    return settle(
        content, content.with_records([Record.read(kind, record.doc, content.declared)[0]])
    )


@pytest.mark.parametrize(
    ("paths", "found"),
    [
        ("lang/de_de.json lang/en_gb.json lang/en_us.json lang/lzh.json", {"strings": "en_us"}),
        ("pt-BR.json en.json", {"strings": "en"}),
        ("lang/en_us.json", {"strings": "en_us"}),
        ("text/English.json text/Deutsch.json", {"strings": "English"}),
        ("data/strings_en.json data/strings_ja.json", {"strings": "en"}),
        (
            "i18n/en/ui.json i18n/de/ui.json i18n/en/quests.json",
            {"ui-strings": "en", "quests-strings": "en"},
        ),
        ("countries/de.json countries/fr.json countries/it.json", {}),
        ("items/axe.json items/bow.json items/en.json items/it.json items/sword.json", {}),
    ],
)
def test_a_language_folder_is_found_with_its_source(paths, found):
    content = held(dict.fromkeys(paths.split(), MANY))
    assert {shape.slug: shape.source for shape in string_shapes(content.declared)} == found


@pytest.mark.parametrize("record", ['{"name": "X", "flag": "x.png"}', '{"speakers": 5, "a": "b"}'])
def test_records_about_languages_are_no_strings(record):
    content = held({"languages/en.json": record, "languages/de.json": record})
    assert not string_shapes(content.declared)


@pytest.mark.parametrize(
    "files", [LANGUAGES, NESTED, LANGUAGES | {DE: '\ufeff{"wasp": "A", "vole": [], "wasp": "B",}'}]
)
def test_the_files_keep_their_bytes(files):
    assert texts(held(files)) == files


def test_a_new_translation_follows_the_string_that_it_follows_in_the_source(game):
    content = saved(saved(game, "vole", "fr", "Campagnol"), "vole", "de", "Maus")
    assert texts(content) == LANGUAGES | {
        DE: LANGUAGES[DE].replace('"Wespe"', '"Wespe",\n\t"vole" : "Maus"'),
        FR: LANGUAGES[FR].replace('  "slug"', '  "vole": "Campagnol",\r\n  "slug"'),
    }


def test_a_nested_file_gains_groups_and_keeps_what_is_no_string():
    content = added(held(NESTED), "hud.map.zoom", en="Zoom", de="Lupe")
    record = content.named("ui-strings", "menu.start")
    content = content.with_records(
        [Record(record.kind, Doc(record.doc | {"de": "Los"}, record.uid))]
    )
    assert json.loads(text_of(content, "locales/de/ui.json")) == {
        "version": 2,
        "//": "Du!",
        "menu": {"quit": "Ende", "start": "Los"},
        "hud": {"map": {"zoom": "Lupe"}},
    }


def test_a_string_may_not_stand_where_a_group_does():
    content = added(held(NESTED), "menu", en="Menu")
    assert [(p.code.name, p.is_error) for p in find_problems(content)] == [("duplicate-key", True)]
    assert json.loads(text_of(content, "locales/en/ui.json"))["menu.start"] == "Start"


def test_a_rename_follows_into_every_language_in_its_place(game):
    renamed = {path: text.replace('"pick"', '"take"') for path, text in LANGUAGES.items()}
    assert texts(saved(game, "pick", ID, "take")) == renamed
    assert pushed(game, renamed).named("strings", "take").uid == game.named("strings", "pick").uid
    assert texts(pushed(game, {EN: renamed[EN]})) == LANGUAGES | {EN: renamed[EN]}


def test_a_record_names_a_string_and_follows_it():
    content = held(ORCHARD)
    assert content.target(content.named("pests", "wasp").doc["label"]).title == "pest.wasp · Wasp"
    assert '"pest.hornet"' in text_of(
        saved(content, "pest.wasp", ID, "pest.hornet"), "pests/wasp.json"
    )


@pytest.mark.parametrize(
    "slip",
    [s for s in json.loads((CASES / "orchard-slips.json").read_bytes()) if "lang/" in s["file"]],
)
def test_a_slip_is_found_at_its_line_on_the_server_and_offline(slip):
    content, text = held(ORCHARD), ORCHARD[slip["file"]].replace(slip["old"], slip["new"])
    line, files = text[: text.index(slip["new"])].count("\n") + 1, ORCHARD | {slip["file"]: text}
    lock = read_declarations(json.loads(json.dumps(export_declarations(content))))
    for found in attempt({slip["file"]: text}, content)[1], validate_files(uploads(files), lock):
        assert [(p.code.name, p.file, p.line) for p in found] == [
            (slip["code"], slip["file"], line)
        ]


def test_an_unknown_key_blocks_nothing_and_names_the_nearest():
    content = held({EN: LANGUAGES[EN], FR: '{"wasp": "Guêpe", "slugg": "Limace"}'})
    (problem,) = find_problems(content)
    assert (problem.code.name, problem.file) == ("unknown-string", FR)
    assert problem.message.endswith("Did you mean slug?")


def test_a_language_may_have_more_plural_forms():
    files = {
        EN: '{"a_one": "An", "a_other": "Some"}',
        "lang/pl.json": '{"a_one": "", "a_few": "x"}',
    }
    assert attempt(files)[1] == []


def test_a_translation_is_outdated_until_it_or_the_source_changes(game):
    content = saved(game, "wasp", "en", "Hornet")
    assert outdated(content, "wasp") == {"de": "Wasp", "fr": "Wasp"}
    assert outdated(saved(content, "wasp", "de", "Hornisse"), "wasp") == {"fr": "Wasp"}
    assert not compare(game, saved(content, "wasp", "en", "Wasp"))


def test_a_push_outdates_the_languages_that_it_does_not_change(game):
    files = {path: LANGUAGES[path].replace("Wasp", "W").replace("Wespe", "W") for path in (EN, DE)}
    assert outdated(pushed(game, files), "wasp") == {"fr": "Wasp"}


def test_a_translation_made_beside_a_change_of_the_source_is_outdated(game):
    merged = merge(game, saved(game, "vole", "en", "Mole"), saved(game, "vole", "de", "Maus"))
    assert (merged.conflicts, outdated(merged.content, "vole")) == ([], {"de": "Vole"})


@pytest.mark.parametrize("french", ["Guêpe", "Wasp", "Hornet"])
@pytest.mark.parametrize("german", [{}, {"de": "Wasp"}])
def test_another_source_keeps_what_is_outdated_and_going_back_leaves_no_trace(game, french, german):
    start = saved(saved(game, "wasp", "fr", french), "wasp", "en", "Hornet")
    start = start if german else saved(start, "wasp", "de", "Hornisse")
    content = with_source(start, "fr")
    assert outdated(content, "wasp") == german
    assert outdated(with_source(content, "de"), "wasp") == {"fr": "Wasp"}
    assert not compare(start, with_source(with_source(content, "de"), "en"))


def test_edits_count_against_the_new_source(game):
    content = with_source(saved(game, "wasp", "en", "Hornet"), "fr")
    assert outdated(saved(content, "wasp", "de", "Hornisse"), "wasp") == {}
    assert outdated(saved(content, "wasp", "en", "A hornet"), "wasp") == {"de": "Wasp"}
    content = saved(content, "wasp", "fr", "Frelon")
    assert outdated(content, "wasp") == {"de": "Wasp", "en": "Guêpe"}
    assert outdated(with_source(content, "en"), "wasp") == {"de": "Wasp"}


def test_a_text_changed_beside_a_change_of_the_source_language_outdates(game):
    merged = merge(game, with_source(game, "fr"), saved(game, "wasp", "en", "Hornet"))
    assert (merged.conflicts, outdated(merged.content, "wasp")) == ([], {"de": "Wasp"})


def test_a_push_deletes_any_language_but_todays_source(game):
    start = saved(game, "wasp", "en", "Hornet")
    today = with_source(start, "fr")
    for current, source in (start, EN), (today, FR):
        with pytest.raises(InUse, match=f"{source} is the source language"):
            pushed(start, {}, current, deleted=[source])
    content = pushed(start, {}, today, deleted=[EN])
    assert (set(texts(content)), outdated(content, "wasp")) == ({DE, FR}, {"de": "Wasp"})


def test_an_older_folder_follows_a_source_that_has_joined_since(game):
    today = with_source(pushed(game, {"lang/it.json": '{"wasp": "Vespa"}'}), "it")
    files = {DE: LANGUAGES[DE].replace("Wespe", "Hornisse")}
    content = pushed(game, files, today, deleted=[EN])
    assert texts(content) == files | {FR: LANGUAGES[FR], "lang/it.json": '{"wasp": "Vespa"}'}
    assert string_shape("strings", content.declared).source == "it"


def test_one_draft_deletes_the_language_that_another_makes_the_source(game):
    content = merge(game, with_source(game, "fr"), pushed(game, {}, deleted=[FR])).content
    (problem,) = find_problems(content)
    assert problem.is_error
    assert "Choose another source" in problem.message
    assert not find_problems(with_source(content, "en"))


def test_putting_back_a_moved_source_file_takes_its_texts_along(game):
    moved = pushed(game, {"lang/en_US.json": LANGUAGES[EN]}, deleted=[EN])
    content = settle(moved, moved.with_records([game.named("file-types", EN)]))
    assert texts(content) == LANGUAGES


@pytest.mark.parametrize(
    ("path", "text", "old", "new"),
    [
        (DE, '{"wasp": "Hornisse"}', "Wespe", "Hornisse"),
        (DE, '{"vole": "Maus"}', '"Wespe"', '"Wespe",\n\t"vole" : "Maus"'),
        (DE, '{\n\t"wasp" : "Wespe" // sticht\n}', '"Wespe"', '"Wespe" // sticht'),
        (DE, "{ // nichts\n}", "", ""),
        (EN, '{"pick": "Picked %s", "wasp": "Hornet"}', "Wasp", "Hornet"),
        (EN, '{"pick": "Picked %s", "mole": "Vole"}', '%s"', '%s",\n  "mole": "Vole"'),
    ],
)
def test_a_partial_file_changes_only_what_it_has(game, path, text, old, new):
    result = imported(game, {path: text})
    assert texts(result.content) == LANGUAGES | {path: LANGUAGES[path].replace(old, new)}
    assert result.notes[0].startswith(f"{path} lacks ")
    assert text_of(imported(game, {path: text}, prune=True).content, path) == text


def test_a_partial_file_names_what_it_lacks_and_changes_no_file(game):
    result = imported(game, {DE: '{"wasp": "Hornisse"}'.encode("utf-16")})
    assert f"{DE} lacks pick. Only an import with prune removes texts." in result.notes
    assert [change.record.name for change in compare(game, result.content)] == ["wasp"]


def test_a_partial_nested_file_keeps_and_brings_values_that_are_no_strings():
    path = "locales/de/ui.json"
    result = imported(held(NESTED), {path: '{"version": 3, "menu": {"start": "Los", "rows": 2}}'})
    assert json.loads(text_of(result.content, path)) == {
        "version": 3,
        "//": "Du!",
        "menu": {"quit": "Ende", "start": "Los", "rows": 2},
    }


def test_a_save_in_a_nested_file_looks_only_at_the_saved_string(monkeypatch):
    start = held({EN: NESTED["locales/en/ui.json"], DE: '{"hud": {"hp": "Leben"}, "old": "Alt"}'})
    before, looked_at = find_problems(start), set()
    for module in ("checks", "texts"):
        spy = lambda record: looked_at.add(record.name) or first_steps(record)  # noqa: E731
        monkeypatch.setattr(f"apps.adopted.strings.{module}.first_steps", spy)
    assert find_problems(saved(start, "menu.quit", "de", "Ende")) == before
    assert looked_at == {"menu.quit"}


def test_a_push_of_texts_alone_changes_no_file(game):
    content = pushed(game, {DE: LANGUAGES[DE].replace('"Wespe"', '"W",\n\t"vole" : "Maus"')})
    assert [change.record.name for change in compare(game, content)] == ["wasp", "vole"]


def test_two_translators_add_to_one_file_with_their_own_order_and_comments(game):
    one = LANGUAGES[DE].replace("{", '{\n\t"vole" : "Maus", // Wühlmaus?')
    other = LANGUAGES[DE].replace('"Wespe"', '"Wespe",\n\t// langsam\n\t"slug" : "Schnecke"')
    content = pushed(game, {DE: other}, current=pushed(game, {DE: one}))
    assert text_of(content, DE) == other.replace("{", '{\n\t"vole" : "Maus", // Wühlmaus?')


def test_two_drafts_add_one_key_in_different_languages(game):
    def adding(*paths):
        return pushed(game, {p: LANGUAGES[p].replace("{", '{"new": "N",') for p in paths})

    merged = merge(game, adding(EN, DE), adding(EN, FR))
    assert not merged.conflicts
    assert {"en", "de", "fr"} <= merged.content.named("strings", "new").doc.keys()


def test_both_changing_a_value_that_is_no_string_is_a_conflict():
    start, path = held(NESTED), "locales/de/ui.json"
    sides = [pushed(start, {path: NESTED[path].replace("2", number)}) for number in "34"]
    assert [conflict.theirs for conflict in merge(start, *sides).conflicts]


def test_a_new_order_of_the_source_leaves_the_other_files_alone(game):
    start = saved(game, "vole", "fr", "Campagnol")
    turned = json.dumps(dict(reversed(json.loads(LANGUAGES[EN]).items())))
    assert texts(pushed(start, {EN: turned})) == texts(start) | {EN: turned}


def test_a_language_joins_goes_and_moves(game):
    italian = {"lang/it.json": '{"wasp": "Vespa"}'}
    assert texts(pushed(game, italian)) == LANGUAGES | italian
    content = pushed(game, {"i18n/en_US.json": LANGUAGES[EN]}, deleted=[EN, FR])
    assert texts(content) == {"i18n/en_US.json": LANGUAGES[EN], DE: LANGUAGES[DE]}
    assert string_shape("strings", content.declared).languages == ["en_US", "de"]
    assert "fr" not in content.named("strings", "wasp").doc
    assert not list(pushed(game, {}, deleted=list(LANGUAGES)))


def test_two_drafts_add_a_language_each(game):
    italian, dutch = {"lang/it.json": '{"wasp": "Vespa"}'}, {"lang/nl.json": '{"wasp": "Wesp"}'}
    merged = merge(game, pushed(game, italian), pushed(game, dutch))
    assert (merged.conflicts, texts(merged.content)) == ([], LANGUAGES | italian | dutch)
    assert not find_problems(merged.content)


def test_only_prune_removes_a_string_that_the_source_has_lost(game):
    files = {EN: LANGUAGES[EN].replace('  "vole": "Vole",\n', "")}
    assert texts(held(files, game)) == LANGUAGES
    assert texts(pushed(game, files)) == LANGUAGES | files


def test_removing_a_translation_and_typing_it_again_leaves_no_trace(game):
    content = saved(game, "pick", "de", ABSENT)
    assert "pick" not in text_of(content, DE)
    assert not compare(game, saved(content, "pick", "de", "%s gepflückt"))


@pytest.mark.parametrize(("text", "code"), [("", "syntax"), ("[]", "wrong-type")])
def test_a_damaged_file_is_refused(game, text, code):
    assert [p.code.name for p in attempt({DE: text}, game)[1] if p.is_error] == [code]


def test_a_type_that_loses_a_language_blocks_publishing(game):
    retyping, shape = Retyping(game), string_shape("strings", game.declared)
    retyping.set_schema(shape, schema_for(["en", "de"]))
    assert "bad-schema" in [each.code.name for each in find_problems(retyping.content)]
