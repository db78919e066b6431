"""One set of routes serves every adopted kind."""

from django.urls import include, path

from apps.adopted.models import AdoptedRecord
from apps.adopted.views import file, keys, references, regroup, schema
from apps.adopted.views.base import with_admin
from apps.content.mapping.kinds import permission_on
from apps.content.views.base import page
from apps.content.views.record_admin import record_routes

_may_view = page("adopted.view_filetype")

_of_a_kind = [
    path("keys/", _may_view(with_admin(keys.show_keys)), name="keys"),
    path("keys/edit/", page("adopted.change_filetype")(with_admin(keys.edit_key)), name="key"),
    path("schema/", _may_view(with_admin(schema.edit_schema)), name="schema"),
    *(
        path(route, page_guard(permission_on(AdoptedRecord, action))(with_admin(view)), name=name)
        for route, name, page_guard, action, view in record_routes()
    ),
]

app_name = "adopted"
urlpatterns = [
    path("records/<adopted:slug>/", include(_of_a_kind)),
    path("adopted/files/<slug:uid>/", _may_view(file.edit_file), name="file"),
    path("references/", _may_view(references.show_references), name="references"),
    path("adopted/regroup/", _may_view(regroup.regroup), name="regroup"),
    path("adopted/types/<slug:uid>/", _may_view(keys.find_keys), name="type"),
]
