import pytest

from apps.adopted.types.slugs import in_a_sentence, new_label, noun_of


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


@pytest.mark.parametrize(
    ("path", "label"),
    [
        ("creatures/castle.json", "castle creatures"),
        ("data/damage-deck.json", "damage deck"),
        ("assets/glossary.json", "glossary"),
    ],
)
def test_a_label_takes_only_a_folder_that_names_a_sort(path, label):
    assert new_label(path, None) == label


def test_a_label_keeps_only_the_capitals_of_abbreviations():
    assert in_a_sentence("Hex NPC Units") == "hex NPC units"
