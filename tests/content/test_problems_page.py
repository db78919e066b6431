import json

import pytest

from apps.content.causes import causes_in
from apps.content.mending import mended
from apps.documents.checks.before_save import settle
from apps.documents.checks.content import find_problems
from apps.documents.content import Content
from apps.documents.files.overlay import overlay
from tests.acting import change, content_in, logged_in
from tests.adopted.test_references import FILES, WASP, declared, pests, wasp_in
from tests.adopting import adopt, held, text_of, uploads

HERBS = [{"id": f"herb{n}", "element": "water", "uses": ["tea", "dye"]} for n in range(6)]


def herbs(**changed):
    return {"herbs.json": json.dumps([each | changed.get(each["id"], {}) for each in HERBS])}


def address(draft):
    return f"/draft/{draft.pk}/admin/problems/"


def cards(client, draft, **query):
    found = client.get(address(draft), query).context["cards"]
    return [card for card in found if card.cause.problems[0].kind == "herbs"]


@pytest.fixture
def slipped(draft):
    adopt(herbs(), draft)
    slip, repeats = {"element": "watr"}, {"uses": ["tea", "tea", "dye", "tea"]}
    adopt(herbs(herb0=slip, herb1=slip, herb2=repeats, herb3={"element": "Water"}), draft)
    return draft


def test_each_cause_is_mended_or_accepted_by_one_press(slipped, editor):
    client = logged_in(editor)
    found = {card.mend: card for card in cards(client, slipped)}
    assert found.keys() == {'Change 2 to "water"', "Remove 2 repeats", 'Change to "water"'}
    for label in ('Change 2 to "water"', "Remove 2 repeats"):
        sent = {"version": found[label].cause.version}
        assert (
            "Mended 2 problems" in client.post(f"{address(slipped)}mend/", sent, follow=True).text
        )
    (lesson,) = found['Change to "water"'].lessons
    client.post(f"{address(slipped)}relax/", {"lessons": lesson.key})
    assert cards(client, slipped) == []
    wanted = herbs(herb3={"element": "Water"})["herbs.json"]
    assert text_of(content_in(slipped), "herbs.json") == wanted


def test_nothing_is_mended_for_a_viewer_or_once_the_cause_has_changed(slipped, editor, viewer):
    client, mend = logged_in(editor), f"{address(slipped)}mend/"
    sent = {"version": cards(client, slipped, code="unknown-name")[0].cause.version}
    assert 'name="version"' not in logged_in(viewer).get(address(slipped)).text
    assert logged_in(viewer).post(mend, sent).status_code == 403
    change(slipped, editor, "herbs", "herb4", ("element",), "watr")
    assert "Nothing was mended" in client.post(mend, sent, follow=True).text
    assert text_of(content_in(slipped), "herbs.json").count("watr") == 3


def test_a_place_links_to_its_field(slipped, editor):
    client = logged_in(editor)
    cause = cards(client, slipped, code="unknown-name")[0].cause
    page = client.get(address(slipped), {"cause": cause.key}).text
    link = page.partition('#at/element"')[0].rpartition('"')[2]
    assert 'id="at/element"' in client.get(link).text


@pytest.fixture(scope="module")
def game():
    content = held(FILES)
    return settle(content, declared(content))


def test_new_problems_are_apart_from_those_that_are_published(game):
    published = overlay(game, pests(drop="farm:appel", fears="smok")).content
    content = overlay(published, pests(drop="farm:appel", fears="smok", tech="Nettin")).content
    assert [(each.age, each.code.name) for each in causes_in(content, published)] == [
        ("new", "unknown-reference"),
        ("inherited", "unknown-reference"),
        ("old", "unknown-name"),
    ]


@pytest.mark.parametrize(
    "slip",
    [
        {"drop": "farm:appel"},
        {"hint": "[+2] after [netting], if [Wet]"},
        {"resists": {"appel": 1, "pear": 2}},
        {"season": WASP["season"] | {"name": "Frost", "days": 1}},
        {"season": {"index": "thaw", "name": "Thaw", "dais": 80}},
    ],
)
def test_a_name_is_mended_wherever_it_stands(game, slip):
    wrong = overlay(game, pests(**slip)).content
    records, done = mended(wrong, find_problems(wrong))
    right = settle(wrong, wrong.with_records(records))
    assert done
    assert (json.dumps(wasp_in(right)), find_problems(right)) == (json.dumps(WASP), [])


def test_a_key_is_not_mended_into_one_that_is_there(game):
    wrong = overlay(game, pests(resists={"appel": 1, "apple": 2})).content
    assert mended(wrong, find_problems(wrong)) == ([], [])


def test_one_fault_of_one_key_is_one_cause_whatever_its_values():
    odd = {f"herb{n}": {"element": n} for n in range(3)}
    wrong = overlay(held(herbs()), uploads(herbs(**odd))).content
    assert [len(each.problems) for each in causes_in(wrong, Content())] == [3]
