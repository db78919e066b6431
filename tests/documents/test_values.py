import pytest

from apps.documents.values import same


@pytest.mark.parametrize("other", [1.0, True, "1"])
def test_one_is_not_the_same_as_another_spelling_of_it(other):
    assert same({"a": [1]}, {"a": [1]})
    assert not same({"a": [1]}, {"a": [other]})
