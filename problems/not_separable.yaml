# Data that no line separates.
title: Is there a hard margin?
source: github.com/h1376h/MLCourse, lecture 5 quiz
positive: (2, 2), (3, 3), (4, 1)
negative: (0, 0), (1, 1), (2.5, 2.5)
