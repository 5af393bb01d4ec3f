# A formula that is no kernel.
kind: kernel
title: Is this a kernel?
kernel: (x^T z - 1)^2
dimension: 2
