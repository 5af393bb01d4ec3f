title: XOR with a quadratic kernel
source: The XOR problem, a standard exercise
positive: (1, 1), (-1, -1)
negative: (-1, 1), (1, -1)
kernel: (1 + x^T z)^2
classify: (1, 1), (-1, -1), (-1, 1), (1, -1)
