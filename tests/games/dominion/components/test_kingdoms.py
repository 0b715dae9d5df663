"""The ways to name a kingdom, and what a kingdom brings to the table."""

import pytest

import parlour
from parlour.games.dominion.components.catalogue import card_named, key
from parlour.games.dominion.components.kingdoms import kingdom_cards, recommended
from tests.games.dominion.scenario import Scenario, seat

TEN = [
    "Bank",
    "Band of Misfits",
    "City",
    "Harem",
    "King's Court",
    "Knights",
    "Moat",
    "Page",
    "Rats",
    "Worker's Village",
]


def table(players=2, seed=0, **settings):
    return parlour.new("dominion", players, seed, **settings).view(None)


def counts(view):
    return {name: pile["count"] for name, pile in view["supply"].items()}


def test_every_recommended_kingdom_deals_from_the_sets_that_it_names():
    assert len(recommended()) == 100
    for slug, kingdom in recommended().items():
        view = table(kingdom=slug)
        assert sorted(view["kingdom"]) == sorted(map(str, filter(None, (*kingdom.cards, kingdom.bane))))
        assert sorted(view.get("landscapes", ())) == sorted(map(str, kingdom.landscapes))
        assert ("Colony" in view["supply"]) == ("Prosperity" in kingdom.sets)
        assert ("Hovel" in view["players"][0]["owns"]) == ("Dark Ages" in kingdom.sets)
        for card in (*kingdom.cards, *kingdom.landscapes):
            names = {card.expansion, *(f"{card.expansion} {edition}" for edition in card.editions)}
            assert names & set(kingdom.sets.split(" + ")), (slug, card)


def test_a_recommended_kingdom_brings_its_events_landmarks_and_drawn_piles():
    keepers, queen = table(kingdom="Zookeepers"), table(kingdom="Queen of Tan")
    assert (sorted(keepers["landscapes"]), keepers["ferried"]) == (["Annex", "Colonnade"], "Villa")
    assert (sorted(queen["landscapes"]), queen["bane"]) == (["Pathfinding", "Save"], "Coin of the Realm")


@pytest.mark.parametrize(
    ("typed", "slug"),
    [
        ("The King's Army", "the-kings-army"),
        ("Silver & Gold", "silver-and-gold"),
        ("ALL ALONG THE WATCHTOWER 2", "all-along-the-watchtower-2"),
        ("Playing Chess With Death", "playing-chess-with-death"),
    ],
)
def test_a_recommended_kingdom_goes_by_its_name(typed, slug):
    assert parlour.new("dominion", kingdom=typed).position()["settings"]["kingdom"] == slug


@pytest.mark.parametrize(
    "typed",
    [
        TEN,
        ",".join(TEN).lower().replace("'", ""),
        "\ufeff" + "\r\n".join(TEN).upper().replace("'", "’") + "\r\n\r\n",
        "\r".join(TEN),
        "; ".join(TEN).replace("Harem", "Farm"),
        "\n".join(f"{number}. {name}" for number, name in enumerate(TEN, 1)),
        "\n".join(f"- {name} (${card_named(name).cost})" for name in TEN),
        "Friday's kingdom\n" + ", ".join(TEN),
        ", ".join(TEN[:-1]) + ", and Workers Village.",
        ", ".join(TEN[:-1]) + " and Workers Village",
        " ".join(f"{number}) {name}" for number, name in enumerate(TEN, 1)),
        "\n".join(f"{name} ({card_named(name).expansion})" for name in TEN),
        "\n".join(f"{name} - {card_named(name).expansion} 2E" for name in TEN),
        "\n".join(f"{card_named(name).expansion}: {name}" for name in TEN),
        "Friday, 3 Oct.\n" + "\n".join(TEN),
        "Random kingdom no. 3, game 1: " + " / ".join(TEN),
        str(TEN),
    ],
)
def test_ten_names_are_read_as_people_type_them(typed):
    assert sorted(table(kingdom=typed)["kingdom"]) == sorted(TEN)


