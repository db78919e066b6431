import pytest

from apps.adopted.strings.placeholders import mismatches


@pytest.mark.parametrize(
    ("source", "translation"),
    [
        ("%s took %d", "%2$d nahm %1$s"),
        ("%1$s", "%s"),
        ("{name} has {0}", "{0} hat {name}, {name}!"),
        ("{} of {}", "{1}: {0}"),
        ("%.1f kg, {0:N2}", "%.2f kg, {0:N1}"),
        ("50% more damage", "50%ige Chance, %50 daha, 50 % de plus"),
        ("%d%% sure", "zu %d Prozent sicher"),
        ("{n, plural, one {apple} other {# apples}}", "{n, plural, one {Apfel} other {Äpfel}}"),
        ("{{count}} left", "noch {{ count }}"),
    ],
)
def test_these_agree(source, translation):
    assert list(mismatches(source, translation)) == []


@pytest.mark.parametrize(
    ("source", "translation", "words"),
    [
        ("Picked %s", "Gepflückt", ["lacks %s"]),
        ("%s and %s", "%s", ["lacks %s"]),
        ("%s took %d", "%d nahm %s", ["lacks %s and %d", "has %d and %s, which the source lacks"]),
        ("{name}", "{nom}", ["lacks {name}", "has {nom}, which the source lacks"]),
        ("{0}", "{0", ["lacks {0}"]),
        ("100%%s", "100%% %s", ["has %s, which the source lacks"]),
        ("%s%% chance", "%s% Chance", ["has a lone %, which must be written %% here"]),
    ],
)
def test_these_do_not(source, translation, words):
    assert list(mismatches(source, translation)) == words
