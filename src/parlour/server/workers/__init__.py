"""Work that could stall the server, or kill it, runs in other processes."""
