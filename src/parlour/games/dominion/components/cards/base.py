"""The Base set, both editions."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import copper, curse, gold, silver
from parlour.games.dominion.components.cards.common import (
    by_another,
    cut_hands,
    hand_out,
    offer_reshuffle,
    play_again,
    plunder,
    raid,
)
from parlour.games.dominion.components.cards.knacks import filling, paid_for
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion
from parlour.games.dominion.model import log
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    ATTACKING,
    BIG_HAND,
    IN_HAND,
    LEFT_BEHIND,
    PLAYED,
    REACTION,
    TREASURE,
    VICTORY,
    Gist,
    Knack,
)
from parlour.games.dominion.model.tokens import MINUS_CARD
from parlour.games.dominion.rules.moments import Occasion
from parlour.games.dominion.rules.player import ANY_NUMBER, Player, of_type
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import CASH, DRAW_NEXT, PLAY, REDRAW, SKIP
from parlour.games.dominion.rules.zones import DECK, DISCARD, HAND, LOOKING, REVEALED

BASE = Expansion("Base")
card, plain = BASE.card, BASE.plain


@card(
    6,
    ACTION,
    editions=FIRST,
    gist=Gist(coins=3),
    text="Turn over cards from your deck until 2 Treasures show. Take those; discard the rest.",
)
def adventurer(you: Player) -> Flow:
    for treasure in (yield from you.dig(of_type(TREASURE), 2)):
        you.take_into_hand(treasure, REVEALED)
    yield from you.discard_revealed()


@card(
    6,
    ACTION,
    editions=SECOND,
    gist=Gist(gains=5, coins=1, discards=1, may=1),
    text="Gain a card of up to $5 into your hand, then return one from your hand to the top of your deck.",
)
def artisan(you: Player) -> Flow:
    yield from you.gain_costing_up_to(5, to=HAND)
    yield from you.topdeck_from_hand()


@card(
    5,
    ACTION | ATTACK,
    editions=SECOND,
    gist=Gist(gains=6, wrecks=1, gift=gold),
    text="You gain a Gold. Rivals turn over 2 cards, lose one Treasure better than Copper to the trash, "
    "and discard what is left.",
)
def bandit(you: Player) -> Flow:
    yield from you.gain(gold)
    for victim in you.victims():
        yield from raid(victim, lambda card: card.has(TREASURE) and card is not copper)


@card(
    4,
    ACTION | ATTACK,
    gist=Gist(gains=3, strips=1, gift=silver),
    text="A new Silver goes on top of your deck. Rivals put a Victory card from hand on top of theirs, "
    "or show that they hold none.",
)
def bureaucrat(you: Player) -> Flow:
    yield from you.gain(silver, DECK)
    for victim in you.victims():
        text = "put a Victory card on your deck."
        victory = yield from victim.pick("topdeck", text, only=of_type(VICTORY), refusal="show hand")
        if victory is None:
            victim.show_hand()
        else:
            victim.topdeck(victory, HAND, openly=True)


@card(
    2,
    ACTION,
    actions=1,
    gist=Gist(sifts=2),
    knack=Knack(timing=BIG_HAND),
    text="Swap as many cards as you like: discard them, then draw the same number.",
)
def cellar(you: Player) -> Flow:
    yield from you.draw((yield from you.discard_from_hand(ANY_NUMBER, optional=True, aim=REDRAW)))


@card(
    3,
    ACTION,
    editions=FIRST,
    coins=2,
    gist=Gist(sifts=1),
    text="If you wish, tip your whole deck into your discard pile.",
)
def chancellor(you: Player) -> Flow:
    yield from offer_reshuffle(you)


@card(2, ACTION, gist=Gist(trashes=4, may=1), text="Send as many as 4 cards of your hand to the trash.")
def chapel(you: Player) -> Flow:
    yield from you.trash_several(4, optional=True)


@card(5, ACTION, cards=4, buys=1, text="Everybody else draws 1 too.")
def council_room(you: Player) -> Flow:
    for other in you.others():
        yield from other.draw(1)


@card(
    4,
    ACTION,
    editions=FIRST,
    gist=Gist(gains=5, once=1),
    text="This goes to the trash, and you gain a card of up to $5.",
)
def feast(you: Player) -> Flow:
    yield from you.trash_this()
    yield from you.gain_costing_up_to(5)


festival = plain("Festival", 5, ACTION, actions=2, buys=1, coins=2)

gardens = plain(
    "Gardens",
    4,
    VICTORY,
    score=lambda state, seat: state.deck_size(seat) // 10,
    text="1 point for each full ten cards that you own.",
)


@card(
    3,
    ACTION,
    editions=SECOND,
    cards=1,
    actions=1,
    gist=Gist(sifts=1),
    text="You may move one card from your discard pile to the top of your deck.",
)
def harbinger(you: Player) -> Flow:
    text = "you may put a card from your discard pile on your deck."
    chosen = yield from you.pick("topdeck", text, DISCARD, optional=True, aim=DRAW_NEXT)
    if chosen is not None:
        you.topdeck(chosen, DISCARD)


laboratory = plain("Laboratory", 5, ACTION, cards=2, actions=1)


@card(
    5,
    ACTION,
    gist=Gist(cards=3),
    knack=filling(7),
    text="Fill your hand to 7 cards. You may pass over Actions on the way; they are discarded at the end.",
)
def library(you: Player) -> Flow:
    if len(you.zones.hand) < 7:
        you.return_marker(MINUS_CARD)
    while len(you.zones.hand) < 7 and (yield from you.look(1)):
        # Asked of every card, so that a pause tells nobody that this one is an Action.
        text = "set this card aside, or take it?"
        skipped = yield from you.pick("skip", text, LOOKING, of_type(ACTION), True, SKIP, refusal="take card")
        if skipped is None:
            you.take_into_hand(you.zones.looking[0], LOOKING)
        else:
            you.take(skipped, LOOKING)
            you.put(skipped, REVEALED)
            you.state.say(log.SET_ASIDE, you.seat, skipped)
    yield from you.discard_revealed()


market = plain("Market", 5, ACTION, cards=1, actions=1, buys=1, coins=1)


@card(
    3,
    ACTION,
    editions=SECOND,
    cards=1,
    actions=1,
    gist=Gist(coins=1),
    text="Your first Silver this turn brings $1 extra.",
)
def merchant(you: Player) -> None:
    you.this_turn(first_silver)


def _is_first_silver(you: Player, played: Occasion) -> bool:
    return played.seat == you.seat and played.card is silver and you.state.plays.count(silver) == 1


@merchant.on("first_silver", PLAYED, LEFT_BEHIND, _is_first_silver, plain=True)
def first_silver(you: Player, played: Occasion) -> None:
    you.get_coins(1)


@card(4, ACTION | ATTACK, coins=2, gist=Gist(strips=2), text="Rivals discard until they hold only 3 cards.")
def militia(you: Player) -> Flow:
    yield from cut_hands(you, 3)


@card(
    5,
    ACTION,
    gist=Gist(upgrades=3),
    knack=Knack(takes=of_type(TREASURE)),
    text="You may swap a Treasure in your hand for one of up to $3 more. The old one is trashed.",
)
def mine(you: Player) -> Flow:
    yield from you.upgrade(
        "you may trash a Treasure, to gain one that costs up to $3 more.",
        3,
        of_type(TREASURE),
        optional=True,
        to=HAND,
        what="a Treasure",
    )


moat = plain(
    "Moat",
    2,
    ACTION | REACTION,
    cards=2,
    text="Show this from your hand against an Attack, and that Attack passes you by.",
)


@moat.on("ward_off", ATTACKING, IN_HAND, by_another, verb="show")
def ward_off(you: Player, attack: Occasion) -> None:
    you.show(moat)
    attack.immune |= 1 << you.seat


@card(
    4,
    ACTION,
    gist=Gist(coins=2, trashes=1, may=1),
    knack=Knack(now=paid_for(copper, 2), aim=CASH, takes=lambda card: card is copper, thrives_on=copper),
    text="If you wish, give up a Copper in your hand to the trash, and get $3.",
)
def moneylender(you: Player) -> Flow:
    text = "you may trash a Copper for $3."
    if (yield from you.trash_from_hand(text, lambda card: card is copper, optional=True, aim=CASH, amount=3)):
        you.get_coins(3)


@card(
    4,
    ACTION,
    editions=SECOND,
    cards=1,
    actions=1,
    coins=1,
    text="Each Supply pile that has run out costs you one discard.",
)
def poacher(you: Player) -> Flow:
    yield from you.discard_from_hand(you.state.empty_piles())


@card(
    4,
    ACTION,
    gist=Gist(trashes=1, upgrades=2),
    text="Trade up: trash a card in your hand, and gain one of up to $2 more.",
)
def remodel(you: Player) -> Flow:
    yield from you.upgrade("trash a card, to gain one that costs up to $2 more.", 2)


@card(
    5,
    ACTION,
    editions=SECOND,
    cards=1,
    actions=1,
    gist=Gist(trashes=1, sifts=2, may=1),
    text="Peek at your next 2 cards. Trash, discard or keep each; those kept go back in the order you like.",
)
def sentry(you: Player) -> Flow:
    yield from you.look(2)
    doomed = yield from you.pick_several("trash", 2, LOOKING, optional=True)
    for each in doomed:
        you.take(each, LOOKING)
        you.put(each, REVEALED)
    # Only their number is kept while the trashing resolves: which cards they are is still a secret.
    unwanted = len((yield from you.pick_several("discard", 2, LOOKING, optional=True, aim=REDRAW)))
    yield from you.trash(doomed, REVEALED)
    yield from you.discard(you.zones.looking[len(you.zones.looking) - unwanted :], LOOKING)
    yield from you.put_back(LOOKING)


smithy = plain("Smithy", 4, ACTION, cards=3)


@card(
    4,
    ACTION | ATTACK,
    editions=FIRST,
    cards=1,
    actions=1,
    gist=Gist(sifts=2),
    text="You and your rivals each turn over your next card. For each, you decide: it stays, or it is "
    "discarded.",
)
def spy(you: Player) -> Flow:
    for target in [you, *you.victims()]:
        for top in (yield from target.reveal(1)):
            text = f"discard {'your' if target is you else 'their'} {top}, or leave it on the deck?"
            choice = yield from you.choose(text, (f"discard {top}", f"keep {top}"), REDRAW, top, target.seat)
            if choice == f"keep {top}":
                target.topdeck(top, REVEALED)
            yield from target.discard_revealed()


@card(
    4,
    ACTION | ATTACK,
    editions=FIRST,
    gist=Gist(gains=3),
    knack=Knack(options=(Gist(coins=1),)),  # the loot may be refused, and the raid is worth something anyway
    text="Rivals turn over 2 cards. You trash one Treasure of each pair, and the rest is discarded. Then "
    "gain any of the loot.",
)
def thief(you: Player) -> Flow:
    loot = yield from plunder(you)
    while left := [card for card in loot if card in you.state.trash]:
        wanted = yield from you.gain_from_trash("you may gain a trashed Treasure.", left, optional=True)
        if wanted is None:
            return
        loot.remove(wanted)


@card(
    4,
    ACTION,
    gist=Gist(replays=1),
    text="If you wish, pick an Action in your hand: it is played, and then played once more.",
)
def throne_room(you: Player) -> Flow:
    yield from play_again(you, of_type(ACTION), "an Action", 2)


@card(
    3,
    ACTION,
    editions=SECOND,
    coins=2,
    gist=Gist(sifts=1),
    text="Your next card is discarded. Should it be an Action, you may play it for free.",
)
def vassal(you: Player) -> Flow:
    yield from you.reveal(1)
    actions = [top for top in (yield from you.discard_revealed()) if top.has(ACTION)]
    action = yield from you.pick_among(
        "play", "you may play the discarded Action.", actions, PLAY, optional=True, place=DISCARD
    )
    if action is not None:
        yield from play(you, action, DISCARD)


village = plain("Village", 3, ACTION, cards=1, actions=2)


@card(5, ACTION | ATTACK, cards=2, gist=Gist(junks=1), text="A Curse goes to every rival.")
def witch(you: Player) -> Flow:
    yield from hand_out(you, curse)


woodcutter = plain("Woodcutter", 3, ACTION, editions=FIRST, buys=1, coins=2)


@card(3, ACTION, gist=Gist(gains=4), text="Help yourself to a card of up to $4 from the Supply.")
def workshop(you: Player) -> Flow:
    yield from you.gain_costing_up_to(4)
