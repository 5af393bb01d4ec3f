# On the margin, yet no support vector.
title: Which points are support vectors?
source: After Abu-Mostafa et al., Learning From Data, exercise 8.13
positive: (0, 0), (1, 0)
negative: (0, 1)
