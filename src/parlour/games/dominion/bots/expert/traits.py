"""A card as numbers, from what it declares. By these the network plays a card that it has never met."""

from parlour.games.dominion.bots.heuristic.evaluation import actions_of, is_dead, is_junk, is_terminal
from parlour.games.dominion.model import pieces
from parlour.games.dominion.model.pieces import Card

_PLAIN = ("cards", "actions", "buys", "coins", "points")
_GIST = (*_PLAIN, "trashes", "gains", "upgrades", "sifts", "discards", "replays", "junks", "strips", "wrecks")
_MOMENTS = ("TURN_START", "PLAYING", "ATTACKING", "PLAYED", "BUYING", "GAINED", "TRASHED", "LEAVING_PLAY")


def traits(card: Card) -> dict[str, float]:
    """Weights are stored under these names, so that a trait may be added: it counts for nothing untrained."""
    gist, drawn = card.gist, card.cards + card.gist.cards - min(card.gist.discards, 4)
    found: dict[str, float] = {
        "card": 1,
        "cost": card.outlay / 5,
        f"costs {min(card.outlay, 7)}": 1,
        **dict.fromkeys(card.type_names(), 1),
        **{name: getattr(card, name) / (5 if name == "points" else 2) for name in _PLAIN},
        **{f"about {name}": min(getattr(gist, name), 6) / 2 for name in _GIST},
        **{name: getattr(gist, name) for name in ("once", "may", "pairs")},
        **{name: getattr(card, name) is not None for name in ("effect", "score", "discount", "unbuyable")},
        **{name: any(each.moment == getattr(pieces, name) for each in card.triggers) for name in _MOMENTS},
        "dead": is_dead(card),
        "junk": is_junk(card),
        "terminal": is_terminal(card),
        "terminal draw": is_terminal(card) * max(drawn, 0) / 2,
        "cantrip": actions_of(card) > 0 and drawn > 0,
        "splitter": actions_of(card) > 1,
        "trasher": gist.trashes > 0,
        "gainer": gist.gains > 0,
        "junker": gist.junks > 0,
        "debt": card.price.debt / 4,
        "needs a potion": card.price.potions,
        "potions": card.potions,
        "overpay": card.overpay,
    }
    # An Event or a Landmark is never in a deck, so that what holds for cards says nothing of it.
    kind = f"{card.type_names()[0]}: " if card.role == pieces.LANDSCAPE else ""
    return {kind + name: float(value) for name, value in found.items() if value}
