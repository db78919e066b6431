"""The schemas of regrouped kinds: what was found, with what the old types said where it fits."""

from collections import defaultdict
from collections.abc import Sequence
from copy import deepcopy
from typing import NamedTuple

from apps.adopted.regrouping.losses import Losses
from apps.adopted.regrouping.places import (
    BESIDES,
    Heirs,
    Place,
    Records,
    described,
    paired,
    unchanged,
)
from apps.adopted.regrouping.settings import (
    GUESS_OF,
    OF_THE_KEY,
    confirm,
    fits,
    is_bare,
    is_within,
    settings_of,
    united,
)
from apps.documents.content import Content
from apps.documents.guess_marks import guesses_of, with_guesses
from apps.documents.schemas.check_keywords import CHECKS, MAY_REPEAT
from apps.documents.schemas.references import DROPPED, ITEM_NAME, KEYS_OF_A_MAP, REFERENCE
from apps.documents.schemas.walk import Keywords, subschemas, types_of
from apps.documents.values import ABSENT, Json, Path, by_value, value_at, with_value

Schemas = dict[str, Keywords]  # by slug, with their guesses marked

_REFERRING = (REFERENCE, KEYS_OF_A_MAP, ITEM_NAME)


class Side(NamedTuple):
    """The kinds that are regrouped, as they were or as they have been found."""

    schemas: Schemas
    records: Records


