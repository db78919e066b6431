import pytest

from apps.documents.phrases import counted, plural, singular


@pytest.mark.parametrize(
    ("one", "many"),
    [("enemy", "enemies"), ("bonus", "bonuses"), ("boss", "bosses"), ("extra key", "extra keys")],
)
def test_a_noun_has_both_numbers_whichever_it_is_given_in(one, many):
    assert plural(one) == plural(many) == many
    assert singular(one) == singular(many) == one
    assert (counted(1, one), counted(2000, one)) == (f"1 {one}", f"2,000 {many}")
