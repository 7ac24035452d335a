defaults: {source: judgement, grade: judgement}

parameters:
- {id: crushed_gsi, value: 20, label: the GSI of sheared or crushed rock}

attributes:
- id: faults_drained
  topic: operation
  label: Wet faults drained ahead
  question: Will each wet fault be drained from the machine, and its head measured, before the face reaches it?
  help: The machine waits behind a plug of sound rock until the head has fallen. Under a lake, a river or the sea it may never fall.
  type: boolean
  role: control
  better: yes
  applies: {all: [fault_zones, water_under_pressure]}
  typical: 0.3
- id: faults_grouted
  topic: operation
  label: Wet faults grouted ahead
  question: Will each wet fault be grouted ahead of the face, and proved tight by control holes?
  help: The machine needs ports for a full fan of holes. Clay gouge takes little grout, so prove it by a trial.
  type: boolean
  role: control
  better: yes
  applies: {all: [fault_zones, water_under_pressure]}
  typical: 0.2

implications:
- id: wet_faults_presumed_untreated
  when: {all: [fault_zones, water_under_pressure]}
  then: {faults_drained: no, faults_grouted: no}
  because: A wet fault counts as treated only once someone says so.
- id: crushed_rock_is_a_fault_zone
  when: {least_gsi: {at_most: crushed_gsi}}
  then: {fault_zones: yes}
  overrules: yes
  because: Rock with a GSI of {crushed_gsi} or less is sheared or crushed.

facts:
- {id: weak_face, kind: hazard, says: The face may not stand by itself, otherwise: The face should stand by itself}
- {id: flowing_ground, kind: hazard, says: Crushed rock may hold water under pressure}
- {id: face_meets_water, kind: exposure, says: The face may cut into crushed rock that is still under pressure}
- {id: boring_blind, kind: exposure, says: The machine will meet weak ground without warning,
   otherwise: Probing will give warning of any weak ground}
- {id: ground_loosened, kind: exposure, says: A wide overcut lets weak ground loosen over the cutterhead}
- id: wet_fault_untreated
  kind: condition
  says: The machine would bore into a fault that still holds water under pressure
  remedy: >-
    Drain it or grout it ahead of the face, and answer {faults_drained:name} or {faults_grouted:name}. Under open water
    only grouting will do.
  urgency: 2
- id: inrush_unguarded
  kind: hold_point
  says: Faults may hold water under pressure, and nobody will probe ahead
  otherwise: The crew will probe ahead for any fault with water under pressure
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
- id: water_left_in_fault
  when: {all: [flowing_ground, {not: faults_grouted}, {any: [{not: faults_drained}, water_above]}]}
  then: wet_fault_untreated
  because: A probe finds the water, and does not take it away. Open water refills a fault as fast as it is drained.
  examples:
    fires: {flowing_ground: yes, faults_grouted: no, faults_drained: no}
    silent: {flowing_ground: yes, faults_drained: yes, water_above: no}
- id: water_not_found_or_not_treated
  when: {any: [inrush_unguarded, wet_fault_untreated]}
  then: face_meets_water
  because: Only a fault that has been found can be drained or grouted.
  examples:
    fires: {inrush_unguarded: yes}
    silent: {inrush_unguarded: no, wet_fault_untreated: no}
- id: collapse_with_water
  when: face_meets_water
  then: {event: face_collapse, cost: 2, delay: 2, safety: 1, environment: 1}
  because: The ground must be drained and grouted before it can be cleared, it can engulf the crew, and springs may run dry.
  examples:
    fires: {face_meets_water: yes}
    silent: {face_meets_water: no}
- id: collapse_without_warning
  when: boring_blind
  then: {event: face_collapse, safety: 1}
  because: Ground that nobody has found or drained comes in while the crew is at the face.
  examples:
    fires: {boring_blind: yes}
    silent: {boring_blind: no}
