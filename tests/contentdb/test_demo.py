import json

from apps.content.views.kind_admin import admin_of
from apps.documents.kinds import KINDS
from apps.documents.shapes.containers import Sized
from apps.documents.shapes.places import objects_in
from apps.documents.shapes.scalars import Choice
from apps.documents.values import is_private
from apps.releases.models import Release
from apps.review.approvals import awaiting
from contentdb.demo.load import demo_files, load_demo
from tests.acting import content_in, logged_in
from tests.making import content, problems


def test_the_demo_has_no_problems_and_uses_every_key_and_choice():
    assert [problem for file in demo_files() for problem in problems(file.data)] == []
    held, used, known = content(*demo_files()), set(), set()
    for kind in (KINDS[slug] for slug in ("weapons", "skills", "mutations")):
        for shape in kind.objects:
            for key in (key for key in shape.keys if not is_private(key.name)):
                inner = key.shape.item if isinstance(key.shape, Sized) else key.shape
                choices = map(json.dumps, inner.labels) if isinstance(inner, Choice) else [""]
                known |= {(shape, key.name, choice) for choice in choices}
        for record in held.of(kind.slug).values():
            for _, shape, values in objects_in(kind.shape, record.doc, held.declared):
                for name, value in values.items():
                    items = value if isinstance(value, list) else [value]
                    used |= {(shape, name, text) for text in ["", *map(json.dumps, items)]}
    assert [(shape.noun, *rest) for shape, *rest in known - used] == []


def test_the_demo_opens_with_a_draft_for_the_visitor_to_review(admin):
    load_demo()
    load_demo()
    assert [draft.title for draft in awaiting(admin)] == ["Spring balance pass"]
    assert Release.objects.count() == 1


def test_its_lists_have_icons(viewer):
    load_demo()
    for kind in ("weapons", "skills", "characters", "seasons", "market-stalls"):
        text = logged_in(viewer).get(admin_of(kind).address("changelist")).text
        assert text.count('class="thumbnail"') == len(content_in().of(kind)) > 0
