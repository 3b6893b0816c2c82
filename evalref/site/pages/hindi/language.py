"""Whether the page that is being written is a Hindi one, for its pictures and definitions."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_IS_HINDI = ContextVar("is_hindi", default=False)


def is_hindi() -> bool:
    return _IS_HINDI.get()


@contextmanager
def speaking(hindi: bool) -> Iterator[None]:
    before = _IS_HINDI.set(hindi)
    try:
        yield
    finally:
        _IS_HINDI.reset(before)
