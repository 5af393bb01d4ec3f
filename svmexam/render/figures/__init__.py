"""Figures: one plan of ticks, labels and legend, and a drawer for each medium."""
