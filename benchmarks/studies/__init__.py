"""The experiments of O'Brien and Ishwaran (2019), in set-ups of our own."""
