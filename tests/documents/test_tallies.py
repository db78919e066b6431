import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from apps.documents.checks.content import find_problems
from apps.documents.content import Content
from apps.documents.kinds import KINDS
from apps.documents.records import Record
from apps.documents.tallies import select, tally
from apps.documents.values import Doc, Ref


def skill(number, cooldown, **more):
    values = {"cooldown_ms": cooldown, "is_passive": False, "mechanics": [], **more}
    return Record(KINDS["skills"], Doc({"name": f"skill_{number}", **values}, f"uid{number}"))


def cooldowns(record):
    return [record.doc["cooldown_ms"]]


def is_slow(record):
    return record.doc["cooldown_ms"] > 2


def test_after_an_edit_only_that_record_is_looked_at():
    seen = []

    def noting(record):
        seen.append(record.name)
        return cooldowns(record)

    before = Content().with_records(skill(number, number // 9) for number in range(10))
    assert tally(before, "skills", "cooldowns", noting) == {0: 9, 1: 1}
    seen.clear()
    after = before.with_records([skill(9, 5)])
    assert tally(after, "skills", "cooldowns", noting) == {0: 9, 5: 1}
    assert tally(before, "skills", "cooldowns", noting) == {0: 9, 1: 1}
    assert tally(after.with_records(after), "skills", "cooldowns", noting) == {0: 9, 5: 1}
    assert seen == ["skill_9", "skill_9"]


def test_what_is_corrected_edit_by_edit_equals_what_is_counted_afresh():
    dice = Random(1)
    contents = [Content().with_records(skill(number, 1) for number in range(12))]
    for _ in range(200):
        unknown = dice.choice([{}, {"colour": 1}, {"colour": 1, "weight": 2}])
        if dice.random() < 0.15:
            unknown["next"] = Ref(f"skill_{dice.randrange(10, 18)}", "skills")
        edit = skill(dice.randrange(16), dice.randrange(5), **unknown)
        content = dice.choice(contents[-3:]).with_records([edit])
        if dice.random() < 0.1:
            content = content.without([edit])
        contents.append(content)
        fresh = Content().with_records(content)
        assert tally(content, "skills", "c", cooldowns) == tally(fresh, "skills", "c", cooldowns)
        assert select(content, "skills", is_slow) == list(filter(is_slow, content))
        assert find_problems(content) == find_problems(fresh)


def test_threads_that_want_one_tally_count_once():
    content, seen = Content().with_records([skill(1, 5)]), []

    def slowly(record):
        seen.append(record)
        time.sleep(0.05)  # so that the others ask meanwhile
        return cooldowns(record)

    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: tally(content, "skills", "c", slowly), range(8)))
    assert (answers, len(seen)) == ([{5: 1}] * 8, 1)
