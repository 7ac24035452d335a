# What a microtunnel cannot do.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: longest_drive, value: 1200, unit: m, label: the longest drive}
- {id: largest_size, value: 3450, unit: mm, label: the largest pipe, source: "najafi_methods, table 1.5", grade: published}
- {id: greatest_head, value: 45, unit: m, label: the greatest head of water}
- {id: strongest_rock, value: 250, unit: MPa, label: the strongest rock}
- {id: usual_drive, value: 457, unit: m, label: the longest routine drive, source: "najafi_methods, table 1.5", grade: published}

facts:
- id: hold_too_long
  kind: hold_point
  says: The drive is too long for one microtunnel
  remedy: Sink a shaft part of the way, or use Direct Pipe or a lined tunnel.
- id: hold_too_wide
  kind: hold_point
  says: The pipe is too large for a microtunnel
  remedy: Use a lined tunnel.
- id: hold_water_too_deep
  kind: hold_point
  says: The water pressure is beyond the seals
  remedy: Raise the drive, or use HDD.
- id: hold_rock_too_strong
  kind: hold_point
  says: The rock is too strong for so small a head
  remedy: Use HDD or a rock tunnelling machine.
- id: drive_is_long
  kind: condition
  says: The drive is long for a microtunnel
  remedy: Use intermediate jacking stations, automatic lubrication and a gyro, with a crew that has gone as far.
- id: advise_on_casing
  kind: advice
  says: The tunnel is much larger than the pipe. Ask whether other services could share it.

rules:
- id: past_longest_drive
  when: {drive_length: {above: longest_drive}}
  then: hold_too_long
  because: Slurry, power and guidance all reach their limits.
  examples:
    fires: {drive_length: 1500}
    silent: {drive_length: 600}

- id: past_largest_size
  when: {bore_size: {above: largest_size}}
  then: hold_too_wide
  because: Larger pipes cannot be brought by road.
  examples:
    fires: {bore_size: 4312}
    silent: {bore_size: 1725}

- id: past_greatest_head
  when: {water_head: {above: greatest_head}}
  then: hold_water_too_deep
  because: The launch seal and the pipe joints are not made for it.
  examples:
    fires: {water_head: 56.25}
    silent: {water_head: 22.5}

- id: past_strongest_rock
  when: {rock_strength: {above: strongest_rock}}
  then: hold_rock_too_strong
  because: Small discs cannot be loaded enough to chip it.
  examples:
    fires: {rock_strength: 312.5}
    silent: {rock_strength: 125}

- id: past_usual_drive
  when: {drive_length: {above: usual_drive}}
  then: drive_is_long
  because: A laser and one set of jacks do not reach so far.
  examples:
    fires: {drive_length: 571.2}
    silent: {drive_length: 228.5}

