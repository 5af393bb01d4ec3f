"""Exact numbers, linear algebra, and the expression tree that holds what is shown."""
