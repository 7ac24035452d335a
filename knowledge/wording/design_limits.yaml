# How far a design is from keeping a limit.
unchecked: it cannot be checked
outside_method: it cannot be checked, as {reason}
short_by: "{subject} is {by} short"
share_of_need: "{subject} has {percent:.0f}% of what is needed"
this_design: it
nearest_design: the nearest
