"""Matches, decisions, random numbers and records. Nothing here knows a game."""
