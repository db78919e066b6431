"""A sheet that a released version wrote still applies to the content that it was made from."""

import re
from pathlib import Path

import pytest

RELEASED = Path(__file__).parents[1] / "released"
EDITS_1 = {
    "weapons.csv": {"Single pea › action 1,3,": "Single pea › action 1,7,"},
    "skills.csv": {
        "nettle_slap,,,1200,": "nettle_slap,,,1300,",
        "duration_ms,4200,": "duration_ms,4300,",
        "1 › value,1.35,": "1 › value,1.45,",
        "colour,1.5,": "colour,2.5,",
        "base_damage,12,": "base_damage,13,",
        "dewdrop › size,35,": "dewdrop › size,36,",
        "sir_turnip › base_speed,18,": "sir_turnip › base_speed,19,",
        "modification › value,-12,": "modification › value,-14,",
    },
}
EDITS_2 = {
    "weapons.csv": EDITS_1["weapons.csv"],
    "skills.csv": {
        "nettle_slap,,,1200,": "nettle_slap,,,1300,",
        "duration_ms,4200,": "duration_ms,4300,",
        "1 › value,1.35,": "1 › value,1.45,",
        "modification › value,-12,": "modification › value,-14,",
    },
}


@pytest.mark.parametrize(("version", "files"), [("version-1", EDITS_1), ("version-2", EDITS_2)])
def test_the_sheets_of_a_released_version_still_apply(unused, tmp_path, version, files):
    unused.run("restore", RELEASED / version / "backup.zip")
    for name, edits in files.items():
        text = (RELEASED / version / name).read_text()
        for old, new in edits.items():
            text = text.replace(old, new, 1)
        (tmp_path / name).write_text(text)
        result = unused.run("sheet", "import", tmp_path / name)
        assert result.stdout.count("→") == len(edits)
        for old, new in edits.items():
            was, now = (side.split(",")[-2] for side in (old, new))
            assert f"{was} → {now}" in re.sub('["“”]', "", result.stdout)
        assert (
            result.stderr.splitlines()[1:] == []
        )  # no notes after the line that names the database
