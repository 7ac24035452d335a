"""Deciding on actions, recording what was done and seen, and where a job then stands."""
