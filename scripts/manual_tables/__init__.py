"""Each module here makes some of the manual's blocks, and lists them by name in its BLOCKS."""
