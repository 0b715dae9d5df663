"""Many games between bots: simulations, tournaments and their reports."""

from parlour.lab.experiments import simulate, tournament

__all__ = ["simulate", "tournament"]
