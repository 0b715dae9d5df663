"""Records become the arrays that an environment would have shown."""

import json

import numpy as np
import pytest

import parlour
from parlour.envs import aec, arrays
from parlour.envs.codec import outcome
from tests.envs.test_adapters import IDS


def played(game, seed=0, most=10_000, **settings):
    """A match of the heuristic's, and each of its real choices as the environment showed it."""
    env, bot, rows = aec(game, **settings), parlour.bot("heuristic"), []
    env.reset(seed=seed)
    while env.match.pending and len(rows) < most:
        seen, seat = env.last()[0], env.match.pending[0].seat
        action = env.action_of(bot.choose(env.match.perspective(seat)))
        if seen["action_mask"].sum() > 1:
            rows.append((seen["observation"], seen["action_mask"], action, seat))
        env.step(action)
    return env.match, [np.array(column) for column in zip(*rows, strict=True)]


@pytest.mark.parametrize("game", IDS)
def test_the_arrays_are_what_the_environment_showed(game):
    match, (*shown, seats) = played(game)
    chunks = list(arrays(match.record(), size=32))
    assert {len(chunk.actions) for chunk in chunks[:-1]} == {32}
    wanted = [*shown, np.array(outcome(match.result))[seats]]
    for parts, whole in zip(zip(*chunks, strict=True), wanted, strict=True):
        assert np.array_equal(np.concatenate(parts), whole)


def test_a_folder_is_read_as_it_is_needed_and_one_bots_choices_can_be_kept(tmp_path):
    match, (_, _, actions, seats) = played("troyes", most=20)
    (tmp_path / "1.json").write_text(
        json.dumps({**match.record(), "seats": ["a", "b"]}), encoding="utf-8-sig"
    )
    (tmp_path / "notes.txt").write_text("Not a record.")
    (found,) = arrays(tmp_path, bot="b")
    assert (list(found.actions), found.outcomes.any()) == (list(actions[seats == 1]), False)
    with pytest.raises(parlour.RecordError, match="No record names 'c'"):
        list(arrays(tmp_path, bot="c"))
    (tmp_path / "2.json").write_text("{}")
    chunks = arrays(tmp_path, size=20)
    assert list(next(chunks).actions) == list(actions)
    with pytest.raises(parlour.RecordError, match=r"2\.json: This is not a Parlour record"):
        next(chunks)


def test_records_that_need_other_columns_and_an_empty_folder_are_refused(tmp_path):
    with pytest.raises(parlour.RecordError, match="Record 2: Its game, players or components"):
        list(arrays([played("troyes", most=2, players=players)[0] for players in (2, 3)]))
    with pytest.raises(parlour.RecordError, match="holds no records"):
        list(arrays(tmp_path))
