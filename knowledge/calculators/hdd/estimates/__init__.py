"""Estimates for a job of which little is known."""
