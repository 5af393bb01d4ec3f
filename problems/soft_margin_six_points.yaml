# Separable data on which C binds.
title: Six points with a soft margin
source: cuML test suite
points:
  - {x: [1, 1], y: -1}
  - {x: [2, 1], y: -1}
  - {x: [1, 2], y: 1}
  - {x: [2, 2], y: -1}
  - {x: [1, 3], y: 1}
  - {x: [2, 3], y: 1}
C: 1
