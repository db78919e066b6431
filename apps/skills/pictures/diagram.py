"""A skill seen from above. The player stands at the origin and aims to the right."""

import math
from dataclasses import dataclass

from django.template.loader import render_to_string

from apps.documents.diff.words import show
from apps.skills.config.lookups import mechanics_of
from contentdb.plugin import Doc, Json, listed

RADIUS = 50  # of the ring, in the drawing's units
_MOST_SHOTS = 36  # more would be a blot


@dataclass(frozen=True)
class Diagram:
    name: str
    caption: str
    area: str = ""  # an SVG path to fill
    lines: str = ""  # an SVG path to stroke
    ring: int = 0  # the distance that the ring stands for


def skill_diagram(skill: Doc) -> str:
    mechanics = [(name, settings) for _, name, settings in mechanics_of(skill)]
    reaches = [s["range"] for name, s in mechanics if name == "Hit"]
    reaches += [s["max_range"] for name, s in mechanics if name == "MoveToTarget"]
    ring = round_above(max(reaches, default=0))
    times = {"Execution": skill["execution_duration_ms"], "Cooldown": skill["cooldown_ms"]}
    longest = round_above(max(times.values()))
    context = {
        "diagrams": [_diagram(name, settings, ring) for name, settings in mechanics],
        "times": [(label, ms, round(100 * ms / longest)) for label, ms in times.items()],
        "is_passive": skill["is_passive"],
    }
    return render_to_string("skills/diagram.html", context)


def captions_of(skill: Doc) -> list[str]:
    """Each mechanic in words."""
    return [_diagram(name, settings, 1).caption for _, name, settings in mechanics_of(skill)]


def _diagram(name: str, settings: dict[str, Json], ring: int) -> Diagram:
    match name:
        case "Hit":
            reach, angle = settings["range"], settings["cone_angle"]
            text = f"{settings['damage']} damage within {reach}, in a {angle}° cone"
            text += _also("giving", settings["on_hit_effects"])
            return Diagram(name, text, area=cone(RADIUS * reach / ring, angle), ring=ring)
        case "SimpleShoot":
            return Diagram(name, f"Shoots one {settings['projectile']}", lines=fan(1, 0))
        case "MultiShoot":
            count, angle = settings["count"], settings["cone_angle"]
            text = f"Shoots {count} × {settings['projectile']}, over {angle}°"
            return Diagram(name, text, lines=fan(min(count, _MOST_SHOTS), angle))
        case "MoveToTarget":
            reach = RADIUS * settings["max_range"] / ring
            text = f"Moves up to {settings['max_range']} in {settings['duration_ms']} ms"
            text += _also("then uses slot", settings["on_arrival_skills"])
            text += _also("removing", settings["effects_to_remove_on_arrival"])
            arrow = f"M0 0H{reach:.1f}m-5 -4l5 4l-5 4"
            return Diagram(name, text, area=cone(reach, 360), lines=arrow, ring=ring)
        case "GiveEffect":
            return Diagram(name, f"Gives {listed(settings['effects_to_give'])}", area=cone(14, 360))
    return Diagram(name, ", ".join(f"{key} {show(v, None)}" for key, v in settings.items()))


def _also(words: str, names: list[str]) -> str:
    return f", {words} {listed(names)}" if names else ""


def cone(radius: float, angle: float) -> str:
    """It opens equally to both sides of the aim. Two arcs, because one cannot close a circle."""
    arc = f"A{radius:.1f} {radius:.1f} 0 0 1"
    first, middle, last = (_point(radius, side * angle / 2) for side in (-1, 0, 1))
    return f"M{'0 0L' if angle < 360 else ''}{first}{arc} {middle}{arc} {last}Z"


def fan(count: int, angle: float) -> str:
    gaps = count if angle == 360 else count - 1
    step = angle / gaps if gaps else 0
    return "".join(f"M0 0L{_point(RADIUS, (i - (count - 1) / 2) * step)}" for i in range(count))


def _point(radius: float, degrees: float) -> str:
    angle = math.radians(degrees)
    return f"{radius * math.cos(angle):z.1f} {radius * math.sin(angle):z.1f}"


def round_above(value: int) -> int:
    """A round scale, so that before and after usually share one."""
    power: int = 10 ** (len(str(value)) - 1)
    return next(step * power for step in (1, 2, 5, 10) if step * power >= value)
