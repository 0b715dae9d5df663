"""Ferry: load crates in turn. Fill the boat exactly and its cargo scores; overload it and you pay."""

from collections import Counter

from parlour.authoring import Flow, Form, Game, Json, Line, Question, Rng, Settings, State, checked

CAPACITY = 12
CRATES = [1, 2, 3, 4, 5, 6] * 6
LOADED = Line("{seat} loaded a {0}.")
SAILED = Line("{seat} filled the boat, and scored {0}.")
SANK = Line("{seat} sank the boat, and lost {0}.")
DREW = Line("{seat} drew a crate.", secret="{seat} drew a {0}.")


class Position(Form):
    hands: list[list[int]]
    deck: list[int] = []
    boat: list[int] = []
    gone: list[int] = []
    points: list[int] = []
    turn: int = 0


class FerryState(State):
    def __init__(self, players: int, rng: Rng, at: Position) -> None:
        super().__init__(players, rng)
        self.hands, self.deck, self.boat, self.gone = at.hands, at.deck, at.boat, at.gone
        self.points, self.turn = at.points or [0] * players, at.turn


class Ferry(Game[FerryState]):
    id = "ferry"
    title = "Ferry"
    summary = f"Load crates in turn. A boat of exactly {CAPACITY} scores a point a crate; more costs as many."
    players = range(2, 5)

    def setup(self, players: int, settings: Settings, rng: Rng) -> FerryState:
        deck = CRATES.copy()
        rng.shuffle(deck)
        hands = [sorted(deck.pop() for _ in range(3)) for _ in range(players)]
        return FerryState(players, rng, Position(hands=hands, deck=deck))

    def stretch(self, state: FerryState) -> Flow:
        seat = state.turn % state.players
        prompt = f"Load a crate. The boat has room for {CAPACITY - sum(state.boat)}."
        crate = yield Question(seat, "load", prompt, lambda: {f"load {c}": c for c in state.hands[seat]})
        state.hands[seat].remove(crate)
        state.boat.append(crate)
        state.say(LOADED, seat, crate)
        if sum(state.boat) >= CAPACITY:
            sails = sum(state.boat) == CAPACITY
            state.points[seat] += len(state.boat) if sails else -len(state.boat)
            state.say(SAILED if sails else SANK, seat, len(state.boat))
            state.gone, state.boat = state.gone + state.boat, []
        if state.deck:
            state.say(DREW, seat, state.deck[-1])
            state.inform(seat)
            state.hands[seat] = sorted([*state.hands[seat], state.deck.pop()])
        state.turn += 1
        if not state.hands[state.turn % state.players]:
            state.end("The last crate is loaded.")

    def view(self, state: FerryState, seat: int | None) -> Json:
        hand = {} if seat is None else {"hand": list(state.hands[seat])}
        players = [{"points": p, "crates": len(h)} for p, h in zip(state.points, state.hands, strict=True)]
        return {**hand, "boat": list(state.boat), "deck": len(state.deck), "players": players}

    def redeal(self, state: FerryState, seat: int) -> None:
        others = [other for other in range(state.players) if other != seat]
        state.deck = sorted(state.deck + [crate for other in others for crate in state.hands[other]])
        state.rng.shuffle(state.deck)
        for other in others:
            state.hands[other] = sorted(state.deck.pop() for _ in state.hands[other])

    def position(self, state: FerryState) -> Json:
        return Position(**{name: getattr(state, name) for name in Position.model_fields}).model_dump()

    def restore(self, players: int, settings: Settings, rng: Rng, position: Json) -> FerryState:
        return FerryState(players, rng, checked(Position, position))

    def scores(self, state: FerryState) -> list[int]:
        return state.points

    def turns(self, state: FerryState, seat: int) -> int:
        return len(range(seat, state.turn, state.players))

    def census(self, state: FerryState) -> Counter[str]:
        return Counter(
            str(crate) for pile in (*state.hands, state.deck, state.boat, state.gone) for crate in pile
        )
