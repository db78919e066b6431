import re
from collections.abc import Sequence

from apps.assets.models import Asset
from apps.content.mapping.columns import Column
from apps.content.mapping.kinds import StoredKind
from apps.content.mapping.tables import Table
from apps.documents.content import Content
from apps.documents.kinds import register_kind
from apps.documents.problems import BAD_PATH, MISSING_ASSET, Finding
from apps.documents.records import Record, uid_from
from apps.documents.relations import Found
from apps.documents.shapes.base import Absent

_HASH = re.compile("[0-9a-f-]*")


def uid_of(path: str) -> str:
    """An asset is its path. So a renamed file is another asset, and no reference follows it."""
    return uid_from(f"asset {path}")


class Assets(StoredKind):
    ordered = False
    is_referable = True
    missing = MISSING_ASSET

    def plural_label(self, declared: object) -> str:
        return "assets"

    def check_edits(self, edited: Sequence[Record], old: Content, new: Content) -> Found:
        for record in (each for each in edited if each.kind is self):
            picture = record.doc.get("picture") or ""
            if record.uid != uid_of(record.name) or not _HASH.fullmatch(picture):
                text = "comes from the game's folder. Add or change the file there, and push it."
                yield record, Finding(BAD_PATH, ("name",), text)


_KEYS = [Column("name"), Column("picture", absent=Absent.LEFT_OUT)]
ASSETS = register_kind(Assets(Table(Asset, _KEYS, name_key="name")))
