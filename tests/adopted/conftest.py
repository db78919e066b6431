import pytest

from apps.review.actions.drafts import open_draft
from contentdb.demo.load import own_files
from tests.adopting import adopt


@pytest.fixture
def adopted(published):
    """Release 2: the sample game's own files."""
    return adopt({upload.path: upload.data for upload in own_files()}).release


@pytest.fixture
def draft(adopted, editor):
    return open_draft(actor=editor)
