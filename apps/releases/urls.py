from django.urls import path

from apps.releases import views

app_name = "releases"
urlpatterns = [
    path("releases/", views.show_list, name="list"),
    path("releases/<id:number>/", views.show_release, name="release"),
    path("releases/<id:number>/files/<path:name>", views.download, name="download"),
    path("history/<slug:kind>/<slug:uid>/", views.show_history, name="history"),
]
