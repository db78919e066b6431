from datetime import timedelta

import pytest
from django.utils import timezone

from tests.acting import DAMAGE, release


@pytest.fixture(autouse=True)
def _three_releases(published, editor):
    """In which the Pea Shooter's damage is 2, 20 and 30."""
    for damage in (20, 30):
        release(editor, *DAMAGE, damage)


@pytest.fixture
def tomorrow():
    return (timezone.now() + timedelta(days=1)).replace(second=0, microsecond=0)


@pytest.fixture
def wait_until(monkeypatch):
    return lambda moment: monkeypatch.setattr(timezone, "now", lambda: moment)
