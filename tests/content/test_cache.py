import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from apps.content.cache import Recent


def test_threads_that_want_one_missing_value_make_it_once():
    cache, made = Recent(2), []

    def make():
        made.append(object())
        time.sleep(0.05)  # so that the others ask meanwhile
        return made[-1]

    with ThreadPoolExecutor(8) as pool:
        values = list(pool.map(lambda _: cache.fetch("key", make), range(8)))
    assert values == made * 8


def test_a_value_that_could_not_be_made_is_tried_again():
    cache = Recent(2)
    with pytest.raises(ZeroDivisionError):
        cache.fetch("key", lambda: 1 / 0)
    assert cache.fetch("key", lambda: 1) == cache.get("key") == 1


def test_the_least_recently_used_value_goes():
    cache = Recent(2)
    cache.put("a", 1)
    cache.put("b", 2)
    cache.get("a")
    cache.fetch("c", lambda: 3)
    assert [cache.get(key) for key in "abc"] == [1, None, 3]
