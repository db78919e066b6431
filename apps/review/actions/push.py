"""Files that are edited copies of a release: only what was edited in them counts."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from apps.content.actions import Writer
from apps.documents.catalogue import DefinesFiles, DefinesKinds, catalogue_of
from apps.documents.checks.content import findings_between, new_errors
from apps.documents.diff.changes import compare, differs
from apps.documents.files.learning import learning
from apps.documents.files.overlay import Overlay, overlay
from apps.documents.files.read import Upload, read_file
from apps.documents.files.recognise import by_path
from apps.documents.formats import Format
from apps.documents.merge.conflicts import Conflicting
from apps.documents.merge.content import merge
from apps.documents.phrases import listed
from apps.documents.problems import errors
from apps.documents.records import Content, Record
from apps.releases.exports import File, export_release
from apps.releases.history import content_at
from apps.review.models import PushedFile

_OF_FILES = (DefinesFiles, DefinesKinds)
_LINE_END = re.compile(rb"\r?\n")


def apply_edits(
    editor: Writer, uploads: Sequence[Upload], base: int, adopted: Sequence[Record], *, learn: bool
) -> Overlay:
    """Merge in what the files changed since the release, or since they were last pushed here.

    `adopted` are the file types of those files that join the game now.
    """
    release, current = content_at(base), editor.content.with_records(adopted)
    # The files may use fields that have been declared since, and be files adopted since. But a
    # type that has been changed since took its records along, and the copies know nothing of that.
    types = [record for record in release.declaring if isinstance(record.kind, _OF_FILES)]
    start = release.without(release.declaring).with_records([*current.declaring, *types])
    known, released = catalogue_of(start).adopted, export_release(base).files
    uploads = [_with_line_ends_of(released, upload, known) for upload in uploads]
    newer = [record for record in current if not release.get(record.kind.slug, record.uid)]

    def edit(content: Content, files: Sequence[Upload]) -> Overlay:
        namesakes = [record for record in newer if not content.get(record.kind.slug, record.uid)]
        return overlay(
            content, files, prune=True, base=release, namesakes=namesakes, released=release
        )

    pushed = PushedFile.objects.filter(draft_id=editor.workspace.pk, base=base)
    if pushed.exists():
        formats = (read_file(upload, start).format for upload in uploads)
        pushed = pushed.filter(format__in=[each.name for each in formats if each])
        before = edit(start, [Upload(file.format, bytes(file.data)) for file in pushed])
        start = start if errors(before.problems) else before.content
    result = learning(lambda content: edit(content, uploads), start, learn=learn)
    if errors(result.problems):
        return result
    merged = merge(start, current, result.content)
    if merged.conflicts:
        raise Conflicting(merged.conflicts)
    found = new_errors(current, findings_between(merged.content))
    result.problems += [record.problem(finding, current.declared) for record, finding in found]
    if left_out := _discarded(release, result.content, merged.content):
        result.notes.append(f"Left out, as the draft has discarded them: {listed(left_out)}.")
    result.content = merged.content
    pushed.delete()
    for upload, file in zip(uploads, result.files, strict=True):
        assert file.format
        pushed.create(
            draft_id=editor.workspace.pk, base=base, format=file.format.name, data=upload.data
        )
    return result


def _with_line_ends_of(
    released: Mapping[str, File], upload: Upload, adopted: Mapping[str, Format]
) -> Upload:
    """Git may check a file out with other line ends, which is no edit."""
    found = by_path(upload.name, upload.path, adopted)
    file = released.get(found.name) if found else None
    ends = set(_LINE_END.findall(file.data)) if file else set()
    if len(ends) != 1 or b"\0" in upload.data:  # mixed, or UTF-16
        return upload
    return replace(upload, data=_LINE_END.sub(ends.pop(), upload.data))


def _discarded(release: Content, files: Content, merged: Content) -> list[str]:
    return [
        f"your changes to {change.record.name}"
        for change in compare(release, files)
        if differs(change.old, change.new)
        and not differs(change.old, merged.get(change.kind.slug, change.record.uid))
    ]
