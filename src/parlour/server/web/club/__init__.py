"""The club's pages, and its part of the JSON API."""
