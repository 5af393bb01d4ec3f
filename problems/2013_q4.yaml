title: 2013 final, question 4
source: Tsinghua University, Introduction to AI, January 2013 final (as recalled by students)
positive: (0, 0)
negative: (2, 0), (0, 2)
classify: (0, -1)
