"""Custom fields that name other records, and that are lists."""

import pytest

from apps.content.actions import delete_records, save_record
from apps.content.problems import problems_of
from apps.content.storage.load import load_content
from apps.content.views.kind_admin import USED_BY
from apps.documents.kinds import KINDS
from apps.documents.refusals import InUse, Invalid
from apps.documents.values import Doc
from apps.review.actions.drafts import open_draft
from apps.review.actions.import_files import import_files
from apps.review.proposals import proposal_of
from apps.review.queries import get_draft
from tests.acting import api_as, change, content_in, force, form_of, logged_in, page_of, value_in
from tests.adopting import adopt
from tests.balance.grids import columns_in
from tests.making import exported, hit, skill, upload, weapon

PAIRS = {"owner": "weapon", "key": "pairs", "type": "reference", "refers_to": "weapons"}
PEA, RAKE = ("weapons", "Pea Shooter"), ("weapons", "Garden Rake")


@pytest.fixture
def save(draft, editor):
    def save(kind, raw):
        return save_record(
            workspace_id=draft.pk, actor=editor, kind=KINDS[kind], raw=raw, seen=None
        )

    return save


def delete(draft, actor, kind, name):
    record = content_in(draft).named(kind, name)
    seen = {record.uid: record.version}
    delete_records(workspace_id=draft.pk, actor=actor, kind=record.kind, seen=seen)


def test_a_reference_follows_a_rename_and_keeps_its_target(draft, editor, save):
    change(draft, editor, *PEA, ("pairs",), "Garden Rake")
    save("fields", PAIRS)
    with pytest.raises(Invalid):
        change(draft, editor, *PEA, ("pairs",), "Nothing")
    with pytest.raises(InUse, match="Pea Shooter"):
        delete(draft, editor, *RAKE)
    force(draft)
    renaming = change(open_draft(actor=editor), editor, *RAKE, ("weaponId",), "Hoe")
    assert len(proposal_of(get_draft(renaming.pk)).changes) == 1
    force(renaming)
    held = load_content(0)
    assert [each["pairs"] for each in exported(held, "attacks.json") if "pairs" in each] == ["Hoe"]
    assert held.users(held.named("weapons", "Hoe")) == [held.named(*PEA)]


@pytest.mark.parametrize("is_deleted", [True, False])
def test_a_value_stops_referring_with_its_declaration(draft, editor, save, is_deleted):
    field = save("fields", PAIRS).record
    change(draft, editor, *PEA, ("pairs",), "Garden Rake")
    if is_deleted:
        delete(draft, editor, "fields", field.name)
    else:
        raw = {"owner": "weapon", "key": "pairs", "type": "text"}
        save_record(workspace_id=draft.pk, actor=editor, kind=field.kind, raw=raw, seen=field)
    delete(draft, editor, *RAKE)
    assert type(value_in(draft, *PEA, ("pairs",))) is str


def test_a_mechanics_field_can_be_a_list_of_references(draft, editor, save):
    field = {"key": "gives", "type": "reference", "refers_to": "effects", "list": True}
    save("mechanics", {"name": "Aura", "fields": [field]})
    aura = Doc({"Aura": {"gives": ["sticky_sap", "fresh_water"]}}, "new")
    change(draft, editor, "skills", "seed_spit", ("mechanics", 0), aura)
    change(draft, editor, "effects", "sticky_sap", ("name",), "resin")
    held = load_content(draft.pk)
    assert held.named("skills", "seed_spit").doc["mechanics"][0]["Aura"]["gives"] == [
        "resin",
        "fresh_water",
    ]


def test_two_drafts_add_to_one_list_of_references(draft, editor, save):
    save("fields", PAIRS | {"list": True})
    force(draft)
    names = ["Garden Rake", "Watering Can"]
    for each in [change(open_draft(actor=editor), editor, *PEA, ("pairs",), [n]) for n in names]:
        force(each)
    assert value_in(None, *PEA, ("pairs",)) == names


def test_lists_have_inputs_and_a_schema_and_an_empty_one_stays(draft, editor, save):
    save("fields", PAIRS | {"list": True})
    choices = {"type": "choice", "choices": ["wet", "wide"], "list": True}
    save("fields", {"owner": "weapon", "key": "tags", **choices})
    change(draft, editor, *PEA, ("pairs",), [])
    client, address = logged_in(editor), page_of(draft, *PEA)
    page = client.get(address)
    assert '<option value="wide">' in page.text
    client.post(address, form_of(page) | {"record.tags": "n1", "record.tags.n1": "wide"})
    assert [value_in(draft, *PEA, (key,)) for key in ("pairs", "tags")] == [[], ["wide"]]
    schema = api_as(editor).get(f"/api/v1/schemas/attacks.json?draft={draft.pk}").json()
    assert schema["$defs"]["WeaponTag"]["enum"] == ["wet", "wide"]


def test_a_single_value_becomes_a_list_of_one_which_is_no_cell(draft, editor, save):
    change(draft, editor, *PEA, ("sizes",), 12)
    save("fields", {"owner": "weapon", "key": "sizes", "type": "integer", "list": True})
    assert value_in(draft, *PEA, ("sizes",)) == [12]
    assert "sizes" not in columns_in("weapons", content_in(draft))