LIST = ", ".join(TEN)
ADDRESS = "https://randomiser.example/?supply=" + ",".join(map(key, TEN))


@pytest.mark.parametrize(
    ("typed", "extras"),
    [
        (ADDRESS, []),
        (f"Try {ADDRESS.replace(',', '%2C')}&colonies=1&shelters=0&lang=en.", ["Colony"]),
        (ADDRESS.replace("?", "?shelters=true&"), ["Shelters"]),
        (f"{LIST}; with Colony/Platinum", ["Colony"]),
        (f"Week 12: {LIST}. Colony/Platinum; no Shelters. [Base, Prosperity]", ["Colony"]),
        (f"Week 12: {LIST}. No Colony/Platinum; Shelters. [Base, Alchemy]", ["Shelters"]),
        (f"{LIST} (with Colonies and Shelters)", ["Colony", "Shelters"]),
        (f"{LIST} with Shelters without Platinum or Colony", ["Shelters"]),
        (f"{LIST}\nColonies: no\nShelters: yes", ["Shelters"]),
        (f"{LIST}; Colony/Platinum (no); Shelters = on", ["Shelters"]),
        (f"{LIST}. Colonies? Yes. Shelters - no", ["Colony"]),
        (f"{LIST}; without Colony, Platinum, Shelters", []),
        (f"Week 12 - {LIST} w/ Colony but no Shelters", ["Colony"]),
        (f"{LIST}; neither Colony nor Shelters", []),
        (f"Colony night\n{LIST}", []),
    ],
)
def test_a_pasted_kingdom_brings_what_it_says_and_no_more(typed, extras):
    written = parlour.new("dominion", kingdom=typed).position()["settings"]["kingdom"]
    assert written.split(", ") == TEN + extras


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        (", ".join([*TEN[:9], "Monkee"]), "no card 'Monkee'. Did you mean 'Monkey'"),
        ("\n".join(["Monkee", *TEN[:9], "Colony"]), "no card 'Monkee'"),
        (", ".join([*TEN[:9], "Sir Martin"]), "It is in the pile Knights"),
        (", ".join([*TEN[:9], "Spoils"]), "Spoils is not a Kingdom card"),
        (", ".join(TEN[:9]), "has 10 cards, not 9"),
        (", ".join(TEN[:9]) + " and Monkee", "no card 'Monkee'"),
        (f"{LIST}, Moat", "names Moat twice"),
        (f"{LIST}, Colony; no Platinum", "both requires and bans Colony"),
        (f"{LIST}. Events: Banish", "no card 'Banish'"),
        (f"{ADDRESS}&ways=wayoftheox", "'ways=wayoftheox', which cannot be played"),
        (ADDRESS.replace("moat", "werewolf"), "no card 'werewolf'"),
        ("grim parad", "Did you mean 'grim-parade'"),
        ("random from Seeside", "Did you mean 'Seaside'"),
        (
            "random from Base 2 without Artisan, Bandit, Bureaucrat, Cellar, Chapel, Festival, Gardens, "
            "Harbinger, Library, Market, Merchant, Militia, Mine, Moat, Poacher, Remodel, Sentry",
            "only 9 are allowed",
        ),
        ("random with Moat without Moat", "both requires and bans Moat"),
        (f"random with {', '.join(TEN)}, Witch", "requires 11"),
        ("random please", "Limit chance like this"),
        ("Moat," * 2000, "must be a kingdom's name"),
    ],
)
def test_a_bad_kingdom_names_its_cause(typed, why):
    with pytest.raises(parlour.ParlourError, match=why):
        table(kingdom=typed)


@pytest.mark.parametrize(
    "typed",
    [
        "random from Base 2, Seaside 2 with Witch, Bank without Chapel",
        "Random with witch and bank\nfrom base, seaside, 2nd edition\nwithout chapel",
    ],
)
def test_chance_can_be_limited(typed):
    kingdoms = [set(table(seed=seed, kingdom=typed)["kingdom"]) for seed in range(80)]
    allowed = {
        card.name for card in kingdom_cards() if card.expansion in ("Base", "Seaside") and 2 in card.editions
    }
    assert set.union(*kingdoms) == allowed - {"Chapel"} | {"Bank"}
    assert set.intersection(*kingdoms) == {"Witch", "Bank"}


