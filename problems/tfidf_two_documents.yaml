title: tf-idf weights of two documents
source: Wikipedia, tf-idf
kind: tfidf
tf: relative
idf: plain
log_base: 10
documents:
  - {name: d1, text: this is a a sample}
  - {name: d2, text: this is another another example example example}
