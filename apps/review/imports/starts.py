"""What imported files are copies of: a release, or what their sender sent last."""

import gzip
import json
from collections.abc import Iterable, Iterator, Sequence

from django.db.models import Q, QuerySet

from apps.adopted.files.format import AdoptedFile
from apps.adopted.models import FileType, RecordType
from apps.content.storage.changes import versions_between
from apps.content.storage.upgrades import applied_upgrades
from apps.documents.catalogue import catalogue_of
from apps.documents.checks.declarations import follow_renames
from apps.documents.content import Content
from apps.documents.files.excluding import in_force
from apps.documents.files.laying import ColumnFormat
from apps.documents.files.recognise import by_content, by_path, parse
from apps.documents.formats import Format
from apps.documents.merge.content import merge
from apps.documents.values import BAD
from apps.releases.history import content_after, content_at, get_release, releases_up_to
from apps.releases.models import ReleaseFile
from apps.review.imports.outcome import Outcome
from apps.review.imports.sent import Sent, gone_from
from apps.review.models import Draft, Import


def start_of_copies(
    sent: Sent, latest: int, draft_id: int | None
) -> tuple[list[Content], Import | None]:
    """For copies of a release: that, with what their folder has pushed since, and that push.

    A push counts once it is published, and in its own draft, where the folder's origin finds it.
    A folder that was pulled since has its edits if it still names the push. If not, it may have.
    """
    base, counting = get_release(sent.base or 0).number, counting_imports(latest, draft_id)
    last = Import.objects.filter(pk=sent.pushed or 0, copy_of__isnull=False).first()
    while last and not counting.filter(pk=last.pk).exists():
        last = last.earlier
    if last and last.copy_of != base and counting_imports(base).filter(pk=last.pk).exists():
        last = None  # the folder has pulled it since
    own = counting.filter(draft=draft_id or 0, origin=sent.origin, copy_of__isnull=False)
    unnoted = own.filter(pk__gt=last.pk if last else 0).last() if sent.origin else None
    last = unnoted or last
    release = content_at(base)
    if last is None or last.copy_of == base:
        return [_content_of(last) if last else release], last
    kept = merge(content_at(last.copy_of or 0), release, _content_of(last)).content
    return [release, kept] if unnoted else [kept], last


def start_of_files(sent: Sent, current: Content, latest: int, draft_id: int | None) -> Content:
    """For files of no known release: each as it was last imported."""
    wanted = {_key(file): file for file in _formats(sent, current)}
    start: Content | None = None
    for content, keys in _imports(latest, draft_id, wanted):
        files = [wanted.pop(key) for key in keys]
        is_whole = start is None and not all(file.column for file in files)
        start = content if is_whole else _with_records_of(files, content, start or current)
    return _with_records_of(list(wanted.values()), Content(), start or current)


def remember_import(
    outcome: Outcome, sent: Sent, draft: Draft | None, release: int, earlier: Import | None
) -> Import:
    """It is kept as its differences from a `release`.

    A file that was only pulled and sent back is not imported, or older copies would undo it.
    """
    files = outcome.formats if sent.base is None else outcome.edited
    versions = list(versions_between(content_at(release), outcome.theirs))
    return Import.objects.create(
        draft=draft,
        earlier=earlier,
        origin=sent.origin,
        copy_of=sent.base,
        files=json.dumps(sorted(set(map(_key, files)))),
        exclude=json.dumps(list(sent.exclude)),
        base=release,
        shape_version=len(applied_upgrades()),
        versions=gzip.compress(json.dumps(versions).encode(), compresslevel=1),
    )


def exclusions(sent: Sent, latest: int, draft_id: int | None) -> tuple[str, ...]:
    """The patterns of the files that the game leaves out, with those that were just sent."""
    earlier = counting_imports(latest, draft_id).exclude(exclude="[]")
    given = [
        each for text in earlier.values_list("exclude", flat=True) for each in json.loads(text)
    ]
    return in_force([*given, *sent.exclude])


def counting_imports(latest: int, draft_id: int | None = None) -> QuerySet[Import]:
    """Those that went into this release or an earlier one, or into the draft."""
    past = releases_up_to(latest)
    is_published = Q(draft__in=past.values("workspace")) | Q(draft=None, base__in=past.values("pk"))
    return Import.objects.filter(is_published | Q(draft=draft_id or 0)).defer("versions")


def _content_of(imported: Import) -> Content:
    versions = json.loads(gzip.decompress(imported.versions))
    return content_after(imported.base, versions, imported.shape_version)


def _key(file: Format) -> str:
    """An adopted file may move."""
    return file.record.uid if isinstance(file, AdoptedFile) else file.name


def _formats(sent: Sent, content: Content) -> Iterator[Format]:
    known = catalogue_of(content).adopted
    yield from (known[path] for path in gone_from(sent, content) if path in known)
    for upload in sent.uploads:
        if file := by_path(upload.name, upload.path, known):
            yield file
        elif (source := parse(upload)).value is not BAD:
            paths = () if upload.path else known
            namesakes = [known[path] for path in paths if path.endswith(f"/{upload.name}")]
            yield from filter(None, [by_content(source), *namesakes])


def _imports(
    latest: int, draft_id: int | None, wanted: dict[str, Format]
) -> Iterator[tuple[Content, list[str]]]:
    """The latest first, each with those files that are still `wanted` when its turn comes."""
    imports = counting_imports(latest, draft_id).order_by("-pk")
    for by_kind in (False, True):  # skills.json may be sent for the first time after config.json
        for each in imports.iterator() if wanted else ():
            sent = set(json.loads(each.files))
            if keys := [
                k for k, f in wanted.items() if k in sent or (by_kind and _shares(f, sent))
            ]:
                yield _content_of(each), keys
            if not wanted:
                return
    yield from _imports_in_history(latest, wanted)


def _shares(file: Format, keys: Iterable[str]) -> bool:
    others = (catalogue_of(Content()).formats.get(key) for key in keys)
    return any(other and {*other.slugs} & {*file.slugs} for other in others)


def _imports_in_history(
    latest: int, wanted: dict[str, Format]
) -> Iterator[tuple[Content, list[str]]]:
    """Versions 1 and 2 noted an import only in its draft's log, so its release stands for it."""
    imported = releases_up_to(latest).filter(workspace__log__summary__regex=r"^imported .*\.json")
    for release in imported.distinct() if wanted else ():
        written = ReleaseFile.objects.filter(release=release).exclude(blob=None)
        changed = set(written.values_list("name", flat=True))
        if keys := [key for key, file in wanted.items() if file.name in changed]:
            yield content_at(release.number), keys
        if not wanted:
            return


def _with_records_of(files: Sequence[Format], source: Content, content: Content) -> Content:
    """The content with these files as the source has them."""
    for file in files:
        if isinstance(file, ColumnFormat):
            content = file.as_in(source, content)
            continue
        if then := source.get(FileType.kind, _key(file)):
            types = (source.named(RecordType.kind, slug) for slug in AdoptedFile(then).slugs)
            declared = [then, *filter(None, types)]
            content = follow_renames(content, content.with_records(declared)).with_records(declared)
        for slug in file.slugs:
            old, new = list(file.records(content, slug)), list(file.records(source, slug))
            if old != new:
                content = content.without(old).with_records(new)
    return content
