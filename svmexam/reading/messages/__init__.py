"""What the readers say about bad input."""
