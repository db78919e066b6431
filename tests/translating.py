"""A small game in three languages."""

from apps.documents.checks.before_save import settle
from apps.documents.records import Record
from apps.documents.values import with_value

EN, DE, FR = (f"lang/{language}.json" for language in ("en", "de", "fr"))
LANGUAGES = {
    EN: '{\n  "wasp": "Wasp",\n  "vole": "Vole",\n  "slug": "Slug",\n  "pick": "Picked %s"\n}\n',
    DE: '{\n\t"pick" : "%s gepflückt", // kurz\n\t"wasp" : "Wespe"\n}',
    FR: '{\r\n  // Guêpes\r\n  "wasp": "Gu\\u00eape",\r\n  "slug": "Limace"\r\n}\r\n',
}


def saved(content, name, key, value):
    """As a form would, without a database."""
    record = content.named("strings", name)
    edited = Record(record.kind, with_value(record.doc, (key,), value))
    return settle(content, content.with_records([edited]))
