kind: kernel
title: The feature map of the Gaussian kernel
kernel: exp(-||x - z||^2 / 2)
dimension: 1
