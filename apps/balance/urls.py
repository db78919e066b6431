from django.urls import path

from apps.balance.grid import views
from apps.balance.sheets import views as sheet_views
from apps.balance.translations import views as translations

app_name = "balance"
urlpatterns = [
    path("balance/<slug:kind>/", views.show_grid, name="grid"),
    path("balance/<slug:kind>/rows/", views.rows, name="rows"),
    path("balance/<slug:kind>/charts/", views.charts, name="charts"),
    path("balance/<slug:kind>/token/", views.token, name="token"),
    path("balance/<slug:kind>/save/", views.save, name="save"),
    path("balance/<slug:kind>/upload/", sheet_views.upload, name="upload"),
    path("balance/<slug:kind>/sheet.<slug:extension>", sheet_views.download, name="download"),
    path("translate/<slug:kind>/", translations.translate, name="translate"),
    path("translate/<slug:kind>/languages/", translations.choose_languages, name="languages"),
    path(
        "translate/<slug:kind>/sheet.<slug:extension>", translations.download, name="translations"
    ),
]
