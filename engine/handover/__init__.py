"""What the documents hold, worked out before any is laid out."""
