"""A record's page."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from apps.content.actions import duplicate_record, require, save_record
from apps.content.addresses import line_of, workspace_id_of, workspace_of
from apps.content.forms.record import Basis, RecordForm
from apps.content.problems import problems_on, unsilenced
from apps.content.storage.snapshots import published_content
from apps.content.views.base import Request, content_of, render_page
from apps.content.views.consequences import Forecast, forecast, report_outcome
from apps.content.views.kind_admin import KindAdmin
from apps.documents.checks.inherited import excused
from apps.documents.checks.references import link, link_as_seen
from apps.documents.diff.changes import Change
from apps.documents.diff.excerpts import excerpts
from apps.documents.diff.words import lines
from apps.documents.files.match import identified
from apps.documents.merge.conflicts import Referee
from apps.documents.merge.fields import Blend
from apps.documents.phrases import listed
from apps.documents.problems import errors
from apps.documents.records import Content, Record
from apps.documents.refusals import InUse, Invalid, Stale, WrongState
from apps.documents.values import Json

_MEND = "Mend what is marked below."


def edit(request: Request, admin: KindAdmin, uid: str = "") -> HttpResponse:
    if request.method != "POST":
        return _Page(request, admin, content_of(request)).open(uid)
    require(request.user, admin.kind.permission("change"), f"change {admin.plural}")
    is_live = workspace_of(request).editable
    return _Page(
        request, admin, content_of(request) if is_live else published_content(line_of(request))
    ).save()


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
            return self._render(self._form(None, admin.suggestion(self.content, request.GET)))
        if record := self.content.get(admin.kind.slug, uid):
            form = self._form(record, admin.proposal(record, self.content, request.GET))
            problems = problems_on(admin.kind, self.content)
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

    def save(self) -> HttpResponse:
        request, kind = self.request, self.admin.kind
        basis = Basis.unseal(kind, request.POST.get("basis", ""))
        form, seen = RecordForm(basis, self.admin.layouts, request.POST), basis.seen
        if not form.is_readable:
            return self._render(form, _MEND)
        if basis.declared.version_for(kind.slug) != self.content.declared.version_for(kind.slug):
            seen, raw = basis.following_renames(form.raw, self.content)
            form = self._form(seen, raw)  # so that an error can stand beside a new input
        ahead = forecast(kind, form.raw, seen, self.content)
        if ahead and ahead.token != request.POST.get("confirmed"):
            return self._render(form, ahead=ahead)
        try:
            saved = save_record(
                workspace_id=workspace_id_of(request),
                actor=request.user,
                kind=kind,
                raw=form.raw,
                seen=seen,
                remove_values="remove_values" in request.POST,
            )
        except Invalid as refusal:
            form.show(unsilenced(p for p in refusal.problems if p.kind == kind.slug), self.content)
            others = [p.message for p in errors(refusal.problems) if p.kind != kind.slug]
            return self._render(form, _MEND, others)
        except Stale:
            return self._after_clash(form)
        except (InUse, WrongState) as refusal:
            workspace_of(request).refresh_from_db()
            return self._render(form, str(refusal))
        for problem in saved.conversions:
            messages.warning(request, problem.message)
        if "publish" in request.POST:
            return redirect("review:publish", workspace_id_of(request), preserve_request=True)
        outcome = f"Saved {saved.record.title}." if saved.changes else "Nothing had changed."
        report_outcome(request, outcome, self.content, saved.content)
        return redirect(self.admin.address("change", saved.record.uid))

    def _after_clash(self, form: RecordForm) -> HttpResponse:
        """Show both people's work together, so that saving again loses neither."""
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
        if not (current := self.content.get(seen.kind.slug, seen.uid)):
            refusal = f"Somebody has deleted {seen.title}. Save again to add it anew."
            return self._render(self._form(None, mine.doc), refusal)
        referee = Referee({})
        both = Blend(seen, current, mine, declared, referee).document()
        outcome = "The form now has their changes and yours."
        if referee.open:
            both_changed = listed(conflict.label for conflict in referee.open.values())
            outcome = (
                f"The form has their other changes, but yours replaces theirs in {both_changed}."
            )
        refusal = (
            f"Somebody changed {current.title} while you were editing it. {outcome} "
            "Check it, and save again."
        )
        clashes = [
            f"You both changed {c.label}. Saving replaces their {lost} with your {kept}."
            for c in referee.open.values()
            for lost, kept in [excerpts(c.theirs, c.mine)]
        ]
        theirs = lines(Change(seen.kind, seen, current, declared))
        return self._render(self._form(current, both), refusal, clashes + theirs)

    def _form(self, seen: Record | None, initial: Json) -> RecordForm:
        basis = Basis(self.admin.kind, seen, initial, self.content.declaring_for(self.admin.kind))
        return RecordForm(basis, self.admin.layouts)

    def _render(
        self,
        form: RecordForm,
        refusal: str = "",
        details: Sequence[str] = (),
        ahead: Forecast | None = None,
    ) -> HttpResponse:
        admin, seen, workspace = self.admin, form.basis.seen, workspace_of(self.request)
        # Outside a draft, input that has no record yet, or was refused, can still go to one.
        is_form = workspace.editable or refusal or ahead or not seen
        return render_page(
            self.request,
            "editor/page.html",
            seen.title if seen else f"New {admin.kind.noun}",
            admin=admin,
            form=form,
            record=seen,
            refusal=refusal,
            details=details,
            forecast=ahead,
            picture=admin.picture(seen, self.content) if seen and not refusal else "",
            users=self.content.users(seen) if seen else [],
            in_draft=workspace.editable,
            other_changes=workspace.changes.exclude(uid__in=["", seen.uid if seen else ""]),
            editable=is_form and self.request.user.has_perm(admin.kind.permission("change")),
        )
