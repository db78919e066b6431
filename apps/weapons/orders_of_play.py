"""What can go wrong in some order of play.

Two facts describe all that earlier attacks leave behind, so the search is over at most eight
situations, however many orders there are.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from apps.documents.problems import Code
from apps.weapons import codes
from apps.weapons.attacks import AREAS, INHERITING, Slot, ends_at_fixed_position
from apps.weapons.choices import AttackRole
from contentdb.plugin import Doc, Finding, Path, listed, printable, sentence


class State(NamedTuple):
    has_start: bool = False
    has_hit: bool = False


class Fault(NamedTuple):
    code: Code
    action: int
    key: str
    need: str
    fix: str


@dataclass
class Outcome:
    """What using one attack from one state can lead to. No `ends` means that it is not offered."""

    ends: set[State] = field(default_factory=set)
    faults: list[Fault] = field(default_factory=list)


Order = tuple[int, ...]  # indexes of the attacks used so far
Situations = dict[State, Order]


def check_orders_of_play(weapon: Doc, slots: list[Slot]) -> Iterator[Finding]:
    play = _Play(slots, in_order=weapon.get("mustExecuteInOrder", False))
    findings: dict[Path, Finding] = {}
    unusable = []
    for index, slot in enumerate(slots):
        situations = play.before(index)
        for state, order in situations.items():
            for fault in play.outcome(index, state).faults:
                path = (*slot.path, "actions", fault.action, fault.key)
                text = _explain(fault, slot, [slots[i].attack["name"] for i in order])
                findings.setdefault(path, Finding(fault.code, path, text))
        if not any(play.outcome(index, state).ends for state in situations):
            unusable.append(slot)
    yield from findings.values()
    for slot in () if findings else unusable:
        text = (
            "can never be used: in every order of play it, or an attack that must come before it, "
            "has nobody to inherit. Let it find its own targets, or change the order."
        )
        yield Finding(codes.NEVER_USABLE, (*slot.path, "name"), text)


class _Play:
    def __init__(self, slots: list[Slot], *, in_order: bool) -> None:
        self.slots = slots
        self.in_order = in_order
        self.outcome = cache(lambda index, state: _run(slots[index].attack["actions"], state))

    def before(self, index: int) -> Situations:
        """The states in which a player can come to this attack, each with its shortest order."""
        if self.slots[-1].role != AttackRole.ADVANCED:
            return {State(): ()}
        return self._before_in_order(index) if self.in_order else self._before_in_any_order(index)

    def _before_in_order(self, index: int) -> Situations:
        states = {State()}
        for earlier in range(index):
            states = {end for state in states for end in self.outcome(earlier, state).ends}
        return dict.fromkeys(sorted(states), tuple(range(index)))

    def _before_in_any_order(self, index: int) -> Situations:
        found: Situations = {}
        queue: list[tuple[State, Order]] = [(State(), ())]
        seen = {(State(), False)}
        for state, order in queue:
            for other, slot in enumerate(self.slots):
                waits = other > 0 and slot.attack.get("basicMustBeFirst") and 0 not in order
                if other in order or waits:
                    continue
                if other == index:
                    found.setdefault(state, order)
                    continue
                for end in sorted(self.outcome(other, state).ends):
                    if (situation := (end, 0 in (*order, other))) not in seen:
                        seen.add(situation)
                        queue.append((end, (*order, other)))
        return found


def _run(actions: list[Doc], start: State) -> Outcome:
    outcome, states = Outcome(), {start}
    for index, action in enumerate(actions):
        following: set[State] = set()
        next_is_optional = index + 1 < len(actions) and actions[index + 1]["skippable"]
        for before in sorted(states):
            state = _set_start(action, index, before, outcome.faults)
            can_act = _has_targets(action, state)
            if not can_act and index == 0:
                return outcome
            if action["skippable"]:
                (following if next_is_optional else outcome.ends).add(state)
            elif not can_act:
                outcome.faults.append(_nobody_to_inherit(action, index))
            if can_act or not action["skippable"]:
                hits = action["targets"] != "SELF" or action["targetAmount"] in AREAS
                following.add(State(state.has_start, state.has_hit or hits))
        states = following
    outcome.ends |= states
    return outcome


def _set_start(action: Doc, index: int, state: State, faults: list[Fault]) -> State:
    """After a fault, go on as if it were mended, so that it is reported once."""
    start = action.get("startingPoint")
    if start == "PREVIOUS_TARGET" and not state.has_hit:
        need, fix = "starts from the last enemy hit", "choose another starting point"
        faults.append(Fault(codes.NO_PREVIOUS_TARGET, index, "startingPoint", need, fix))
        return State(True, True)
    if start == "INHERIT" and not state.has_start:
        need, fix = "inherits a starting point", "choose another starting point"
        faults.append(Fault(codes.NO_STARTING_POINT, index, "startingPoint", need, fix))
    elif not start and not state.has_start and ends_at_fixed_position(action):
        need = "ends its move at a distance from the starting point"
        fix = "give it a starting point"
        faults.append(Fault(codes.NO_STARTING_POINT, index, "targetFinalPosition", need, fix))
    elif not start:
        return state
    return State(True, state.has_hit)


def _has_targets(action: Doc, state: State) -> bool:
    return action["targets"] not in INHERITING or (state.has_hit and not _vetoes_all(action))


def _vetoes_all(action: Doc) -> bool:
    return action.get("veto") == "ALL_PREVIOUS" and action["targetAmount"] not in AREAS


def _nobody_to_inherit(action: Doc, index: int) -> Fault:
    if _vetoes_all(action):
        need, fix = "inherits its targets and then vetoes all of them", "Remove the veto"
        return Fault(codes.NO_PREVIOUS_TARGET, index, "veto", need, fix)
    need, fix = "inherits its targets", "make it skippable, or let it find its own"
    return Fault(codes.NO_PREVIOUS_TARGET, index, "targets", need, fix)


def _explain(fault: Fault, slot: Slot, order: list[str]) -> str:
    if fault.key == "veto":
        return f"{fault.need}, so the game crashes for want of one. {fault.fix}."
    when = f"after only {printable(listed(order, 'then'))}" if order else "first"
    lack = "there is one" if fault.code == codes.NO_STARTING_POINT else "any enemy has been hit"
    may_wait = slot.role == AttackRole.ADVANCED and not order
    fix = (
        sentence("Set {basicMustBeFirst}, or {}", fault.fix) if may_wait else fault.fix.capitalize()
    )
    cause = f"{fault.need}, but a player can use this attack {when}, before {lack}"
    return sentence("{}, and the game crashes. {}.", cause, fix)
