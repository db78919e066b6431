"""A small game with no fault, adopted with nothing declared, and the slips that games ship."""

import json
from pathlib import Path

import pytest

from apps.adopted.inference.plan import Adoption
from apps.assets.files import asset_file
from apps.documents.content import Content
from apps.review.imports.outcome import work_out
from apps.review.imports.sent import Sent
from tests.adopting import uploads

pytestmark = pytest.mark.portable

CASES = Path(__file__).parents[1] / "cases"
GAME = CASES / "orchard"
FILES = {p.relative_to(GAME).as_posix(): p.read_bytes() for p in sorted(GAME.rglob("*.*"))}
SLIPS = json.loads((CASES / "orchard-slips.json").read_bytes())


def send(content, files, **options):
    sent = Sent(uploads(files), **options)
    return work_out(sent, start=content, current=content, released=content, removed=[]).result


@pytest.fixture(scope="module")
def adopted():
    texts = {path: data for path, data in FILES.items() if path.endswith(".json")}
    assets = [asset_file(path, data) for path, data in FILES.items() if path not in texts]
    return send(Content(), texts, adopt=Adoption(), assets=assets)


def test_it_has_no_problem(adopted):
    assert adopted.problems == []


@pytest.mark.parametrize("slip", SLIPS, ids=[slip["what"] for slip in SLIPS])
def test_a_slip_gives_its_code(adopted, slip):
    text = FILES[slip["file"]].decode().replace(slip["old"], slip["new"], 1)
    problems = send(adopted.content, {slip["file"]: text}, base=1).problems
    assert (slip["code"], slip["file"]) in {(each.code.name, each.file) for each in problems}
