# What ramming cannot do.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: longest_drive, value: 122, unit: m, label: the longest drive, source: "najafi_methods, table 1.5", grade: published}
- {id: largest_size, value: 3560, unit: mm, label: the largest casing, source: "najafi_methods, table 1.5", grade: published}
- {id: usual_drive, value: 60, unit: m, label: the longest routine drive}
- {id: plug_head, value: 5, unit: m, label: the head of water that a plug of soil holds}
- {id: swallowed_boulder, value: 0.9, label: "the largest stone that the casing swallows, as a share of it"}
- {id: aimed_reach, value: 20, unit: m, label: the longest drive that holds a grade by its aim alone}
- {id: shallow_roof, value: 2.5, unit: m, label: the cover under which ramming lifts the surface}

facts:
- id: hold_too_long
  kind: hold_point
  says: The drive is too long to ram
  remedy: Use an auger bore or a microtunnel.
- id: hold_too_wide
  kind: hold_point
  says: The casing is too large to ram
  remedy: Use a tunnelling shield.
- id: drive_is_long
  kind: condition
  says: The drive is long for a hammer
  remedy: Have a wave analysis made, and be ready to empty the casing or telescope a smaller one.
- id: hold_rock
  kind: hold_point
  says: A casing cannot be rammed through rock
  otherwise: The line is clear of hard rock
  remedy: Use an auger with a disc head, a microtunnel or HDD.
- id: hold_plug_would_blow
  kind: hold_point
  says: The water would blow the plug of soil out of the casing
  remedy: Use a closed face.
- id: hold_boulders_too_large
  kind: hold_point
  check: {results: [boulder_share], begun_by: [boulder_size]}
  says: The boulders are as large as the casing
  remedy: Use a larger casing.
- id: hold_grade_out_of_reach
  kind: hold_point
  says: A rammed casing cannot be steered to a grade
  otherwise: Any critical grade is short enough for a rammed casing to hold
  remedy: Use a guided auger bore or a microtunnel.

rules:
- id: past_longest_drive
  when: {drive_length: {above: longest_drive}}
  then: hold_too_long
  because: The blow is spent in friction before it reaches the shoe.
  examples:
    fires: {drive_length: 152.5}
    silent: {drive_length: 61}

- id: past_largest_size
  when: {bore_size: {above: largest_size}}
  then: hold_too_wide
  because: No larger casing is usual.
  examples:
    fires: {bore_size: 4450}
    silent: {bore_size: 1780}

- id: past_usual_drive
  when: {drive_length: {above: usual_drive}}
  then: drive_is_long
  because: Refusal becomes common beyond this.
  examples:
    fires: {drive_length: 75}
    silent: {drive_length: 30}

- id: shoe_meets_rock
  when: site_has_hard_rock
  then: hold_rock
  because: The shoe folds, and the casing stops.
  examples:
    fires: {site_has_hard_rock: yes}
    silent: {site_has_hard_rock: no}

- id: head_too_high_for_plug
  when: {all: [flowing_ground, {water_head: {above: plug_head}}]}
  then: hold_plug_would_blow
  because: The hammer liquefies wet sand, which then holds nothing back.
  examples:
    fires: {water_head: 6.25, flowing_ground: yes}
    silent: {flowing_ground: no}

- id: stone_spans_shoe
  when: {boulder_share: {above: swallowed_boulder}}
  then: hold_boulders_too_large
  because: A stone that cannot be swallowed has to be split, and may bend the shoe instead.
  examples:
    fires: {boulder_share: 1.125}
    silent: {boulder_share: 0.45}

- id: graded_drive_too_long
  when: {all: [grade_critical, {drive_length: {above: aimed_reach}}]}
  then: hold_grade_out_of_reach
  because: It goes where it was aimed, less whatever the ground does to it.
  source: najafi_methods, table 1.5
  grade: judgement
  examples:
    fires: {drive_length: 25, grade_critical: yes}
    silent: {grade_critical: no}
