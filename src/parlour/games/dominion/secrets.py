"""Dominion's secrets, each as two positions that differ in it alone. Who owns what is public."""

from collections.abc import Callable

from parlour.authoring import Json, Secret
from parlour.games.dominion.card import ordered
from parlour.games.dominion.state import DominionState

Reader = Callable[[DominionState], object]

KINGDOM = "Artisan, Bureaucrat, Cellar, Chancellor, Harbinger, Library, Militia, Moat, Sentry, Village"
SPARE = ["Copper", "Silver", "Gold", "Estate", "Duchy", "Province", "Curse", "Village"]


def _line(first: Json, second: Json, *choices: tuple[int, str]) -> Json:
    return {
        "settings": {"kingdom": KINGDOM},
        "seats": [first, second],
        "choices": [list(each) for each in choices],
    }


def _pair(name: str, side: Callable[[list[str]], Json], hidden_from: list[int], read: Reader) -> Secret:
    """The two sides have a Gold and a Moat in each other's places."""
    return Secret(name, side(["Gold", "Moat"]), side(["Moat", "Gold"]), hidden_from, read)


_PLAIN = {"hand": ["Copper"] * 5, "deck": SPARE}
_END_TURN = ((0, "end actions"), (0, "end turn"))


def _own_deck(order: list[str]) -> Json:
    return _line({"hand": ["Copper"], "deck": order}, _PLAIN)


def _rival_hand(cards: list[str]) -> Json:
    return _line(_PLAIN, {"hand": [cards[0]], "deck": [cards[1]]})


def _unshown_moat(cards: list[str]) -> Json:
    attacker = {"hand": ["Militia", "Copper"], "deck": SPARE}
    return _line(attacker, {"hand": [cards[0]], "deck": [cards[1]]}, (0, "play Militia"), (1, "done"))


def _covered_discard(cards: list[str]) -> Json:
    victim = {"hand": [*cards, "Estate", "Copper", "Copper"], "deck": SPARE}
    discards = ((1, "done"), (1, f"discard {cards[0]}"), (1, "discard Estate"))
    return _line({"hand": ["Militia", "Copper"], "deck": SPARE}, victim, (0, "play Militia"), *discards)


def _discard_from_a_shown_hand(cards: list[str]) -> Json:
    attacker = {"hand": ["Village", "Bureaucrat", "Militia"], "deck": SPARE}
    victim = {"hand": [*cards, "Silver", "Copper", "Copper"], "deck": SPARE}
    showing = ((0, "play Village"), (0, "play Bureaucrat"), (1, "done"), (1, "show hand"))
    discards = ((1, "done"), (1, f"discard {cards[0]}"), (1, "discard Silver"))
    return _line(attacker, victim, *showing, (0, "play Militia"), *discards)


def _hand_at_clean_up(cards: list[str]) -> Json:
    player = {"hand": ["Copper", cards[0]], "deck": [*SPARE, cards[1]]}
    return _line(player, _PLAIN, (0, "end actions"), (0, "play Copper"), (0, "end turn"))


def _sentry_order(cards: list[str]) -> Json:
    player = {"hand": ["Sentry"], "deck": ["Copper", "Gold", "Moat", *SPARE]}
    return _line(
        player, _PLAIN, (0, "play Sentry"), (0, "done"), (0, "done"), (0, f"topdeck {cards[0]}"), *_END_TURN
    )


def _harbinger_pick(cards: list[str]) -> Json:
    player = {"hand": ["Harbinger", "Militia"], "deck": SPARE, "discard": ["Estate", "Gold", "Moat"]}
    return _line(player, _PLAIN, (0, "play Harbinger"), (0, f"topdeck {cards[0]}"), (0, "play Militia"))


def _artisan_return(cards: list[str]) -> Json:
    player = {"hand": ["Village", "Artisan", "Militia", "Gold"], "deck": SPARE}
    plays = ((0, "play Village"), (0, "play Artisan"), (0, "gain Moat"), (0, f"topdeck {cards[0]}"))
    return _line(player, _PLAIN, *plays, (0, "play Militia"))


def _library_draw(cards: list[str]) -> Json:
    player = {"hand": ["Library", *["Copper"] * 6], "deck": [cards[0], *SPARE, cards[1]]}
    return _line(player, _PLAIN, (0, "play Library"), (0, "take card"), (0, "play Copper"), (0, "end turn"))


def _deck_of(seat: int) -> Reader:
    return lambda state: state.zones[seat].deck


def _hand_of(seat: int) -> Reader:
    return lambda state: ordered(state.zones[seat].hand)


def _buried_of(seat: int) -> Reader:
    return lambda state: ordered(state.zones[seat].buried)


SECRETS = [
    _pair("the order of one's own deck", _own_deck, [0, 1], _deck_of(0)),
    _pair("a rival's hand", _rival_hand, [0], _hand_of(1)),
    _pair("a Moat that was not shown", _unshown_moat, [0], _hand_of(1)),
    _pair("a discard beneath the top one", _covered_discard, [0], _buried_of(1)),
    _pair("a discard from a hand that was shown", _discard_from_a_shown_hand, [0], _buried_of(1)),
    _pair("the hand discarded in Clean-up", _hand_at_clean_up, [1], _buried_of(0)),
    _pair("the order in which Sentry returned cards", _sentry_order, [1], lambda state: state.zones[0].hand),
    _pair("the card that Harbinger fetched", _harbinger_pick, [1], _deck_of(0)),
    _pair("the card that Artisan returned", _artisan_return, [1], _deck_of(0)),
    _pair("whether Library drew an Action", _library_draw, [1], _buried_of(0)),
]
