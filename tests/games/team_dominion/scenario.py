"""A team table: seats 0 and 2 play against 1 and 3."""

from tests.games.dominion.scenario import Scenario, cards, seat

A1, B1, A2, B2 = range(4)


def team(a1=None, b1=None, a2=None, b2=None, **position):
    """A match from a position. A seat that is left out holds five Coppers; one given as text holds that."""
    seats = [seat(each) if isinstance(each, str) else each or seat("5 Copper") for each in (a1, b1, a2, b2)]
    return Scenario(*seats, game="team-dominion", **position)


def passing(hand, *passed, **more):
    """A seat that has these cards in transit."""
    return seat(hand, aside=[{"card": card, "where": "transit"} for card in passed], **more)


def passes(game, card, cost):
    """End the turn with a pass."""
    return game.choose(
        *["end actions"] * (game.kind == "action"), "end turn and pass", f"pass {card}", f"pay {cost}"
    )


def redirected(hand, *choices, **table):
    """A1 plays the first card of this hand and these choices, and redirects all that it can."""
    game = team(hand, **table).choose(f"play {cards(hand)[0]}", *choices).end_turn()
    while game.kind == "redirect":
        game.choose(game.options[0])
    return game


def decline(game):
    """Nobody reacts."""
    while game.kind == "react":
        game.choose("done")
    return game


def in_transit(game, number=A1):
    return [
        each["card"]
        for each in game.match.view(number)["players"][number]["aside"]
        if each["where"] == "transit"
    ]


def hand_sizes(game):
    return [player["hand_count"] for player in game["players"]]
