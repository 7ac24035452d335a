"""Drilling fluid: the pressure that it needs, and the pressure that the ground can hold."""
