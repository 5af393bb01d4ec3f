kind: kernel
title: The feature map of a quadratic kernel
kernel: (1 + x^T z)^2
dimension: 2
points: (1, 0), (1, 2)
