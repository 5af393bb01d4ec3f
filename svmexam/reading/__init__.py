"""YAML, formulas, points and tables to typed values, with positions for errors."""
