title: One step of SMO
source: A textbook example of one SMO step
positive: (1, 0)
negative: (2, 0)
C: 1
smo: {alpha: [1/10, 1/10], b: 0, pair: [1, 2], steps: 1}
