title: XOR, with w in the feature space
positive: (-1, 1), (1, -1)
negative: (-1, -1), (1, 1)
kernel: (1 + x^T z)^2
ask: [feature_map]
