from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.text import capfirst, normalize_newlines

from apps.adopted.strings.in_step import language_files
from apps.adopted.strings.outdated import former_source
from apps.adopted.strings.shape import StringShape, string_shape
from apps.balance.grid.actions import BadCells, CellEdit
from apps.balance.grid.cells import GridLine
from apps.balance.grid.lookup import get_grid
from apps.balance.grid.record_cells import lines_of
from apps.balance.sheets.views import sheet_response
from apps.balance.translations.actions import set_languages, translate_cells
from apps.balance.translations.rows import STATES, coverage_of, matching, states_of
from apps.content.addresses import workspace_id_of, workspace_of
from apps.content.views.base import (
    Request,
    action,
    in_words,
    page,
    paginate,
    render_page,
    shown_content,
)
from apps.content.views.kind_admin import admin_of
from apps.documents.content import Content
from apps.documents.phrases import counted, listed
from apps.documents.records import Record
from apps.documents.refusals import Forbidden, Refusal
from apps.documents.values import Json

_ROWS = 50
_Seen = dict[str, tuple[str, dict[str, str]]]  # by line, its record's uid and the texts shown


@dataclass(frozen=True)
class _Chosen:
    """The strings and the languages that an address asks for."""

    content: Content
    shape: StringShape
    languages: list[str]
    records: list[Record]

    @classmethod
    def by(cls, request: Request, kind: str) -> Self:
        content, query = shown_content(request), request.GET
        if not (shape := string_shape(kind, content.declared)):
            raise Http404
        others = shape.languages[1:]
        languages = [each for each in others if each in query.getlist("language")]
        languages = languages or (others if len(others) <= 2 else [])
        found = matching(shape, content, languages, query.get("show", ""), query.get("q", ""))
        return cls(content, shape, languages, list(found))

    def line(self, record: Record) -> GridLine:
        """Its line of the grid, with the source and the chosen languages in that order."""
        (line,) = lines_of(get_grid(self.shape.slug, self.content), record, self.content)
        shown = [(language,) for language in (self.shape.source, *self.languages)]
        return replace(line, cells={k: c for k, c in line.cells.items() if c.path in shown})

    def states(self, record: Record, language: str) -> list[str]:
        return list(states_of(record, language, self.shape, self.content))


@page("review.view_draft")
def translate(request: Request, kind: str) -> HttpResponse:
    """A refused save shows the page again, with what was typed."""
    chosen, refusal, faults = _Chosen.by(request, kind), "", {}
    if request.method == "POST":
        try:
            return _save(request, chosen)
        except Forbidden:
            raise
        except Refusal as failure:
            refusal = in_words(failure)
            found = failure.faults if isinstance(failure, BadCells) else ()
            faults = {f"{fault.edit.line} {fault.edit.column}": fault for fault in found}
    shape, admin = chosen.shape, admin_of(kind, chosen.content)
    shown, seen = paginate(request, chosen.records, _ROWS), _seen(request)
    typed = {f"{edit.line} {edit.column}": edit for edit in _edits(request, kind, seen)}
    # What was typed stays in sight, although somebody else's edit has taken its row off the page.
    edited = (chosen.content.get(kind, seen[edit.line][0]) for edit in typed.values())
    lines = list(map(chosen.line, dict.fromkeys([*shown, *filter(None, edited)])))
    notes: dict[object, list[str]] = {}
    for problem in admin.problems(chosen.content):
        notes.setdefault((problem.uid, problem.path), []).append(f"This string {problem.text}")

    def cells(line: GridLine) -> Iterator[Json]:
        for column, cell in list(line.cells.items())[1:]:
            name, language = f"{line.id} {column}", str(cell.path[0])
            yield {
                "name": name,
                "label": column,
                "text": typed[name].text if name in typed else cell.text,
                "states": chosen.states(line.record, language),
                "former": former_source(line.record.doc, language),
                "notes": notes.get((line.record.uid, cell.path), ()),
                "fault": faults.get(name),
            }

    texts = {e.id: (e.record.uid, {k: cell.text for k, cell in e.cells.items()}) for e in lines}
    for name, edit in typed.items():  # only a conflict that has been shown may be saved over
        if name not in faults and edit.line in texts:
            texts[edit.line][1][edit.column] = edit.was
    files, is_open = language_files(kind, chosen.content), workspace_of(request).editable
    may_edit = request.user.has_perm(admin.kind.permission("change"))
    return render_page(
        request,
        "balance/translate.html",
        capfirst(admin.plural),
        admin=admin,
        shape=shape,
        source=shape.by_name[shape.source],
        languages=[shape.by_name[each] for each in shape.languages],
        chosen=chosen.languages,
        required=[language for language, file in files.items() if file.doc.get("is_required")],
        coverage=coverage_of(shape, chosen.content),
        states=STATES,
        page=shown,
        rows=[(e.record, e.record.doc.get(shape.source), list(cells(e))) for e in lines],
        seen=signing.dumps(texts, salt=__name__, compress=True),
        refusal=refusal,
        may_edit=may_edit,
        editable=may_edit and is_open,
        may_set=is_open and request.user.has_perm("adopted.change_filetype"),
    )


@page("review.view_draft")
def download(request: Request, kind: str, extension: str) -> HttpResponse:
    """The sheet of what the page shows, on all of its pages. Its parts say what is to be done."""
    chosen = _Chosen.by(request, kind)

    def line(record: Record) -> GridLine:
        states = (f"{each} {s}" for each in chosen.languages for s in chosen.states(record, each))
        return replace(chosen.line(record), part=", ".join(states))

    return sheet_response(request, kind, extension, list(map(line, chosen.records)))


@action("adopted.change_filetype")
def choose_languages(request: Request, kind: str) -> HttpResponse:
    changes = set_languages(
        workspace_id=workspace_id_of(request),
        actor=request.user,
        slug=kind,
        source=request.POST.get("source", ""),
        required=request.POST.getlist("required"),
    )
    messages.success(request, "Saved." if changes else "Nothing had changed.")
    return redirect("balance:translate", kind)


def _save(request: Request, chosen: _Chosen) -> HttpResponse:
    if not (seen := _seen(request)):
        raise Refusal("Nothing was saved, because the page was incomplete. Try again.")
    edits = list(_edits(request, chosen.shape.slug, seen))
    changes = translate_cells(
        workspace_id=workspace_id_of(request), actor=request.user, edits=edits
    )
    done = f"Saved {counted(len(changes), 'string')}." if changes else "Nothing had changed."
    messages.success(request, done)
    saved, mismatches = (change.record for change in changes), chosen.shape.mismatches
    if faulty := [r.name for r in saved if any(mismatches(r.doc, e) for e in chosen.languages)]:
        messages.warning(request, f"Look at the placeholders of {listed(faulty, most=5)}.")
    return redirect(request.get_full_path())


def _seen(request: Request) -> _Seen:
    try:
        return dict(signing.loads(request.POST.get("seen", ""), salt=__name__))
    except signing.BadSignature:
        return {}


def _edits(request: Request, kind: str, seen: _Seen) -> Iterator[CellEdit]:
    """The texts that were changed, and those that were ticked as still right."""
    ticked = request.POST.getlist("right")
    for line, (_, row) in seen.items():
        for column, was in row.items():
            text = request.POST.get(name := f"{line} {column}", was)
            if normalize_newlines(text) != normalize_newlines(was):
                yield CellEdit(kind, line, column, was, normalize_newlines(text), row=row)
            elif name in ticked:
                yield CellEdit(kind, line, column, was, was, row=row)
