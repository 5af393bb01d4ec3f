"""`kind: kernel`: from a kernel to its feature map and back, and whether it is a valid kernel at all."""
