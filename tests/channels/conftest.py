from datetime import timedelta

import pytest
from django.utils import timezone

from apps.releases.lines import start_line
from apps.review.actions.drafts import open_draft
from tests.acting import DAMAGE, change, force, release


@pytest.fixture(autouse=True)
def _three_releases(published, editor):
    """In which the Pea Shooter's damage is 2, 20 and 30."""
    for damage in (20, 30):
        release(editor, *DAMAGE, damage)


@pytest.fixture
def hotfix(editor, reviewer):
    """Release 4, on line 1.0, with a crash warning."""
    start_line(name="1.0", number=1, actor=reviewer)
    return force(change(open_draft(actor=editor, line="1.0"), editor, *DAMAGE, 10_001))


@pytest.fixture
def live(reviewer):
    return {"actor": reviewer, "channel": "live"}


@pytest.fixture
def tomorrow():
    return (timezone.now() + timedelta(days=1)).replace(second=0, microsecond=0)


@pytest.fixture
def wait_until(monkeypatch):
    return lambda moment: monkeypatch.setattr(timezone, "now", lambda: moment)
