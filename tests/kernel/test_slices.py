from itertools import product

import pytest

from parlour.kernel.slices import Slices


def test_slices_follow_each_other_and_lie_row_after_row():
    slices = Slices()
    flag, row, block = slices.add("flag"), slices.add("row", 3), slices.add("block", 2, 3, 4)
    places = [flag.at(), *map(row.at, range(3))]
    places += [block.at(*index) for index in product(range(2), range(3), range(4))]
    assert places == list(range(28))
    assert (slices.lengths, slices.size) == ({"flag": 1, "row": 3, "block": 24}, 28)


def test_filling_writes_one_row():
    slices = Slices()
    slices.add("before")
    counts, out = slices.add("counts", 2, 3), [0.0] * 7
    counts.fill(out, [0.5, 0.0, 2.0], 1)
    assert out == [0, 0, 0, 0, 0.5, 0, 2]


def test_numbers_are_put_added_and_marked_by_row_and_column():
    slices = Slices()
    slices.add("before")
    counts, out = slices.add("counts", 2, 3), [0.0] * 7
    counts.put(out, 0.5, 0, 1)
    counts.add(out, 0.25, 0, 1)
    counts.mark(out, 0b101, 1)
    assert out == [0, 0, 0.75, 0, 1, 0, 1]


def test_a_name_serves_once():
    slices = Slices()
    slices.add("hand", 5)
    with pytest.raises(ValueError, match="already has a slice named 'hand'"):
        slices.add("hand", 5)
