"""Assets as part of an import."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from posixpath import dirname

from apps.assets.files import AssetFile, require_few
from apps.assets.kinds import ASSETS, uid_of
from apps.assets.models import Picture
from apps.documents.content import Content
from apps.documents.diff.changes import Change
from apps.documents.files.excluding import is_excluded
from apps.documents.phrases import listed, one_line, printable
from apps.documents.records import Record
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.values import Doc

_MOST_NAMED = 3  # of the files of one sort


@dataclass
class LaidAssets:
    content: Content
    notes: list[str]
    lacking: list[Record]  # which the files' folders have in the content, and not among the files


def lay_assets(
    content: Content, files: Sequence[AssetFile], deleted: Collection[str], exclude: Sequence[str]
) -> LaidAssets:
    """Add and update the files' assets, and remove those that are deleted or newly excluded."""
    held, deleted, records, unfit = content.of(ASSETS.slug), set(deleted), [], []
    for file in files:
        old = held.get(uid_of(one_line(file.path)))
        if old and (not file.is_fetched or old.doc.get("picture", "") == file.picture):
            continue
        if record := _record(file):
            records.append(record)
        else:
            unfit.append(printable(file.path))
    gone = [r for r in held.values() if r.name in deleted or is_excluded(r.name, exclude)]
    content = content.with_records(records).without(gone)
    require_few(len(content.of(ASSETS.slug)))
    paths = {file.path for file in files}
    folders = set(map(dirname, paths))
    beside = (r for r in content.of(ASSETS.slug).values() if dirname(r.name) in folders)
    notes = [f"Left out {listed(unfit, most=3)}: no asset can have such a path."] if unfit else []
    return LaidAssets(content, notes, [record for record in beside if record.name not in paths])


def _record(file: AssetFile) -> Record | None:
    raw = {"name": file.path} | ({"picture": file.picture} if file.picture else {})
    record, _ = Record.read(ASSETS, raw, NOTHING_DECLARED)
    is_inside = not {"", ".", ".."} & set(file.path.split("/"))
    is_sound = is_inside and not record.was_refused and record.name == one_line(file.path)
    return record.with_uids(Doc(record.doc, uid_of(record.name))) if is_sound else None


def is_new_asset(change: Change) -> bool:
    return change.kind is ASSETS and not change.old


def say_new_assets(changes: Iterable[Change]) -> list[str]:
    """A sentence, if there are any. It names the odd ones, such as a misspelt foes.jsn."""
    by_suffix = defaultdict(list)
    for change in filter(is_new_asset, changes):
        by_suffix[PurePosixPath(change.record.name).suffix.lower()].append(change.record.name)
    names = [path for alike in by_suffix.values() if len(alike) <= _MOST_NAMED for path in alike]
    groups = [f"{len(p):,} {s or 'other'} files" for s, p in by_suffix.items() if p[_MOST_NAMED:]]
    said = listed([*groups, *names], most=10)
    return [f"New assets, which are not read as JSON: {said}."] if said else []


def keep_pictures(files: Iterable[AssetFile], changes: Iterable[Change]) -> None:
    """Store those that the changes bring."""
    wanted = {c.new.doc.get("picture") for c in changes if c.new and c.kind is ASSETS}
    new = (Picture(file.picture, file.png) for file in files if file.picture in wanted)
    Picture.objects.bulk_create(new, batch_size=200, ignore_conflicts=True)
