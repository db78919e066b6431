from django.urls import path

from apps.channels import views

app_name = "channels"
urlpatterns = [
    path("channels/", views.show_list, name="list"),
    path("channels/<str:channel>/", views.show_log, name="log"),
    path("channels/<str:channel>/rollback/", views.roll_back, name="rollback"),
    path("channels/<str:channel>/cancel/<id:promotion_id>/", views.cancel, name="cancel"),
    path("promote/", views.promote, name="promote"),
]
