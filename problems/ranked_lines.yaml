title: Which line has the widest margin?
source: Points from Li Hang, Statistical Learning Methods, exercise 7.2
positive: (1, 2), (2, 3), (3, 3)
negative: (2, 1), (3, 2)
given:
  - {name: A, line: x2 = x1 - 1/2}
  - {name: B, w: [-1, 2], b: -2}
  - {name: C, line: x2 = 2.5}
