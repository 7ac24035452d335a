# Drilling fluid and hydrofracture. One with no full stop is shown within another sentence, or in a table.
needs: "Hydrofracture: give {missing:or}."
typical_values: "For hydrofracture, typical values are taken: {values:commas}."
stated_cover_holds: The stated {cover_under_obstacle:name} is taken to hold from {at}.
end_zones: >-
  The hydrofracture safety factor is for chainage {at}. The ends, with under {cover:.1f} of cover, are left to
  containment or casing.
levee_factor: A levee needs a safety factor of {needed}, which is used in place of {stated}.
other_weak_stretches: >-
  Hydrofracture: only the weakest stretch is named. Others between {first} and {last} also fall short; see the pressure
  window.
turbulent: the returns are turbulent at this {pump_rate:name}, and the method is for laminar flow
rods_fill_hole: The rods fill the pilot hole. Increase {pilot_diameter:name} or reduce {rod_diameter:name}
casing_throughout: The casing runs through the whole crossing. Reduce {casing_length:name}

# The table of allowable pressures
in_casing: In the casing
in_end_zone: "End zone: contain"
over_limit: OVER THE LIMIT
close_to_limit: Close to the limit
reading_the_schedule: >-
  Pressures are in the annulus, at the tool. The allowed pressure is the ground's limit over the required safety factor.
  Between two stations, read it along a straight line. The end zones are not held to that factor: mud may well break out
  there, so it has to be watched for and contained.
no_weak_stretch: Between the end zones, the safety factor is everywhere at least {spare} over that required.
