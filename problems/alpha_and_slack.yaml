title: Where does each point lie, from α and ξ?
labels: +1, +1, +1, +1, -1, -1, -1
given:
  alpha: [0, 1.5, 2, 2, 2, 2, 1.5]
  slack: [0, 0, 0.4, 1.5, 1, 0, 0]
