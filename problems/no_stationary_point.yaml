# A dual with no stationary point.
title: Three points on a line
source: Project Rhea, support vector machine examples
negative: 1
positive: 2, 3
