from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView

from apps.api import serializers
from apps.api.base import Route
from apps.api.errors import no_such_route
from apps.api.routes import (
    browser,
    channels,
    comments,
    drafts,
    exports,
    imports,
    lines,
    records,
    releases,
)
from apps.api.routes.drafts import step
from apps.content.mapping.kinds import stored_kinds
from apps.releases.lines import close_line, reopen_line
from apps.review.actions.drafts import close_draft, reopen_draft, submit_draft, update_draft
from apps.review.actions.verdicts import approve_draft, request_changes, withdraw_verdict

_STEPS: dict[str, type[Route]] = {
    "submit": step(submit_draft, "Ask for review."),
    "approve": step(approve_draft, "Approve the changes that you read.", serializers.Approval),
    "request-changes": step(request_changes, "Block publishing for now.", serializers.Word),
    "withdraw": step(withdraw_verdict, "Take back your verdict."),
    "update": step(update_draft, "Merge in what has been published since.", serializers.Choices),
    "publish": drafts.Publish,
    "close": step(close_draft, "Set the draft aside."),
    "reopen": step(reopen_draft, "Bring back a closed draft."),
}

_of_a_draft = [
    path("", drafts.OneDraft.as_view(), name="draft"),
    path("changes/", drafts.DraftChanges.as_view()),
    path("problems/", drafts.Problems.as_view()),
    path("comments/", comments.Comments.as_view()),
    path("comments/<id:comment>/resolve/", comments.Resolve.as_view()),
    path("import/", imports.IntoDraft.as_view()),
    *(path(f"{name}/", route.as_view()) for name, route in _STEPS.items()),
]

app_name = "api"
urlpatterns = [
    path("export/", exports.Manifest.as_view()),
    path("export/bundle.zip", exports.Bundle.as_view()),
    path("export/assets/<id:number>/", imports.ReleasedAssets.as_view()),
    path("export/comments/", imports.KeptComments.as_view()),
    path("export/merged/", imports.Merged.as_view()),
    path("export/<path:file>", exports.OneFile.as_view()),
    path("releases/", releases.Releases.as_view()),
    path("releases/<id:number>/", releases.OneRelease.as_view()),
    path("releases/<id:number>/changes/", releases.ReleaseChanges.as_view()),
    path("releases/<id:number>/restore/", releases.Restore.as_view()),
    path("releases/<id:number>/revert/", releases.Revert.as_view()),
    path("releases/<id:number>/carry/", lines.Carry.as_view()),
    path("releases/<id:number>/dismissal/", lines.FixDismissal.as_view()),
    path("lines/", lines.Lines.as_view()),
    path("lines/<str:name>/", lines.OneLine.as_view()),
    path("lines/<str:name>/close/", lines.line_step(close_line, "Its releases stay.").as_view()),
    path("lines/<str:name>/reopen/", lines.line_step(reopen_line, "Open it again.").as_view()),
    path("channels/", channels.Channels.as_view()),
    path("channels/<str:channel>/", channels.OneChannel.as_view()),
    path("channels/<str:channel>/rollback/", channels.Rollback.as_view()),
    path("channels/<str:channel>/scheduled/<id:promotion_id>/cancel/", channels.Cancel.as_view()),
    path("drafts/", drafts.Drafts.as_view()),
    path("drafts/import/", imports.IntoNewDraft.as_view()),
    path("drafts/<id:id>/", include(_of_a_draft)),
    *(route for kind in stored_kinds().values() for route in records.routes_of(kind)),
    path("schemas/<path:file>", exports.FileSchema.as_view()),
    path("schema/", SpectacularJSONAPIView.as_view(), name="schema"),
    path("docs/", browser.ApiBrowser.as_view(), name="docs"),
    path("kinds/", records.Kinds.as_view()),
    path("drafts/<id:id>/kinds/", records.Kinds.as_view()),
    *records.routes_of(None),
    re_path("", no_such_route),
]
