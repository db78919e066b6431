import pytest

from apps.adopted.types.slugs import in_a_sentence, noun_of


@pytest.mark.parametrize(
    ("slug", "noun"),
    [
        ("item-groups", "item group"),
        ("creatures-castle", "creature"),
        ("heroes-castle-towns", "castle town"),
        ("skills-json", "skill"),
        ("species", "species"),
        ("game-config", "game config"),
    ],
)
def test_a_kind_is_called_after_its_slug(slug, noun):
    assert noun_of(slug) == noun


def test_a_label_keeps_only_the_capitals_of_abbreviations():
    assert in_a_sentence("Hex NPC Units") == "hex NPC units"
