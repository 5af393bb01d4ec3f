"""Ways to the optimum that a person can follow by hand, recorded as data."""