@pytest.mark.parametrize("kingdom", ["random from Prosperity 1\nwith Moat", [*TEN, "Platinum", "Shelters"]])
def test_a_kingdom_survives_its_record(kingdom):
    match = parlour.new("dominion", seed=3, kingdom=kingdom)
    assert (
        table(seed=3, **match.position()["settings"])
        == parlour.load(match.record()).view(None)
        == match.view(None)
    )


def test_a_random_kingdom_has_colonies_and_shelters_by_its_share_of_their_sets():
    mixed = "random with Bank, City, Mint, Rats, Sage, Count, Altar, Armory, Beggar, Moat"
    views = [table(seed=seed, kingdom=mixed) for seed in range(200)]
    assert 40 < sum("Colony" in view["supply"] for view in views) < 80
    assert 100 < sum("Hovel" in view["players"][0]["owns"] for view in views) < 140


def test_chance_can_be_kept_from_bringing_colonies_and_shelters():
    assert "Colony" not in table(kingdom="random from Prosperity without Colony/Platinum")["supply"]
    assert "Hovel" not in table(kingdom="random from Dark Ages; no Shelters")["players"][0]["owns"]


def test_colonies_and_shelters_can_be_chosen():
    view = table(3, colonies="on", shelters="on")
    assert [counts(view)[pile] for pile in ("Platinum", "Colony", "Estate")] == [12, 12, 12]
    assert view["players"][2]["owns"] == {"Copper": 7, "Hovel": 1, "Necropolis": 1, "Overgrown Estate": 1}
    assert "Colony" not in table(kingdom="beginners", colonies="off")["supply"]
    assert "Colony" not in table(kingdom=TEN)["supply"]


def test_a_kingdom_brings_the_piles_that_its_cards_need():
    view = table(4, kingdom="Marauder, Hermit, Urchin, Page, Rats, Knights, Island, Moat, Mine, Smithy")
    assert [counts(view)[pile] for pile in ("Ruins", "Rats", "Knights", "Island")] == [30, 20, 10, 12]
    travellers = dict.fromkeys(("Treasure Hunter", "Warrior", "Hero", "Champion"), 5)
    assert view["spare"] == {"Spoils": 15, "Madman": 10, "Mercenary": 10, **travellers}
    assert (table()["spare"], "Ruins" in table(kingdom=TEN)["supply"]) == ({}, False)


def test_the_opening_hands_can_be_fixed():
    for seed in range(10):
        match = parlour.new("dominion", 2, seed, opening="5/2, 3/4")
        assert [match.view(n)["hand"].count("Copper") for n in (0, 1)] == [5, 3]
    with pytest.raises(parlour.ParlourError, match="lists 2 seats, but the match has 3"):
        table(3, opening="5/2, 3/4")


@pytest.mark.parametrize(("left", "over"), [(5, False), (4, True)])
def test_a_goal_ends_the_game_early(left, over):
    game = Scenario(seat(), settings={"goal": 4}, supply={"Province": left}).end_turn()
    assert (game.match.result is not None) == over


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ({"trash": ["Knights"]}, "Knights is a pile"),
        ({"stacks": {"Moat": {}}}, "only the mixed piles"),
        ({"stacks": {"Knights": {"cards": ["Gold"]}}}, "does not belong"),
        ({"supply": {"Knights": 11}}, "at most 10"),
        ({"spare": {"Gold": 1}}, "only the piles outside"),
        ({"tokens": {"Embargo": {"Witch": 1}}}, "not in its kingdom"),
        ({"seats": [{"aside": [{"card": "Gold", "where": "Haven", "in_play": 0}]}]}, "not in play"),
    ],
)
def test_a_mistake_about_the_rarer_pieces_is_named(position, why):
    with pytest.raises(parlour.ParlourError, match=why):
        parlour.new("dominion", position={"kingdom": TEN, **position})
