defaults: {source: judgement, grade: judgement}

parameters:
- {id: crushed_gsi, value: 20, label: the GSI of sheared or crushed rock}

implications:
- id: crushed_rock_is_a_fault_zone
  when: {least_gsi: {at_most: crushed_gsi}}
  then: {fault_zones: yes}
  overrules: yes
  because: Rock with a GSI of {crushed_gsi} or less is sheared or crushed.

facts:
- {id: weak_face, kind: hazard, says: The face may not stand by itself}
- {id: flowing_ground, kind: hazard, says: Crushed rock may hold water under pressure}
- {id: boring_blind, kind: exposure, says: The machine will meet weak ground without warning}
- {id: ground_loosened, kind: exposure, says: A wide overcut lets weak ground loosen over the cutterhead}
- id: inrush_unguarded
  kind: hold_point
  says: Faults may hold water under pressure, and nobody will probe ahead
  remedy: Probe ahead of the face through a preventer, and drain or grout what is found.
  stage: mobilisation
  urgency: 3

rules:
- id: face_in_weak_ground
  when: {any: [fault_zones, severe_squeezing]}
  then: weak_face
  because: Crushed or heavily overstressed rock falls or extrudes against the cutterhead.
  examples:
    fires: {fault_zones: yes}
    silent: {fault_zones: no, severe_squeezing: no}
- id: water_in_faults
  when: {all: [fault_zones, water_under_pressure]}
  then: flowing_ground
  because: Gouge can dam water, which carries the crushed rock in once the face cuts through.
  examples:
    fires: {fault_zones: yes, water_under_pressure: yes}
    silent: {fault_zones: yes, water_under_pressure: no}
- id: weak_face_unprobed
  when: {all: [weak_face, {not: probe_drilling}]}
  then: boring_blind
  because: A shield hides the rock, so only a probe finds bad ground in time to treat it.
  examples:
    fires: {weak_face: yes, probe_drilling: no}
    silent: {weak_face: yes, probe_drilling: yes}
- id: overcut_in_weak_ground
  when: {all: [weak_face, {overcut: {above: wide_overcut}}]}
  then: ground_loosened
  because: More overcut lets the ground move further, which widens the yielded zone.
  source: hasanpour, section 4.3
  grade: judgement
  examples:
    fires: {weak_face: yes, overcut: 130}
    silent: {weak_face: yes, overcut: 60}
- id: flowing_ground_unprobed
  when: {all: [flowing_ground, {not: probe_drilling}]}
  then: inrush_unguarded
  because: An inrush of water and debris can fill the heading faster than the crew can leave it.
  examples:
    fires: {flowing_ground: yes, probe_drilling: no}
    silent: {flowing_ground: yes, probe_drilling: yes}
- id: collapse_with_water
  when: flowing_ground
  then: {event: face_collapse, cost: 2, delay: 2, safety: 1, environment: 1}
  because: The ground must be drained and grouted before it can be cleared, it can engulf the crew, and springs may run dry.
  examples:
    fires: {flowing_ground: yes}
    silent: {flowing_ground: no}
- id: collapse_without_warning
  when: boring_blind
  then: {event: face_collapse, safety: 1}
  because: Ground that nobody has found or drained comes in while the crew is at the face.
  examples:
    fires: {boring_blind: yes}
    silent: {boring_blind: no}
