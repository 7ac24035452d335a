"""The product pipe: in pullback, and in service."""
