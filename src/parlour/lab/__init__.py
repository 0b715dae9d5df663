"""Many games between bots: simulations, tournaments and their reports."""

from parlour.lab.analysis import analyze
from parlour.lab.experiments import simulate, tournament

__all__ = ["analyze", "simulate", "tournament"]
