from django.urls import path

from apps.content import views

app_name = "content"
urlpatterns = [path("problems/", views.problems, name="problems")]
