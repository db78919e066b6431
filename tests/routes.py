"""Every route in the URL configuration, with its parameters filled in."""

import re
from datetime import timedelta

from django.urls import URLResolver, get_resolver
from django.utils.timezone import now

from apps.accounts.users import command_line_user
from apps.channels.actions import promote
from apps.content.notes import add_note
from apps.documents.kinds import KINDS
from apps.notifications.models import Webhook
from apps.releases.lines import start_line
from apps.review.actions.comments import add_comment
from tests.acting import content_in


def _patterns(entries, prefix=""):
    for entry in entries:
        if isinstance(entry, URLResolver):
            yield from _patterns(entry.url_patterns, prefix + str(entry.pattern))
        else:
            yield prefix + str(entry.pattern)


def all_addresses(draft, actor):
    """By route. A parameter that is not known here is a KeyError, so no new route is missed."""
    held = content_in(draft)
    start_line(name="1.0", number=1, actor=command_line_user())
    comment = add_comment(draft_id=draft.pk, actor=actor, text="A word")
    note = add_note(actor=actor, record=next(iter(held.of("weapons").values())), text="A note")
    webhook = Webhook.objects.create(name="Hook", url="http://127.0.0.1:1/", is_active=False)
    delivery = webhook.deliveries.create(event="draft.submitted", body="{}")
    ids = {"/user/": actor.pk, "/webhook/": webhook.pk, "/delivery/": delivery.pk, "": 999_999}
    fixed = {"draft_id": draft.pk, "number": 1, "extension": "csv", "file": "attacks.json"}
    fixed |= dict.fromkeys(["comment", "comment_id", "parent_id"], comment.pk)
    fixed |= {
        "kind": "weapons",
        "slug": "seasons",
        "content_type_id": 1,
        "app_label": "weapons",
        "url": "x/",
    }
    fixed |= {"key": "x", "note_id": note.pk}
    promote(actor=command_line_user(), channel="live", number=1)
    later = promote(actor=command_line_user(), channel="live", number=1, at=now() + timedelta(1))
    fixed |= {"channel": "live", "promotion_id": later.pk}
    addresses = {}
    for route in _patterns(get_resolver().url_patterns):
        kinds = (
            k
            for k in KINDS.values()
            if re.search(f"/({k.slug}|{k.model._meta.model_name})/<", route)
        )
        record = next(iter(held.of(next(kinds, KINDS["weapons"]).slug).values()), None)
        some_id = next(pk for part, pk in ids.items() if part in route)
        values = fixed | {"pk": some_id, "object_id": some_id, "uid": record.uid if record else "0"}
        values["id"] = draft.pk if route.startswith("api/") else some_id
        values["name"] = "attacks.json" if "files/<str" in route else record and record.name
        values["name"] = "1.0" if "lines/<" in route else values["name"]
        plain = re.sub(r"\(\?P<(\w+)>.*?\)", r"<\1>", route).replace("^", "").replace("$", "")
        addresses[route] = "/" + re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", plain).format(**values)
    return addresses
