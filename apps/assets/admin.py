"""The pages of assets, and their pictures."""

from posixpath import dirname

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.views.decorators.http import require_safe

from apps.assets.kinds import ASSETS
from apps.assets.matching import picture_of
from apps.assets.models import Asset, Picture
from apps.content.addresses import on_line
from apps.content.models import MAIN
from apps.content.views.base import Request, content_of, page, render_page
from apps.content.views.kind_admin import USED_BY, Facet, ListColumn
from apps.content.views.record_admin import RecordAdmin
from apps.documents.content import Content
from apps.documents.records import Record

_MAY_VIEW = ASSETS.permission("view")


@admin.register(Asset)
class AssetAdmin(RecordAdmin):
    icon, section, stylesheet = "image", "Game setup", "assets/thumbnails.css"
    about = "The other files of the game’s folder. They change when it is pushed or uploaded."
    is_fixed = True
    name_column = ListColumn("path", lambda record, _: record.name)
    columns = [USED_BY]
    facets = [
        Facet("folder", lambda record: [dirname(record.name) or "/"]),
        Facet("picture", lambda record: ["yes" if "picture" in record.doc else "no"]),
    ]

    def thumbnail(self, record: Record, content: Content) -> str:
        """Of a record of any kind. Outside any draft, so that a browser fetches it only once."""
        picture = picture_of(record, content)
        return picture and on_line(MAIN, reverse("admin:assets_picture", args=[picture]))

    def picture(self, record: Record, content: Content) -> str:
        address = self.thumbnail(record, content)
        return address and format_html('<img class="thumbnail large" src="{}" alt="">', address)

    def address(self, view: str, *args: str) -> str:
        return super().address("changelist" if view in ("add", "delete") else view, *args)

    def get_urls(self) -> list[URLPattern]:
        picture = admin.site.admin_view(_send_picture, cacheable=True)
        return [
            *(route for route in super().get_urls() if str(route.name).endswith("_changelist")),
            path("<slug:uid>/change/", page(_MAY_VIEW)(self._show), name="assets_asset_change"),
            path("pictures/<slug:key>.png", picture, name="assets_picture"),
        ]

    def _show(self, request: Request, uid: str) -> HttpResponse:
        """In place of a form, since only the folder changes an asset."""
        content = content_of(request)
        if not (record := content.get(ASSETS.slug, uid)):
            return redirect(self.address("changelist"))
        shown = {"picture": self.picture(record, content), "users": content.users(record)}
        return render_page(request, "assets/asset.html", record.name, record=record, **shown)


@require_safe
@permission_required(_MAY_VIEW, raise_exception=True)
def _send_picture(request: HttpRequest, key: str) -> HttpResponse:
    png = bytes(get_object_or_404(Picture, pk=key).png)
    caching = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(png, "image/png", headers=caching)
