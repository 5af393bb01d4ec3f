"""The words of SVM working, in English and Chinese."""
