"""What costs with Potions and Debt mean to cards that name a cost."""

import pytest

from tests.games.dominion.scenario import played, seat, spent

PILES = "Possession, Golem, Familiar, Engineer, City Quarter"
ODD = {"Possession", "Golem", "Familiar", "Engineer", "City Quarter"}


def odd_gains(*line, **more):
    return ODD & set(played(*line, piles=PILES, **more).offered("gain"))


@pytest.mark.parametrize(
    ("line", "reached"),
    [
        (["Workshop"], set()),
        (["Remodel, Golem", "trash Golem"], {"Possession", "Golem", "Familiar"}),
        (["Remodel, City Quarter", "trash City Quarter"], {"Engineer", "City Quarter"}),
        (["Remodel, Gold", "trash Gold"], set()),
        (["Upgrade, Familiar", "trash Familiar"], {"Golem"}),
        (["Procession, Familiar", "play Familiar"], {"Golem"}),
    ],
)
def test_a_limit_keeps_the_potions_and_debt_of_the_trashed_card_and_has_no_others(line, reached):
    assert odd_gains(*line) == reached


def test_a_remodelled_golem_reaches_gold_but_not_province():
    gains = played("Remodel, Golem", "trash Golem", piles=PILES).offered("gain")
    assert ("Gold" in gains, "Province" in gains) == (True, False)


def test_forge_sums_coins_alone():
    game = played(
        "Forge, Golem, Engineer, Estate", "trash Golem", "trash Engineer", "trash Estate", piles=PILES
    )
    assert game.options == ["gain Gold"]


def test_knights_pass_over_a_potion_cost():
    assert played("Dame Sylvia", against=[seat("", "Familiar, Golem")]).discard(1) == {
        "Familiar": 1,
        "Golem": 1,
    }


def test_swindler_matches_all_parts():
    assert played("Swindler", against=[seat("", "Golem")], piles=PILES).options == ["gain Golem"]


def test_sage_and_salvager_go_by_coins_and_squire_by_no_cost():
    assert played("Sage", deck="Engineer, Familiar").hand() == ["Familiar"]
    assert played("Salvager, Golem", "trash Golem")["coins"] == 4
    assert odd_gains("Chapel, Squire", "trash Squire") == {"Familiar"}


def test_band_of_misfits_and_talisman_reach_no_odd_cost():
    assert not ODD & set(played("Band of Misfits", piles=PILES).offered("play"))
    assert spent("Talisman", "buy Engineer", piles=PILES).owns()["Engineer"] == 1


def test_a_discount_changes_coins_alone():
    pile = played("Bridge", piles=PILES)["supply"]["Golem"]
    assert (pile["cost"], pile["potion_cost"]) == (3, 1)
