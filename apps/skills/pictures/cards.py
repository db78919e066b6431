"""The pictures of config.json's other sections, for a record's page and for review."""

from django.template.loader import render_to_string

from apps.skills.config.lookups import slots_of, targets, whole_number
from apps.skills.damage import damage_with
from apps.skills.pictures.diagram import captions_of, round_above
from apps.skills.pictures.wording import effect_in_words, time_in_words
from apps.skills.pictures.zone import phases_of
from contentdb.plugin import Content, Json, Record

_STATS = {
    "base_health": "health",
    "base_speed": "speed",
    "base_size": "size",
    "max_inventory_size": "inventory",
}
_WIDTH, _HEIGHT = 400, 120  # of the zone's plot, in the drawing's units


def summary(words: str, content: Content, effects: Json = None) -> str:
    """A sentence, and below it what each of the named effects does."""
    context = {"words": words, "effects": _explained(content, effects)}
    return render_to_string("skills/summary.html", context) if any(context.values()) else ""


def character_card(character: Record, content: Content) -> str:
    doc, slots = character.doc, slots_of(content, character.doc)
    stats = {label: whole_number(doc, key) for key, label in _STATS.items()}
    context = {
        "stats": [(label, number) for label, number in stats.items() if number is not None],
        "is_inactive": doc.get("active") is False,
        "slots": [
            {
                "key": key,
                "skill": skill,
                "captions": captions_of(skill.doc),
                "damage": round(damage_with(skill, slots, content)),
                "cooldown": time_in_words(skill.doc["cooldown_ms"]),
            }
            for key, skill in slots.items()
        ],
    }
    return render_to_string("skills/character.html", context)


def zone_chart(game: Json, content: Content) -> str:
    phases = phases_of(game)
    points = [point for phase in phases for point in phase.points]
    if not points or not (end := points[-1][0]):
        return ""
    top = round_above(max(1, *(radius for _, radius in points)))
    scaled = ((_WIDTH * ms / end, _HEIGHT * (1 - radius / top)) for ms, radius in points)
    context = {
        "line": "L".join(f"{x:.1f} {y:.1f}" for x, y in scaled),
        "dividers": "".join(f"M{_WIDTH * p.points[-1][0] / end:.1f} 0V{_HEIGHT}" for p in phases),
        "top": f"{top:,}",
        "end": _clock(end),
        "phases": [
            {
                "times": f"{_clock(phase.points[0][0])} to {_clock(phase.points[-1][0])}",
                "radii": dict.fromkeys(f"{phase.points[i][1]:,}" for i in (0, -1)),
                "effects": _explained(content, phase.effects),
            }
            for phase in phases
        ],
    }
    return render_to_string("skills/zone.html", context)


def _explained(content: Content, names: Json) -> list[tuple[str, str]]:
    return [(effect.name, effect_in_words(effect.doc)) for effect in targets(content, names)]


def _clock(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"
