"""What outlives a table: profiles, history, ratings, events and alerts."""
