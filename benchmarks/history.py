"""CPU time of a release's page and of a save, in a game with a long history.

python -m benchmarks.history [WEAPONS [RELEASES]]
"""

import json
import os
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import django

from benchmarks.content import weapons

DAMAGE = ("basicAttack", "actions", 0, "damage")


def milliseconds(work: Callable[[], object]) -> int:
    start = time.process_time()
    work()
    return round((time.process_time() - start) * 1000)


def measure(size: int = 2100, releases: int = 500) -> None:
    from django.core.management import call_command
    from django.test import Client

    from apps.accounts.users import add_user
    from apps.content.actions import save_record
    from apps.content.storage.snapshots import forget_all, published_content
    from apps.documents.files.uploads import Upload
    from apps.documents.values import with_value
    from apps.review.actions.drafts import open_draft
    from apps.review.actions.import_files import import_files
    from apps.review.actions.publish import publish_draft

    call_command("migrate", verbosity=0)
    actor, client, saves = add_user("benchmark", "admin"), Client(SERVER_NAME="localhost"), []
    file = Upload("attacks.json", json.dumps(weapons(size)).encode())
    import_files(actor=actor, uploads=[file], publish_reason="A benchmark")
    for number in range(2, releases + 1):
        draft = open_draft(actor=actor)
        seen = list(published_content().of("weapons").values())[number % size]
        raw = with_value(seen.doc, DAMAGE, 10 + number)
        save = partial(save_record, workspace_id=draft.pk, actor=actor, kind=seen.kind, seen=seen)
        saves.append(milliseconds(partial(save, raw=raw)))
        publish_draft(draft_id=draft.pk, actor=actor, reason="A benchmark")

    def visit(number: int) -> None:
        assert client.get(f"/admin/releases/{number}/").status_code == 200

    client.force_login(actor)
    forget_all()
    print(f"A save: {median(saves)} ms")
    print(f"A release's page after a restart: {milliseconds(partial(visit, releases))} ms")
    print(f"Then the oldest change: {milliseconds(partial(visit, 2))} ms")
    others = [milliseconds(partial(visit, n)) for n in Random(1).choices(range(2, releases), k=31)]
    print(f"Then any release: {median(others)} ms, at most {max(others)}")


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ.update(CONTENTDB_HOME=home, DATABASE_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "contentdb.settings.base"
        django.setup()
        measure(*map(int, sys.argv[1:]))
