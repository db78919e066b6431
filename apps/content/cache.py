from collections.abc import Callable, Hashable
from threading import Condition
from typing import Any, ClassVar, Generic, TypeVar
from weakref import WeakSet

from cachetools import LRUCache, cached

V = TypeVar("V")


class Recent(Generic[V]):
    """The most recently used values, in this process. A key must name one value for good."""

    all: ClassVar["WeakSet[Recent[Any]]"] = WeakSet()

    def __init__(self, size: int) -> None:
        self.all.add(self)
        self._values: LRUCache[Hashable, V] = LRUCache(size)
        self._lock = Condition()
        once = cached(self._values, key=lambda key, make: key, condition=self._lock)
        self._fetch: Callable[[Hashable, Callable[[], V]], V] = once(lambda key, make: make())

    def get(self, key: Hashable) -> V | None:
        with self._lock:
            return self._values.get(key)

    def put(self, key: Hashable, value: V) -> V:
        with self._lock:
            self._values[key] = value
        return value

    def fetch(self, key: Hashable, make: Callable[[], V]) -> V:
        """If the value is missing, one thread makes it, and others that want it wait for that."""
        return self._fetch(key, make)

    def clear(self) -> None:
        with self._lock:
            self._values.clear()
