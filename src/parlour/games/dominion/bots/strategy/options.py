"""Naming one of a card's options in a few words, as in `Steward: cards`."""

import re
from collections.abc import Iterable
from functools import lru_cache


@lru_cache(maxsize=4096)
def words_of(option: str) -> frozenset[str]:
    """`take +$2` has the words take, coin and 2. Case, signs and plurals do not matter."""
    plain = re.sub(r"['’]", "", option.casefold()).replace("$", " coin ")
    return frozenset(word.removesuffix("s") for word in re.findall(r"[^\W\d]+|\d+", plain))


def option_with(words: str, options: Iterable[str]) -> str | None:
    """The shortest option that has all of these words."""
    wanted = words_of(words)
    fitting = [option for option in options if wanted <= words_of(option)]
    return min(fitting, key=lambda option: len(words_of(option)), default=None)
