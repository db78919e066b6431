from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from apps.accounts.held_forms import resume
from apps.accounts.single_sign_on import SingleSignOn
from contentdb.web.health import health

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="admin:index"), name="home"),
    path("healthz", health, name="health"),
    path("api/v1/", include("apps.api.urls")),
    path("admin/login/resume/", resume, name="resume"),
    path("admin/login/sso/", SingleSignOn.as_view(), name="single_sign_on"),
    path("admin/", include("apps.content.urls")),
    path("admin/", include("apps.adopted.urls")),
    path("admin/", include("apps.releases.urls")),
    path("admin/", include("apps.review.urls")),
    path("admin/", include("apps.channels.urls")),
    path("admin/", include("apps.balance.urls")),
    path("admin/", admin.site.urls),
]
