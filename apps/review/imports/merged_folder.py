"""A folder's edits, merged with another release for `pull --merge`. Nothing is stored."""

from dataclasses import dataclass, replace

from apps.adopted.inference.plan import Adoption
from apps.documents.catalogue import catalogue_of, render_files
from apps.documents.files.recognise import by_content, parse
from apps.documents.files.uploads import Upload
from apps.documents.merge.conflicts import Conflicting
from apps.documents.paths import path_fault
from apps.documents.phrases import listed
from apps.documents.problems import DUPLICATE_NAME, UNKNOWN_REFERENCE, Problem, errors
from apps.documents.refusals import Invalid, WrongState
from apps.documents.values import BAD
from apps.releases.exports import export_release
from apps.releases.history import content_at
from apps.review.actions.keep_comments import comments_to_keep
from apps.review.imports.outcome import Outcome, work_out
from apps.review.imports.sent import Sent
from apps.review.imports.starts import counting_imports, start_of_copies


@dataclass(frozen=True)
class MergedFolder:
    files: dict[str, bytes]  # those that differ from the release's
    deleted: list[str]  # the release's files, and the folder's, that it does not have
    is_pending: bool  # the folder's last push is not in the release


def merge_folder(sent: Sent, release: int) -> MergedFolder:
    """Raises Conflicting, or Invalid for unreadable files. Other errors wait for a push."""
    [start], _ = start_of_copies(sent, release, None)
    current = content_at(release)
    known = catalogue_of(start).formats | catalogue_of(current).formats
    uploads = [each for each in sent.uploads if each.path in known or _could_be_adopted(each)]
    sent = replace(sent, uploads=uploads, adopt=Adoption())
    outcome = work_out(sent, start=start, current=current, released=current, removed=[])
    if outcome.conflicts:
        raise Conflicting(outcome.conflicts)
    found = errors(outcome.result.problems)
    if not outcome.is_readable or any(map(_would_lose_a_record, found)):
        raise Invalid(found)
    files = _files(outcome, {each.path: each.data for each in uploads})
    released = {name: file.data for name, file in export_release(release).files.items()}
    rendered = render_files(current)  # an earlier version may have written the release otherwise
    return MergedFolder(
        {n: data for n, data in files.items() if data not in (released.get(n), rendered.get(n))},
        sorted({*released, *render_files(outcome.theirs)} - files.keys()),
        bool(sent.pushed and not counting_imports(release).filter(pk=sent.pushed).exists()),
    )


def _would_lose_a_record(problem: Problem) -> bool:
    """Two have one name, or the file of one is gone."""
    is_homeless = problem.code == UNKNOWN_REFERENCE and not problem.path
    return is_homeless or problem.code == DUPLICATE_NAME


def _could_be_adopted(upload: Upload) -> bool:
    """Any other new file is none of the game's yet, and stays as it is."""
    source = parse(upload)
    return not (path_fault(upload.path) or source.value is BAD or by_content(source))


def _files(outcome: Outcome, local: dict[str, bytes]) -> dict[str, bytes]:
    """A built-in file is written without comments, so one that has new ones must stay as it is."""
    result = outcome.result
    files, before = render_files(result.content), render_files(outcome.theirs)
    commented = [
        file.format.name
        for file in result.files
        if file.format and comments_to_keep(replace(result, files=[file]))
    ]
    if rewritten := [name for name in commented if files.get(name) != before.get(name)]:
        raise WrongState(
            f"Merging would lose the comments in {listed(rewritten)}. Push first, which keeps "
            "them as notes."
        )
    return files | {name: local[name] for name in commented if name in local}
