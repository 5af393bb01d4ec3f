# Four points on the margin.
title: Seven points in the plane
source: James et al., An Introduction to Statistical Learning, chapter 9, exercise 3
positive: (3, 4), (2, 2), (4, 4), (1, 4)
negative: (2, 1), (4, 3), (4, 1)
