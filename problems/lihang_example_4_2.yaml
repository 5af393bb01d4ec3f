title: Naive Bayes with Laplace smoothing
source: Li Hang, Statistical Learning Methods, example 4.2
kind: naive_bayes
columns: [X1, X2, Y]
rows:
  - [1, S, -1]
  - [1, M, -1]
  - [1, M, 1]
  - [1, S, 1]
  - [1, S, -1]
  - [2, S, -1]
  - [2, M, -1]
  - [2, M, 1]
  - [2, L, 1]
  - [2, L, 1]
  - [3, L, 1]
  - [3, M, 1]
  - [3, M, 1]
  - [3, L, 1]
  - [3, L, -1]
smoothing: 1
smooth_prior: true
classify: {X1: 2, X2: S}
