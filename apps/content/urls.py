from django.urls import path

from apps.content.views import notes, picker, problem_list, reports, search

app_name = "content"
urlpatterns = [
    path("problems/", problem_list.problems, name="problems"),
    path("problems/mend/", problem_list.mend, name="mend"),
    path("problems/relax/", problem_list.relax, name="relax"),
    path("find/", search.show_results, name="search"),
    path("find/suggestions/", search.suggest, name="suggest"),
    path("names/", picker.offer, name="names"),
    path("names/<slug:kind>/<slug:uid>/", picker.add, name="add-name"),
    path("notes/<id:note_id>/change/", notes.change, name="change-note"),
    path("notes/<id:note_id>/delete/", notes.delete, name="delete-note"),
    path("notes/<slug:kind>/<slug:uid>/", notes.add, name="add-note"),
    path("reports/<slug:key>/", reports.show_report, name="report"),
]
