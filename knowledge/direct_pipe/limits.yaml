# What Direct Pipe cannot do.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: longest_drive, value: 2100, unit: m, label: the longest drive}
- {id: largest_size, value: 1530, unit: mm, label: the largest pipe}
- {id: greatest_head, value: 50, unit: m, label: the greatest head of water}
- {id: strongest_rock, value: 150, unit: MPa, label: the strongest rock}
- {id: usual_drive, value: 1000, unit: m, label: the longest routine drive}
- {id: jet_pump_size, value: 900, unit: mm, label: a pipe too small for slurry pumps inside it}
- {id: jet_pump_length, value: 300, unit: m, label: the length that a small machine goes without a jet pump}

facts:
- id: hold_too_long
  kind: hold_point
  says: The drive is too long for Direct Pipe
  remedy: Use HDD with an intersect, or a lined tunnel.
- id: hold_too_wide
  kind: hold_point
  says: The pipe is too large for a pipe thruster
  remedy: Use a microtunnel.
- id: hold_water_too_deep
  kind: hold_point
  says: The water pressure is beyond the machine
  remedy: Raise the drive, or use HDD.
- id: hold_rock_too_strong
  kind: hold_point
  says: The rock is too strong for Direct Pipe
  remedy: Use HDD.
- id: drive_is_long
  kind: condition
  says: The drive is long for Direct Pipe
  remedy: Use two thrusters and booster pumps, with a crew that has gone as far.
- id: hold_grade_not_held
  kind: hold_point
  says: Direct Pipe follows a curve, and cannot lay a steady fall
  otherwise: The pipe is free to follow a curve
  remedy: Use a microtunnel.
- id: needs_jet_pump
  kind: condition
  says: So small a pipe needs a machine with a jet pump
  remedy: Find one before the method is fixed, or use a larger casing.
- id: advise_on_casing
  kind: advice
  says: >-
    The casing is much larger than the pipe. Allow for pulling the pipe in, and for its corrosion protection there.

rules:
- id: past_longest_drive
  when: {drive_length: {above: longest_drive}}
  then: hold_too_long
  because: Slurry and power do not reach further through a pipe of this size.
  examples:
    fires: {drive_length: 2625}
    silent: {drive_length: 1050}

- id: past_largest_size
  when: {bore_size: {above: largest_size}}
  then: hold_too_wide
  because: The clamps go to 60 in.
  examples:
    fires: {bore_size: 1912}
    silent: {bore_size: 765}

- id: past_greatest_head
  when: {water_head: {above: greatest_head}}
  then: hold_water_too_deep
  because: An early brochure gives {3 bar}, and later machines bear somewhat more.
  examples:
    fires: {water_head: 62.5}
    silent: {water_head: 25}

- id: past_strongest_rock
  when: {rock_strength: {above: strongest_rock}}
  then: hold_rock_too_strong
  because: An early brochure gives {100 MPa}, and each change of cutters means pulling the whole string.
  examples:
    fires: {rock_strength: 187.5}
    silent: {rock_strength: 75}

- id: past_usual_drive
  when: {drive_length: {above: usual_drive}}
  then: drive_is_long
  because: Few drives have been longer.
  examples:
    fires: {drive_length: 1250}
    silent: {drive_length: 500}

- id: curve_is_no_grade
  when: grade_critical
  then: hold_grade_not_held
  because: It starts near the surface, dives and rises again.
  examples:
    fires: {grade_critical: yes}
    silent: {grade_critical: no}

- id: small_pipe_far
  when: {all: [{bore_size: {below: jet_pump_size}}, {works_length: {above: jet_pump_length}}]}
  then: needs_jet_pump
  because: There is no room inside for pumps, or for anyone to tend them.
  examples:
    fires: {works_length: 375, bore_size: 450}
    silent: {bore_size: 1125}

