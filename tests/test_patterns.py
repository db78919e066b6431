import re
from pathlib import Path

SOURCES = sorted((Path(__file__).parents[1] / "apps").rglob("*.py"))


def test_no_plain_group_repeats_possessively():
    """Python 3.11.0 to 3.11.4 go on from wherever its last, failed round stopped. Write (?>…)*+."""
    faulty = []
    for source in SOURCES:
        for line in re.findall(r".*\)[*+?]\+.*", source.read_text(encoding="utf-8")):
            opened = []
            for token in re.findall(r"\\.|\((?:\?>)?|\)(?:[*+?]\+)?", line):
                if token[0] == "(":
                    opened.append(token)
                elif token[0] == ")" and opened and opened.pop() != "(?>" and token != ")":
                    faulty.append(f"{source.name}: {line}")
    assert faulty == []
