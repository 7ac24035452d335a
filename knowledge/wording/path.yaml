# The path of a drilled bore. One with no full stop is shown within another sentence.

# What is missing
lacks: "{missing:commas}, or else {path_stations:name}"
geometry_needs: "Path geometry: give {missing}."
cover_needs_surface: "Cover under the obstacle: give {ground_surface:name}."
cover_needs_place: "Cover under the obstacle: give {ground_surface:name}, and its place under {features:name}."
length_differs: >-
  {bore_length:name} is {stated:.0f}, but the {path_stations:name} run {drawn:.0f}. The calculations use the stations;
  the rules and prices use {bore_length:name}.

# What is assumed
straight_ground: With no {ground_surface:name}, the ground is taken to run straight from entry to exit.
level_ends: With no {ground_surface:name}, the entry and exit are taken to be at one level.
depth_datum: The path is drawn with {max_depth:name} measured from the ground at chainage 0.
lowered: >-
  The lowered path keeps its angles, so it enters at {entry} and exits at {exit}. The ground is taken to be level beyond
  the survey.
past_survey: The path runs {length:.0f} past the {ground_surface:name}, which is taken to go on level.
obstacle_is_water: The obstacle is taken as the open water, from {at}.
radius_differs: "{bend_radius:name} is {stated:.0f}, but the {path_stations:name} bend at {drawn:.0f}. The tighter is used."
usual_rod_radius: With no {rod_bend_limit:name}, the rods are taken to need a radius of {radius:.0f}.
less_cover_drawn: The drawn path leaves {drawn:.1f} of cover, which is used in place of the {stated} given.

# What the methods do not cover
corner: the path turns more than {turn} at one station; add stations along the curves
beyond_survey: "{ground_surface:name} must cover the path, from {at}"
starts_underground: >-
  the {path_stations:name} start {depth:.1f} below the entry, so they may be only part of the bore; add the rest, or give
  {ground_surface:name} to show that the ground is lower there
ends_underground: >-
  the {path_stations:name} end {depth:.1f} below the entry, so they may be only part of the bore; add the rest, or give
  {ground_surface:name} to show that the ground is lower there
too_flat_to_lower: the path is too flat at one end to be lowered and still reach the surface

# What cannot be
end_buried: >-
  The {end} of the {path_stations:name} is {by:.1f} below the ground. Change its depth, or add stations, so that the path
  runs from entry to exit
end_in_air: >-
  The {end} of the {path_stations:name} is {by:.1f} above the ground. Change its depth, or add stations, so that the path
  runs from entry to exit
stations_datum: Measure the depths in {path_stations:name} down from the ground at chainage 0
station_depths: the depths in {path_stations:name}
never_buried: The path never goes below the ground. Increase {depths}; depths count downward
above_ground: The path is {height:.1f} above the ground at chainage {at}. Increase {depths}, or on a sloping leg its angle
end_too_low: The {end} is below the bottom of the bore. Increase {max_depth:name} past {depth:.1f}
curve_too_deep: >-
  The {end} curve alone takes {drop:.1f} of depth, and there is {height:.1f}. Reduce {bend_radius:name} below
  {radius:.0f}, reduce {angle_answer} below {angle:.1f}, or add {more:.1f} to {max_depth:name}
too_short: >-
  Going down and coming up take {needed:.0f}, and the bore is {length:.0f} long. Increase {bore_length:name} to
  {needed:.0f}, or reduce {max_depth:name} or {bend_radius:name}
feature_backward: Row {row} of {features:name} must end past its start. Put 'to' beyond 'from'
obstacle_backward: The obstacle must end past its start. Change {obstacle_start:name} or {obstacle_end:name}
feature_not_crossed: >-
  {name}, from {at}, must lie between the entry at {entry} and the exit at {exit}. Change {features:name}, or lengthen
  the bore
obstacle_not_crossed: >-
  The obstacle, from {at}, must lie between the entry at {entry} and the exit at {exit}. Change {obstacle_start:name} or
  {obstacle_end:name}, or lengthen the bore
two_water_levels: "{water_depth:name} and {water_elevation:name} give different levels. Keep one of them"
plan_curve_overlaps: The curve from {at} in {plan_curves:name} must end past its start, and overlap no other
no_datum: "{answer} is given by elevation, so {ground_surface:name} has to be too. Or give depths"
too_few_rows: "{table} needs at least {least} rows"
chainage_falls: The chainage in {table} must rise from row to row. Change row {row}
depths_and_elevations: Some rows of {table} have a depth and some an elevation. Give all of them the same one
surface_columns_disagree: The depths and the elevations in {ground_surface:name} disagree. Keep one of the columns
surface_datum: >-
  {ground_surface:name} has a depth of {depth:.1f} at chainage 0. Measure every depth down from the ground there, so that
  it is 0; or if these are elevations, head them so
service_astray: A service at chainage {at} is far from the path, which ends at {end}. Correct its chainage in {known_utilities:name}
exit_before_entry: The exit must lie beyond the entry. Change {exit_to:name} or {entry_from:name}
workspace_backward: The workspace for the {end} ends before it starts. Change {answers:or}
short_of_workspace: The {end} is {by} short of its workspace, which starts at chainage {edge}.
beyond_workspace: The {end} is {by} beyond its workspace, which ends at chainage {edge}.

# Places
at_chainage: at chainage {at}
under: under {name}
along_the_bore: along the bore
between_the_ends: between the ends
service_at: the {service} service at chainage {at}

# For the crew
known_services: "Known services: {services:semicolons}."
service: "{service} at chainage {at:.1f}, {depth} deep"
more_services: and {count} more on the drawings
