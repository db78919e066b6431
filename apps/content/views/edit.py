"""A record's page."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from apps.content.actions import duplicate_record, require, save_record
from apps.content.addresses import line_of, workspace_id_of, workspace_of
from apps.content.forms.record import Basis, RecordForm
from apps.content.problems import unsilenced
from apps.content.storage.numbers import with_unused_number
from apps.content.storage.snapshots import published_content
from apps.content.views.base import Request, content_of, render_page
from apps.content.views.clash import Clash
from apps.content.views.consequences import forecast, report_mentions, report_outcome, uses_of
from apps.content.views.kind_admin import KindAdmin
from apps.documents.checks.inherited import excused
from apps.documents.checks.linking import link, link_as_seen
from apps.documents.content import Content
from apps.documents.files.match import identified
from apps.documents.lessons import Lesson, taught_by
from apps.documents.problems import errors
from apps.documents.records import Record
from apps.documents.refusals import InUse, Invalid, Stale, WrongState
from apps.documents.values import Json

_MEND = "Mend what is marked below."
_UNTICK = "Some of the ticked mentions cannot change. Untick them."


def edit(request: Request, admin: KindAdmin, uid: str = "") -> HttpResponse:
    if request.method != "POST":
        return _Page(request, admin, content_of(request)).open(uid)
    require(request.user, admin.kind.permission("change"), f"change {admin.plural}")
    is_live = workspace_of(request).editable
    return _Page(
        request, admin, content_of(request) if is_live else published_content(line_of(request))
    ).receive()


def duplicate(request: Request, admin: KindAdmin, uid: str) -> HttpResponse:
    copy = duplicate_record(
        workspace_id=workspace_id_of(request), actor=request.user, kind=admin.kind, uid=uid
    )
    messages.success(request, f"This is the copy, {copy.title}.")
    return redirect(admin.address("change", copy.uid))


@dataclass
class _Page:
    request: Request
    admin: KindAdmin
    content: Content

    def open(self, uid: str) -> HttpResponse:
        admin, request = self.admin, self.request
        if not uid:
            doc = admin.suggestion(self.content, request.GET)
            doc = with_unused_number(doc, admin.kind, workspace_of(request), self.content)
            return self._render(self._form(None, doc))
        if record := self.content.get(admin.kind.slug, uid):
            form = self._form(record, admin.proposal(record, self.content, request.GET))
            problems = admin.problems(self.content)
            form.show((problem for problem in problems if problem.uid == uid), self.content)
            return self._render(form)
        messages.info(request, self._why_missing(uid))
        return redirect(admin.address("changelist"))

    def _why_missing(self, uid: str) -> str:
        kind, workspace = self.admin.kind, workspace_of(self.request)
        if removed := workspace.changes.filter(kind=kind.slug, uid=uid).first():
            return f"This draft deletes {removed.name}."
        if newer := published_content(workspace.line).get(kind.slug, uid):
            return (
                f"{newer.title} was published after this draft began. Update the draft to see it."
            )
        where = "this draft" if workspace.editable else "the published content"
        return f"That {kind.noun} is not in {where}."

    def receive(self) -> HttpResponse:
        request, kind = self.request, self.admin.kind
        basis = Basis.unseal(kind, request.POST.get("basis", ""))
        form = RecordForm(basis, self.admin.arrangements, request.POST, self.admin.sample)
        if "resume" in request.POST:  # the browser has kept an edit that never got here
            return self._render(form, is_resumed=True)
        if not form.is_readable:
            return self._render(form, _MEND)
        if basis.declared.version_for(kind.slug) != self.content.declared.version_for(kind.slug):
            # Built anew, so that an error can stand beside a new input.
            form = self._form(*basis.following_renames(form.raw, self.content))
        return self._save(form)

    def _save(self, form: RecordForm) -> HttpResponse:
        request, kind, seen = self.request, self.admin.kind, form.basis.seen
        ahead = forecast(kind, form.raw, seen, self.content, request)
        if ahead and ahead.token != request.POST.get("confirmed"):
            return self._render(form, forecast=ahead)
        try:
            saved = save_record(
                workspace_id=workspace_id_of(request),
                actor=request.user,
                kind=kind,
                raw=form.raw,
                seen=seen,
                remove_values="remove_values" in request.POST,
                learn="relax" in request.POST,
                mentions=ahead.ticked if ahead else (),
            )
        except Invalid as refusal:
            if ahead and ahead.ticked:  # without them, the forecast found no fault
                faults = [problem.message for problem in errors(refusal.problems)]
                return self._render(form, _UNTICK, faults, forecast=ahead)
            form.show(unsilenced(p for p in refusal.problems if p.kind == kind.slug), self.content)
            others = [p.message for p in errors(refusal.problems) if p.kind != kind.slug]
            return self._render(form, _MEND, others, lessons=self._lessons(form, refusal))
        except Stale:
            return self._after_clash(form)
        except (InUse, WrongState) as refusal:
            workspace_of(request).refresh_from_db()
            return self._render(form, str(refusal), forecast=ahead)
        for problem in saved.conversions:
            messages.warning(request, problem.message)
        for lesson in saved.lessons:
            messages.info(request, lesson.words)
        if ahead:
            report_mentions(request, ahead)
        if "publish" in request.POST:
            return redirect("review:publish", workspace_id_of(request), preserve_request=True)
        outcome = f"Saved {saved.record.title}." if saved.changes else "Nothing had changed."
        report_outcome(request, outcome, self.content, saved.content, saved.record.uid)
        return redirect(self.admin.address("change", saved.record.uid))

    def _lessons(self, form: RecordForm, refusal: Invalid) -> list[Lesson]:
        """Only if relaxing would let the record be saved."""
        if not all(problem.is_guess for problem in errors(refusal.problems)):
            return []
        record = Record.read(self.admin.kind, form.raw, self.content.declared)[0]
        return taught_by(identified(record, form.basis.seen), self.content)[1]

    def _after_clash(self, form: RecordForm) -> HttpResponse:
        """Only a button of its own undoes what the colleague did: Save never does."""
        workspace_of(self.request).refresh_from_db()
        self.content = content_of(self.request)
        seen, declared = form.basis.seen, self.content.declared
        assert seen
        mine = Record.read(seen.kind, form.raw, declared)[0]
        mine = identified(mine, seen)
        mine = excused(mine, [self.content], declared) or mine
        if mine.was_refused:
            problems = (mine.problem(finding, declared) for finding in mine.findings(declared))
            form.show(unsilenced(problems), self.content)
            return self._render(form, _MEND)
        with_mine = link(self.content.with_records([link_as_seen(mine, seen)]))
        mine = with_mine.of(seen.kind.slug)[seen.uid]
        if current := self.content.get(seen.kind.slug, seen.uid):
            return self._merge(form, Clash(seen, current, mine, declared))
        if "add_again" in self.request.POST:
            return self._save(self._form(None, mine.doc))
        refusal = f"Somebody deleted {seen.title} while you were editing it."
        return self._render(form, refusal, is_deleted=True)

    def _merge(self, form: RecordForm, clash: Clash) -> HttpResponse:
        if self.request.POST.get("replace") == clash.token:
            return self._save(self._form(clash.theirs, clash.document("mine")))
        if self.request.POST.get("keep") == clash.token:
            return self._save(self._form(clash.theirs, clash.document("theirs")))
        refusal = f"Somebody changed {clash.theirs.title} while you were editing it."
        if clash.conflicts:
            return self._render(form, refusal, clash.their_changes, clash=clash)
        refusal += " The form now has their changes and yours. Check it, and save again."
        both = self._form(clash.theirs, clash.document("mine"))
        return self._render(both, refusal, clash.their_changes)

    def _form(self, seen: Record | None, initial: Json) -> RecordForm:
        basis = Basis(self.admin.kind, seen, initial, self.content.declaring_for(self.admin.kind))
        return RecordForm(basis, self.admin.arrangements, examples=self.admin.sample)

    def _render(
        self, form: RecordForm, refusal: str = "", details: Sequence[str] = (), **question: object
    ) -> HttpResponse:
        admin, seen, workspace = self.admin, form.basis.seen, workspace_of(self.request)
        # Outside a draft, input that has no record yet, or was refused, can still go to one.
        is_unsaved = self.request.method == "POST"
        is_form = workspace.editable or is_unsaved or not seen
        return render_page(
            self.request,
            "editor/page.html",
            seen.title if seen else f"New {admin.kind.noun}",
            admin=admin,
            form=form,
            record=seen,
            refusal=refusal,
            details=details,
            is_unsaved=is_unsaved,
            picture=admin.picture(seen, self.content) if seen and not refusal else "",
            thumbnail=admin.thumbnail(seen, self.content) if seen else "",
            whereabouts=admin.whereabouts(seen) if seen else "",
            after_inputs=admin.complete_form(form, self.content),
            content=self.content,
            uses=uses_of(seen, self.content).items() if seen else (),
            in_draft=workspace.editable,
            other_changes=workspace.changes.exclude(uid__in=["", seen.uid if seen else ""]),
            editable=is_form and self.request.user.has_perm(admin.kind.permission("change")),
            **question,
        )
