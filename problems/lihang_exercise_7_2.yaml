title: Five points, by the KKT conditions
source: Li Hang, Statistical Learning Methods, exercise 7.2
positive: (1, 2), (2, 3), (3, 3)
negative: (2, 1), (3, 2)
