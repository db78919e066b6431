"""Programmers and designers change one game at the same time, and no edit of either is lost."""

import shutil
import subprocess
from itertools import count, islice
from random import Random

import pytest

from apps.adopted.inference.plan import Adoption
from apps.documents.catalogue import file_of
from apps.review.actions.import_files import import_files
from apps.review.models import Draft
from tests.acting import content_in, force, release
from tests.adopting import adopt, uploads
from tests.contentdb.folders import connect, files_in, foe, released, texts, values, write

PATHS = ["foes.json", "cave/foes.json", "cave/more.json", "sea.json"]
FIELDS = ["file", "hp", "speed"]


def as_files(game):
    """A game is each record's file, hp and speed by its name. A file goes with its last record."""
    files = {}
    for name, record in sorted(game.items()):
        files.setdefault(record["file"], []).append(foe(name, record["hp"], record["speed"]))
    return files


def as_game(files):
    return {
        record["name"]: {"file": path, "hp": record["hp"], "speed": record["speed"]}
        for path, records in values(files).items()
        for record in records
    }


def merged(base, mine, theirs):
    """None if the two conflict."""
    if _files_clash(base, mine, theirs) or _files_clash(base, theirs, mine):
        return None
    if mine.keys() & theirs.keys() - base.keys():  # both have added it
        return None
    if base.keys() - {*mine, *theirs} and {*mine, *theirs} - base.keys():  # it may be a rename
        return None
    result = {}
    for name in {*mine, *theirs}:
        was, one, other = (game.get(name) for game in (base, mine, theirs))
        if was in (one, other) or one == other:
            result[name] = other if one == was else one
        elif not (was and one and other) or any(len({was[f], one[f], other[f]}) > 2 for f in was):
            return None
        else:
            result[name] = {f: other[f] if one[f] == was[f] else one[f] for f in FIELDS}
    return {name: record for name, record in result.items() if record}


def _files_clash(base, one, other):
    """One side puts a record into a file that the other makes, moves or deletes."""
    filled = {r["file"] for n, r in one.items() if r["file"] != base.get(n, {}).get("file")}
    return filled & (as_files(base).keys() ^ as_files(other).keys())


def changed(game, past, random, names):
    name, path = random.choice(sorted(game)), random.choice(PATHS)
    origin = game[name]["file"]
    return random.choice(
        [
            game | {name: game[name] | {"hp": random.randrange(9)}},
            game | {name: game[name] | {"speed": random.randrange(9)}},
            game | {name: game[name] | {"file": path}},
            {n: r | {"file": path} if r["file"] == origin else r for n, r in game.items()},
            game | {f"new{next(names)}": game[name]},
            {n: record for n, record in game.items() if n != name},
            random.choice(past[-3:]),
        ]
    )


@pytest.mark.parametrize("seed", range(2))
def test_random_edits_moves_deletions_and_reverts(seed, admin, contentdb, tmp_path, monkeypatch):
    connect(monkeypatch, admin)
    random, names = Random(seed), count()
    base = {f"foe{n}": {"file": PATHS[n % 2], "hp": n, "speed": n} for n in range(8)}
    adopt(texts(as_files(base)))
    contentdb("pull", "--out", tmp_path)
    mine, theirs, past = base, base, [base]

    def designer_publishes(game):
        files, latest = as_files(game), Draft.objects.filter(state="published").count()
        gone = released().keys() - files.keys()
        sent = uploads(texts(files))
        options = {"base": latest, "deleted": gone, "adopt": Adoption(), "publish_reason": "A test"}
        import_files(actor=admin, uploads=sent, **options)

    for _ in range(8):
        for _ in range(3):
            if merged(base, game := changed(mine, past, random, names), theirs):
                mine = game
            if merged(base, mine, game := changed(theirs, past, random, names)):
                theirs = game
        designer_publishes(theirs)
        assert as_game(released()) == theirs
        write(tmp_path, dict.fromkeys(files_in(tmp_path)) | as_files(mine))
        both, step = merged(base, mine, theirs), random.choice(["publish", "review", "merge"])
        past += [mine, theirs]
        if step == "merge":
            contentdb("pull", "--out", tmp_path, "--merge")
            base, mine = theirs, both
        elif step == "publish":
            contentdb("push", tmp_path, "--adopt", "--publish", "--yes")
            base = mine = theirs = both
            assert files_in(tmp_path) == released()
        else:
            contentdb("push", tmp_path, "--adopt", "--yes")
            for draft in Draft.objects.filter(state="open"):
                force(draft)
            base, theirs = mine, both
        assert (as_game(files_in(tmp_path)), as_game(released())) == (mine, theirs)


def _untouched_record(diff, history, random):
    """One whose description is in no commit, so that git can still apply each. If possible, it
    lies in a file that this commit changes."""
    content = content_in()
    described = [r for r in content if isinstance(r.doc.get("description"), str) and "id" in r.doc]
    random.shuffle(described)
    spare = (r for r in described if r.doc["description"][:20] not in history)
    return max(islice(spare, 200), key=lambda record: f"/{file_of(record, content)}" in diff)


def test_a_real_games_commits_are_released_between_a_designers_edits(
    games, admin, editor, contentdb, tmp_path, monkeypatch
):
    connect(monkeypatch, admin)
    folder = shutil.copytree(games / "arcana/data", tmp_path / "data")
    alone = shutil.copytree(folder, tmp_path / "alone")  # the commits without the designer
    contentdb("push", folder, "--adopt", "--publish")
    diffs = sorted((games / "arcana/history").glob("*.diff"))
    history = "".join(diff.read_text() for diff in diffs)
    random = Random(1)
    for diff in diffs:
        record = _untouched_record(diff.read_text(), history, random)
        text = f"{record.doc['description']} <{diff.stem}>"
        release(editor, record.kind.slug, record.name, ("description",), text)
        for each in (folder, alone):
            subprocess.run(["git", "apply", diff], cwd=each, check=True)
        if diff.stem == "05":
            assert (
                "error syntax" in contentdb("push", folder, "--learn", "--publish", code=1).stderr
            )
            continue
        contentdb("push", folder, "--learn", "--publish")
        files = released()
        assert files_in(folder) == files, diff.name
        for mark in (f" <{each.stem}>".encode() for each in diffs if each <= diff):
            assert sum(data.count(mark) for data in files.values()) == 1, (diff.name, mark)
            files = {path: data.replace(mark, b"") for path, data in files.items()}
        assert files == files_in(alone), diff.name
