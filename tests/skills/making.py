"""Sound pieces of a config.json. A keyword changes a key, and `...` removes it."""

from tests.making import _made, skill

PERIODIC = {"Periodic": {"instant_application": False, "interval_ms": 1000, "trigger_count": 5}}
LASTING = {"Duration": {"duration_ms": 2400}}


def gives(*effects):
    return {"GiveEffect": {"effects_to_give": list(effects)}}


def shoots():
    return {"SimpleShoot": {"projectile": "dart"}}


def volley(**changes):
    return {"MultiShoot": {"projectile": "dart", "count": 2, "cone_angle": 10} | changes}


def leap(*slots):
    settings = {"duration_ms": 0, "max_range": 5, "effects_to_remove_on_arrival": []}
    return skill({"MoveToTarget": settings | {"on_arrival_skills": list(slots)}}, name="leap")


def effect(change="health Additive -10", when="Instant", **changes):
    words = dict(zip(("attribute", "modifier", "value"), change.split(), strict=False))
    defaults = {"name": "burn", "is_reversable": False, "effect_time_type": when}
    defaults |= {"player_attributes": [words] if words else [], "projectile_attributes": []}
    return _made(defaults | {"skills_keys_to_execute": []}, changes)


def projectile(**changes):
    defaults = {"name": "dart", "base_damage": 3, "base_speed": 50, "base_size": 5}
    defaults |= {"remove_on_collision": True, "on_hit_effects": []}
    return _made(defaults | {"duration_ms": 2000, "max_distance": 900}, changes)


def character(*held, **changes):
    defaults = {"name": "hero", "active": True, "base_speed": 20, "base_size": 80}
    defaults |= {"base_health": 100, "max_inventory_size": 1}
    return _made(defaults | {"skills": {str(i): s for i, s in enumerate(held, 1)}}, changes)


def loot(*effects, **changes):
    defaults = {"name": "cup", "size": 40, "pickup_mechanic": "CollisionUse"}
    return _made(defaults | {"effects": list(effects)}, changes)


def zone(modifier="Additive", value=-10, **changes):
    defaults = {"duration_ms": 60_000, "modification": {"modifier": modifier, "value": value}}
    defaults |= {"interval_ms": 1000, "min_radius": 100, "max_radius": 1000}
    return _made(defaults | {"outside_radius_effects": []}, changes)


def game(*zones, **changes):
    defaults = {"width": 900, "height": 900, "tick_interval_ms": 30, "zone_starting_radius": 1000}
    defaults |= {"zone_modifications": list(zones), "loot_interval_ms": 5000}
    return _made(defaults | {"auto_aim_max_distance": 70, "initial_positions": []}, changes)


def config(*skills, **sections):
    defaults = {"effects": [effect()], "loots": [], "projectiles": [projectile()]}
    return _made(defaults | {"skills": list(skills), "characters": [], "game": game()}, sections)
