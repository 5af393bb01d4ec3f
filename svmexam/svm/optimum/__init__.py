"""The parts of the one solver, `machine.train`."""
