"""Count how often each pair of actual and predicted labels occurs."""

from collections import Counter
from collections.abc import Hashable, Iterable

from evalref import inputs


def count_pairs(
    actual: Iterable[Hashable], predicted: Iterable[Hashable]
) -> Counter[tuple[Hashable, Hashable]]:
    actual, predicted = inputs.items("actual", actual), inputs.items("predicted", predicted)
    inputs.same_length(len(actual), len(predicted))
    return Counter(zip(actual, predicted, strict=True))
