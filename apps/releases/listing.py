"""Which changes and files a draft's or a release's page lists, so that a large game buries none."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from apps.adopted.documents import NAMING
from apps.adopted.models import FileType
from apps.adopted.strings.outdated import marks_of
from apps.assets.models import Asset
from apps.content.models import NameList
from apps.documents.catalogue import catalogue_of, file_names, file_of
from apps.documents.content import Content
from apps.documents.diff.changes import Change
from apps.documents.diff.followers import Followers
from apps.documents.values import Doc, same, without_uids

_MOST_FILES, _MOST_ASSETS = 15, 10


class Listing(NamedTuple):
    cards: list[Change]
    relinked: list[Change]  # these and the assets are only summed up, unless they are searched for
    assets: list[Change]  # by action


def listing(changes: Sequence[Change], query: str = "") -> Listing:
    if wanted := query.strip().casefold():
        found = [c for c in changes if wanted in f"{c.kind.noun} {c.record.title}".casefold()]
        return Listing(found, [], [])
    result = Listing([], [], [])
    assets = Counter(change.action for change in changes if change.kind.slug == Asset.kind)
    for change in sorted(changes, key=_comes_last):
        if change.kind.slug == Asset.kind and assets[change.action] > _MOST_ASSETS:
            result.assets.append(change)
        else:
            (result.relinked if _is_only_relinked(change) else result.cards).append(change)
    result.assets.sort(key=lambda change: change.action)
    return result


def _comes_last(change: Change) -> bool:
    """A new file or list of names says less than the records that come with it."""
    return change.kind.slug in (FileType.kind, NameList.kind) and change.action == "added"


def _is_only_relinked(change: Change) -> bool:
    """Its values stay, while a key begins or ceases to be a reference, or to be its title."""
    old, new = change.old, change.new
    if not (old and new) or change.move:
        return False
    if old.doc.get(NAMING) != new.doc.get(NAMING):  # as when the source language changes
        ours = {NAMING, *marks_of(old.doc), *marks_of(new.doc)}
        return all(field.key[0] in ours for field in change.fields)
    return len(old.refs) != len(new.refs) and same(without_uids(old.doc), without_uids(new.doc))


def files_to_offer(changes: Sequence[Change], old: Content, new: Content) -> list[str]:
    """All the files of a small game, and of a large one the first that the changes touch."""
    names = list(file_names(new))
    if len(names) <= _MOST_FILES:
        return names
    followers, touched = Followers(old, new), set()
    for change in changes:
        touched.update(_files_changed_by(change, new if change.new else old))
        touched.update(file_of(user, new) for user in followers.of(change) or ())
    return [name for name in names if name in touched][:_MOST_FILES]


def _files_changed_by(change: Change, content: Content) -> list[str]:
    old, new = change.old, change.new
    before = old.doc if old and new and old.name == new.name else Doc()
    files = catalogue_of(content).files_of(change.kind.slug)
    if not (files and files[0].column):
        return [file_of(change.record, content)]
    return [f.name for f in files if before.get(f.column) != change.record.doc.get(f.column)]
