import pytest

from tests.acting import api_as


@pytest.fixture
def api(editor):
    return api_as(editor)
