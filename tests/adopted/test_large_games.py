"""Pages that stay readable for a game of many files, keys and records."""

import json
import re
from html import unescape

from django.utils.html import strip_tags

from apps.content.actions import editing
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from tests.acting import change, content_in, form_of, logged_in, page_of
from tests.adopting import adopt, text_of, uploads


def texts(files):
    return {path: json.dumps(value) for path, value in files.items()}


def review_of(draft, user):
    return logged_in(user).get(f"/admin/drafts/{draft.pk}/", follow=True)


def words(page):
    return " ".join(unescape(strip_tags(page.text)).split())


def dishes(count):
    return texts({f"dishes/dish{n}.json": {"time": n, "heat": 2} for n in range(count)})


def test_review_has_a_new_type_in_brief_and_the_records_before_their_new_files(editor):
    draft = open_draft(actor=editor)
    adopt(dishes(16), draft)
    page = review_of(draft, editor)
    assert "keys time and heat" in words(page)
    assert "is a guess" not in page.text
    kinds = [each.item.change.kind.slug for each in page.context["shown"]]
    assert kinds[:17].count("dishes") == 16
    assert set(kinds[17:]) == {"file-types"}


def test_of_many_files_a_draft_and_a_release_offer_those_with_changes(admin):
    adopt(dishes(16))
    edited = texts({"dishes/dish3.json": {"time": 99, "heat": 2}})
    draft = import_files(actor=admin, uploads=uploads(edited)).draft
    assert review_of(draft, admin).context["files"] == ["dishes/dish3.json"]
    adopt(edited)
    page = logged_in(admin).get("/admin/releases/2/")
    assert [file.name for file in page.context["files"]] == ["dishes/dish3.json"]
    assert "1 of 16 files" in page.text


def test_review_names_the_items_that_came_and_went(editor):
    def foes(flags, *drops):
        return texts({"foes.json": [{"id": "rat", "flags": list(flags), "drops": drops}]})

    adopt(foes("abcd", {"gold": 1}))
    draft = open_draft(actor=editor)
    adopt(foes("acde", {"gold": 1}, {"gold": 7}), draft)
    page = words(review_of(draft, editor))
    assert "flags: removed “b”" in page
    assert "flags: added “e”" in page
    assert "drops 2: added gold: 7" in page
    assert "not set" not in page


def test_records_that_only_lose_a_link_are_counted_in_one_line(editor):
    def caves(*beasts):
        return texts({"caves.json": [{"id": f"c{n}", "beast": b} for n, b in enumerate(beasts)]})

    adopt(texts({"beasts.json": [{"id": "orc"}, {"id": "elf"}]}) | caves("orc", "elf", "orc"))
    sent = {"uploads": uploads(caves("orc", "elf", "yeti")), "deleted": ["beasts.json"], "base": 1}
    page = review_of(import_files(actor=editor, learn=True, **sent).draft, editor)
    shown = {each.item.change.record.name for each in page.context["shown"]}
    assert shown & {"c0", "c1", "c2"} == {"c2"}
    assert "In 2 records only a link to another record changes" in page.text


def test_a_new_row_starts_with_what_the_other_rows_have(editor):
    foes = [{"id": f"f{n}", "hits": [{"damage": n}] * n, "loot": {"gold": n}} for n in (1, 2, 3)]
    adopt(texts({"foes.json": [*foes, {"id": "rat", "hits": [], "loot": "none"}, {"id": "bat"}]}))
    draft, client = open_draft(actor=editor), logged_in(editor)
    page = client.get(address := page_of(draft, "foes", "bat"))
    assert re.search(r'name="__list__.__token__.damage"[^>]* value="2"', page.text)
    assert 'placeholder="Such as {"gold": 1}"' in unescape(page.text)
    client.post(address, form_of(page) | {"record.hits": "new", "record.hits.new.damage": "2"})
    saved = json.loads(text_of(content_in(draft), "foes.json"))[-1]
    assert saved == {"id": "bat", "hits": [{"damage": 2}]}


def test_the_grid_has_the_rare_columns_last_whatever_the_filter(viewer):
    foes = [{"id": f"f{n}", "hp": n} for n in range(50)]
    adopt(texts({"foes.json": [{"id": "boss", "aura": 1, "hp": 9}, *foes]}))
    for query in "", "?q=boss":
        page = logged_in(viewer).get(f"/admin/balance/foes/{query}")
        assert page.context["data"]["columns"] == ["hp", "aura"]


def test_the_files_on_offer_include_those_that_follow_a_rename_or_lose_a_record(editor):
    herbs = [{"id": name} for name in ("mint", "sage", "thyme", "chervil")]
    teas = [{"id": f"tea{n}", "herb": herb["id"]} for n, herb in enumerate(herbs)]
    cups = [{"id": "mug", "size": 1}, {"id": "bowl", "size": 2}]
    adopt(dishes(16) | texts({"herbs.json": herbs, "teas.json": teas, "cups.json": cups}))
    draft = change(open_draft(actor=editor), editor, "herbs", "mint", ("id",), "peppermint")
    with editing(draft.pk, editor) as writer:
        writer.store(writer.content.without([writer.content.named("cups", "mug")]))
    offered = review_of(draft, editor).context["files"]
    assert sorted(offered) == ["cups.json", "herbs.json", "teas.json"]


def test_a_box_of_json_links_only_to_the_first_records_that_it_names(editor):
    herbs = [{"id": f"herb_{n}"} for n in range(400)]
    shelves = [{"id": name, "herbs": [herb["id"] for herb in herbs]} for name in "ab"]
    adopt(texts({"herbs.json": herbs, "shelves.json": shelves}))
    page = logged_in(editor).get(page_of(None, "shelves", "a"))
    assert page.text.count("Open the herb") == 50
    assert "and 350 more" in page.text
