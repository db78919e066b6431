import pytest

from tests.acting import logged_in


@pytest.fixture
def client(editor):
    return logged_in(editor)
