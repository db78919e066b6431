"""In a game with a file for each record, an edit costs what it concerns, and misses nothing."""

import json
from collections import Counter
from contextlib import contextmanager, suppress
from functools import cache
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from apps.content.storage.load import load_content
from apps.documents.catalogue import file_names
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.checks.linking import link
from apps.documents.content import Content
from apps.documents.files.overlay import overlay
from apps.documents.records import FILE, Record, new_uid
from apps.documents.refusals import InUse, Invalid
from apps.documents.values import ABSENT, Doc, with_value, without_uids
from apps.releases.models import ReleaseFile
from apps.review.actions.drafts import open_draft
from benchmarks.large_game import large_game
from tests.acting import api_as, content_in, force
from tests.adopting import adopt, held, uploads

FILES = {path: data for path, data in large_game(100).items() if path.endswith(".json")}
DECLARING = {"record_types", "name_lists"}


@cache
def adopted_game():
    return link(held(FILES))


@cache
def game():
    """After one addition and its removal, which build the indexes."""
    adopted = adopted_game()
    content = saved(adopted, added(adopted, "spells", "spell_first"))
    content = saved(content, content.without([content.named("spells", "spell_first")]))
    assert find_problems(content) == []
    return content


def added(content, kind, name):
    doc = with_value(without_uids(next(iter(content.of(kind).values())).doc), (FILE,), ABSENT)
    record = Record.read(content.kinds[kind], Doc(doc | {"id": name}, new_uid()), content.declared)
    return content.with_records([record[0]])


def renamed(content, record, name):
    return content.with_records([Record(record.kind, record.kind.with_name(record.doc, name))])


def saved(old, new):
    content = settle(old, new)
    find_problems(content)
    return content


@contextmanager
def documents_read():
    """Counts, by kind, the records that are looked into."""
    seen, counts = set(), Counter()

    def watch(record, name):
        if name in ("doc", "refs", "mentions") and id(record) not in seen:
            seen.add(id(record))
            counts[record.kind.slug] += 1
        return object.__getattribute__(record, name)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Record, "__getattribute__", watch)
        yield counts


def read_in_full(counts):
    return {slug for slug, count in counts.items() if count >= len(game().of(slug))} - DECLARING


def test_adding_and_deleting_a_record_read_no_other_kind():
    first = game()
    with documents_read() as read:
        second = saved(first, added(first, "spells", "spell_second"))
        third = saved(second, second.without([second.named("spells", "spell_second")]))
    assert file_names(third) == file_names(first) != file_names(second)
    assert read_in_full(read) <= {"spells"}


def test_a_rename_reads_only_the_kinds_of_its_users():
    first = game()
    biome = max(first.of("biomes").values(), key=lambda each: len(first.users(each)))
    users = first.users(biome)
    with documents_read() as read:
        after = saved(first, renamed(first, biome, "biome_new"))
    assert {after.get("factions", each.uid).doc["biome"] for each in users} == {"biome_new"}
    assert read_in_full(read) <= {"biomes", "factions"}


def test_importing_one_file_reads_no_other_kind():
    first = game()
    path = "spells/spell_1.json"
    edited = json.dumps(json.loads(FILES[path]) | {"mana": 1000})
    with documents_read() as read:
        result = overlay(first, uploads({path: edited}))
    assert (result.content.named("spells", "spell_1").doc["mana"], result.problems) == (1000, [])
    assert read_in_full(read) <= {"spells"}


def test_what_follows_edit_by_edit_equals_what_is_worked_out_afresh():
    dice, contents, codes = Random(1), [game()], set()
    for _ in range(80):
        old = dice.choice(contents[-3:])
        kind = dice.choice(["spells", "creatures", "items", "file-types", "strings"])
        record = dice.choice(list(old.of(kind).values()))
        name = f"{dice.choice([kind[:-1], kind[:-1].upper()])}_{dice.randrange(12)}"
        if kind in ("file-types", "strings") or dice.random() < 0.4:
            new = old.without([record]) if "language" not in record.doc else old
        elif old.named(kind, name):
            continue
        else:
            new = dice.choice([added(old, kind, name), renamed(old, record, name)])
        with suppress(Invalid, InUse):  # and then it stands as a merge might have left it
            new = settle(old, new)
        fresh, new = link(Content().with_records(new)), link(new)
        contents.append(new)
        assert [each.version for each in new] == [each.version for each in fresh]
        assert Counter(find_problems(new)) == Counter(find_problems(fresh))
        assert file_names(new) == file_names(fresh)
        assert [r.uid for r in new.users(record)] == [r.uid for r in fresh.users(record)]
        codes.update(problem.code.name for problem in find_problems(new))
    assert codes >= {"unknown-reference", "out-of-range"}


def test_adding_and_deleting_read_few_rows_and_publishing_takes_few_queries(admin):
    with CaptureQueriesContext(connection) as adopting:
        adopt(FILES)
    assert sum("releases_blob" in query["sql"] for query in adopting) < 5
    draft, api = open_draft(actor=admin), api_as(admin)
    spells = f"/api/v1/drafts/{draft.pk}/spells/"
    body = {"title": "spell.spell_0.title", "element": "fire", "mana": 1}
    with CaptureQueriesContext(connection) as saving:
        answers = [api.put(f"{spells}{name}/", body, "application/json") for name in "ab"]
        deleted = api.delete(f"{spells}a/", headers={"If-Match": answers[0]["ETag"]})
    assert deleted.status_code == 204
    indexes = [query["sql"] for query in saving if 'AS "position"' in query["sql"]]
    assert indexes
    assert all('"uid" IN' in each for each in indexes)
    assert [r.version for r in load_content(draft.pk)] == [r.version for r in content_in(draft)]
    with CaptureQueriesContext(connection) as publishing:
        release = force(draft)
    assert len(release.files) == len(FILES) + 1
    assert [file.name for file in ReleaseFile.objects.filter(release=release)] == ["spells/b.json"]
    assert all('"uid" IN' in q["sql"] for q in publishing if 'AS "position"' in q["sql"])
