title: Four classes, one against one
source: scikit-learn test suite
points:
  - {x: [1, 1], y: 0}
  - {x: [-1, 1], y: 1}
  - {x: [-1, -1], y: 2}
  - {x: [1, -1], y: 3}
C: 1
multiclass: ovo
classify: [[5, 5], [10, 10], [-5, 5], [-10, 10], [-5, -5], [-10, -10], [5, -5], [10, -10]]
