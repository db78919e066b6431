from django.urls import include, path

from apps.review.pages import actions, draft, files, lists

_of_a_draft = [
    path("", draft.show_draft, name="draft"),
    path("files/<str:name>", draft.download, name="download"),
    path("describe/", actions.describe, name="describe"),
    path("submit/", actions.submit, name="submit"),
    path("approve/", actions.approve, name="approve"),
    path("request-changes/", actions.request_changes, name="request-changes"),
    path("withdraw/", actions.withdraw, name="withdraw"),
    path("update/", actions.update, name="update"),
    path("publish/", actions.publish, name="publish"),
    path("close/", actions.close, name="close"),
    path("reopen/", actions.reopen, name="reopen"),
    path("discard/<slug:kind>/<slug:uid>/", actions.discard, name="discard"),
    path("comments/", actions.comment, name="comment"),
    path("comments/<id:parent_id>/reply/", actions.comment, name="reply"),
    path("comments/<id:comment_id>/resolve/", actions.resolve, name="resolve"),
]

app_name = "review"
urlpatterns = [
    path("", lists.home, name="home"),
    path("edit/", actions.edit, name="edit"),
    path("files/", files.files, name="files"),
    path("drafts/", lists.show_drafts, name="drafts"),
    path("drafts/new/", actions.open_draft, name="open"),
    path("drafts/<id:draft_id>/", include(_of_a_draft)),
    path("releases/<id:number>/restore/", actions.restore, name="restore"),
    path("releases/<id:number>/revert/", actions.revert, name="revert"),
    path(
        "releases/<id:number>/restore/<slug:kind>/<slug:uid>/",
        actions.restore_record,
        name="restore-record",
    ),
]
