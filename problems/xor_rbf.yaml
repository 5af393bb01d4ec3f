title: XOR with a Gaussian kernel
source: The XOR problem, a standard exercise
positive: x2 = (0, 1), x3 = (1, 0)
negative: x1 = (0, 0), x4 = (1, 1)
kernel: {type: rbf, gamma: 1}
