title: The soft-margin dual, derived
source: Points from Li Hang, Statistical Learning Methods, example 7.1
positive: (3, 3), (4, 3)
negative: (1, 1)
C: 1/8
ask: derivation
