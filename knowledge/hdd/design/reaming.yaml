# How the hole is made: in how many passes, from one end or both, and whether the mud can get out of it.
defaults: {source: judgement, grade: judgement}

attributes:
- id: ream_passes
  topic: design
  label: Reaming passes
  question: In how many passes will the hole be reamed to its full size?
  help: Count a ream that pulls the pipe in behind it, and leave out swabs.
  type: count
  range: [0, 15]
  role: design
  better: high
  typical: [0.7, 1, 1, 1.1, 1.4]
  typical_times: usual_ream_passes
  follows: contractor

- id: intersect
  topic: design
  label: Intersect
  question: Will the pilot be drilled from both ends, to meet in the middle?
  help: It halves the way that the mud has to return, and lets both ends be cased. It needs a second rig.
  type: boolean
  role: design
  typical: 0
  typical_if:
  - {when: {length_drilled: {above: intersect_length}}, typical: 0.7}

parameters:
- {id: intersect_length, value: 1700, unit: m, blur: 1.5, label: the length at which an intersect becomes usual}

quantities:
- id: usual_ream_passes
  label: Usual number of reaming passes
  formula: ream-passes
  inputs: {hole: hole_diameter}
- id: passes_over_usual
  label: Reaming passes ÷ the usual number
  formula: ratio
  inputs: {numerator: ream_passes, denominator: usual_ream_passes}
  grade: calculated

- id: reaming_price
  label: Contract value in step with the reaming passes
  unit: money
  formula: scaled-price
  inputs: {price: job_value, factor: passes_over_usual}

drivers:
- id: hurried_reaming
  label: Reaming passes against the usual number
  of: passes_over_usual
  reference: 1
  curve: {0.2: 2.5, 0.5: 1.2, 1: 0, 1.3: -0.3}
  unknown: reference
  because: A large step cuts more than the mud can carry, and loads the reamer and the rods harder.

facts:
- {id: pilot_from_one_end, kind: hazard, says: A very long pilot has to be pushed from one end}
- {id: hydrolock_possible, kind: exposure, says: Mud may be trapped ahead of the pipe}
- id: alarm_hydrolock
  kind: alarm
  says: >-
    The pull is rising with no returns, which is how hydrolock begins. Stop pulling, and let the pressure fall or
    relieve it with a pothole or a relief well before going on.
  orders: {pull: stop}
- id: advise_intersect
  kind: advice
  says: Price an intersect. It halves the mud pressure lost along the pilot, and the length of rod that is pushed.

rules:
- id: long_pilot_with_no_intersect
  when: {all: [{length_drilled: {above: intersect_length}}, {not: intersect}]}
  then: pilot_from_one_end
  because: So long a string buckles and winds up before the thrust reaches the bit, and the head stops answering.
  examples:
    fires: {length_drilled: 2400, intersect: no}
    silent: {length_drilled: 2400, intersect: yes}

- id: tight_ground_traps_mud
  when: {all: [{any: [sticky_ground, {ground: rock}]}, {not: permeable_layer}, {any: [mud_quality_uncontrolled, lost_returns]}]}
  then: hydrolock_possible
  because: >-
    Once the annulus plugs in ground that takes no fluid, the pipe is a piston. It stalls, or the surface lifts.
  examples:
    fires: {sticky_ground: yes, permeable_layer: no, mud_quality_uncontrolled: yes}
    silent: {permeable_layer: yes}

- id: respond_to_hydrolock
  when: {all: [pull_load_rising, lost_returns]}
  then: alarm_hydrolock
  because: Pulling harder only raises the pressure in front of the pipe.
  examples:
    fires: {pull_load_rising: yes, lost_returns: yes}
    silent: {pull_load_rising: yes, lost_returns: no}

- id: intersect_worth_pricing
  when: {all: [pilot_from_one_end, {phase: [design, tender]}]}
  then: advise_intersect
  because: At this length a second rig often costs less than one lost pilot.
  examples:
    fires: {pilot_from_one_end: yes, phase: design}
    silent: {pilot_from_one_end: no}

actions:
- id: drill_an_intersect
  label: Drill the pilot from both ends
  description: Bring a second rig to the exit, and steer the two pilots to meet by magnetic ranging.
  kind: prevent
  sets: {intersect: yes}
  when: {length_drilled: {above: very_long_bore}}
  cost: {fixed: 60000, job_value: 0.05}
  lead_days: 30
  owner: contractor
  stage: design
  until: tender
  trigger: The pilot is too long to steer, or its mud pressure too high, from one end.
  fallback: Case the entry so that the rods do not buckle, or split the crossing.

- id: add_reaming_passes
  label: Add {size} to the reaming passes
  description: Open the hole in smaller steps, so that each cuts no more than the mud can carry out.
  kind: prevent
  sets: {ream_passes: {plus: size}}
  sizes: [1, 2]
  when: {passes_over_usual: {below: whole}}
  cost: {fixed: 100, more reaming_price: 0.3}
  lead_days: 3
  owner: contractor
  stage: tender
  until: reaming
  trigger: Fewer passes are planned than is usual for this hole.
  fallback: Ream more slowly, and swab between passes.
