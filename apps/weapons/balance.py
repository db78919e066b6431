from apps.weapons.attacks import attacks_of, damage_of
from contentdb.plugin import Content, Figure, Grid, Measured, Record, register_grid

DAMAGE = Figure(
    "damage per attack",
    "The damage of all the attack's actions, optional ones too, counting one target for each.",
)
PER_COIN = Figure("damage per coin", "That damage over the attack's coins. A free attack has none.")


def measure(record: Record, content: Content) -> Measured:
    for _, path, attack in attacks_of(record.doc):
        damage = damage_of(attack)
        yield path, DAMAGE, damage
        if coins := len(attack.get("cost", ())):
            yield path, PER_COIN, damage / coins


register_grid(Grid("weapons", [DAMAGE, PER_COIN], measure))
