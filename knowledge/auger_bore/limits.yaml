# What an auger bore cannot do.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: longest_drive, value: 183, unit: m, label: the longest drive, source: "najafi_methods, table 1.5", grade: published}
- {id: largest_size, value: 1830, unit: mm, label: the largest casing}
- {id: strongest_rock, value: 150, unit: MPa, label: the strongest rock that a disc head on an auger cuts}
- {id: usual_drive, value: 100, unit: m, label: the longest routine drive}
- {id: drainable_head, value: 2, unit: m, label: the head of water that wells at the pits can draw down along the line}
- {id: passable_boulder, value: 0.33, label: "the largest stone that passes the flights, as a share of the casing"}
- {id: guided_reach, value: 100, unit: m, label: the longest drive that a pilot tube holds to grade}

facts:
- id: hold_too_long
  kind: hold_point
  says: The drive is too long for an auger
  remedy: Use a microtunnel, or sink a pit part of the way.
- id: hold_too_wide
  kind: hold_point
  says: The casing is too large for an auger
  remedy: Ram the casing, or use a microtunnel.
- id: hold_rock_too_strong
  kind: hold_point
  says: The rock is too strong for an auger machine
  remedy: Use a rock microtunnel or HDD.
- id: drive_is_long
  kind: condition
  says: The drive is long for an auger
  remedy: Use a steered head, lubricate from the start, and check the torque of the machine.
- id: hold_face_would_flow
  kind: hold_point
  says: Wet soil would flow through the open face
  remedy: Use a closed face, or ram the casing with a plug of soil in it.
- id: hold_boulders_too_large
  kind: hold_point
  check: {results: [boulder_share], begun_by: [boulder_size]}
  says: The boulders would not pass the auger
  otherwise: Any boulders would pass the auger
  remedy: Use a casing three times the largest stone, or ram it.
- id: hold_grade_out_of_reach
  kind: hold_point
  says: An auger cannot hold a grade so far
  otherwise: Any critical grade is short enough for an auger to hold
  remedy: Use a microtunnel, or add a manhole part of the way.

rules:
- id: past_longest_drive
  when: {drive_length: {above: longest_drive}}
  then: hold_too_long
  because: The torque to turn a full auger grows with every flight.
  examples:
    fires: {drive_length: 228.8}
    silent: {drive_length: 91.5}

- id: past_largest_size
  when: {bore_size: {above: largest_size}}
  then: hold_too_wide
  because: One contractor stops at 72 in, and a textbook at 60 in.
  examples:
    fires: {bore_size: 2288}
    silent: {bore_size: 915}

- id: past_strongest_rock
  when: {rock_strength: {above: strongest_rock}}
  then: hold_rock_too_strong
  because: The frame cannot load the discs enough to chip it.
  examples:
    fires: {rock_strength: 187.5}
    silent: {rock_strength: 75}

- id: past_usual_drive
  when: {drive_length: {above: usual_drive}}
  then: drive_is_long
  because: Few machines and crews go so far.
  examples:
    fires: {drive_length: 125}
    silent: {drive_length: 50}

- id: open_face_in_flowing_ground
  when: {all: [flowing_ground, {any: [strong_groundwater, {water_head: {above: drainable_head}}, guarded_crossing]}]}
  then: hold_face_would_flow
  because: An auger holds back neither water nor the sand that comes with it, and the void rises to the surface.
  examples:
    fires: {strong_groundwater: yes, flowing_ground: yes}
    silent: {flowing_ground: no}

- id: open_face_under_water
  when: {all: [open_water, {not: {ground: [clay, rock]}}]}
  then: hold_face_would_flow
  because: The water above has no end, and people work in the pit that it would fill.
  examples:
    fires: {ground: silt, open_water: yes}
    silent: {open_water: no}

- id: stones_jam_flights
  when: {any: [boulder_field, {boulder_share: {above: passable_boulder}}]}
  then: hold_boulders_too_large
  because: A stone that wedges between the flight and the casing shears the auger.
  examples:
    fires: {boulder_field: yes}
    silent: {boulder_share: 0.165, boulder_field: no}

- id: graded_drive_too_long
  when: {all: [grade_critical, {drive_length: {above: guided_reach}}]}
  then: hold_grade_out_of_reach
  because: Unsteered, a casing strays by about 1% of its length, and a pilot tube is sighted only so far.
  source: najafi_methods, table 1.5
  grade: judgement
  examples:
    fires: {drive_length: 125, grade_critical: yes}
    silent: {grade_critical: no}
