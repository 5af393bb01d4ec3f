title: 2026 final, question 5
source: Tsinghua University, Introduction to AI, 2026 final (as recalled by students; linear kernel assumed)
positive: (1, 1), (1, 2), (2, 1)
negative: (-1, -1), (-1, -2), (-2, -1)
C: 0.1
ask: [primal]
