"""A recipe as advice for a person."""

from parlour.authoring import counted, joined
from parlour.games.dominion.bots.heuristic import manner
from parlour.games.dominion.optimizer import plans
from parlour.games.dominion.optimizer.plans import Clause, Gene
from parlour.games.dominion.optimizer.recipes import Recipe

KINDS = {
    "money": "Play money: buy Treasures and a few good Actions, and then Victory cards.",
    "engine": "Build an engine: chain Actions to draw most of your deck each turn, and score late.",
    "rush": "Rush: take cheap points and end the game early, without Provinces.",
}
_STYLES = {
    manner.TRASH_HARD: "Trash hard with {}, down to $4 in the deck.",
    manner.TRASH_GENTLY: "Trash gently with {}, keeping $7 in the deck.",
    manner.KEEP_MONEY: "When trashing with {}, keep $9 in the deck.",
    manner.KEEP: "Do not trash {}.",
    manner.EXPENDABLE: "Trash {} once the engine has money enough.",
    manner.ONLY_IF_NEEDED: "Do not play {} if your hand already buys the best Victory card.",
}


def _balance(these: str, those: str, n: int) -> str:
    """That there are fewer of these than of those plus n."""
    if n in (0, 1):
        return f"you have {'no more' if n else 'fewer'} {these} than {those}"
    if n > 1:
        return f"your {these} outnumber your {those} by {n - 1} at most"
    return f"your {those} outnumber your {these} by {1 - n} or more"


def _clause(clause: Clause) -> str:
    form, n = clause
    return {
        plans.FEWER: "you have none" if n == 1 else f"you have fewer than {n}",
        plans.ONE_IN: f"you have fewer than one for every {n} cards",
        plans.ROOM: _balance("terminal Actions", "villages", n),
        plans.CROWDED: _balance("villages", "terminal Actions", n),
        plans.LATE: f"the game could end within {counted(n, 'gain')}",
        plans.EARLY: f"the end is more than {counted(n, 'gain')} away",
        plans.RICH: f"your deck holds ${n + 1} or more",
        plans.SPARE_MONEY: f"your deck holds ${n} or more",
        plans.AFTER: f"it is turn {n + 1} or later",
        plans.BEFORE: f"it is turn {n} or earlier",
        plans.BUILT: f"you own at least {counted(n, 'Action')}",
        plans.FLUSH: f"you have ${n} or more to spend",
        plans.SHORT: f"you have ${n} or less to spend",
        plans.BEHIND: f"you lead by less than {n}" if n > 0 else f"you trail by {1 - n} or more",
        **{unplaced: f"your {token} token is on no pile" for token, unplaced in plans.UNPLACED.items()},
        plans.ONLY_TERMINALS: "only terminal Actions are left in your hand",
        plans.UNDRAWN: f"at least {counted(n + 1, 'card')} can still be drawn",
        plans.SPARE_ACTIONS: f"you have at least {counted(n + 1, 'Action')} left",
        plans.STUCK: _balance("Actions left", "Action cards in hand", n),
    }[form]


def _rule(rule: Gene) -> str:
    return f"{rule.card}, if {' and '.join(map(_clause, rule.clauses))}" if rule.clauses else rule.card


def steps(recipe: Recipe) -> list[tuple[str, list[str]]]:
    """Sentences, some of which head a list in order of priority."""
    opens = (("With $4 and $3", recipe.opening), ("With $5 and $2", recipe.rich_opening))
    told: list[tuple[str, list[str]]] = [
        (f"{hands}, open {joined(text.split(' / '))}.", []) for hands, text in opens if text
    ]
    lists = (
        ("With each Buy, take the first of these that you can afford:", recipe.buy),
        ("Trash, in this order:", recipe.trash),
        ("Play first:", recipe.play),
        ("Where a card gives a choice:", recipe.choose),
    )
    told += [(heading, list(map(_rule, plan))) for heading, plan in lists if plan]
    told += [(_STYLES[style].format(card), []) for card, style in recipe.styles]
    return [*told, ("End the game whenever that wins it, and never when it loses.", [])]
