"""Adopting files, given as texts by path."""

from apps.accounts.users import command_line_user
from apps.adopted.inference.plan import Adoption, plan_adoption
from apps.documents.catalogue import render_files
from apps.documents.content import Content
from apps.documents.files.overlay import overlay
from apps.documents.files.uploads import Upload
from apps.documents.problems import errors
from apps.review.actions.import_files import import_files
from contentdb.demo.load import own_files

STALLS, SEASONS = "market/stalls.json", "seasons.json"
TEXTS = {upload.path: upload.data.decode() for upload in own_files()}


def uploads(files):
    as_bytes = {p: text.encode() if isinstance(text, str) else text for p, text in files.items()}
    return [Upload(path, data, path) for path, data in as_bytes.items()]


def adopt(files, draft=None, **options):
    """Into the draft, or else published at once."""
    return import_files(
        actor=command_line_user(),
        uploads=uploads(files),
        draft_id=draft and draft.pk,
        publish_reason="" if draft else "A test",
        adopt=Adoption(**options),
    )


def attempt(files, onto=None, **options):
    """Without a database: the content, and the problems."""
    onto = onto or Content()
    plan = plan_adoption(onto, uploads(files), Adoption(**options))
    result = overlay(onto.with_records(plan.declarations), plan.uploads)
    return result.content, [*result.problems, *plan.problems]


def held(files, onto=None, **options):
    content, problems = attempt(files, onto, **options)
    assert not errors(problems)
    return content


def text_of(content, path):
    return render_files(content)[path].decode()
