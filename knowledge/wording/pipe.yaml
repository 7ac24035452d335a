# The product pipe of a drilled crossing. One with no full stop is shown within another sentence.

# Pullback
pullback_needs: "Pullback on a drawn path: give {missing}."
pullback_takes: "For pullback, these are taken: {values:commas}."
pulled_full: the pipe full of water
pulled_empty: the pipe empty
usual_pull_stress: "{safe_pull_stress:name} {stress} (PE4710, 12 hours)"
ends_levelled: For pullback, both ends are taken at the level of the higher.
bore_lengthened: For pullback, the bore is taken as {length:.0f} long, to fit the method's curves.
soft_string: ASTM F1962 is for two bends between level ends, so the pipe is pulled as a soft string.
mini_rig: The pull is by the method for mini rigs, with rods of {rods}, which allows for their steering.
worst_plausible: The pipe's margin is the worst over every plausible path and pipe that fit the answers.
best_plausible: The pipe's margin is the best over every plausible path and pipe that fit the answers.
steel_too_thin: the stress limits hold for a diameter of up to {ratio} times the {wall_thickness:name}
ratio_not_covered: the pipe is DR {ratio:.1f}, and the method covers DR 5 to 41
part_of_bore: the {path_stations:name} run {drawn:.0f} of a {bore_length:name} of {stated:.0f}; add the rest, or correct the length
wall_fills_pipe: The wall fills the pipe. Reduce {wall_thickness:name}, or increase {pipe_diameter:name}

# The rig
rig_needs_load: "Rig capacity: it turns on the pull load, from the pipe, its {wall_thickness:name} and the path."
least_load: The load on the rig is taken as the least that this job could need.
greatest_load: The load on the rig is taken as the greatest that this job could need.
rods_alone: The load on the rig is taken as the drag of the rods alone.

# In service
taken_empty: After installation, the pipe is taken to stand empty at times.
taken_empty_as_pe4710: After installation, the pipe is taken to stand empty at times, and as PE4710.
taken_as_pe4710: After installation, the pipe is taken as PE4710.
makers_rating: "Operating stress: check {operating_pressure:name} against the maker's rating."
stress_takes: "For operating stress, these are taken: {values:commas}."
design_factor: "{design_factor:name} {factor} ({duty})"
not_gas: not gas
gas: gas in {location_class:name} {number}
uncased_gas: gas in {location_class:name} {number}, uncased under a road or railway
no_warming: no {temperature_rise:name}
rated_as: The pipe is rated as {grade} for {product}, by {code} practice.
unknown_code: the code is {codes:or}, and not {code}
unknown_grade: "{grade} is not one of the grades {grades:commas}"
no_bore: the wall fills the pipe
too_warm: plastic pipe is not rated for a {temperature_rise:name} over {most}
no_wall_would_do: No wall is given, and even DR {ratio} is too thin.
