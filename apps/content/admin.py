from django.contrib import admin
from django.http import QueryDict
from django.urls import reverse
from django.utils.html import format_html

from apps.content.forms.offers import suggest_field
from apps.content.models import CustomField, FileSettings, NameList
from apps.content.views.kind_admin import USED_BY, Facet, ListColumn
from apps.content.views.record_admin import RecordAdmin
from apps.documents.content import Content
from apps.documents.conversions import converted
from apps.documents.phrases import listed
from apps.documents.records import Record
from apps.documents.values import ABSENT, Doc, Json, with_value


def _type_of(doc: Doc) -> str:
    targets = listed(converted(doc.get("refers_to", []), "array"), "or")
    words = f"reference to {targets}" if targets else doc["type"]
    return f"{words} (list)" if doc.get("list") else words


@admin.register(CustomField)
class CustomFieldAdmin(RecordAdmin):
    icon, section = "new_label", "Game setup"
    about = (
        "Keys of your own in weapons, skills and mutations. A declared key gets an input, is "
        "checked, and shows in the grid. An adopted file's keys are on the Keys tab of its list."
    )
    columns = [
        ListColumn("type", lambda record, _: _type_of(record.doc)),
        ListColumn("required", lambda record, _: "yes" if record.doc.get("required") else ""),
        ListColumn("help", lambda record, _: record.doc.get("help", "")),
    ]
    facets = [Facet("belongs to", lambda record: [record.doc["owner"]])]

    def suggestion(self, content: Content, query: QueryDict) -> Json:
        return suggest_field(content, query.get("owner", ""), query.get("key", ""))


@admin.register(FileSettings)
class FileSettingsAdmin(RecordAdmin):
    icon, section = "settings", "Game setup"
    about = "How each built-in format is written. Its first import fills this in."
    columns = [
        ListColumn("spelling", lambda record, _: record.doc.get("spelling", "")),
        ListColumn("sections", lambda record, _: ", ".join(record.doc.get("sections", ()))),
    ]

    def suggestion(self, content: Content, query: QueryDict) -> Json:
        return {"name": query.get("name", ""), "spelling": "game"}

    def proposal(self, record: Record, content: Content, query: QueryDict) -> Json:
        """Somebody who came to choose the spelling has chosen it by saving."""
        return with_value(record.doc, ("undecided",), ABSENT) if "choose" in query else record.doc


@admin.register(NameList)
class NameListAdmin(RecordAdmin):
    icon, section = "public", "Game setup"
    about = (
        "Names that the game uses and that no record here has, such as those of the base game. "
        "A name that is in neither place is probably a slip."
    )
    columns = [
        ListColumn("names", lambda record, _: len(record.doc.get("names", ()))),
        ListColumn("complete", lambda record, _: "yes" if record.doc.get("complete") else ""),
        USED_BY,
    ]

    def whereabouts(self, record: Record) -> str:
        address = reverse("adopted:references", query={"list": record.name})
        return format_html('<a href="{}">The keys that use this list</a>', address)
