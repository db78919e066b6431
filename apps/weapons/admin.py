from collections.abc import Iterator

from django.contrib import admin
from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join

from apps.weapons.attacks import attacks_of, damage_of
from apps.weapons.choices import AttackRole
from apps.weapons.models import Weapon
from apps.weapons.wording import rules_text
from contentdb.plugin import Arrangement, Content, Doc, Facet, ListColumn, Record, RecordAdmin

_EFFECTS = ("damage", "mark", "move")


def _coins(attack: Doc) -> str:
    cost = attack.get("cost", ())
    chips = format_html_join(
        "", '<span class="chip" data-value="{}">{}</span>', ((coin, coin[0]) for coin in cost)
    )
    words = ", ".join(cost).lower() or "nothing"
    return format_html(
        '<span class="coins" role="img" aria-label="Costs {}">{}</span>', words, chips or "free"
    )


def _other_attacks(record: Record, content: Content) -> str:
    return ", ".join(slot.attack["name"] for slot in attacks_of(record.doc)[1:])


def _other_attacks_with_coins(record: Record) -> str:
    others = ((slot.attack["name"], _coins(slot.attack)) for slot in attacks_of(record.doc)[1:])
    return format_html_join(", ", "{} {}", others)


def _colours(record: Record) -> Iterator[str]:
    return (coin.lower() for s in attacks_of(record.doc) for coin in s.attack.get("cost", ()))


def _effects(record: Record) -> Iterator[str]:
    actions = (action for slot in attacks_of(record.doc) for action in slot.attack["actions"])
    return (effect for action in actions for effect in _EFFECTS if effect in action)


@admin.register(Weapon)
class WeaponAdmin(RecordAdmin):
    icon = "swords"
    stylesheet = "weapons/card.css"
    columns = [
        ListColumn("basic damage", lambda record, _: damage_of(record.doc["basicAttack"])),
        ListColumn(
            "basic cost",
            lambda record, _: len(record.doc["basicAttack"].get("cost", ())),
            html=lambda record: _coins(record.doc["basicAttack"]),
        ),
        ListColumn("other attacks", _other_attacks, html=_other_attacks_with_coins),
    ]
    facets = [
        Facet("attack", lambda record: (slot.role.value for slot in attacks_of(record.doc)[1:])),
        Facet("coin", _colours),
        Facet("effect", _effects),
    ]
    arrangements = {
        "action": Arrangement(
            one_of=_EFFECTS,
            order=[
                "targets",
                "targetAmount",
                "skippable",
                "startingPoint",
                "andNotStartingPoint",
                "targetPosition",
                "targetDistance",
                "targetDirection",
                "goesThroughWalls",
                "visibility",
            ],
        )
    }

    def picture(self, record: Record, content: Content) -> str:
        attacks = [
            {
                "name": attack["name"],
                "role": role,
                "waits": role == AttackRole.ADVANCED and attack.get("basicMustBeFirst"),
                "coins": _coins(attack),
                "text": rules_text(attack),
            }
            for role, _, attack in attacks_of(record.doc)
        ]
        in_order = record.doc.get("mustExecuteInOrder") and "advancedAttacks" in record.doc
        return render_to_string("weapons/card.html", {"attacks": attacks, "in_order": in_order})
