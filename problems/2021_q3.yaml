title: 2021 final, question 3
source: Tsinghua University, Introduction to AI, 2021 final (as recalled by students)
positive: (0, 0)
negative: (1, 1), (-1, -1)
kernel: (1 + x^T y)^2
classify: (0, 1)
