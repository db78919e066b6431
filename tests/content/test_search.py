import pytest
from playwright.sync_api import expect

from apps.content.notes import add_note
from apps.content.search import search
from apps.review.actions.import_files import import_files
from tests.acting import COOLDOWN, DAMAGE, change, content_in, logged_in, page_of
from tests.adopting import adopt
from tests.making import action, effect, mutation, upload, weapon


def found(client, address, query):
    context = client.get(address, {"q": query}).context
    return [each.record.name for each in context["hits" if "hits" in context else "entries"]]


@pytest.mark.parametrize(
    ("query", "name", "kind"),
    [
        ("wobble", "Fork", "weapons/weapon"),
        ("FORK rusty", "Fork", "weapons/weapon"),
        ("4711", "Fork", "weapons/weapon"),
        ("luckiness", "clover", "mutations/mutation"),
    ],
)
def test_both_searches_find_keys_values_and_notes(draft, editor, query, name, kind):
    files = [
        [weapon(action(damage=4711, wobble=True))],
        {"clover": mutation(effect(heal=..., stats={"luckiness": 1}))},
    ]
    import_files(actor=editor, uploads=list(map(upload, files)), draft_id=draft.pk)
    add_note(actor=editor, record=content_in(draft).named("weapons", "Fork"), text="Looks Rusty.")
    client = logged_in(editor)
    for page in ("find", kind):
        assert found(client, f"/draft/{draft.pk}/admin/{page}/", query) == [name]
        assert found(client, f"/admin/{page}/", query) == []


def test_an_adopted_record_is_found_and_takes_notes(draft, editor):
    adopt({"boats.json": '[{"name": "Ark", "sails": 2}, {"name": "Tub", "leaky": true}]'}, draft)
    client, root = logged_in(editor), f"/draft/{draft.pk}/admin"
    uid = content_in(draft).named("boats", "Ark").uid
    page = client.post(f"{root}/notes/boats/{uid}/", {"text": "Two by two"}, follow=True)
    assert "Two by two" in page.text
    for address in (f"{root}/find/", f"{root}/records/boats/"):
        assert found(client, address, "ark two") == ["Ark"]
        assert found(client, address, "leak")[0] == "Tub"


def test_a_list_is_also_searched_by_what_its_columns_say(published, editor):
    assert found(logged_in(editor), "/admin/skills/effect/", "nettle_slap") == ["nettle_rash"]


def test_a_mechanics_name_finds_the_skills_that_have_it(published):
    skills = content_in().of("skills").values()
    having = [s for s in skills if any("MultiShoot" in each for each in s.doc["mechanics"])]
    assert search(skills, "multishoot") == having != []


def test_numbers_and_required_keys_match_only_whole(draft, editor):
    skills = content_in(change(draft, editor, *COOLDOWN, 4711)).of("skills").values()
    queries = ["4711", "471", "Cooldown", "cooldown_ms", "coold"]
    assert [len(search(skills, query)) for query in queries] == [1, 0, len(skills), len(skills), 0]


def test_a_name_comes_first_and_other_hits_say_why(published, editor):
    skill = content_in().named(*COOLDOWN[:2])
    add_note(actor=editor, record=content_in().named(*DAMAGE[:2]), text="Weaker than seed_spit")
    hits = logged_in(editor).get("/admin/find/", {"q": "seed_spit"}).context["hits"]
    assert (hits[0].record, hits[0].excerpts) == (skill, [])
    assert ["Note: Weaker than seed_spit"] in [hit.excerpts for hit in hits]


def test_the_keyboard_finds_a_record_from_any_page(browse, draft, editor):
    page = browse(editor)
    page.goto(page_of(draft, *DAMAGE[:2]))
    page.get_by_label("Damage", exact=True).first.focus()
    page.keyboard.press("Control+k")
    page.keyboard.type("seed_spit\n")
    page.wait_for_url(f"**{page_of(draft, *COOLDOWN[:2])}")

    page.goto("/admin/releases/")
    for key in ("K", "л"):  # with Caps Lock, and on a Russian keyboard
        page.locator("body").dispatch_event(
            "keydown", {"key": key, "code": "KeyK", "ctrlKey": True}
        )
        expect(page.get_by_label("Find anything")).to_be_focused()
        page.keyboard.press("Escape")
    page.keyboard.type("/e")
    expect(page.get_by_role("option", name="Show all")).to_be_visible()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    page.wait_for_url("**/admin/find/?q=e")
