# parlour: compiled
"""The most that the rest of a turn could bring: the sum of the bounds of the cards that might be played."""

from __future__ import annotations

from typing import Final

from parlour.games.dominion.bots.bounds import NONE, bequest_of, effect_of, next_turn_of, play_of
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    BUYING,
    GAINED,
    IN_HAND,
    ITSELF,
    LOOTER,
    ON_VICTIMS,
    PLAYED,
    PLAYING,
    TRASHED,
    TREASURE,
    TURN_START,
    Card,
)
from parlour.games.dominion.model.state import ACTION_PHASE, DominionState
from parlour.games.dominion.model.zones import TAVERN

_TRASHED_AT_ONCE: Final = 4
_GAINED_WITH: Final = 3


def turn_reach(state: DominionState, at_rest: bool, lucky: bool, more: Reach = NONE) -> Reach:
    """The reach of the active player, who may also have `more`. Unless `at_rest`, a card is resolving.

    Unless they are `lucky`, it need only hold for the worst order of their cards.
    """
    return _Tally(state, at_rest, more).finish(lucky)


def hand_reach(state: DominionState, at_rest: bool) -> Reach:
    """The reach of the cards that the active player holds, without any that those would draw or fetch."""
    return _Tally(state, at_rest, NONE).finish(False, held_only=True)


def _is_plain(card: Card) -> bool:
    """Whether it brings coins at most."""
    return card.types & ACTION == 0 and card.effect is None and not card.triggers


