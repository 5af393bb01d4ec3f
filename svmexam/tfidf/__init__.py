"""tf-idf: term weights, cosines, and the ranking of documents for a query."""
