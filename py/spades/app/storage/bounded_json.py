"""The limits on JSON from storage or a file, checked before the parser sees it."""

import re
from itertools import accumulate

MAX_STORED_LENGTH = 1024 * 1024
MAX_DEPTH = 16

_ALL_BUT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++', re.DOTALL)


def is_nested_beyond(text: str, depth: int) -> bool:
    """Check this before parsing: the parser recurses, and a stack overflow kills Pyodide."""
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    return any(reached > depth for reached in accumulate(steps))
