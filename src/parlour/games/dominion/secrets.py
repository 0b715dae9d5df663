"""Dominion's secrets, each as two positions that differ in it alone."""

from collections.abc import Callable, Sequence

from parlour.authoring import Json, Secret
from parlour.games.dominion.components.catalogue import card_named
from parlour.games.dominion.model.pieces import ordered
from parlour.games.dominion.model.state import DominionState

Reader = Callable[[DominionState], object]

KINGDOM = "Artisan, Bureaucrat, Cellar, Chancellor, Harbinger, Library, Militia, Moat, Sentry, Village"
LATER_SETS = (
    "Cultist, Haven, Knights, Masquerade, Militia, Native Village, Patrol, Pearl Diver, Secret Passage, Spy"
)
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


def _later(*seats: Json, choices: Sequence[tuple[int, str]] = (), **more: object) -> Json:
    return {
        "players": len(seats),
        "settings": {"kingdom": LATER_SETS},
        "seats": list(seats),
        "choices": [list(each) for each in choices],
        **more,
    }


def _masked_ball(cards: list[str], *choices: tuple[int, str]) -> Json:
    """The second seat picks a card for the third. One of its two scores, so the scores are a secret too."""
    guest = {"hand": ["Gold", "Province", "Copper"], "deck": SPARE}
    pick = (1, "pass Gold" if cards[0] == "Gold" else "pass Province")
    host = {"hand": ["Masquerade"], "deck": SPARE}
    return _later(host, guest, _PLAIN, choices=[(0, "play Masquerade"), pick, *choices])


def _masquerade_pass(cards: list[str]) -> Json:
    return _masked_ball(cards, (2, "pass Copper"), (0, "pass Copper"))


def _before_militia(card: str, hand: list[str], deck: list[str], *options: str) -> Json:
    """The first seat plays a card, and then a Militia, so that the second is asked."""
    plays = [(0, option) for option in ("play Village", f"play {card}", *options, "play Militia")]
    return _later(
        {"hand": ["Village", card, "Militia", *hand], "deck": ["Copper", *deck]}, _PLAIN, choices=plays
    )


def _haven_card(cards: list[str]) -> Json:
    return _before_militia("Haven", ["Gold", "Moat"], SPARE, f"keep {cards[0]}")


def _native_village_mat(cards: list[str]) -> Json:
    return _before_militia("Native Village", [], cards, "stow card")


def _secret_passage_card(cards: list[str]) -> Json:
    return _before_militia("Secret Passage", ["Gold", "Moat"], SPARE, f"insert {cards[0]}", "insert 1")


def _patrol_order(cards: list[str]) -> Json:
    return _before_militia("Patrol", [], ["Copper"] * 3 + ["Gold", "Moat"], f"topdeck {cards[0]}")


def _pearl(cards: list[str]) -> Json:
    return _before_militia("Pearl Diver", [], ["Copper", *cards], f"topdeck {cards[1]}")


def _mixed_pile(pile: str, top: str, *beneath: str) -> Secret:
    def side(cards: Sequence[str]) -> Json:
        return _later(_PLAIN, _PLAIN, stacks={pile: {"cards": [top, *cards]}})

    def read(state: DominionState) -> object:
        return state.stacks[state.layout.slot(card_named(pile))].cards

    return Secret(f"the order of the {pile}", side(beneath), side(beneath[::-1]), [0, 1], read)


FURTHER_SETS = (
    "Black Market, Cellar, Militia, Possession, Remodel, Smithy, Stash, Tunnel, Village, Workshop, "
    "Save, Donate"
)


def _further(first: Json, second: Json, *choices: tuple[int, str], **more: object) -> Json:
    return _later(first, second, choices=choices, **more) | {"settings": {"kingdom": FURTHER_SETS}}


def _unshown_tunnel(cards: list[str]) -> Json:
    """One side has a Tunnel beneath its discard, and the other in its hand."""
    victim = {"hand": ["Tunnel", "Silver", "Estate", "Copper", "Copper"], "deck": SPARE}
    discards = (
        (1, f"discard {'Tunnel' if cards[0] == 'Gold' else 'Silver'}"),
        (1, "discard Estate"),
        (1, "done"),
    )
    attacker = {"hand": ["Militia", "Copper"], "deck": SPARE}
    return _further(attacker, victim, (0, "play Militia"), *discards, market={"cards": []})


def _saved_card(cards: list[str]) -> Json:
    """A Province follows, so that the second seat is asked about Fool's Gold."""
    options = ("buy Save", f"keep {cards[0]}", "buy Province")
    line = _choosing({"hand": cards, "deck": SPARE}, *options, phase="buy", coins=9)
    return line | {"settings": {"kingdom": f"{CHOSEN_IN_SECRET}, Save"}}


def _market_order(cards: list[str]) -> Json:
    return _further(_PLAIN, _PLAIN, market={"cards": ["Witch", "Chapel"][:: 1 if cards[0] == "Gold" else -1]})


def _possessors_hand(cards: list[str]) -> Json:
    possessor = {"hand": [cards[0]], "deck": [cards[1]]}
    turn = ((1, "end actions"), (1, "end turn"))
    return _further(_PLAIN, possessor, *turn, possessor=1, resumes=1, extra_turn=True, market={"cards": []})


CHOSEN_IN_SECRET = (
    "Cartographer, Church, Duchess, Fool's Gold, Herald, Mandarin, Militia, Oracle, Smithy, Village, Annex"
)


