from django.urls import path

from apps.content.views import problem_list, reports

app_name = "content"
urlpatterns = [
    path("problems/", problem_list.problems, name="problems"),
    path("reports/<slug:key>/", reports.show_report, name="report"),
]
