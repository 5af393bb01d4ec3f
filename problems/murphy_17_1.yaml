title: An explicit feature map
source: Murphy, Probabilistic Machine Learning, exercise 17.1
negative: 0
positive: sqrt(2)
feature_map: [1, sqrt(2)*x1, x1^2]
