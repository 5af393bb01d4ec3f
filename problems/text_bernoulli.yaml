title: Text classification, Bernoulli model
source: Manning et al., Introduction to Information Retrieval, example 13.2
kind: naive_bayes
model: bernoulli
smoothing: 1
documents:
  - {text: Chinese Beijing Chinese, label: c}
  - {text: Chinese Chinese Shanghai, label: c}
  - {text: Chinese Macao, label: c}
  - {text: Tokyo Japan Chinese, label: not-c}
classify: {text: Chinese Chinese Chinese Tokyo Japan}