@pytest.mark.parametrize(
    "raw",
    [
        {"owner": "weapon", "key": "pairs", "type": "reference"},
        PAIRS | {"refers_to": "My weapons/2"},
        PAIRS | {"default": "Garden Rake"},
        {"owner": "weapon", "key": "sizes", "type": "integer", "list": True, "default": [1, "x"]},
    ],
)
def test_such_a_declaration_is_checked(save, raw):
    with pytest.raises(Invalid):
        save("fields", raw)


def test_a_reference_to_no_kind_is_an_error(draft, editor, save):
    save("fields", PAIRS | {"refers_to": "wepons"})
    assert logged_in(editor).get(page_of(draft, *PEA)).status_code == 200
    assert [problem.code.name for problem in problems_of(content_in(draft))] == [
        "unknown-reference"
    ]


def test_a_reference_can_name_a_record_of_an_adopted_file(published, editor):
    adopt({"towns.json": b'[{"name": "Ash"}, {"name": "Elm"}]'})
    draft, raw = open_draft(actor=editor), PAIRS | {"refers_to": "towns"}
    save_record(workspace_id=draft.pk, actor=editor, kind=KINDS["fields"], raw=raw, seen=None)
    client = logged_in(editor)
    assert 'value="towns" selected' in client.get(page_of(draft, "fields", "weapon.pairs")).text
    address = page_of(draft, *PEA)
    client.post(address, form_of(client.get(address)) | {"record.pairs": "Ash"})
    change(draft, editor, "towns", "Ash", ("name",), "Oak")
    assert value_in(draft, *PEA, ("pairs",)) == "Oak"
    assert "Pea Shooter" in client.get(page_of(draft, "towns", "Oak")).text
    with pytest.raises(InUse):
        delete(draft, editor, "towns", "Oak")


def test_importing_skills_invents_no_record_for_a_custom_reference(editor):
    draft = import_files(actor=editor, uploads=[upload([weapon()])]).draft
    raw = PAIRS | {"owner": "skill"}
    save_record(workspace_id=draft.pk, actor=editor, kind=KINDS["fields"], raw=raw, seen=None)
    with pytest.raises(Invalid):
        import_files(actor=editor, uploads=[upload([skill(pairs="Hoe")])], draft_id=draft.pk)


def test_used_by_says_when_it_is_cut(editor):
    skills = [skill(hit(on_hit_effects=["burn"]), name=f"s{n}") for n in range(11)]
    held = content_in(import_files(actor=editor, uploads=[upload(skills)]).draft)
    assert USED_BY.value(held.named("effects", "burn"), held).endswith("s7 and 3 more")


def test_a_field_takes_every_setting_of_a_reference(draft, editor):
    client, address = logged_in(editor), f"/draft/{draft.pk}/admin/content/customfield/add/"
    adopt({"towns.json": b'[{"name": "Ash"}, {"name": "Elm"}]'}, draft)
    page = client.get(address)
    assert '<option value="towns">Towns</option>' in page.text
    settings = {"refers_to": ["towns", "weapons"], "spelling": "own:{}", "within": "[{}]"}
    field = PAIRS | settings | {"outside": "base"}
    typed = {f"record.{name}": value for name, value in (field | {"none": "own:-"}).items()}
    client.post(address, form_of(page) | typed)
    assert content_in(draft).named("fields", "weapon.pairs").doc == field | {"none": ["own:-"]}

    change(draft, editor, *PEA, ("pairs",), "[own:Ash], [own:Garden Rake], [own:-] or [sky]")
    change(draft, editor, "towns", "Ash", ("name",), "Oak")
    assert value_in(draft, *PEA, ("pairs",)) == "[own:Oak], [own:Garden Rake], [own:-] or [sky]"
    assert "unknown-name" in [problem.code.name for problem in problems_of(content_in(draft))]
    with pytest.raises(InUse):
        delete(draft, editor, *RAKE)
    (row,) = client.get(f"/draft/{draft.pk}/admin/references/").context["confirmed"]
    assert row.evidence.startswith("3 values: 2 naming a record, 1 unknown.")


def test_a_field_keeps_its_list_of_names_and_follows_its_rename(draft, editor, save):
    names = save("name_lists", {"name": "base", "names": ["sky"]}).record
    save("fields", PAIRS | {"outside": "base"})
    with pytest.raises(InUse, match=r"weapon\.pairs"):
        delete(draft, editor, "name_lists", "base")
    raw = names.doc | {"name": "vanilla"}
    save_record(workspace_id=draft.pk, actor=editor, kind=names.kind, raw=raw, seen=names)
    assert value_in(draft, "fields", "weapon.pairs", ("outside",)) == "vanilla"


def test_a_field_can_refer_by_number(draft, editor, save):
    adopt({"towns.json": b'[{"id": 1, "size": 5}, {"id": 2, "size": 6}]'}, draft)
    by_number = {"type": "id", "refers_to": "towns", "none": [0], "default": 0, "required": True}
    save("fields", PAIRS | by_number)
    client, address = logged_in(editor), page_of(draft, *PEA)
    saved = client.post(address, form_of(client.get(address)) | {"record.pairs": "2"}, follow=True)
    assert "was read as" not in saved.text
    change(draft, editor, "towns", "2", ("id",), 7)
    assert {each["pairs"] for each in exported(content_in(draft), "attacks.json")} == {0, 7}
    read = api_as(editor).get(f"/api/v1/drafts/{draft.pk}/weapons/Pea Shooter/")
    assert read.json()["pairs"] == 7
    assert client.get(f"/draft/{draft.pk}/admin/balance/weapons/").status_code == 200
    with pytest.raises(Invalid):
        change(draft, editor, *PEA, ("pairs",), 99)
