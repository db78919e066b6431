import json

from tests.adopting import held, text_of

FOES = [{"name": "rat"}, {"name": "bat"}]


def test_a_file_that_has_been_written_follows_a_reorder():
    content = held({"foes.json": json.dumps(FOES)})
    assert json.loads(text_of(content, "foes.json")) == FOES
    turned = content.with_kind("foes", reversed(content.of("foes").values()))
    assert json.loads(text_of(turned, "foes.json")) == FOES[::-1]
