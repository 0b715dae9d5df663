"""Round robins, Swiss rounds and series."""
