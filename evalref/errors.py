"""The one error that evalref raises."""


class EvalrefError(ValueError):
    """Bad input. The message gives the bad value, the rule and the fix.

    >>> from evalref import accuracy
    >>> accuracy(correct=12, total=10)
    Traceback (most recent call last):
    evalref.errors.EvalrefError: correct is 12, which is more than the total of 10. Did you swap the two numbers?
    """  # noqa: E501
