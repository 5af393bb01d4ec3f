"""Naive Bayes, from a table, from documents, or from the counts or probabilities that a question gives."""
