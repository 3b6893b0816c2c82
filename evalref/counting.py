"""Count how often each different row occurs. No rule about labels lives here."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from typing import Any, TypeAlias

Row: TypeAlias = tuple[Hashable, ...]


def count_rows(columns: Sequence[Any]) -> Mapping[Row, int]:
    return Counter(zip(*columns, strict=True))
