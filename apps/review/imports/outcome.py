"""What some files would do to the game. Nothing here touches the database.

The files are laid over the content that they are copies of, and that is merged with today's. So
only what was edited in them counts, and the result is judged by today's types.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from apps.adopted.files.moves import follow_moves
from apps.adopted.files.positions import ending_as_sent
from apps.adopted.inference.plan import Plan, plan_adoption
from apps.adopted.strings.in_step import with_languages_in_step, with_todays_sources
from apps.assets.importing import LaidAssets, lay_assets
from apps.documents.catalogue import DefinesFiles, DefinesKinds, catalogue_of, without_files
from apps.documents.checks.before_save import conform
from apps.documents.checks.declarations import follow_renames
from apps.documents.checks.linking import link, link_as_seen, link_imported
from apps.documents.content import Content
from apps.documents.diff.changes import Change, compare
from apps.documents.diff.difference import difference
from apps.documents.files.laying import Overlay, lay_files
from apps.documents.files.learning import learning
from apps.documents.files.overlay import judged
from apps.documents.formats import Format
from apps.documents.merge.conflicts import Conflict
from apps.documents.merge.content import merge
from apps.documents.problems import errors
from apps.documents.records import Record
from apps.review.imports.sent import Sent, files_not_sent, gone_from, possible_moves, split_by_edits
from apps.review.imports.twins import removed_twice, without_twins


@dataclass
class Outcome:
    result: Overlay  # it must not be stored if it has an error, or if there are conflicts
    theirs: Content  # as the sender has it, which is the base of the next import
    formats: list[Format]  # of the files that were sent
    edited: list[Format]  # of those among them that differ from what they are copies of
    plan: Plan
    is_readable: bool = True  # or else nothing was merged
    conflicts: list[Conflict] = field(default_factory=list)
    lacking: list[Record] = field(default_factory=list)  # which stay, though their file lacks them

    @cached_property
    def kept(self) -> list[Change]:
        """What was changed in contentdb and stays, though the files do not have it."""
        sides = follow_renames(self.theirs, self.result.content), self.result.content
        changes = compare(*sides)
        kinds = {change.kind.slug for change in changes}
        held = {
            record.uid
            for side in sides
            for file in self.formats
            for slug in kinds.intersection(file.slugs)
            for record in file.records(side, slug)
        }
        return [change for change in changes if change.record.uid in held]


def work_out(
    sent: Sent, *, start: Content, current: Content, released: Content, removed: Sequence[Record]
) -> Outcome:
    """`start` is what the files are copies of. A record takes the uid of a `removed` namesake."""
    as_sent, copied = sent, start
    # A file whose deletion has arrived is still listed, and may since have been made anew.
    sent = replace(sent, deleted=[p for p in sent.deleted if p in catalogue_of(start).formats])
    start = current if sent.overwrite else _with_todays_declarations(start, current, sent)
    uploads, untouched = split_by_edits(sent, start)
    moved = follow_moves(link(start), possible_moves(sent, uploads, start), gone_from(sent, start))
    content = with_languages_in_step(start, without_files(moved.content, sent.deleted))
    assets = _with_assets(content, as_sent)
    content = assets.content
    plan = plan_adoption(content, uploads, sent.adopt, learn=sent.learn)
    laid = lay_files(
        content.with_records(plan.declarations),
        plan.uploads,
        prune=sent.removes,
        keep_key_order=not sent.prune,
        namesakes=[*_added_since(start, current, sent), *removed],
        released=released,
        beside=untouched if sent.base is None else files_not_sent(uploads, content),
    )
    laid.problems += plan.problems
    laid.notes += moved.notes + assets.notes
    theirs = _linked_as_before(laid, start)
    edited = [file.format for file in laid.files if file.format]
    outcome = Outcome(laid, theirs, untouched + edited, edited, plan)
    if errors([*laid.problems, *(p for f in laid.files for p in f.source.problems)]):
        outcome.is_readable = False
        outcome.result = judged(laid, theirs, start, released)
        return outcome
    content = theirs
    if start is not current:
        if twice := list(removed_twice(start, current, theirs)):
            start = copied.without(twice)
            return work_out(
                as_sent, start=start, current=current, released=released, removed=removed
            )
        merged = merge(start, current, without_twins(start, current, theirs, laid.entries))
        content, outcome.conflicts = ending_as_sent(merged.content, laid.files), merged.conflicts
    outcome.result = learning(
        lambda each: judged(laid, each, current, released), content, learn=sent.learn
    )
    outcome.theirs = _with_types_of(outcome.result.content, theirs)
    if sent.base is not None:
        outcome.theirs = _without_unseen_files(outcome, copied)
    outcome.lacking = [] if sent.removes else _lacking(laid, content) + assets.lacking
    return outcome


def _with_assets(content: Content, sent: Sent) -> LaidAssets:
    laid = lay_assets(content, sent.assets, sent.deleted, sent.exclude)
    if (sent.origin and sent.base) or not sent.uploads:  # it has only the changed ones
        return replace(laid, lacking=[])
    return replace(laid, content=laid.content.without(laid.lacking)) if sent.prune else laid


def _added_since(start: Content, current: Content, sent: Sent) -> list[Record]:
    """Those that the files may have too. In copies of a release, a number of ours is chance."""
    kinds = current.kinds.values() if sent.base is not None else ()
    counted_only = {kind.slug for kind in kinds if kind.is_nameless(current.declared)}
    newer = (now for was, now in difference(start, current).pairs if now and not was)
    return [record for record in newer if record.kind.slug not in counted_only]


def _with_todays_declarations(start: Content, current: Content, sent: Sent) -> Content:
    """The files may use what has been declared or adopted since. But what has been renamed since
    took its values along, and the copies know nothing of that."""
    if start is current:
        return start
    paths = {upload.path for upload in sent.uploads}

    def counts(today: Record) -> bool:
        if not (then := start.get(today.kind.slug, today.uid)):
            return not start.named(today.kind.slug, today.name)
        if isinstance(today.kind, DefinesFiles):
            # Unless the sender has moved it too, what they have at its new path is another file.
            has_left = then.name not in paths if sent.base is None else then.name in sent.deleted
            return today.name != then.name and today.name in paths and has_left
        return not isinstance(today.kind, DefinesKinds) and today.name == then.name

    newer = filter(counts, [*current.declaring, *catalogue_of(current).files])
    return with_todays_sources(start.with_records(newer), current)


def _without_unseen_files(outcome: Outcome, copied: Content) -> Content:
    """Today's other files were only lent to the sender, who therefore cannot delete them."""
    seen = {file.name for file in outcome.formats}
    files = catalogue_of(outcome.theirs).files
    return outcome.theirs.without(
        [r for r in files if r.name not in seen and not copied.get(r.kind.slug, r.uid)]
    )


