# Ground that another bore has already been through.
defaults: {source: judgement, grade: judgement}

attributes:
- id: earlier_attempt_failed
  topic: ground
  label: Earlier attempt failed
  question: Has a bore at or beside this crossing been lost, or let mud out?
  help: Count any attempt by anyone, on this line or an earlier one.
  type: boolean
  role: site
  better: no
  typical: 0.02
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.05}
  follows: site

- id: earlier_failure_answered
  topic: ground
  label: Earlier failure answered
  question: Has the cause of that failure been found, the old hole grouted, and the design changed to meet it?
  help: A new line a little way over, at the same depth and by the same method, is not a change.
  type: boolean
  role: control
  better: yes
  applies: earlier_attempt_failed
  typical: 0.5
  follows: owner

- id: parallel_bore
  topic: ground
  label: Parallel bore
  question: Does another drilled pipe run alongside, or will one be drilled first?
  help: Within about {15 m} of this one.
  type: boolean
  role: site
  better: no
  typical: 0.08

- id: parallel_spacing
  topic: ground
  label: Distance to the parallel bore
  question: How close does this bore come to the parallel one?
  help: Between their centres, under the obstacle.
  type: number
  unit: m
  range: [0.1, 500]
  role: design
  better: high
  applies: parallel_bore
  typical: [2, 4, 6, 9, 15]

parameters:
- {id: parallel_room, value: 3, label: the pipe diameters between two bores within which their reamed holes all but touch}

quantities:
- id: parallel_diameters
  label: Distance to the parallel bore, in pipe diameters
  formula: ratio
  inputs: {numerator: parallel_spacing, denominator: pipe_diameter}
  grade: calculated

drivers:
- id: close_to_parallel_bore
  label: Distance to the parallel bore
  of: parallel_spacing
  reference: 15
  curve: {1: 3, 3: 2, 6: 1, 10: 0.3, 15: 0}
  unknown: filled
  because: The head is drawn to the loosened ground and misled by the steel, and mud finds the old annulus.

facts:
- id: failure_may_repeat
  kind: condition
  says: A bore has failed here before, and nothing shows that this one will differ
  otherwise: The cause of any earlier failure here has been dealt with
  remedy: Find the cause, grout the old hole, and change the depth, line or method to meet it.
- id: parallel_bore_too_close
  kind: condition
  says: The reamer could cut into the bore alongside
  remedy: Move this bore at least three pipe diameters away, or pull both pipes into one hole.

rules:
- id: reamed_holes_touch
  when: {parallel_diameters: {below: parallel_room}}
  then: parallel_bore_too_close
  because: Each hole is half as wide again as its pipe, and neither is drilled exactly where it is drawn.
  examples:
    fires: {parallel_diameters: 1}
    silent: {parallel_diameters: 8}

- id: same_ground_same_result
  when: {all: [earlier_attempt_failed, {not: earlier_failure_answered}]}
  then: failure_may_repeat
  because: The ground that beat one rig is still there, now loosened and with a ready path for the mud.
  examples:
    fires: {earlier_attempt_failed: yes, earlier_failure_answered: no}
    silent: {earlier_attempt_failed: no}

actions:
- id: answer_earlier_failure
  label: Find why the earlier bore failed, and redesign
  description: >-
    Read its logs, bore where it went wrong, grout the old hole, and change the design to meet the cause.
  kind: prevent
  sets: {earlier_failure_answered: yes}
  when: earlier_attempt_failed
  cost: {fixed: 800, job_value: 0.04}
  lead_days: 25
  owner: designer
  stage: design
  until: tender
  trigger: A bore at this crossing was lost or let mud out.
  fallback: Cross by another method.
