import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from apps.documents.conversions import (
    as_typed,
    converted,
    from_typed,
    list_as_typed,
    list_from_typed,
)
from apps.documents.values import ABSENT, same


@pytest.mark.parametrize(
    ("value", "json_type", "expected"),
    [
        (2, "string", "2"),
        (True, "string", "true"),
        ("2.5", "number", 2.5),
        ("2.5", "integer", "2.5"),
        ("1,000", "integer", "1,000"),
        ("Yes", "boolean", True),
        (0, "boolean", False),
        (2, "boolean", 2),
        (2, "array", [2]),
        ([2], "string", "2"),
        (["a"], "integer", ["a"]),
        ([1, 2], "integer", [1, 2]),
        (None, "string", None),
    ],
)
def test_a_value_is_converted_only_where_it_means_one_thing(value, json_type, expected):
    assert same(converted(value, json_type), expected)


@pytest.mark.parametrize(
    ("text", "json_type", "expected"),
    [
        ("icons/none.png", "string", "icons/none.png"),
        ("yes", "string", "yes"),
        ("2", "string", "2"),
        ('""', "string", ""),
        ('"Hi," he said', "string", '"Hi," he said'),
        (" no ", "boolean", False),
        ("1,5", "number", 1.5),
        ("many", "integer", "many"),
        ("null", "integer", None),
        ('{"a": 1}', "object", {"a": 1}),
        (" ", "string", ABSENT),
    ],
)
def test_typed_text_is_read_as_its_type(text, json_type, expected):
    assert same(from_typed(text, json_type), expected)


@pytest.mark.parametrize("text", ["1\n2\n", "1, 2", "[1, 2]"])
def test_a_list_is_typed_in_any_usual_way(text):
    assert list_from_typed(text, "integer") == [1, 2]


@given(st.lists(st.text('a1,"[] \n\\'), max_size=3))
@example(["[1]"])
def test_text_is_read_as_it_was_shown(texts):
    assert [from_typed(as_typed(text), "string") for text in texts] == texts
    assert list_from_typed(list_as_typed(texts), "string") == texts
