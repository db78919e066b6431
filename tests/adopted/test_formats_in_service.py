"""Encodings, dialects and a game's own manifest, through the database and the API."""

from apps.content.problems import problems_of
from apps.content.storage.snapshots import forget_all
from apps.documents.catalogue import render_files
from apps.review.actions.import_files import import_files
from tests.acting import api_as, content_in
from tests.adopting import adopt, uploads

TOOLS = "[\n  // Digging\n  {id: 'łopata', uses: NaN}\n  {id: 'grabie', uses: 2}\n]\n"


def test_a_named_encoding_and_a_dialect_are_stored(draft, editor):
    api, data = api_as(editor), TOOLS.encode("cp1250")

    def send(encoding):
        query = f"adopt=true&name=./tools.json&encoding={encoding}"
        return api.post(f"/api/v1/drafts/{draft.pk}/import/?{query}", data, "application/json")

    assert "Name an encoding" in send("klingon").content.decode()
    assert "Read tools.json as Windows-1250." in send("windows-1250").json()["notes"]
    forget_all()
    assert render_files(content_in(draft))["tools.json"] == data
    assert api.get(f"/api/v1/drafts/{draft.pk}/tools/łopata/").json()["uses"] == "NaN"
    slips = [p.path[-1] for p in problems_of(content_in(draft)) if p.code.name == "lenient-json"]
    assert slips == ["bare-keys", "endless-numbers", "missing-commas", "single-quotes"]


def test_importing_the_same_file_again_learns_its_slip(draft, editor):
    adopt({"tools.json": TOOLS}, draft)
    import_files(
        actor=editor, uploads=uploads({"tools.json": TOOLS}), draft_id=draft.pk, learn=True
    )
    assert "lenient-json" not in [each.code.name for each in problems_of(content_in(draft))]


def test_a_games_manifest_has_its_name_and_ours_its_route(editor):
    adopt({"manifest.json": '{"title": "Orchard"}'})
    api = api_as(editor)
    assert api.get("/api/v1/export/manifest.json").getvalue() == b'{"title": "Orchard"}'
    assert b'"name": "manifest.json"' in api.get("/api/v1/export/").getvalue()
