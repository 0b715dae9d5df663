"""What Rurik hides, each as two positions that differ in that alone."""

from parlour.authoring import Json, Secret

_ARMIES: list[Json] = [{"warriors": {"Kiev": 2}}, {"warriors": {"Volyn": 2}}]


def _seats(red: Json, blue: Json, **rest: object) -> Json:
    return {"seats": [_ARMIES[0] | red, _ARMIES[1] | blue], "events": [], **rest}


def _blue_schemes(top: list[str], choices: list[str], **rest: object) -> Json:
    """Blue draws three cards from deck A and makes these choices; then it is red's turn."""
    line = ["resolve Scheme 1", "give bear to blue", "draw from A", *choices, "end turn"]
    board = {"Scheme": [{"seat": 1, "number": 1}], "Tax": [{"seat": 0, "number": 5}]}
    setting = {"phase": "action", "active": 1, "board": board, "decks": {"A": top}}
    return _seats({}, {}, **setting, choices=[[1, option] for option in line]) | rest


def _dealt(kept: str) -> Json:
    red, blue = {"agendas": ["Regal", "Wealthy"]}, {"agendas": ["Capable", "Esteemed"]}
    return _seats(red, blue, phase="agendas", choices=[[1, f"pursue {kept}"]])


def _converted(reward: str) -> Json:
    turn = {"points": {"build": 2}, "done": ["adviser"]}
    line = [[0, "build church in Kiev"], [0, "convert rebel"]]
    return _seats({}, {}, phase="action", turn=turn, rebels={"Kiev": reward}, choices=line)


_THREE = ["Raid", "Toll", "Silver"]
_RED_KNOWS = {"known": [{"card": card, "places": [f"A{depth}"]} for depth, card in enumerate(_THREE[:2], 1)]}
_WATCHED = [_ARMIES[0] | _RED_KNOWS, _ARMIES[1]]

SECRETS = [
    Secret(
        "a hand of scheme cards",
        _seats({}, {"hand": ["Raid"]}),
        _seats({}, {"hand": ["Toll"]}),
        [0],
        lambda state: state.seats[1].hand,
    ),
    Secret(
        "the order of a scheme deck",
        _seats({}, {}, decks={"A": ["Raid", "Toll"]}),
        _seats({}, {}, decks={"A": ["Toll", "Raid"]}),
        [0, 1],
        lambda state: state.decks,
    ),
    Secret(
        "the order of the deed deck",
        _seats({}, {}, deed_deck=["Hoard", "Conquest"]),
        _seats({}, {}, deed_deck=["Conquest", "Hoard"]),
        [0, 1],
        lambda state: state.deed_deck,
    ),
    Secret(
        "a rebel's reward",
        _seats({}, {}, rebels={"Kiev": "1 fur"}),
        _seats({}, {}, rebels={"Kiev": "2 coins"}),
        [0, 1],
        lambda state: state.rebels,
    ),
    Secret(
        "a converted rebel's reward",
        _converted("1 fur"),
        _converted("2 coins"),
        [0, 1],
        lambda state: state.boxed_rebels[-1],
    ),
    Secret(
        "the agenda kept", _dealt("Capable"), _dealt("Esteemed"), [0], lambda state: state.seats[1].agenda
    ),
    Secret(
        "the agenda given up",
        _seats({}, {"agenda": "Regal", "agendas": ["Capable"]}),
        _seats({}, {"agenda": "Regal", "agendas": ["Wealthy"]}),
        [0],
        lambda state: state.seats[1].dealt,
    ),
    Secret(
        "the order of cards put back",
        _blue_schemes(_THREE, ["keep Raid", "put back Toll"]),
        _blue_schemes(_THREE, ["keep Raid", "put back Silver"]),
        [0],
        lambda state: state.decks[0][-2:],
    ),
    Secret(
        "which of the cards that one has seen was kept",
        _blue_schemes(_THREE, ["keep Raid", "put back Silver"], seats=_WATCHED),
        _blue_schemes(_THREE, ["keep Toll", "put back Silver"], seats=_WATCHED),
        [0],
        lambda state: state.seats[1].hand,
    ),
    Secret(
        "what another seat has seen",
        _seats({}, _RED_KNOWS, decks={"A": _THREE}),
        _seats({}, {}, decks={"A": _THREE}),
        [0],
        lambda state: state.seats[1].clues,
        redealt=False,
    ),
]
