"""Ratings by the Bradley-Terry model (Luce's, at tables of more than two sides), on the Elo scale."""

from collections.abc import Sequence
from math import exp, log, sqrt

from parlour.lab.estimates import Z

AVERAGE = 1500
_ELO = 400 / log(10)

Table = Sequence[tuple[int, float]]
"""Each side's bot and its number of wins, with ties shared."""


def ratings(bots: int, tables: Sequence[Table]) -> list[tuple[float, float]]:
    """Each bot's rating, and how far its 95% interval reaches to either side."""
    # One imagined tie at each table keeps finite the rating of a bot that always wins or always loses.
    tables = [[(bot, wins + 1 / len(table)) for bot, wins in table] for table in tables]
    strengths = [0.0] * bots
    for _ in range(200):
        slope, information = _derivatives(strengths, tables)
        # Only differences of strength count. Adding 1/n everywhere pins their mean, and is undone below.
        covariance = _inverse([[cell + 1 / bots for cell in row] for row in information])
        step = [sum(a * b for a, b in zip(row, slope, strict=True)) for row in covariance]
        size = max(map(abs, step))
        strengths = [strength + move / max(1, size) for strength, move in zip(strengths, step, strict=True)]
        if size < 1e-9:
            break
    return [
        (AVERAGE + _ELO * strength, Z * _ELO * sqrt(max(0, covariance[bot][bot] - 1 / bots)))
        for bot, strength in enumerate(strengths)
    ]


def _derivatives(strengths: list[float], tables: Sequence[Table]) -> tuple[list[float], list[list[float]]]:
    """The gradient of the log-likelihood, and its negated Hessian."""
    slope, information = [0.0] * len(strengths), [[0.0] * len(strengths) for _ in strengths]
    for table in tables:
        games, weight = sum(wins for _, wins in table), sum(exp(strengths[bot]) for bot, _ in table)
        for bot, wins in table:
            expected = games * exp(strengths[bot]) / weight
            slope[bot] += wins - expected
            information[bot][bot] += expected
            for other, _ in table:
                information[bot][other] -= expected * exp(strengths[other]) / weight
    return slope, information


def _inverse(matrix: list[list[float]]) -> list[list[float]]:
    """Gauss-Jordan for a positive definite matrix, to spare every install NumPy."""
    size = len(matrix)
    rows = [row + [float(place == column) for column in range(size)] for place, row in enumerate(matrix)]
    for place in range(size):
        pivot = [cell / rows[place][place] for cell in rows[place]]
        rows = [[a - row[place] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[place] = pivot
    return [row[size:] for row in rows]
