"""The path of the bore: its shape, its limits, and what it passes."""
