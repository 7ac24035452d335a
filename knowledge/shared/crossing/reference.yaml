# What the calculators take for granted.
defaults: {source: judgement, grade: judgement}

reference_tables:
- id: crossing_sizes
  label: >-
    The shortest drive; the most that the two ends of a bore take, so that a longer bore has more to cross; and the widest
    that an obstacle is taken to be when no length is given
  units: {shortest: m, longest_ends: m, widest_with_no_length: m}
  rows:
    usual: {shortest: 6, longest_ends: 400, widest_with_no_length: 60}
- id: trenches
  label: The room to work beside the pipe, the cover in a field, and the extra effort of a deep trench in wet ground
  units: {working_room: m, field_cover: m}
  rows:
    usual: {working_room: 0.45, field_cover: 1, wet_extra: 2}
