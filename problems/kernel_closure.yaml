# A valid kernel, by the closure rules.
kind: kernel
title: A polynomial plus a Gaussian
kernel: (1 + x^T z)^3 + 2 exp(-||x - z||^2)
dimension: 3
