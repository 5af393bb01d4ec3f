title: Five points on a line
source: A standard lecture example
positive: x1 = 1, x2 = 2, x5 = 6
negative: x3 = 4, x4 = 5
kernel: (x^T z + 1)^2
C: 100
classify: 3, 7
