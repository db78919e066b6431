import pytest

from apps.balance.sheets.actions import import_sheet
from apps.content.actions import save_record
from apps.documents.diff.words import as_text
from apps.documents.kinds import KINDS
from tests.acting import change, content_in
from tests.balance.grids import sheet_of
from tests.balance.sheets.editing import as_csv, rows_of
from tests.making import upload


@pytest.fixture
def download(draft):
    return lambda kind, suffix: sheet_of(kind, content_in(draft), suffix)


@pytest.fixture
def rows(download):
    return rows_of(download("skills", ".csv"))


@pytest.fixture
def send(draft, editor):
    def send(data):
        data = as_csv(data).encode() if isinstance(data, list) else data
        return as_text(import_sheet(actor=editor, upload=upload(data), draft_id=draft.pk).changes)

    return send


@pytest.fixture
def notes(draft, editor):
    def notes(data):
        data = as_csv(data).encode() if isinstance(data, list) else data
        return import_sheet(actor=editor, upload=upload(data), draft_id=draft.pk).notes

    return notes


@pytest.fixture
def motto(draft, editor):
    field = {"owner": "skill", "key": "motto", "type": "text"}
    save_record(workspace_id=draft.pk, actor=editor, kind=KINDS["fields"], raw=field, seen=None)
    return lambda text: change(draft, editor, "skills", "seed_spit", ("motto",), text)
