"""Studies for the browser and for programs: of a position, a kingdom, a strategy or edited components."""