def _with_types_of(merged: Content, theirs: Content) -> Content:
    """Once the sender's files have today's names for their keys, they have today's types."""
    if compare(theirs, follow_renames(theirs, merged)):
        return theirs
    typed = theirs.with_records(r for r in merged.declaring if isinstance(r.kind, DefinesKinds))
    is_same = typed.declared.version == theirs.declared.version
    return typed if is_same else link(conform(typed, theirs))


def _linked_as_before(laid: Overlay, start: Content) -> Content:
    """A name in the copies means what it meant then, although that has been renamed since.

    A built-in file also follows a rename that these files make. An adopted one lets go.
    """
    content, linked = laid.content, link(start)
    pairs = ((content.get(*key), start.get(*key), linked.get(*key)) for key in laid.entries)
    loose: list[Record] = []
    written: list[Record] = []
    for record, seen, today in pairs:
        if record and seen and not all(ref.uid for _, ref in record.refs):
            stays = record.kind.as_written and seen is today
            (written if stays else loose).append(link_as_seen(record, seen))
    if written:
        content = link_imported(content.with_records(written), set(written))
    return link(content.with_records(loose), loose)


def _lacking(laid: Overlay, merged: Content) -> list[Record]:
    return [
        record
        for file in laid.files
        if file.format
        for slug in file.entries
        for record in file.format.records(laid.content, slug)
        if (slug, record.uid) not in laid.entries and merged.get(slug, record.uid)
    ]
