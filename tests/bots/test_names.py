import pytest

import parlour


@pytest.mark.parametrize("name", ["Greedy", "search:5", "search:0.01s", "big-money", "Big Money"])
def test_a_named_bot_plays(name):
    match = parlour.new("dominion", seed=1)
    assert parlour.bot(name, seed=1).choose(match.perspective(0)) in match.pending[0].options


@pytest.mark.filterwarnings("ignore:The game")
@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("serach", "Did you mean 'search'"),
        ("big-mony", "Did you mean 'big-money'"),
        ("search:N", "no valid budget"),
        ("search:0s", "no valid budget"),
        ("search:-5", "no valid budget"),
        ("lost.xml#Name", "no strategy file"),
        ("x" * 5000, "no bot"),
    ],
    ids=lambda text: text[:20],
)
def test_a_wrong_name_is_refused_at_once(name, hint):
    with pytest.raises(parlour.ParlourError, match=hint):
        parlour.bot(name)
