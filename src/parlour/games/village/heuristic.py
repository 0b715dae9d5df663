"""The game's own bot. It reads its own hand and what is public, and nothing else."""

from collections import Counter
from collections.abc import Iterator, Sequence

from parlour.authoring import Ask, DirectBot
from parlour.games.village.legal import legal_moves, may_compose
from parlour.games.village.offers import HAND, MOST_PICKS, VILLAGE, Draft, Offer, Pick
from parlour.games.village.planning import Plan, planner_for
from parlour.games.village.spelling import Move
from parlour.games.village.state import LAST_ROUND, Village

WORTH_ACCEPTING = 0.25
WORTH_ASKING = 0.5
"""The least gain, in points, for which it troubles another player."""
ENVY = 0.5
"""How much of a rival's gain counts against a trade, shared among the rivals."""
OFFERS_A_ROUND = 2
HORIZON = 8
"""From this many points short of the target, the future begins to count for less."""


class Heuristic(DirectBot):
    trades = True

    def __init__(self, seed: int = 0) -> None:
        """It breaks ties by the order of the deck, so it has no use for a seed."""
        self._latest: tuple[object, Offer | None] = (None, None)

    def answer(self, state: Village, ask: Ask) -> Move:
        if plain := _plain_build(state, ask.seat):
            return plain
        mind = _Mind(state, ask.seat)
        me = mind.me
        if state.phase == "keep":
            return mind.keep()
        for other, offer in state.offers_to(ask.seat):
            if self.trades and mind.welcomes(other, offer):
                return Move("accept", other=other, number=state.offer_number(other))
            return Move("decline", other=other)
        if me.draft is not None:
            return _next_pick(me.draft, self._best_offer(mind) if self.trades else None)
        if me.done:
            return Move("resume")
        if mind.plan.builds:
            return Move("build", mind.plan.builds[0])
        for name in me.hand:
            if state.deck.cards[name].attack and state.deck.cards[name].points < 0:
                return Move("rob", name, other=max(mind.rivals, key=lambda seat: state.seats[seat].score))
        if self.trades and may_compose(state, ask.seat) and (wanted := self._best_offer(mind)):
            return Move("offer", other=wanted.to)
        return Move("done" if me.offer is None else "withdraw")

    def shortlist(self, state: Village, ask: Ask) -> list[Move]:
        """Its answer and, where the choice is a real one, the moves that compete with it."""
        best = self.answer(state, ask)
        cards = state.deck.cards
        rivals = []
        for move in legal_moves(state, ask.seat):
            if best.verb in ("accept", "decline"):
                competes = move.verb in ("accept", "decline") and move.other == best.other
            elif best.verb == move.verb == "build":
                competes = not set(cards[best.card].requires).isdisjoint(cards[move.card].requires)
            else:
                competes = (best.verb, move.verb) in (("keep", "keep"), ("done", "build"), ("rob", "rob"))
            if competes and move != best:
                rivals.append(move)
        rivals.sort(key=lambda move: -cards[move.card].points if move.card else 0)
        return [best, *rivals[:3]]

    def _best_offer(self, mind: "_Mind") -> Offer | None:
        """An offer takes several picks, and is worked out again only if what the seat knows has changed."""
        knowledge = mind.knowledge()
        if self._latest[0] != knowledge:
            self._latest = knowledge, mind.best_offer()
        return self._latest[1]


def _plain_build(state: Village, seat: int) -> Move | None:
    """A card that needs nothing takes no thought: it can still be traded once it is built."""
    me = state.seats[seat]
    if state.phase != "work" or me.done or me.draft is not None or any(state.offers_to(seat)):
        return None
    for name in me.hand:
        card = state.deck.cards[name]
        if not (card.requires or card.attack or card.points < 0):
            return Move("build", name)
    return None


def _next_pick(draft: Draft, wanted: Offer | None) -> Move:
    offer = draft.offer
    if wanted is None or wanted.to != offer.to:
        return Move("cancel")
    if Counter(offer.give) - Counter(wanted.give) or Counter(offer.want) - Counter(wanted.want):
        return Move("cancel")
    for verb, picked, picks in (("want", offer.want, wanted.want), ("give", offer.give, wanted.give)):
        for pick in Counter(picks) - Counter(picked):
            return Move(verb, *pick)
    return Move("insist" if draft.dropped else "send")


