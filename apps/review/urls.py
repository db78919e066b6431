from django.urls import include, path

from apps.review.views import buttons, draft, files, lines, lists

_of_a_draft = [
    path("", draft.show_draft, name="draft"),
    path("files/<path:name>", draft.download, name="download"),
    path("describe/", buttons.describe, name="describe"),
    path("submit/", buttons.submit, name="submit"),
    path("approve/", buttons.approve, name="approve"),
    path("request-changes/", buttons.request_changes, name="request-changes"),
    path("withdraw/", buttons.withdraw, name="withdraw"),
    path("update/", buttons.update, name="update"),
    path("publish/", buttons.publish, name="publish"),
    path("close/", buttons.close, name="close"),
    path("reopen/", buttons.reopen, name="reopen"),
    path("discard/<slug:kind>/<slug:uid>/", buttons.discard, name="discard"),
    path("comments/", buttons.comment, name="comment"),
    path("comments/<id:parent_id>/reply/", buttons.comment, name="reply"),
    path("comments/<id:comment_id>/resolve/", buttons.resolve, name="resolve"),
]

app_name = "review"
urlpatterns = [
    path("", lists.home, name="home"),
    path("edit/", buttons.edit, name="edit"),
    path("files/", files.files, name="files"),
    path("files/found/", files.show_found, name="preview"),
    path("drafts/", lists.show_drafts, name="drafts"),
    path("drafts/new/", buttons.open_draft, name="open"),
    path("drafts/<id:draft_id>/", include(_of_a_draft)),
    path("lines/", lines.show_lines, name="lines"),
    path("lines/<str:name>/", lines.show_line, name="line"),
    path("lines/<str:name>/close/", lines.close, name="close-line"),
    path("lines/<str:name>/reopen/", lines.reopen, name="reopen-line"),
    path("releases/<id:number>/start-line/", lines.start, name="start-line"),
    path("releases/<id:number>/carry/", lines.carry, name="carry"),
    path("releases/<id:number>/dismiss/", lines.dismiss, name="dismiss"),
    path("releases/<id:number>/undo-dismissal/", lines.undo_dismissal, name="undo-dismissal"),
    path("releases/<id:number>/restore/", buttons.restore, name="restore"),
    path("releases/<id:number>/revert/", buttons.revert, name="revert"),
    path(
        "releases/<id:number>/restore/<slug:kind>/<slug:uid>/",
        buttons.restore_record,
        name="restore-record",
    ),
]
