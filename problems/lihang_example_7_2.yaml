# A stationary point outside the feasible region.
title: Three points, by elimination
source: Li Hang, Statistical Learning Methods, example 7.2
positive: (3, 3), (4, 3)
negative: (1, 1)
