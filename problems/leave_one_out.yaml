title: Leave-one-out on a line
source: github.com/h1376h/MLCourse, lecture 5 quiz
negative: 1, 2, 3.5
positive: 4, 5
ask: leave_one_out
