"""SVM data as figures. Each builder returns None if the data are neither on a line nor in the plane."""

from svmexam.svm.figures.classes import classes_figure
from svmexam.svm.figures.dual import dual_figure
from svmexam.svm.figures.two_class import alpha_figure, data_figure, line_figure

__all__ = ["alpha_figure", "classes_figure", "data_figure", "dual_figure", "line_figure"]
