"""Checking and comparing files on their own, without a database."""

import json
from collections.abc import Mapping, Sequence

from apps.documents.catalogue import catalogue_of
from apps.documents.content import Content, Declaring
from apps.documents.diff.changes import Change, compare
from apps.documents.files.laying import Overlay
from apps.documents.files.overlay import overlay
from apps.documents.files.recognise import by_path
from apps.documents.files.uploads import Upload
from apps.documents.files.version_2_slugs import IN_DECLARATIONS, with_new_slugs
from apps.documents.formats import FILES
from apps.documents.frozen import freeze
from apps.documents.kinds import KINDS
from apps.documents.problems import UNKNOWN_NAME, UNKNOWN_REFERENCE, WRONG_TYPE, Problem, errors
from apps.documents.records import Record, new_uid
from apps.documents.refusals import Invalid
from apps.documents.relations import placed
from apps.documents.shapes.base import NOTHING_DECLARED
from apps.documents.values import Doc, Json


def export_declarations(content: Content) -> dict[str, list[Json]]:
    """The declarations as they travel in a manifest: by kind, in the game's shape."""
    declarations: dict[str, list[Json]] = {}
    others = (r for kind in KINDS.values() if kind.in_lock for r in content.of(kind.slug).values())
    for record in (*content.declaring, *others):
        kind = record.kind
        written = kind.to_manifest if isinstance(kind, Declaring) else kind.to_game
        declarations.setdefault(kind.slug, []).append(written(record.doc))
    return declarations


def read_declarations(declarations: Mapping[str, Sequence[Json]]) -> Content:
    """The reverse of `export_declarations`. Raises Invalid."""
    kinds = [kind for kind in KINDS.values() if kind.declares or kind.in_lock]
    declarations = json.loads(with_new_slugs(freeze(declarations), IN_DECLARATIONS))
    raws = [(kind, raw) for kind in kinds for raw in declarations.get(kind.slug, ())]
    records = [Record.read(kind, raw, NOTHING_DECLARED)[0] for kind, raw in raws]
    problems = [
        r.problem(f, NOTHING_DECLARED) for r in records for f in r.findings(NOTHING_DECLARED)
    ]
    if errors(problems):
        raise Invalid(problems)
    pieces = (placed(r.with_uids(Doc(r.doc, new_uid())), Content()) for r in records)
    return Content().with_records(record for each in pieces for record in each)


def validate_files(
    uploads: Sequence[Upload],
    declarations: Content,
    beside: Sequence[Upload] = (),
    *,
    is_whole: bool = False,
) -> list[Problem]:
    """Adopted files are checked together with the others, and with those `beside` them.

    Of two namesakes the later is reported. Unless the game `is_whole`, a file may be elsewhere.
    """
    formats = catalogue_of(declarations).adopted
    adopted = {each.name for each in uploads if by_path(each.name, each.path, formats)}
    problems = _validate_built_in([u for u in uploads if u.name not in adopted], declarations)
    if adopted:
        together = overlay(declarations, [*beside, *uploads])
        found = together.problems if is_whole else _knowable(together)
        problems += [problem for problem in found if problem.file in adopted]
    return problems


def _knowable(result: Overlay) -> list[Problem]:
    """All but the references into files that are not at hand."""
    held = {slug for file in result.files for slug in file.entries}

    def is_elsewhere(problem: Problem) -> bool:
        record = result.content.get(problem.kind or "", problem.uid or "")
        mentions = record.mentions(result.content.declared) if record else ()
        kinds = (t.kind for m in mentions if m.path == problem.path for t in m.reference.targets)
        return any(kind not in held and not result.content.of(kind) for kind in kinds)

    codes = (UNKNOWN_REFERENCE, UNKNOWN_NAME)
    return [p for p in result.problems if p.code not in codes or not is_elsewhere(p)]


def _validate_built_in(uploads: Sequence[Upload], declarations: Content) -> list[Problem]:
    """Check each file alone, except that one can rely on a larger file that also holds its kind."""
    results = [overlay(declarations, [upload]) for upload in uploads]
    problems = []
    for upload, result in zip(uploads, results, strict=True):
        kinds = result.files[0].entries.keys()
        larger = [other for other in results if kinds and kinds < other.files[0].entries.keys()]
        if len(larger) == 1 and not errors(larger[0].problems):
            settings = larger[0].content.of(FILES).values()
            unspelt = [record for record in settings if "spelling" in record.doc]
            result = overlay(larger[0].content.without(unspelt), [upload])
        problems += _knowable(result)
    return problems


def diff_files(old: Upload, new: Upload, declarations: Content) -> list[Change]:
    """The changes that review would show. Raises Invalid if a value cannot be read."""
    before = overlay(declarations, [old])
    after = overlay(before.content, [new], prune=True) if _is_readable(before) else before
    if not _is_readable(after):
        raise Invalid(errors(after.problems))
    first, second = before.files[0].format, after.files[0].format
    if first and second and first.slugs[0] != second.slugs[0]:
        message = f"{old.name} holds {first.slugs[0]}, but {new.name} holds {second.slugs[0]}."
        raise Invalid([Problem(WRONG_TYPE, message, file=new.name)])
    content = after.content
    if second and not second.lists_records:
        slug = second.kind.slug
        earlier, records = list(before.content.of(slug)), content.of(slug)
        order = dict.fromkeys([*earlier, *records])
        content = content.with_kind(slug, (records[uid] for uid in order if uid in records))
    shared = before.files[0].entries.keys() & after.files[0].entries.keys()
    shared |= {record.kind.slug for record in after.files[0].others}
    return [change for change in compare(before.content, content) if change.kind.slug in shared]


def _is_readable(result: Overlay) -> bool:
    """Each value must be one that its key can have. Rules between values may be broken."""
    return not any(problem.code.name in _UNREADABLE for problem in errors(result.problems))


_UNREADABLE = {
    "syntax",
    "unknown-format",
    "too-large",
    "duplicate-key",
    "duplicate-name",
    "wrong-type",
    "bad-choice",
    "out-of-range",
    "missing-key",
}
