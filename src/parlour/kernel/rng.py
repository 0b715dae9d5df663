# parlour: compiled, optimised
"""The one source of chance: xoshiro128++, which gives the same numbers on every platform and build."""

from __future__ import annotations

from hashlib import blake2b
from struct import Struct
from typing import Final, TypeVar

from mypy_extensions import i64, mypyc_attr

T = TypeVar("T")

_WORDS: Final = Struct(">4I")
_MASK: Final = 0xFFFFFFFF


@mypyc_attr(free_list_len=1)
class Rng:
    """128 bits of state, and a count of the draws so that the kernel sees when chance was used."""

    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self._a = a
        self._b = b
        self._c = c
        self._d = d
        self.draws: i64 = 0

    def __reduce__(self) -> tuple[object, ...]:
        return Rng, (self._a, self._b, self._c, self._d)

    def copy(self) -> Rng:
        return Rng(self._a, self._b, self._c, self._d)

    def hex(self) -> str:
        return _WORDS.pack(self._a, self._b, self._c, self._d).hex()

    def word(self) -> i64:
        """The next 32 random bits."""
        a, b, c, d = self._a, self._b, self._c, self._d
        total = (a + d) & _MASK
        result = ((total << 7 | total >> 25) + a) & _MASK
        c ^= a
        d ^= b
        self._a = a ^ d
        self._b = b ^ c
        self._c = c ^ ((b << 9) & _MASK)
        self._d = (d << 11 | d >> 21) & _MASK
        self.draws += 1
        return result

    def below(self, limit: i64) -> i64:
        """An unbiased number from 0 to `limit - 1`, for a limit under 2**31."""
        product = self.word() * limit
        if product & _MASK < limit:
            uneven = (_MASK + 1) % limit
            while product & _MASK < uneven:
                product = self.word() * limit
        return product >> 32

    def shuffle(self, items: list[T]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1

    def pick(self, items: list[T]) -> T:
        return items[self.below(len(items))]


def seeded(seed: object, purpose: str = "") -> Rng:
    """A generator for a seed of any size. Different purposes give unrelated streams from one seed."""
    a, b, c, d = _WORDS.unpack(blake2b(f"{purpose}:{seed}".encode(), digest_size=_WORDS.size).digest())
    return Rng(a, b, c, d)


def from_hex(text: str) -> Rng:
    """The generator that `Rng.hex` described."""
    words = bytes.fromhex(text)
    if len(words) != _WORDS.size or not any(words):
        raise ValueError("a generator is 32 hexadecimal digits, not all zero")
    a, b, c, d = _WORDS.unpack(words)
    return Rng(a, b, c, d)
