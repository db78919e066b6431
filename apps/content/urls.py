from django.urls import path

from apps.content.views import problem_list

app_name = "content"
urlpatterns = [path("problems/", problem_list.problems, name="problems")]
