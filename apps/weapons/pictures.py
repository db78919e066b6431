from django.template.loader import render_to_string
from django.utils.html import format_html, format_html_join

from apps.weapons.attacks import attacks_of
from apps.weapons.choices import AttackRole
from apps.weapons.wording import rules_text
from contentdb.plugin import Doc


def coins(attack: Doc) -> str:
    cost = attack.get("cost", ())
    chips = format_html_join(
        "", '<span class="chip" data-value="{}">{}</span>', ((coin, coin[0]) for coin in cost)
    )
    words = ", ".join(cost).lower() or "nothing"
    return format_html(
        '<span class="coins" role="img" aria-label="Costs {}">{}</span>', words, chips or "free"
    )


def weapon_card(weapon: Doc) -> str:
    attacks = [
        {
            "name": attack["name"],
            "role": role,
            "waits": role == AttackRole.ADVANCED and attack.get("basicMustBeFirst"),
            "coins": coins(attack),
            "text": rules_text(attack),
        }
        for role, _, attack in attacks_of(weapon)
    ]
    in_order = weapon.get("mustExecuteInOrder") and "advancedAttacks" in weapon
    return render_to_string("weapons/card.html", {"attacks": attacks, "in_order": in_order})
