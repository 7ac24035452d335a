# The ground along a drilled bore. One with no full stop is shown within another sentence, or in a table.

# Places
boring_at: the boring at {at}
layer: "{soil} from {depths}"
layer_in_boring: "{soil} from {depths} in {boring}"
some_rows: some rows
one_boring: one boring
the_obstacle: the obstacle

# Logs that cannot be
borings_unplaced: Among several borings in {soil_layers:name}, each needs its chainage. Give it for {borings}
no_thickness: Row {row} of {soil_layers:name} has no thickness. Put its bottom below its top
two_values: In {soil_layers:name}, {boring} has more than one {heading}. Keep one
too_many_layers: In {soil_layers:name}, a log passes the limit of {most} layers. Join those that are alike
overlap: Two {soil_layers:name} overlap at {depth}. Change the top of the {soil}
overlap_in_boring: Two {soil_layers:name} overlap at {depth} in {boring}. Change the top of the {soil}

# Strengths
strength_from: Strength is taken from {source} for the {layers}.
from_tests: the tests that are given
from_cone: "the cone resistance (clay: a cone factor of {cone_factor}; sand: Kulhawy and Mayne 1990)"
from_spt: "SPT blow counts (clay: Stroud 1974; sand: Wolff 1989)"
from_words: the weak end of what the description says
cautious_values: "For the {layers}, cautious values are taken: {values:commas}."
unit_weight: unit weight {value}
cohesion: cohesion {value}
friction_angle: friction angle {value}
shear_modulus: shear modulus {value}

# What is assumed along the path
one_soil: "With no {soil_layers:name}, the ground is taken as {soil} throughout: {values:commas}."
layers_joined: Between the borings, like layers are joined by straight lines. Beyond them they go on level.
top_layer_raised: The {soil} is taken to go up to the highest ground, above the logged layers.
wet_to_surface: With no {water_depth:name}, the ground is taken as wet to its surface, with no open water on it.
water_at_strike: With no {water_depth:name}, the water stands at the highest strike, {depth:.1f} below chainage 0.
two_strengths: >-
  A layer has both a cohesion and a friction angle. They are taken as its undrained and drained strengths, and the weaker
  is used.
rock: The rock is taken as {state}. An open joint or a cavity takes mud at any pressure.
rock_of_strength: The rock is taken as {state}, with a strength of {strength}. An open joint or a cavity takes mud at any pressure.
logs_too_shallow: the path reaches {deepest:.1f}, and the {soil_layers:name} end at {bottom:.1f}

# The next borings
stops_short: "{boring} stops short of the depth that the path needs"
side_unlogged: Nothing is logged on the {side} side of {of}
long_stretch: A long stretch has no boring
long_stretch_over_water: A long stretch has no boring; this one is over water
fewest_borings: >-
  These are the fewest that the spacing needs: put any more that the plan asks for between them. Drill each just off the
  line, and grout it up afterwards.
enough_borings: The borings stand close enough, and reach below the path. No more are called for by their spacing.
borings_not_placed: The project does not say where its borings stand, so leave out any that is drilled already.
chainages_from_sketch: No path is drawn yet, so chainages run from the entry of a sketch.
