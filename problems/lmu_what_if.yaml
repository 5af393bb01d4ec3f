title: Moving and removing a support vector
source: LMU Munich, Supervised Learning exercises
points: (4, 1), (6, 1), (2, 0.5), (7, 2), (3, 2), (6.5, 1)
labels: -1, 1, -1, 1, -1, 1
what_if:
  - move: {point: 2, to: [5.5, 1]}
  - remove: 2
