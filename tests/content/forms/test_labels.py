"""A form speaks in labels, and leaves alone what people typed."""

import html

from apps.content.forms.record import labelled
from apps.documents.sentences import sentence
from apps.weapons.kinds import WEAPONS
from tests.acting import form_of, logged_in, page_of
from tests.making import action, problems, weapon

KEYS = [key for shape in WEAPONS.objects for key in shape.keys]


def test_one_message_has_keys_for_a_file_and_labels_for_a_form():
    (problem,) = problems([weapon(action(targetAmount=...))])
    assert problem.text.startswith("lacks targetAmount, which the game requires. Add it: ONE, ")
    assert labelled(problem.text, KEYS).startswith("lacks “Affects”, which the game requires.")
    assert "ONE" not in labelled(problem.text, KEYS)
    assert problem.subject == "Action 1"


def test_a_name_that_looks_like_a_key_or_a_template_stays_as_it_is():
    text = sentence("comes after {}. Set {targetAmount}.", "FIND {targets} targetAmount")
    assert labelled(text, KEYS) == "comes after FIND {targets} targetAmount. Set “Affects”."


def test_a_name_with_the_separator_of_rows_is_shown_whole(draft, editor):
    client, address = logged_in(editor), page_of(draft, "skills", "seed_spit")
    typed = {"record.name": "spit › far", "record.cooldown_ms": "soon"}
    page = html.unescape(client.post(address, form_of(client.get(address)) | typed).text)
    assert 'spit › far has "soon" for “Cooldown (ms)”, which must be a whole number.' in page
