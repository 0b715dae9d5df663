"""Many games between bots: simulations, tournaments and their reports."""

from parlour.lab.analysis import analyze
from parlour.lab.experiments import simulate, tournament
from parlour.lab.opening_ranks import openings

__all__ = ["analyze", "openings", "simulate", "tournament"]
