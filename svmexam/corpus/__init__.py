"""Documents as bags of words, and their tf-idf vectors: what naive Bayes, tf-idf and the SVM share about text."""
