kind: kernel
title: From a feature map to its kernel
feature_map: [x1^2, sqrt(2)*x1*x2, x2^2]
dimension: 2