class _Tally:
    def __init__(self, state: DominionState, at_rest: bool, more: Reach) -> None:
        self.state: Final = state
        self.zones: Final = state.zones[state.active]
        self.at_rest: Final = at_rest
        acting = state.phase == ACTION_PHASE
        self.total: Final = Reach(actions=state.actions if acting else 0, buys=state.buys, coins=state.coins)
        self.counted: Final[list[Card]] = []  # the cards that might be played
        self.bequests: Final[list[Card]] = []  # those that bring something if they are trashed
        if more is not NONE:
            self.total.add(more)

    def finish(self, lucky: bool, held_only: bool = False) -> Reach:
        total, zones, state = self.total, self.zones, self.state
        self._add_standing()
        if not self.at_rest:
            self._add_unfinished()
        total.coins += zones.coffers
        if state.has_bought:
            return total
        acting = total.actions + total.replays > 0
        self._add_cards(zones.hand, acting)
        if not self.at_rest:
            self._add_cards(zones.looking + zones.revealed, acting)
        if held_only:
            total.cards = total.redraws = total.borrows = total.handy = total.tops = 0
        self._add_new_cards()
        plain_draws = False
        if zones.aside and (total.cards or not self.at_rest):
            self._add_cards([aside.card for aside in zones.aside], acting)
        if total.cards or total.redraws:
            plain_draws = lucky or not self._add_poorest()
            if plain_draws:
                self._add_best()
        if total.replays:
            self._add_replays()
        if plain_draws:
            self._add_money()
        if total.cash:
            total.coins += total.cash * (len(zones.hand) + len(zones.in_play) + self._draws() + total.scraps)
        if total.upgrades:
            held = self._dearest() if self.at_rest and not total.cards + total.redraws else LOTS
            total.up_to = max(total.up_to, held) + total.upgrades
        return total

    def _add_standing(self) -> None:
        """The abilities that are already waiting."""
        state, total = self.state, self.total
        for event in state.layout.extras.events:
            total.add(play_of(event), 1 if event.once else max(state.buys, 1))
        if not state.layout.classic:
            self._add_further()
        if state.heard & (BUYING | GAINED):
            for card in state.plays:
                total.perks += play_of(card).perks
                total.tokens += play_of(card).tokens
            for trigger in state.layout.triggers:
                if trigger.moment != GAINED:
                    continue
                if trigger.where == ITSELF and trigger.card.has(LOOTER):
                    total.perks += 2
                elif (
                    trigger.where == IN_HAND and trigger.card.has(ACTION) and trigger.card in self.zones.hand
                ):
                    # It may trash a gain, for what that leaves behind.
                    total.perks += 3 if state.heard & TRASHED else 0
                    total.tokens += 3
            for (source, _), count in state.tokens.items():
                total.perks += count * effect_of(source).perks
        for effect in state.effects:
            trigger = effect.trigger
            if not effect.users >> self.zones.seat & 1:
                continue
            if trigger.moment == GAINED and trigger.where == ON_VICTIMS:
                total.perks += 1
            elif trigger.moment & (PLAYING | PLAYED | GAINED) and trigger.where != ON_VICTIMS:
                total.add(effect_of(trigger.card))
            elif trigger.moment == TURN_START and not self.at_rest and effect.played in state.earlier:
                total.add(next_turn_of(trigger.card))

    def _add_further(self) -> None:
        """The cards that may be called, and those whose gain may bring others with it."""
        for aside in self.zones.aside:
            if aside.where == TAVERN:
                self.total.add(effect_of(aside.card))
        for trigger in self.state.layout.triggers:
            if trigger.moment & GAINED and trigger.where == ITSELF and not trigger.plain:
                self.total.perks += _GAINED_WITH
                return

    def _add_unfinished(self) -> None:
        """What the cards that are resolving may yet bring. Each effect is counted whole."""
        state, total = self.state, self.total
        replaying = False
        for card in state.plays:
            reach = effect_of(card)
            replaying = replaying or reach.replays + reach.borrows > 0
            if replaying:
                total.add(play_of(card))
                self.counted.append(card)
        source = state.resolving
        if source is not None and state.plays:
            total.add(effect_of(source))
        if state.plays and state.plays[-1] is not source:
            # Abilities interrupt a play before it gives its bonuses.
            total.add(play_of(state.plays[-1]))
        if state.heard & TRASHED and state.plays:
            for card in state.trash[-_TRASHED_AT_ONCE:]:
                total.add(bequest_of(card))
        total.scraps += total.perks
        total.points += total.tokens

    def _add_cards(self, cards: list[Card], acting: bool) -> None:
        total = self.total
        for card in cards:
            if card.triggers and bequest_of(card) is not NONE:
                self.bequests.append(card)
            if _is_plain(card):
                total.coins += card.coins
            elif card.types & TREASURE or (acting and card.types & ACTION):
                total.add(play_of(card))
            else:
                continue
            self.counted.append(card)

    def _has_spare_action(self) -> bool:
        """Whether an Action could be played after the one that fetched it."""
        return self.total.actions + self.total.replays > (1 if self.at_rest and self.state.actions else 0)

    def _add_new_cards(self) -> None:
        """Cards that are not yet owned may be played: from the Supply, or once they are gained."""
        total = self.total
        while total.trashes and self.bequests:
            total.add(bequest_of(self.bequests.pop()))
        fetched = total.handy + (total.tops if total.cards or total.redraws else 0)
        if total.borrows or fetched:
            types = TREASURE | (ACTION if total.borrows or self._has_spare_action() else 0)
            most = Reach()
            for card in self.state.layout.cards:
                if card.types & types:
                    most.cover(play_of(card))
                    self.counted.append(card)
            total.add(most, total.borrows + fetched)
            total.borrows = total.handy = total.tops = 0

    def _draws(self) -> int:
        total = self.total
        drawn = total.cards + total.sifts
        for _ in range(min(total.redraws, 6)):
            drawn += len(self.zones.hand) + drawn
        return drawn

    def _add_poorest(self) -> bool:
        """Add the worst draws, if there are enough cards that bring coins at most."""
        zones, draws, acting = self.zones, self._draws(), self._has_spare_action()
        sure: list[Card] = []
        pile = zones.deck
        if draws > len(pile):
            sure, pile, draws = pile, zones.discard + zones.buried, draws - len(pile)
        elif zones.deck_marks:
            known = [zones.deck_marks.get(place, 0) >> zones.seat & 1 for place in range(len(pile))]
            sure = [card for place, card in enumerate(pile) if known[place]]
            pile = [card for place, card in enumerate(pile) if not known[place]]
        if self.total.replays or not all(self._is_idle(card, acting) for card in sure):
            return False
        worths = [card.coins if card.types & TREASURE else 0 for card in pile if self._is_idle(card, acting)]
        if len(worths) < draws:
            return False
        worths.sort()
        for place in range(draws):
            self.total.coins += worths[place]
        self._add_cards(sure, acting)
        return True

    def _is_idle(self, card: Card, acting: bool) -> bool:
        if card.triggers and self.total.trashes:
            return False
        return _is_plain(card) or not (acting or card.types & TREASURE)

    def _add_best(self) -> None:
        """Any card may be drawn, even one that is gained before a shuffle."""
        zones, total = self.zones, self.total
        special = [card for card in zones.deck + zones.discard + zones.buried if not _is_plain(card)]
        self._add_cards(special, self._has_spare_action())
        if self._draws() * (1 + total.replays) > len(zones.deck):
            total.tops += total.gains + min(total.scraps, 1)
        self._add_new_cards()

    def _add_money(self) -> None:
        zones, money, richest = self.zones, 0, 0
        for card in zones.deck + zones.discard + zones.buried:
            if _is_plain(card):
                money += card.coins
                richest = max(richest, card.coins)
        self.total.coins += min(money, self._draws() * richest) + (richest * self.total.replays)

    def _add_replays(self) -> None:
        """One card that replays may repeat any one other. Several may repeat each other, and so all."""
        times, replayers, most = 1, 0, Reach()
        for card in self.counted:
            reach = play_of(card)
            if reach.replays:
                times, replayers = max(times, reach.replays), replayers + 1
            else:
                most.cover(reach)
        if replayers == 1:
            self.total.add(most, times)
        else:
            for card in self.counted:
                self.total.add(play_of(card), times)

    def _dearest(self) -> int:
        dearest = 0
        for card in self.zones.hand:
            dearest = max(dearest, self.state.cost(card))
        return dearest
