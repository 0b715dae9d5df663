"""The catalogue, and what must not move when cards are added to it."""

import csv
from collections import Counter
from pathlib import Path

import pytest

import parlour
from parlour.games.dominion import encoding
from parlour.games.dominion.components import catalogue
from parlour.games.dominion.components.cards import EXPANSIONS
from parlour.games.dominion.components.catalogue import CARDS, LANDSCAPES, Catalogue, card_named, find_card
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.kingdoms import kingdom_cards
from parlour.games.dominion.model.pieces import ACTION, LANDMARK, LEFT_BEHIND, TURN_START


def fan_set(*names):
    expansion = Expansion("Fan")
    for name in names:
        expansion.plain(name, 3, ACTION, cards=1)
    return expansion


def printed_cost(card):
    """`4P`, `8D`, `4+3D`, or `3+` for a card that may be overpaid for."""
    if card.has(LANDMARK):
        return ""
    if card.price.debt:
        return f"{card.cost}+{card.price.debt}D".removeprefix("0+")
    return f"{card.cost}{'P' * card.price.potions}{'+' * card.overpay}"


def test_the_sets_are_whole():
    rows = Counter(card.expansion for card in CARDS.values() if card.classic)
    assert list(rows.values()) == [7, 32, 32, 35, 36, 55, 1, 6]
    piles = Counter((card.expansion, edition) for card in kingdom_cards() for edition in card.editions)
    sizes = {
        "Base": [25, 26],
        "Intrigue": [25, 26],
        "Seaside": [26, 27],
        "Prosperity": [25, 25],
        "Dark Ages": [35, 35],
    }
    assert {name: [piles[name, 1], piles[name, 2]] for name in sizes} == sizes


def test_every_card_has_its_printed_set_editions_cost_and_types():
    with Path(__file__).with_name("printed.csv").open(encoding="utf-8") as file:
        printed = {
            row["name"]: (row["set"], row["editions"], row["cost"], set(row["types"].split("-")))
            for row in csv.DictReader(file)
        }
    for card in (*CARDS.values(), *LANDSCAPES.values()):
        editions = "+".join(map(str, card.editions))
        assert printed[card.name] == (card.expansion, editions, printed_cost(card), set(card.type_names()))


def test_every_card_that_does_more_than_its_bonuses_says_so_briefly():
    for card in (*CARDS.values(), *LANDSCAPES.values()):
        assert bool(card.text) >= bool(card.effect or card.triggers or card.score or card.tally), card
        assert len(card.text) <= 135, card


def test_a_further_expansion_joins_only_the_catalogue_that_is_built_from_it():
    larger = Catalogue([*EXPANSIONS, fan_set("Apiary")])
    assert larger.named("apiary").number == EXPANSIONS[-1].cards[-1].number + 1
    assert (len(larger.cards), find_card("Apiary")) == (len(CARDS) + 1, None)


def test_a_catalogue_does_not_change_once_it_is_built():
    expansion = fan_set("Apiary")
    built = Catalogue([expansion])
    late = expansion.plain("Belfry", 3, ACTION)
    assert built.find("Belfry") is None
    with pytest.raises(TypeError):
        built.cards["belfry"] = late


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("Smithy", "Fan defines Smithy, but Base has Smithy"),
        ("Kings court", "Prosperity has King's Court"),
        ("Knights", "Dark Ages has Knights"),
        ("Farm", "Intrigue has Harem"),
    ],
)
def test_a_name_that_is_taken_is_refused(name, why):
    with pytest.raises(parlour.ParlourError, match=why):
        Catalogue([*EXPANSIONS, fan_set(name)])


def test_no_catalogue_renumbers_the_cards_of_another():
    with pytest.raises(parlour.ParlourError, match="Copper already has another place"):
        Catalogue([fan_set("Apiary"), *EXPANSIONS])
    assert card_named("Copper").number == 0


def test_an_ability_goes_by_the_name_that_it_declares_and_no_other_of_the_card_may():
    [card] = fan_set("Apiary").cards

    @card.on("harvest", TURN_START, LEFT_BEHIND)
    def renamed_since(you, start):
        you.draw(1)

    assert renamed_since.name == "harvest"
    with pytest.raises(ValueError, match="Apiary has two abilities named harvest"):
        card.note("harvest")


def test_one_more_card_leaves_the_first_encoding_as_it_is(monkeypatch):
    before = encoding.ENCODING(2, {})
    larger = Catalogue([*EXPANSIONS, fan_set("Apiary")])
    lookups = {"CATALOGUE": larger, "CARDS": larger.cards, "card_named": larger.named}
    for module in (catalogue, encoding):
        for name, value in lookups.items():
            monkeypatch.setattr(module, name, value, raising=False)
    after = encoding.ENCODING(2, {})
    assert (after.version, len(after.cards), after.words.index("buy Province")) == (1, 204, 617)
    assert (after.words, after.slices) == (before.words, before.slices)
