from pathlib import Path

from apps.documents.content import Content
from apps.documents.files.offline import read_declarations
from apps.documents.refusals import Invalid
from contentdb.client.locks import BadLock, read_lock


def declarations_beside(folder: Path) -> Content:
    """The custom fields and mechanics that `pull` noted in this folder's lock file, if any."""
    lock = read_lock(folder)
    try:
        return read_declarations(lock.declarations if lock else {})
    except Invalid:
        raise BadLock(folder) from None
