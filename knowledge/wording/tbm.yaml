# A tunnel's sections. One with no full stop is shown within another sentence.
needs_sections: give at least one section, each with {columns:commas}
needs_machine: give the tunnel's diameter, the shield's length and the overcut
needs_thrust: give the lubricated share of the shield, the boring force and the available thrust
section_backward: "The section that starts at {at} must end further on: change its end"
section_overlaps: "The section that starts at {at} overlaps another: change its start"
route_chainages: >-
  The sections end beyond the drive's length of {length:.0f}, so the drive is taken to run from chainage {start} to {end}.
gaps: No section covers {gaps}.
stretch: "{start} to {end}"
modulus_cut: An intact modulus is over {times:,.0f} times the rock's strength, and is cut to that.
extreme_strain: The strain passes {strain} along {length:.0f} between {start} and {end}, where the shield load may be far too low.
untreated: No ground improvement is given, so the sections are taken as untreated.
