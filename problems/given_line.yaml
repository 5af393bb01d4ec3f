title: Is this line the maximum-margin hyperplane?
source: Points from Li Hang, Statistical Learning Methods, example 7.1
positive: (3, 3), (4, 3)
negative: (1, 1)
given: x1 + x2 = 4
classify: (1, 2)
