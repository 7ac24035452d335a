# Jobs at or past the edge of what directional drilling can do. The figures are judgement.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: longest_bore, value: 5500, unit: m, label: the longest bore within reach}
- {id: largest_pipe, value: 1700, unit: mm, label: the largest pipe within reach}
- {id: greatest_bulk, value: 4500, unit: m^2, label: the greatest length times diameter within reach}
- {id: exceptional_length, value: 2500, unit: m, label: an exceptional length}
- {id: exceptional_pipe, value: 1430, unit: mm, label: an exceptional diameter}
- {id: exceptional_bulk, value: 2000, unit: m^2, label: an exceptional length times diameter}

quantities:
- id: bore_bulk
  label: Length times diameter
  unit: m^2
  formula: bore-bulk
  inputs: {length: bore_length}
  grade: calculated

facts:
- id: hold_beyond_reach
  kind: hold_point
  urgency: 7
  says: The bore is too long or too large for directional drilling
  remedy: Split it into shorter crossings or smaller pipes, or tunnel it.
- id: exceptional_bore
  kind: condition
  says: Few bores this long or this large have been drilled, and these rules were not written for them
  otherwise: The bore is within the usual range of length and size
  remedy: Have it designed and reviewed by people who have drilled its like, and price a tunnel beside it.
- id: tracking_cannot_follow
  kind: condition
  says: A walkover locator cannot follow the head along the whole bore
  otherwise: The tracking method suits the depth, and any open water
  remedy: Steer by gyro or wireline.

rules:
- id: past_what_rigs_can_do
  when:
    any:
    - {bore_length: {above: longest_bore}}
    - {pulled_width: {above: largest_pipe}}
    - {bore_bulk: {above: greatest_bulk}}
  then: hold_beyond_reach
  because: The rods cannot pass on the thrust and torque, and so large a hole cannot be cleaned or kept open.
  examples:
    fires: {bore_length: 4000, pulled_width: 1420, bore_bulk: 5680}
    silent: {bore_length: 1500, pulled_width: 1220, bore_bulk: 1830}

- id: near_what_rigs_can_do
  when:
    any:
    - {bore_length: {above: exceptional_length}}
    - {pulled_width: {above: exceptional_pipe}}
    - {bore_bulk: {above: exceptional_bulk}}
  then: exceptional_bore
  because: Such a job needs an intersect, a thruster or rods of its own, none of which an ordinary design allows for.
  examples:
    fires: {bore_length: 3000}
    silent: {bore_length: 1500, pulled_width: 1220, bore_bulk: 1830}

- id: pilot_drilled_blind
  when:
    all:
    - {steering: walkover}
    - any:
      - {obstacle: [sea, reservoir]}
      - {wide_waters_listed: {above: nothing}}
      - {walkover_depth: {above: walkover_reach}}
      - {greatest_depth: {above: walkover_reach}}
  then: tracking_cannot_follow
  because: Cover and clearance on the drawing mean little if nobody can tell where the head is.
  examples:
    fires: {steering: walkover, greatest_depth: 28}
    silent: {steering: gyro, greatest_depth: 28}
