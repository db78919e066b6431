"""A generated game with a file for each record, five languages, images and a few rules."""

import io
import json
from collections.abc import Callable
from random import Random

from PIL import Image

from apps.documents.values import Json

LANGUAGES = ["en", "de", "fr", "es", "it"]
RULES = [
    {"name": "affordable", "kind": "items", "must": "cost <= 1000"},
    {"name": "likely drops", "kind": "creatures", "must": "sum(drops.chance) <= 100"},
    {"name": "worth building", "kind": "buildings", "must": "upkeep <= tech.cost"},
]
_OUTSIDE = [f"base:{name}" for name in ("stone", "wood", "iron", "water", "sand", "coal")]
_ELEMENTS = ["fire", "water", "earth", "air"]


class _Dice(Random):
    def __init__(self, each: int) -> None:
        super().__init__(0)
        self.each = each

    def name(self, noun: str) -> str:
        return f"{noun}_{self.randrange(self.each)}"

    def before(self, name: str) -> list[str]:
        """One of its kind with a lower number, so that no circle forms."""
        noun, number = name.split("_")
        return [f"{noun}_{self.randrange(int(number))}"] if int(number) else []

    def item(self) -> str:
        """The game's own with its prefix, or now and then one from outside."""
        return self.choice(_OUTSIDE) if self.random() < 0.2 else f"game:{self.name('item')}"


_SORTS: dict[str, Callable[[_Dice, str], dict[str, Json]]] = {
    "item": lambda dice, name: {
        "icon": f"icons/{name}.png",
        "cost": dice.randrange(900),
        "tags": dice.sample(_ELEMENTS, 2),
    },
    "recipe": lambda dice, name: {
        "ingredients": [{"item": dice.item(), "count": dice.randint(1, 9)} for _ in range(3)],
        "result": {"item": f"game:{dice.name('item')}"},
    },
    "creature": lambda dice, name: {
        "stats": {"health": dice.randrange(500), "attack": dice.randrange(50), "speed": 1.5},
        "drops": [{"item": dice.item(), "chance": dice.randrange(50)} for _ in range(2)],
    },
    "spell": lambda dice, name: {"element": dice.choice(_ELEMENTS), "mana": dice.randrange(99)},
    "tech": lambda dice, name: {
        "cost": dice.randrange(50, 900),
        "needs": dice.before(name),
        "spells": [dice.name("spell")],
    },
    "building": lambda dice, name: {
        "tech": dice.name("tech"),
        "upkeep": dice.randrange(50),
        "effects": [f"Doubles the power of [{dice.name('spell')}]"],
    },
    "biome": lambda dice, name: {
        "creatures": {dice.name("creature"): dice.randint(1, 9) for _ in range(3)}
    },
    "faction": lambda dice, name: {"biome": dice.name("biome"), "hostile": dice.random() < 0.5},
    "trader": lambda dice, name: {
        "faction": dice.name("faction"),
        "items": [dice.item() for _ in range(3)],
    },
    "quest": lambda dice, name: {
        "trader": dice.name("trader"),
        "steps": [{"creature": dice.name("creature"), "count": dice.randint(1, 9)}],
        "reward": {"gold": dice.randrange(999)},
    },
}
FOLDERS = [f"{noun}s" for noun in _SORTS]


def large_game(size: int) -> dict[str, bytes]:
    """By path. That many files of records, the languages, and an icon for each item."""
    dice, values, files = _Dice(size // len(_SORTS)), dict[str, Json](), {}
    for noun, make in _SORTS.items():
        for name in (f"{noun}_{number}" for number in range(dice.each)):
            values[f"{noun}s/{name}.json"] = {"id": name, "title": f"{noun}.{name}.title"}
            values[f"{noun}s/{name}.json"] |= make(dice, name)
    keys = [value["title"] for value in values.values()]
    for language in LANGUAGES:
        texts = {key: f"Text {number} in {language}, for %s" for number, key in enumerate(keys)}
        values[f"lang/{language}.json"] = texts
    for number in range(dice.each):
        icon = io.BytesIO()
        Image.frombytes("RGB", (16, 16), dice.randbytes(16 * 16 * 3)).save(icon, "PNG")
        files[f"icons/item_{number}.png"] = icon.getvalue()
    return files | {path: f"{json.dumps(v, indent=2)}\n".encode() for path, v in values.items()}
