"""Random values, random ways of typing them, and random edits."""

import json
from itertools import count

from apps.documents.jsontext.source import Source

PLAIN = [
    0,
    1,
    1.0,
    1.5,
    -7,
    1e30,
    True,
    False,
    None,
    "",
    "a",
    "é",
    "// no",
    '"/*',
    "a\\",
    ",]",
    "😀",
]
KEYS = [*"abcdefgh", "é", "", "x/*y", "k:"]


def parse(text):
    source = Source("file.json", text.encode())
    assert not [problem for problem in source.problems if problem.code.name != "converted"], text
    return source.value


def spelled(value):
    return json.dumps(value)


def value(rng, depth=3):
    roll = rng.random()
    if depth == 0 or roll < 0.35:
        return rng.choice(PLAIN)
    return container(rng, depth)


def container(rng, depth=3):
    size = rng.randrange(5)
    if rng.random() < 0.5:
        return [value(rng, depth - 1) for _ in range(size)]
    return {key: value(rng, depth - 1) for key in rng.sample(KEYS, size)}


class Typist:
    """Types JSON with any spacing, and with numbered comments wherever they are allowed."""

    def __init__(self, rng, repeats=True):
        self.rng, self.numbers, self.repeats = rng, count(), repeats
        self.line_end = rng.choice(["\n", "\r\n", "\r"])
        self.comments = rng.choice([0, 0.1, 0.4])

    def file(self, value):
        return self.rng.choice(["", "\ufeff"]) + self.gap() + self.text(value) + self.gap()

    def gap(self):
        rng, end = self.rng, self.line_end
        parts = [rng.choice(["", "", " ", "\t", end, end + "  ", end + end])]
        while rng.random() < self.comments:
            number = f"<{next(self.numbers)}>"
            parts.append(
                rng.choice([f'// {number}, "] {end}', f"/*{number}*/", f"/* {number},{end}//*/"])
            )
            parts.append(rng.choice(["", " ", end]))
        return "".join(parts)

    def text(self, value):
        rng = self.rng
        if isinstance(value, dict):
            pairs = list(value.items())
            if pairs and self.repeats and rng.random() < 0.2:
                index = rng.randrange(len(pairs))
                pairs.insert(rng.randint(index + 1, len(pairs)), pairs[index])
                pairs[index] = (pairs[index][0], "overridden")
            parts = [f"{self.text(k)}{self.gap()}:{self.gap()}{self.text(v)}" for k, v in pairs]
            return "{" + self.joined(parts) + "}"
        if isinstance(value, list):
            return "[" + self.joined([self.text(item) for item in value]) + "]"
        return "1.50" if value == 1.5 else json.dumps(value, ensure_ascii=rng.random() < 0.5)

    def joined(self, parts):
        comma = "," if parts and self.rng.random() < 0.2 else ""
        return ",".join(self.gap() + part + self.gap() for part in parts) + comma + self.gap()


def edited(rng, old):
    if not isinstance(old, (dict, list)) or rng.random() < 0.05:
        return value(rng, 2)
    pairs = list(old.items() if isinstance(old, dict) else enumerate(old))
    for _ in range(rng.randint(1, 3)):
        index = rng.randrange(len(pairs)) if pairs else 0
        edit = (
            rng.choice(["add", "remove", "rename", "shuffle", "edit", "edit"]) if pairs else "add"
        )
        if edit == "add":
            pairs.insert(rng.randint(0, len(pairs)), (rng.choice(KEYS), value(rng, 2)))
        elif edit == "remove":
            del pairs[index]
        elif edit == "rename":
            pairs[index] = (rng.choice(KEYS), pairs[index][1])
        elif edit == "shuffle":
            rng.shuffle(pairs)
        else:
            pairs[index] = (pairs[index][0], edited(rng, pairs[index][1]))
    return dict(pairs) if isinstance(old, dict) else [item for _, item in pairs]
