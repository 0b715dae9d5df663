"""A tiny game for testing the kernel: hidden hands, sealed bids, chance and a final choice."""

from parlour.authoring import Game, Line, Number, Question, Secret, State, Together
from parlour.kernel.registry import register

DREW = Line("{seat} drew a card.", secret="{seat} drew the {0}.")
BID = Line("{seat} made a bid.", secret="{seat} bid the {0}.")
WON = Line("{seat} won with the {0}.")
ROUND = Line("Round {0}", heading=True)
DID = Line("{seat} chose to {0}.")


class BidsState(State):
    def __init__(self, players, rng, rounds):
        super().__init__(players, rng)
        self.rounds = rounds
        self.round = 1
        self.deck = list(range(1, 41))
        self.hands = [[] for _ in range(players)]
        self.bids = [None] * players
        self.spent = []
        self.points = [0] * players


class Bids(Game):
    """Everybody bids a card at once. The highest bidder then cashes in, gambles or pledges, and all draw."""

    id = "bids"
    title = "Bids"
    players = range(2, 4)
    settings = (Number("rounds", 4, label="Rounds", help="How long it lasts.", least=1, most=9),)

    def setup(self, players, settings, rng):
        state = BidsState(players, rng, settings["rounds"])
        rng.shuffle(state.deck)
        state.hands = [sorted(state.deck.pop() for _ in range(3)) for _ in range(players)]
        return state

    def stretch(self, state):
        waiting = [seat for seat in range(state.players) if state.bids[seat] is None]
        if waiting:
            seat, card = yield Together([self.ask_bid(state, seat) for seat in waiting])
            state.hands[seat].remove(card)
            state.bids[seat] = card
            state.say(BID, seat, card)
            return
        winner = state.bids.index(max(state.bids))
        state.say(WON, winner, state.bids[winner])
        state.commit()
        state.spent += state.bids
        state.bids = [None] * state.players
        for _ in range(2):
            moves = {verb: verb for verb in ("cash", "gamble", "pledge")}
            verb = yield Question(winner, "reward", "Take a reward.", moves.copy)
            state.say(DID, winner, verb)
            state.points[winner] += state.rng.below(3) if verb == "gamble" else 1
            if verb == "pledge":
                state.commit()
        self.next_round(state)

    def next_round(self, state):
        if state.round == state.rounds:
            state.end("The last round is over.")
            return
        state.round += 1
        state.say(ROUND, a=state.round)
        for seat, hand in enumerate(state.hands):
            hand.append(state.deck.pop())
            state.say(DREW, seat, hand[-1])
            state.inform(seat)
            hand.sort()

    def ask_bid(self, state, seat):
        return Question(
            seat, "bid", "Bid a card.", lambda: {f"bid {card}": card for card in state.hands[seat]}
        )

    def view(self, state, seat):
        own = {} if seat is None else {"hand": list(state.hands[seat]), "bid": state.bids[seat]}
        return {"round": state.round, "points": list(state.points), "spent": list(state.spent), **own}

    def redeal(self, state, seat):
        others = [other for other in range(state.players) if other != seat]
        pool = sorted(state.deck + [card for other in others for card in self.held(state, other)])
        state.rng.shuffle(pool)
        for other in others:
            state.hands[other] = sorted(pool.pop() for _ in state.hands[other])
            state.bids[other] = state.bids[other] and pool.pop()
        state.deck = pool

    def held(self, state, seat):
        return state.hands[seat] + ([state.bids[seat]] if state.bids[seat] else [])

    def position(self, state):
        lists = {name: list(getattr(state, name)) for name in ("deck", "bids", "spent", "points")}
        return {"round": state.round, "hands": [list(hand) for hand in state.hands], **lists}

    def restore(self, players, settings, rng, position):
        state = BidsState(players, rng, settings["rounds"])
        state.hands = [list(hand) for hand in position["hands"]]
        state.deck = [card for card in state.deck if not any(card in hand for hand in state.hands)]
        state.round = position.get("round", 1)
        for name in ("deck", "bids", "spent", "points"):
            setattr(state, name, list(position.get(name, getattr(state, name))))
        return state

    def scores(self, state):
        return state.points

    def census(self, state):
        held = [card for seat in range(state.players) for card in self.held(state, seat)]
        return {"cards": len({*state.deck, *state.spent, *held})}


HANDS = {"hands": [[1, 2, 3], [4, 5, 6]]}
SECRETS = [
    Secret("a hand", HANDS, {"hands": [[1, 2, 3], [4, 5, 7]]}, [0], lambda state: state.hands[1]),
    Secret(
        "a sealed bid",
        {**HANDS, "choices": [[1, "bid 4"]]},
        {**HANDS, "choices": [[1, "bid 5"]]},
        [0],
        lambda state: state.bids[1],
    ),
    Secret(
        "the deck",
        {**HANDS, "deck": list(range(7, 20))},
        {**HANDS, "deck": list(range(19, 6, -1))},
        [0, 1],
        lambda state: state.deck,
    ),
]

register(Bids())
