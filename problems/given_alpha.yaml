title: Classify from given multipliers
source: github.com/h1376h/MLCourse, lecture 5 quiz
negative: (0, 1)
positive: (0.9, 1)
kernel: (1 + x·z)^2
given: {alpha: [0.83, 0.99], b: 0.11}
classify: (1, 0.9)
