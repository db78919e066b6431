"""A whole game's data folder, in the layouts and styles that games use."""

import json
from random import Random

from apps.documents.values import Json

FILES = 200
_ELEMENTS = ["fire", "water", "earth", "air", "none"]


def game_folder(megabytes: float) -> dict[str, bytes]:
    """Each file's records name those of the file before it. A quarter of them have comments."""
    rng = Random(0)
    size = megabytes * 1_000_000 / FILES
    files = {}
    for number in range(FILES):
        sample = len(_file(number, 20, rng))
        files[f"area_{number // 20}/table_{number}.json"] = round(20 * size / sample)
    fewest = max(min(files.values()), 1)
    return {
        path: _file(number, max(count, 1), rng, fewest).encode()
        for number, (path, count) in enumerate(files.items())
    }


def _file(number: int, count: int, rng: Random, names: int = 100) -> str:
    records = [_record(number, index, rng, names) for index in range(count)]
    match number % 4:
        case 0:
            return json.dumps(records, indent=2)
        case 1:
            by_id = {record.pop("id"): record for record in records}
            return json.dumps(by_id, indent="\t").replace(
                '\t\t"cost"', '\t\t// In gold\n\t\t"cost"'
            )
        case 2:
            return "[\n" + ",\n".join(map(json.dumps, records)) + "\n]\n"
    return json.dumps({"version": 3, "rows": records}, indent=4).replace("\n", "\r\n")


def _record(number: int, index: int, rng: Random, names: int) -> dict[str, Json]:
    def earlier() -> str:
        return f"thing_{max(number - 1, 0)}_{rng.randrange(names)}"

    record = {
        "id": f"thing_{number}_{index}",
        "name": f"Thing {index} of table {number}",
        "description": "A line of text, as long as one that a player would be shown.",
        "cost": rng.randrange(1000),
        "element": rng.choice(_ELEMENTS),
        "stats": {"health": rng.randrange(500), "attack": rng.randrange(50), "speed": 1.5},
        "tags": rng.sample(_ELEMENTS, 2),
        "drops": [{"item": earlier(), "chance": rng.randrange(100) / 100} for _ in range(2)],
    }
    return record | ({"boss": True} if index % 7 == 0 else {})
