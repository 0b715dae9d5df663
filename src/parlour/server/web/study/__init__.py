"""The routes and pages of studies."""
