from django.urls import path

from apps.balance import views

app_name = "balance"
urlpatterns = [
    path("balance/<slug:kind>/", views.show_grid, name="grid"),
    path("balance/<slug:kind>/save/", views.save, name="save"),
    path("balance/<slug:kind>/upload/", views.upload, name="upload"),
    path("balance/<slug:kind>/sheet.<slug:extension>", views.download, name="download"),
]
