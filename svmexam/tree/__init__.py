"""Decision trees: ID3, C4.5 and CART, with thresholds, missing values and pruning."""
