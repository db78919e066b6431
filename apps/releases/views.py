from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect

from apps.content.addresses import line_of, on_line, workspace_of
from apps.content.storage.snapshots import published_workspace
from apps.content.views.base import Request, content_of, page, paginate, render_page
from apps.content.views.kind_admin import admin_of
from apps.documents.diff.changes import compare
from apps.documents.diff.followers import Followers
from apps.documents.diff.words import as_markdown
from apps.releases.display import fields_of, present
from apps.releases.downloads import file_response
from apps.releases.exports import export_content, export_release
from apps.releases.file_diffs import patches
from apps.releases.history import ancestry, content_at, get_release, releases_up_to
from apps.releases.lines import get_line
from apps.releases.listing import files_to_offer, listing
from apps.releases.models import Line, Release
from apps.releases.revisions import record_history, revision_logs

may_view = page("releases.view_release")


@may_view
def show_list(request: Request) -> HttpResponse:
    latest = published_workspace(line_of(request)).base
    releases = releases_up_to(latest).select_related("published_by")
    shown = paginate(request, releases.prefetch_related("authors", "approvers"), 50)
    return render_page(request, "releases/list.html", "Releases", page=shown)


@may_view
def show_release(request: Request, number: int) -> HttpResponse:
    """With `since`, it compares any two releases."""
    release, given = get_release(number), request.GET.get("since", "")
    if (line := line_to_go_back_on(request, release)) != line_of(request):
        return redirect(on_line(line, request.get_full_path()))  # so that its links stay there
    since = int(given) if given.isdecimal() and len(given) < 10 else release.previous
    old, new = content_at(since), content_at(number)
    changes, tab = compare(old, new), request.GET.get("tab", "")
    cards, relinked, assets = listing(changes, request.GET.get("q", ""))
    shown = paginate(request, cards, 30)
    files, offered = release.files, set(files_to_offer(changes, old, new))
    others = Line.objects.exclude(line=release.line)
    context: dict[str, object]
    if tab == "files":
        before = export_release(since) if since else export_content(old)
        context = {"patches": patches(before, export_release(number))}
    elif tab == "notes":
        context = {"markdown": as_markdown(changes)}
    else:
        context = {"page": shown, "shown": present(list(shown), old, new), "relinked": relinked}
        context["assets"] = assets
    return render_page(
        request,
        "releases/release.html",
        f"{release}: {release.title}",
        release=release,
        newest=Release.objects.latest("number").number,
        going_back_on=get_line(line),
        carry_to=[line for line in others if line.is_open and number not in ancestry(line.base)],
        since=since,
        files=[file for file in files if file.name in offered],
        file_count=len(files),
        count=Followers(old, new).count_with(changes),
        tab=tab,
        **context,
    )


def line_to_go_back_on(request: Request, release: Release) -> str:
    """The page's line if this release is in its past, and otherwise the release's own."""
    line = line_of(request)
    is_past = line == release.line or release.number in ancestry(published_workspace(line).base)
    return line if is_past else release.line


@may_view
def download(request: Request, number: int, name: str) -> HttpResponseBase:
    return file_response(request, export_release(number), name)


@may_view
def show_history(request: Request, kind: str, uid: str) -> HttpResponse:
    where = workspace_of(request)  # a closed line has no rows, but still its history
    content = content_at(where.base) if where.is_published else content_of(request)
    revisions = record_history(kind, uid, content.declared, line_of(request))
    current = content.get(kind, uid)
    record = current or (revisions[0].change.record if revisions else None)
    if record is None:
        return redirect(admin_of(kind).address("change", uid))  # which says where it is
    shown = paginate(request, revisions, 30)
    logs = revision_logs(kind, uid, shown)
    return render_page(
        request,
        "releases/history.html",
        "History",
        admin=admin_of(kind, content),
        record=record,
        exists=bool(current),
        is_open=bool(where.stamp),
        page=shown,
        revisions=[
            (revision, fields_of(revision.change, log), log.of_record())
            for revision, log in zip(shown, logs, strict=True)
        ],
    )
