"""The generator is xoshiro128++, and fair."""

import pickle
from collections import Counter

from parlour.kernel.rng import Rng, from_hex, seeded


def test_it_gives_the_reference_sequence():
    rng = Rng(1, 2, 3, 4)
    assert [rng.word() for _ in range(6)] == [641, 1573767, 3222811527, 3517856514, 836907274, 4247214768]


def test_copies_go_on_alike():
    rng = seeded(2**200)
    rng.word()
    twins = [rng.copy(), from_hex(rng.hex()), pickle.loads(pickle.dumps(rng))]
    assert {twin.word() for twin in twins} == {rng.word()}


def test_purposes_give_different_streams():
    assert seeded(1).hex() != seeded(1, "bot").hex()


def test_every_order_of_a_shuffle_is_as_likely():
    rng, orders = seeded(1), Counter()
    for _ in range(12_000):
        items = [1, 2, 3, 4]
        rng.shuffle(items)
        orders[tuple(items)] += 1
    assert len(orders) == 24
    # Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand.
    assert sum((count - 500) ** 2 / 500 for count in orders.values()) < 49.7
