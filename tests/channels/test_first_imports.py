import pytest

from apps.channels.actions import promote, roll_back
from apps.documents.files.uploads import Upload
from apps.documents.refusals import UnacceptedCrashes
from apps.review.actions.import_files import import_files
from contentdb.demo.load import demo_files
from tests.acting import DAMAGE, release


@pytest.fixture(autouse=True)
def _three_releases():
    """These tests begin with an empty game."""


def test_the_crashes_that_a_game_came_with_need_accepting_only_once_they_were_mended(admin):
    attacks = next(each for each in demo_files() if each.name == "attacks.json")
    data = attacks.data.replace(b'"damage": 2', b'"damage": 60000', 1)
    first = import_files(actor=admin, uploads=[Upload(attacks.name, data)], publish_reason="Start")
    assert len(first.release.added_crashes) == 1
    live = {"actor": admin, "channel": "live"}
    promote(**live, number=1)
    promote(**live, number=release(admin, *DAMAGE, 2).number)
    with pytest.raises(UnacceptedCrashes):
        roll_back(**live)