class Inheritance:
    """Old parts are taken whole where they fit. Elsewhere their settings are taken one by one."""

    def __init__(
        self, old: Side, found: Side, heirs: Heirs, content: Content, losses: Losses
    ) -> None:
        """`content` has the new kinds, with their records."""
        self._old, self._found, self._records = old.schemas, found.schemas, found.records
        self._heirs, self._content, self._losses = heirs, content, losses
        self._before = described(old.records, old.schemas)
        self._used = {place for each in self._before.values() for place in each.places}
        self._wishes: dict[tuple[Place, Path], dict[Place, Json]] = defaultdict(dict)
        self._new = deepcopy(self._found)

    def schemas(self) -> Schemas:
        self._pair()
        as_found = self._after
        self._take_whole_parts()
        self._pair()
        for slug, heirs in self._heirs.items():
            self._gather(Place(slug), list(map(Place, heirs)))
        for (home, path), wishes in sorted(self._wishes.items(), key=lambda w: len(w[0][0].at)):
            self._grant(home, path, wishes)
        self._add_new_guesses(paired(as_found, self._after))
        return self._new

    def _pair(self) -> None:
        """And note the values at each new place, each with the old places that it had."""
        self._after = described(self._records, self._new)
        self._pairs = paired(self._before, self._after)
        self._values: dict[Place, list[tuple[tuple[Place, ...], Json]]] = defaultdict(list)
        for path, (value, places) in self._after.items():
            olds = self._before[path].places if path in self._before else ()
            for place in places:
                self._values[place].append((olds, value))

    def _take_whole_parts(self) -> None:
        """An old part takes the place of the one that was found, if all its values fit."""
        offers: dict[Place, dict[Place, None]] = defaultdict(dict)
        for slug, heirs in self._heirs.items():
            for heir in heirs:
                if recursive := self._old[slug].get("$defs"):
                    self._new[heir]["$defs"] = recursive | self._new[heir].get("$defs", {})
            if len(heirs) == 1:
                offers[Place(heirs[0])][Place(slug)] = None
        for home, values in self._values.items():
            if not home.is_alternative:
                offers[home] |= {olds[0]: None for olds, _ in values if olds and olds[0].at}
        taken: set[Place] = set()
        for home in sorted(offers, key=lambda each: len(each.at)):
            if any(Place(home.slug, home.at[:n]) in taken for n in range(len(home.at))):
                continue
            parts = {by_value(part := _part(self._old, each)): part for each in offers[home]}
            for part in sorted(parts.values(), key=lambda each: "type" in guesses_of(each)):
                if not is_bare(part) and self._fits(part, home):
                    of_holder = {"required"}.intersection(guesses_of(self._part(home)))
                    own = with_guesses(deepcopy(part), [*guesses_of(part), *of_holder])
                    self._new[home.slug] = with_value(self._new[home.slug], home.at, own)
                    taken.add(home)
                    break

    def _gather(self, place: Place, homes: list[Place]) -> None:
        """Note what this old part, and those within it, ask of their new places."""
        part = _part(self._old, place)
        for path, value in settings_of(part, place):
            if not homes:
                self._losses.homeless(place, path, value)
            for home in homes:
                if path[0] in OF_THE_KEY and home.is_alternative and not place.is_alternative:
                    home = Place(home.slug, home.at[:-2])
                self._wishes[home, path][place] = value
        for home in homes:
            _keep_optional(part, self._part(home))
        for steps, inner in subschemas(part):
            if steps[0] not in BESIDES:
                below = place.below(steps)
                beside = (h.below(steps) for h in homes if self._has_room(h, steps, below, inner))
                self._gather(below, self._pairs.get(below) or list(beside))

    def _has_room(self, home: Place, steps: Path, place: Place, inner: Keywords) -> bool:
        """For a part that no value leads to, such as a key that nobody has used. Adds it."""
        holder = self._part(home)
        if steps[1:] and steps[0] != "properties":  # an alternative, or a place in a tuple
            return bool(value_at(holder, steps) == inner)
        has_keys = "properties" in holder
        if place in self._used or has_keys != (steps[0] == "properties"):
            return False
        if value_at(holder, steps) is ABSENT:
            holder |= with_value(holder, steps, deepcopy(inner))
        return isinstance(value_at(holder, steps), dict)

    def _grant(self, home: Place, path: Path, wishes: dict[Place, Json]) -> None:
        """The first that the records of the other old kinds fit. It may take in the others."""
        part, keyword = self._part(home), str(path[0])
        granted = []
        for option in united(keyword, list(wishes.values())):
            own = [place for place, wish in wishes.items() if is_within(keyword, wish, option)]
            if self._set(home, path, option, own):
                confirm(part, path)
                granted = own
                break
        for place in (place for place in wishes if place not in granted):
            self._losses.refused(place, home, path, wishes[place], is_outvoted=bool(granted))

    def _set(self, home: Place, path: Path, value: Json, own: list[Place]) -> bool:
        """Unless it refuses a value. Those of the parts whose `own` setting it is cannot object."""
        part, keyword = self._part(home), str(path[0])
        if keyword == "required":
            value = list(dict.fromkeys([*part.get("required", ()), path[1]]))
            if path[1] not in part.get("properties", ()):
                return False
        if keyword == "properties" or part.get(keyword, ABSENT) == value:
            return True
        if keyword == "anyOf" or (keyword == KEYS_OF_A_MAP and "properties" in part):
            return False  # the parts within would lose their places
        if not self._fits(part | {keyword: value}, home, () if keyword in _REFERRING else own):
            return False
        if not (keyword == "type" and "anyOf" in part):
            part[keyword] = deepcopy(value)
        return True

    def _add_new_guesses(self, pairs: dict[Place, list[Place]]) -> None:
        """From the parts that were found to those in their place, unless these say otherwise."""
        same = set(unchanged(self._heirs).values())  # where somebody may have unticked a check
        for place, (home, *others) in pairs.items():
            found, part = _part(self._found, place), self._part(home)
            is_settled = part.keys() & {DROPPED, "enum", "const", "anyOf", "properties"}
            if others or is_settled or types_of(part) - {"null"} != types_of(found) - {"null"}:
                continue
            checks = () if place.slug in same else (*CHECKS.values(), MAY_REPEAT)
            for keyword in (k for k in (*_REFERRING, *checks) if k in found and k not in part):
                part[keyword] = found[keyword]
                part |= with_guesses(part, [*guesses_of(part), GUESS_OF.get(keyword, "")])

    def _fits(self, part: Keywords, home: Place, excused: Sequence[Place] = ()) -> bool:
        values = (
            value for olds, value in self._values[home] if not set(olds).intersection(excused)
        )
        return fits(part, self._new[home.slug] if home.at else part, values, self._content)

    def _part(self, home: Place) -> Keywords:
        return _part(self._new, home)


def _part(schemas: Schemas, place: Place) -> Keywords:
    part: Keywords = value_at(schemas[place.slug], place.at)
    return part


def _keep_optional(old: Keywords, new: Keywords) -> None:
    """A key that was optional is not guessed to be required."""
    for key in old.get("properties", {}).keys() - old.get("required", ()):
        if "required" in guesses_of(value_at(new, ("properties", key))):
            new["required"] = [each for each in new.get("required", ()) if each != key]
