# parlour: compiled
"""The score as it would be if the last claims were made now."""

from parlour.games.rurik.model.constants import GOODS, NONE, STRUCTURES, TRACKS
from parlour.games.rurik.model.state import Player, RurikState
from parlour.games.rurik.rules.control import claim, ruled, size, standing

MEASURES = ["goods", "coins", "warfare", "rebels", "deeds", "occupied", "protected", *TRACKS, *GOODS]


def measured(state: RurikState, player: Player, measure: str) -> int:
    match measure:
        case "goods":
            return sum(player.goods)
        case "coins":
            return player.coins
        case "warfare":
            return player.warfare
        case "rebels":
            return player.rebels
        case "deeds":
            return len(player.accomplished)
        case "occupied":
            return size(player.occupied)
        case "protected":
            realm = ruled(state, player)
            return sum(size(realm & standing(state, structure)) for structure in range(len(STRUCTURES)))
    if measure in TRACKS:
        return claim(state, player, TRACKS.index(measure))
    return player.goods[GOODS.index(measure)]


def standings(state: RurikState, agenda: int) -> list[int]:
    """Every player's count in an agenda's measure."""
    measures = state.kit.agendas[agenda].measures
    return [sum(measured(state, player, measure) for measure in measures) for player in state.seats]


def agenda_met(state: RurikState, player: Player) -> bool:
    if player.agenda == NONE:
        return False
    counts = standings(state, player.agenda)
    return counts[player.seat] == max(counts) > 0


def warfare_points(state: RurikState, player: Player) -> int:
    """Two who tie for first are both ahead of the next, who is therefore not second."""
    ahead = sum(other.warfare > player.warfare for other in state.seats)
    awards = state.kit.warfare_points
    return awards[ahead] if player.warfare and ahead < len(awards) else 0


def level_points(state: RurikState, level: int) -> int:
    return state.kit.levels[level - 1].points if level else 0


def open_points(state: RurikState, player: Player) -> dict[str, int]:
    """The points that everybody can count, by source."""
    points = {name: level_points(state, claim(state, player, track)) for track, name in enumerate(TRACKS)}
    points["warfare"] = warfare_points(state, player)
    points["deeds"] = sum(state.kit.deeds[deed].points for deed in player.accomplished)
    return points


def agenda_points(state: RurikState, player: Player) -> int:
    return state.kit.agendas[player.agenda].points if agenda_met(state, player) else 0


def scores(state: RurikState) -> list[int]:
    return [sum(open_points(state, player).values()) + agenda_points(state, player) for player in state.seats]


def tie_break(state: RurikState, player: Player) -> tuple[int, int]:
    """A tie goes to whoever rules more regions, and then to whoever has more coins."""
    return size(ruled(state, player)), player.coins


def winners(state: RurikState) -> list[int]:
    ranks = [
        (score, tie_break(state, player)) for score, player in zip(scores(state), state.seats, strict=True)
    ]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]
