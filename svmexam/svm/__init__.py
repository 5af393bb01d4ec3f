"""Support vector machines. One solver finds the optimum; routes and tasks only lead to it or call it."""
