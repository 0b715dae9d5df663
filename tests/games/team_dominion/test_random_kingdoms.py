"""Random kingdoms and house rules, and the leaks that the secrets must catch."""

import pytest

from parlour.games.dominion import view
from parlour.games.dominion.model import log as dominion_lines
from parlour.games.team_dominion import TeamDominion
from parlour.games.team_dominion.model import log
from parlour.games.team_dominion.secrets import SECRETS
from parlour.testing import NonConformance, check_match, check_secret
from tests.build import patches_compiled_code
from tests.games.dominion import eager


@pytest.mark.parametrize("clean_slate", [False, True])
def test_a_match_conforms(clean_slate):
    kingdom = eager.weighted_kingdom(clean_slate, "Wharf", "Militia", "Moat", "Gardens")
    check_match(
        "team-dominion", 4, 1, [eager.NAME], every=40, kingdom=kingdom, clean_slate=clean_slate, turn_limit=10
    )


@pytest.mark.parametrize("seed", range(20))
def test_no_mix_of_house_rules_breaks_a_match(seed):
    kingdom = eager.weighted_kingdom(seed, "Lighthouse", "Sea Witch", "Clerk")
    eager.play_checked(
        TeamDominion(), 4, seed, kingdom=kingdom, turn_limit=20, **eager.any_rules(TeamDominion(), seed)
    )


@pytest.mark.parametrize(
    ("target", "name", "leak", "secret"),
    [
        (dominion_lines.PASSED, "text", dominion_lines.PASSED.secret, "a card in transit, from its receiver"),
        (log.DELIVERED, "text", log.DELIVERED.secret, "a card that was delivered"),
        (log.STOLE, "text", log.STOLE.secret, "a card that was stolen"),
        *(
            pytest.param(
                view, "as_known_to", lambda state, viewer: state, secret, marks=patches_compiled_code
            )
            for secret in ("a card that was delivered", "a card that was stolen")
        ),
    ],
)
def test_a_planted_leak_is_caught(monkeypatch, target, name, leak, secret):
    monkeypatch.setattr(target, name, leak)
    with pytest.raises(NonConformance):
        check_secret("team-dominion", next(each for each in SECRETS if each.name == secret))
