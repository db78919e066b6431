"""The radius of the safe zone over the course of a match."""

import math
from dataclasses import dataclass

from apps.documents.limits import MAX_ITEMS
from apps.skills.config.lookups import objects_at, whole_number
from contentdb.plugin import Json, value_at

_SAMPLES = 24  # in each phase
_NUMBERS = ("duration_ms", "interval_ms", "min_radius", "max_radius")


@dataclass(frozen=True)
class Phase:
    points: list[tuple[int, int]]  # the time since the match began in ms, and the radius
    effects: Json  # what those outside get


def phases_of(game: Json) -> list[Phase]:
    """Up to the first phase that cannot be read."""
    radius, time, phases = whole_number(game, "zone_starting_radius"), 0, []
    for _, zone in objects_at(game, "zone_modifications")[:MAX_ITEMS]:
        numbers = [n for key in _NUMBERS if (n := whole_number(zone, key)) is not None and n >= 0]
        if radius is None or radius < 0 or len(numbers) < len(_NUMBERS) or not _is_readable(zone):
            break
        duration, interval = numbers[:2]
        interval = max(interval, whole_number(game, "tick_interval_ms") or 0, 1)
        times = {duration * sample // _SAMPLES for sample in range(_SAMPLES + 1)}
        points = [
            (time + ms, _radius_after(ms // interval, radius, zone))
            for ms in sorted(times | {min(interval, duration)})
        ]
        phases.append(Phase(points, zone.get("outside_radius_effects")))
        time, radius = points[-1]
    return phases


def _is_readable(zone: Json) -> bool:
    modifier, value = (value_at(zone, ("modification", key)) for key in ("modifier", "value"))
    is_number = type(value) in (int, float) and abs(value) < 2**64
    return is_number and modifier in ("Additive", "Multiplicative")


def _radius_after(steps: int, radius: float, zone: Json) -> int:
    """The first step brings the radius within the limits, and the others go on from there."""
    modifier, value = zone["modification"]["modifier"], zone["modification"]["value"]
    for count in filter(None, (min(steps, 1), max(steps - 1, 0))):
        if modifier == "Additive":
            radius += value * count
        else:  # past e to the 50th any radius is at its limit, and a float might overflow
            radius *= math.exp(min(count * math.log(value), 50)) if value > 0 else 0
        radius = min(max(radius, zone["min_radius"]), zone["max_radius"])
    return round(radius)
