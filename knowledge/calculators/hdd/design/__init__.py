"""What a design may choose, what it has in hand, and what it costs."""