class _Mind:
    """One seat's reckoning at one moment."""

    def __init__(self, state: Village, seat: int) -> None:
        self.state, self.seat, self.me = state, seat, state.seats[seat]
        self.rivals = [(seat + step) % state.players for step in range(1, state.players)]
        self.planner = planner_for(state.deck, state.draw, state.keep)
        # Of another player's hand it knows only what offers and trades have shown.
        self.holdings = [
            self.planner.holding(each.hand if each is self.me else each.known, each.free)
            for each in state.seats
        ]
        self.future = self._future()
        self.plan = self.planner.plan(*self.holdings[seat], self.future)

    def knowledge(self) -> object:
        state = self.state
        public = [(each.village.copy(), len(each.hand), each.done, each.offered_to) for each in state.seats]
        return self.planner, self.seat, self.future, self.holdings, self.me.discarded, public

    def _future(self) -> float:
        state = self.state
        if state.last_round or state.round == LAST_ROUND:
            return 0.0
        best = max(state.seats[seat].score for seat in self.rivals)
        sprint = self.me.score + self.planner.plan(*self.holdings[self.seat], 0.0).points
        if sprint >= state.target:
            return 0.0
        return 1.0 if state.target - max(best, sprint) > HORIZON else 0.6

    def keep(self) -> Move:
        planner, me = self.planner, self.me
        _, keeps = planner.keeping(
            [planner.index[name] for name in me.hand], list(self.holdings[self.seat][1])
        )
        return Move("keep", next(iter(Counter(keeps) - Counter(me.kept))))

    def after(self, seat: int, gives: Sequence[Pick], gets: Sequence[Pick]) -> Plan:
        """The seat's best plan after a trade, less the points that leave its village."""
        planner = self.planner
        hand, free = map(list, self.holdings[seat])
        lost = 0
        for pick in gives:
            place = planner.index[pick.card]
            if pick.place == HAND:
                hand[place] = max(hand[place] - 1, 0)
                continue
            lost += planner.cards[place].points
            free[place] -= 1
            for needed in planner.needs[place]:
                free[needed] += 1
        for pick in gets:
            hand[planner.index[pick.card]] += 1
        plan = planner.plan(tuple(hand), tuple(free), self.future)
        return plan._replace(worth=plan.worth - lost, points=plan.points - lost)

    def gain(self, seat: int, gives: Sequence[Pick], gets: Sequence[Pick]) -> float:
        return (
            self.after(seat, gives, gets).worth - self.planner.plan(*self.holdings[seat], self.future).worth
        )

    def welcomes(self, other: int, offer: Offer) -> bool:
        if not self.me.can_give(offer.want):
            return False
        mine, theirs = self.gain(self.seat, offer.want, offer.give), self.gain(other, offer.give, offer.want)
        return mine >= WORTH_ACCEPTING + self._envy(other) * max(theirs, 0.0)

    def _envy(self, other: int) -> float:
        """Near the end, a point for the leading rival undoes a point of its own."""
        seats = self.state.seats
        leading = seats[other].score == max(seats[seat].score for seat in self.rivals)
        return 1.0 if leading and not self.future else ENVY / len(self.rivals)

    def best_offer(self) -> Offer | None:
        """Spare cards for the card that helps most. It never asks anybody who has had an offer this round."""
        state, me = self.state, self.me
        asked = {seat for player in state.seats for seat in player.offered_to}
        partners = [seat for seat in self.rivals if seat not in asked]
        if not partners or len(me.offered_to) >= OFFERS_A_ROUND:
            return None
        offers = (each for partner in partners for each in self._offers_to(partner))
        return max(offers, key=lambda each: each[0], default=(0.0, None))[1]

    def _offers_to(self, partner: int) -> Iterator[tuple[float, Offer]]:
        me = self.me
        goods = [Pick(name, HAND) for name in me.hand]
        goods += [Pick(name, VILLAGE) for name in self.state.deck.cards if me.free.get(name)]
        goods = [
            pick for pick in goods if pick.place == HAND or not self.state.deck.cards[pick.card].requires
        ]
        appeal = {pick: self.gain(partner, [], [pick]) for pick in goods}
        goods.sort(key=lambda pick: -appeal[pick])
        hopes = sorted(
            (
                (chance * self.gain(self.seat, [], [want]), chance, want)
                for chance, want in self._wants(partner)
            ),
            reverse=True,
        )
        for hope, chance, want in hopes[:3]:
            if hope < WORTH_ASKING:
                return
            give: list[Pick] = []
            mine, theirs = hope / chance, self.gain(partner, [want], [])
            for pick in goods:
                if len(give) == MOST_PICKS or pick.card == want.card:
                    continue
                left = self.gain(self.seat, [*give, pick], [want])
                tempting = self.gain(partner, [want], [*give, pick])
                # A card goes in only if it is worth more to them than to the bot.
                if tempting - theirs > mine - left + 0.05 and theirs < 2:
                    give, mine, theirs = [*give, pick], left, tempting
            merit = chance * (mine - self._envy(partner) * theirs)
            if give and theirs >= WORTH_ACCEPTING and merit >= WORTH_ASKING:
                yield merit * min(theirs, 1.5), Offer(partner, tuple(give), (want,))

    def _wants(self, partner: int) -> Iterator[tuple[float, Pick]]:
        """The cards that the partner might hand over, each with the chance that they have it."""
        state = self.state
        them = state.seats[partner]
        seen = Counter(self.me.hand) + Counter(self.me.discarded)
        for player in state.seats:
            seen.update(player.village if player is self.me else player.village + player.known)
        unseen, unknown = state.deck.size - seen.total(), len(them.hand) - len(them.known)
        for name, card in state.deck.cards.items():
            if name in them.known:
                yield 1.0, Pick(name, HAND)
            elif them.free.get(name):
                yield 1.0, Pick(name, VILLAGE)
            # A player who is done would have built whatever they could.
            if unknown and name not in them.known and (not them.done or them.lacks(card.requires)):
                chance = 1 - (1 - (card.copies - seen[name]) / unseen) ** unknown
                if chance > 0:
                    yield chance, Pick(name, HAND)
