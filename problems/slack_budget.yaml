title: 2026 final, question 5, with a budget
source: Points from Tsinghua University, Introduction to AI, 2026 final, question 5 (as recalled by students)
positive: (1, 1), (1, 2), (2, 1)
negative: (-1, -1), (-1, -2), (-2, -1)
budget: 2/3
