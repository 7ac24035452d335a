"""The driller's log, against the plan."""