def _choosing(first: Json, *options: str, **more: object) -> Json:
    """The first seat makes these choices."""
    line = _later(first, _PLAIN, choices=[(0, option) for option in options], **more)
    return line | {"settings": {"kingdom": CHOSEN_IN_SECRET}}


def _then_militia(hand: list[str], deck: list[str], *options: str) -> Json:
    """The first card of the hand is played, and then a Militia, so that the second seat is asked."""
    player = {"hand": [*hand, "Militia"], "deck": deck}
    return _choosing(player, f"play {hand[0]}", *options, "play Militia", actions=2)


def _then_province(player: Json, *options: str) -> Json:
    """A Province is bought last, so that the second seat is asked about a Fool's Gold."""
    return _choosing(player, *options, "buy Province", phase="buy", coins=16, buys=2)


def _church_card(cards: list[str]) -> Json:
    return _then_militia(["Church", *cards], SPARE, f"keep {cards[0]}", "done")


def _herald_pick(cards: list[str]) -> Json:
    player = {"deck": SPARE, "discard": ["Estate", "Gold", "Moat"]}
    return _then_province(player, "buy Herald", "overpay 1", f"topdeck {cards[0]}")


def _mandarin_order(cards: list[str]) -> Json:
    first = "topdeck Gold" if cards[0] == "Gold" else "topdeck Silver"
    return _then_province(
        {"hand": ["Gold", "Silver"], "deck": SPARE}, "play treasures", "buy Mandarin", first
    )


def _oracle_order(cards: list[str]) -> Json:
    line = _choosing({"hand": ["Oracle"], "deck": SPARE}, "play Oracle", "discard all", "keep all")
    line["seats"][1] = {"hand": [], "deck": ["Gold", "Moat", *SPARE]}
    line["choices"].append([1, f"topdeck {cards[0]}"])
    return line


def _cartographer_order(cards: list[str]) -> Json:
    return _then_militia(["Cartographer"], ["Copper", "Gold", "Moat"], "done", f"topdeck {cards[0]}")


def _duchess_peek(cards: list[str]) -> Json:
    return _choosing({"hand": ["Duchess"], "deck": cards}, "play Duchess", f"keep {cards[0]}")


def _gear_card(cards: list[str]) -> Json:
    return _then_militia(["Gear", *cards], SPARE, f"keep {cards[0]}", "done")


def _archived_card(cards: list[str]) -> Json:
    return _then_militia(["Archive"], ["Gold", "Moat"], f"take {cards[0]}")


def _annex_pick(cards: list[str]) -> Json:
    player = {"deck": SPARE, "discard": ["Estate", "Gold", "Moat"]}
    return _choosing(player, "buy Annex", f"keep {cards[0]}", "done", "done", phase="buy")


def _haunted_order(cards: list[str]) -> Json:
    line = _choosing({"hand": ["Haunted Woods"], "deck": SPARE}, "play Haunted Woods")
    line["seats"][1] = {"hand": ["Gold", "Moat", *["Estate"] * 5], "deck": SPARE}
    options = ("end actions", "buy Copper", f"topdeck {cards[0]}", *["topdeck Estate"] * 5)
    line["choices"] += [[1, "done"], [0, "end turn"], *([1, option] for option in options)]
    return line


def _set_aside(state: DominionState) -> object:
    return [aside.card for aside in state.zones[0].aside]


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
    _pair("a card picked for Masquerade", _masked_ball, [0, 2], lambda state: state.zones[1].hand[-1]),
    _pair(
        "a card passed between two others",
        _masquerade_pass,
        [0],
        lambda state: ordered(state.zones[2].owned()),
    ),
    _pair("the card under Haven", _haven_card, [1], _set_aside),
    _pair("the Native Village mat", _native_village_mat, [1], _set_aside),
    _pair("the card that Secret Passage hid", _secret_passage_card, [1], _deck_of(0)),
    _pair("the order in which Patrol returned cards", _patrol_order, [1], _deck_of(0)),
    _pair("the card that Pearl Diver brought up", _pearl, [1], _deck_of(0)),
    _pair("a discarded Tunnel that was not shown", _unshown_tunnel, [0], _buried_of(1)),
    _pair("the card under Save", _saved_card, [1], _set_aside),
    _pair(
        "the order of the Black Market deck",
        _market_order,
        [0, 1],
        lambda state: state.market and state.market.cards,
    ),
    _pair("a possessor's hand, from the possessed", _possessors_hand, [0], _hand_of(1)),
    _pair("a card under Church", _church_card, [1], _set_aside),
    _pair("the card that Herald fetched", _herald_pick, [1], _deck_of(0)),
    _pair("the order in which Mandarin returned Treasures", _mandarin_order, [1], _deck_of(0)),
    _pair("the order in which Oracle's victim returned cards", _oracle_order, [0], _deck_of(1)),
    _pair("the order in which Cartographer returned cards", _cartographer_order, [1], _deck_of(0)),
    _pair("the card that Duchess left on the deck", _duchess_peek, [1], _deck_of(0)),
    _pair("a card under Gear", _gear_card, [1], _set_aside),
    _pair("a card under Archive", _archived_card, [1], _set_aside),
    _pair("the card that Annex left out of the shuffle", _annex_pick, [1], _buried_of(0)),
    _pair("the order of a hand that Haunted Woods returned", _haunted_order, [0], _deck_of(1)),
    _mixed_pile("Knights", "Sir Martin", "Dame Anna", "Sir Vander"),
    _mixed_pile("Ruins", "Survivors", "Ruined Market", "Abandoned Mine"),
]
