"""The review page."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect

from apps.content.addresses import draft_id_of, line_of
from apps.content.models import Note
from apps.content.notes import notes_on
from apps.content.search import key_of
from apps.content.storage.snapshots import published_workspace
from apps.content.views.base import Request, page, paginate, render_page
from apps.documents.catalogue import file_names
from apps.documents.diff.changes import Change
from apps.documents.diff.excerpts import excerpts
from apps.documents.diff.words import lines
from apps.documents.formats import FORMATS
from apps.documents.merge.conflicts import Conflict, Side
from apps.documents.merge.content import merge
from apps.releases.display import ShownChange, present
from apps.releases.downloads import file_response
from apps.releases.exports import export_content
from apps.releases.file_diffs import patches
from apps.releases.listing import files_to_offer, listing
from apps.releases.models import Release
from apps.review.addresses import draft_address
from apps.review.approvals import (
    Standing,
    authors_of,
    edits_since,
    is_current,
    merged_since,
    overruled_since,
    standing_of,
)
from apps.review.crashes import acceptors, to_accept, unaccepted
from apps.review.models import Comment, Draft, Event, Verdict
from apps.review.proposals import Proposal, proposal_of, stray_changes
from apps.review.queries import export_draft, get_draft


@dataclass(frozen=True)
class Discussed:
    """A change with its record's notes, and its threads: beside each field, and on the whole."""

    item: ShownChange
    by_field: dict[str, list[Comment]]
    threads: list[Comment]
    notes: Sequence[Note] = ()


@page("review.view_draft")
def show_draft(request: Request, draft_id: int) -> HttpResponse:
    draft = get_draft(draft_id)
    home = draft.pk if draft.is_live else None, draft.line
    if (draft_id_of(request), line_of(request)) != home:
        query = request.GET.urlencode()
        return redirect(draft_address(draft) + (f"?{query}" if query else ""))
    proposal, standing = proposal_of(draft), standing_of(draft)
    context: dict[str, object] = {}
    conflicts: list[Conflict] = []
    if (kept := request.session.get("choices")) and (choices := kept.get(_merge_key(draft))):
        conflicts = merge(proposal.base, proposal.published, proposal.content, choices).conflicts
        context["choices"] = choices.items()
    threads = list(
        draft.comments.filter(parent=None)
        .select_related("author", "resolved_by")
        .prefetch_related("replies__author")
    )
    tab = request.GET.get("tab", "")
    if tab == "files":
        sides = proposal.published, proposal.merged.content
        context["patches"] = patches(*map(export_content, sides))
    elif tab == "timeline":
        context["timeline"] = _timeline(draft, threads)
    else:
        context |= _changes(request, proposal, threads)
    authors, checks = list(authors_of(draft)), proposal.checks
    conflicts = conflicts or proposal.merged.conflicts
    verdict = draft.verdicts.filter(reviewer=request.user).last()
    is_outdated = verdict and draft.is_live and not is_current(verdict)
    strays = stray_changes(draft) if draft.is_live else []
    return render_page(
        request,
        "review/draft.html",
        str(draft),
        subject=draft,
        proposal=proposal,
        count=proposal.followers.count_with(proposal.changes),
        standing=standing,
        checks=checks,
        to_accept=to_accept(draft, checks),
        unaccepted=unaccepted(draft, checks, standing.approvals),
        acceptors=acceptors(draft, checks, standing.approvals),
        has_crash_rules=any(each.is_used(proposal.content) for each in FORMATS.values()),
        conflicts=[_in_brief(conflict) for conflict in conflicts],
        is_sound=proposal.changes and not proposal.hindrance,
        authors=authors,
        is_author=request.user in authors,
        verdict=verdict,
        has_approved=verdict in standing.approvals,
        strays=_in_lines(strays),
        since=_since(verdict) if verdict and is_outdated else [],
        merged=_merged(proposal, standing),
        open_threads=sum(not thread.resolved_by for thread in threads),
        files=files_to_offer(proposal.changes, proposal.base, proposal.content),
        file_count=len(file_names(proposal.content)),
        release=Release.objects.filter(workspace_id=draft.pk).first(),
        server=request.build_absolute_uri("/").removesuffix("/"),
        back=f"{draft_address(draft)}?{request.GET.urlencode()}",
        latest=conflicts and published_workspace(draft.line).base,
        tab=tab,
        **context,
    )


def remember_choices(request: Request, draft: Draft, choices: dict[str, Side]) -> None:
    """Deciding conflicts can raise further ones, which the page then asks about."""
    request.session["choices"] = {_merge_key(draft): choices}


def _merge_key(draft: Draft) -> str:
    return f"{draft.workspace.stamp} {published_workspace(draft.line).stamp}"


def _in_brief(conflict: Conflict) -> Conflict:
    base, theirs, mine = excerpts(conflict.base, conflict.theirs, conflict.mine)
    return replace(conflict, base=base, theirs=theirs, mine=mine)


@page("review.view_draft")
def download(request: Request, draft_id: int, name: str) -> HttpResponseBase:
    return file_response(request, export_draft(draft_id), name)


def _changes(request: Request, proposal: Proposal, threads: list[Comment]) -> dict[str, object]:
    by_record = defaultdict(list)
    for thread in threads:
        by_record[thread.kind, thread.uid].append(thread)
    cards, relinked, assets = listing(proposal.changes, request.GET.get("q", ""))
    shown = paginate(request, cards, 30)
    discussed, notes = [], notes_on(change.record for change in shown)
    for item in present(list(shown), proposal.base, proposal.content, proposal.followers):
        by_field: dict[str, list[Comment]] = {field.key: [] for field in item.fields if field.key}
        rest: list[Comment] = []
        key = key_of(item.change.record)
        for thread in by_record.pop(key, ()):
            by_field.get(thread.field, rest).append(thread)
        discussed.append(Discussed(item, by_field, rest, notes[key]))
    summed = {"relinked": relinked, "assets": assets}
    return {"page": shown, "shown": discussed, **summed, "general": by_record["", ""]}


def _in_lines(changes: Sequence[Change]) -> list[str]:
    return [line for change in changes for line in lines(change)]


def _since(verdict: Verdict) -> list[tuple[str, list[str]]]:
    sections = {
        "Changed since your review": edits_since(verdict),
        "As you saw it, but now in place of what others have published": overruled_since(verdict),
    }
    return [(heading, _in_lines(changes)) for heading, changes in sections.items() if changes]


def _merged(proposal: Proposal, standing: Standing) -> list[tuple[str, list[str]]]:
    """What others' releases do to the draft: first to each stale approval, then all the rest."""
    sections, told = [], set()
    for approval in standing.overtaken:
        values, warnings = merged_since(approval)
        found = _in_lines(values)
        found += [f"New {each.code.level}: {each.message}" for each in warnings]
        heading = f"Since {approval.reviewer} approved, later releases have done this to the draft"
        sections.append((heading, found))
        told.update(found)
    if rest := [line for line in _in_lines(proposal.alterations) if line not in told]:
        sections.append(
            ("Merging with what others have published changes this draft’s values", rest)
        )
    return sections


def _timeline(draft: Draft, threads: list[Comment]) -> list[object]:
    events = draft.events.exclude(verb=Event.Verb.COMMENTED).select_related("actor")
    edits = draft.workspace.log.select_related("actor").defer("touched")
    return sorted([*events, *edits, *threads], key=attrgetter("at"))
