# What hurts the crew: pits, overhead lines, and a rig that is not held down.
defaults: {source: judgement, grade: judgement}

attributes:
- id: pit_depth
  topic: rig
  label: Depth of the deepest pit
  question: How deep is the deepest pit that anyone will go into?
  help: An entry, exit or tie-in pit. Give 0 if nobody will go into one.
  type: number
  unit: m
  range: [0, 40]
  role: design
  better: low
  typical: [0, 0.6, 1, 1.2, 1.6, 2.5]

- id: pits_supported
  topic: rig
  label: Pits shored or battered
  question: Will each such pit be shored or battered back, and kept drained?
  help: To a design that allows for the mud, the groundwater and the plant beside it.
  type: boolean
  role: control
  better: yes
  applies: {pit_depth: {above: deepest_open_pit}}
  typical: 0.75
  follows: contractor

- id: rig_anchored
  topic: rig
  label: Rig anchorage designed
  question: Has the anchorage of the rig been sized for its full pull in this ground?
  help: Stakes, a sheet-pile wall or a dead man.
  type: boolean
  role: control
  better: yes
  typical: 0.6
  follows: contractor

parameters:
- {id: deepest_open_pit, value: 1.2, unit: m, label: the deepest pit that may be entered with no support}

quantities:
- {id: stated_pit_depth, label: Depth of the pit as given, unit: m, formula: as-known, inputs: {value: pit_depth}, grade: calculated}

facts:
- {id: pit_may_collapse, kind: exposure, says: A pit may fall in on whoever is in it}
- {id: plant_can_reach_line, kind: exposure, says: Plant can reach a live overhead line}
- {id: rig_may_shift, kind: exposure, says: The rig may be dragged off its anchorage}
- id: hold_pit_unsupported
  kind: hold_point
  says: People would work in a deep pit with no support
  otherwise: Any deep pit is supported
  stage: mobilisation
  urgency: 5
  remedy: Shore the pit or batter it back, and keep it drained.
  check: {results: [stated_pit_depth]}

rules:
- id: deep_pit_stands_unsupported
  when: {all: [{pit_depth: {above: deepest_open_pit}}, {not: pits_supported}]}
  then: pit_may_collapse
  because: Mud softens the sides, and the rig and the spoil load their edge.
  examples:
    fires: {pit_depth: 2.5, pits_supported: no}
    silent: {pit_depth: 1}

- id: no_work_in_unsupported_pit
  when: {all: [{stated_pit_depth: {above: deepest_open_pit}}, {not: pits_supported}]}
  then: hold_pit_unsupported
  because: A side falls with no warning, and a cubic metre of soil is enough to kill.
  examples:
    fires: {stated_pit_depth: 2.5, pits_supported: no}
    silent: {stated_pit_depth: 2.5, pits_supported: yes}

- id: boom_or_mast_under_live_line
  when: {all: [overhead_line_near, {not: overhead_line_made_safe}]}
  then: plant_can_reach_line
  because: A boom, a mast or a lifted string need not touch the line for it to flash over.
  examples:
    fires: {overhead_line_near: yes, overhead_line_made_safe: no}
    silent: {overhead_line_near: no}

- id: anchorage_by_guess
  when: {all: [{not: rig_anchored}, {any: [soft_organic_ground, {ground_firmness: soft}, rig_on_heavy_duty]}]}
  then: rig_may_shift
  because: A rig can pull no more than holds it back. One that moves bends the rods and crushes what is beside it.
  examples:
    fires: {rig_anchored: no, soft_organic_ground: yes}
    silent: {rig_anchored: yes}

- id: burial_or_shock_kills
  when: {any: [pit_may_collapse, plant_can_reach_line]}
  then: {event: worker_injury, cost: 2, safety: 1}
  because: These are the accidents that kill.
  examples:
    fires: {pit_may_collapse: yes}
    silent: {pit_may_collapse: no, plant_can_reach_line: no}

- id: quick_rescue_limits_injury
  when: accident_procedure
  then: {event: worker_injury, cost: 0.85, delay: 0.8}
  because: First aid and a known way to the site shorten both the harm and the inquiry.
  examples:
    fires: {accident_procedure: yes}
    silent: {accident_procedure: no}

actions:
- id: support_pits
  label: Shore or batter the pits
  description: Fit trench boxes or sheets, or cut the sides back, and keep plant and spoil away from the edge.
  kind: prevent
  sets: {pits_supported: yes}
  cost: {fixed: 400, job_value: 0.002}
  lead_days: 2
  owner: contractor
  stage: tender
  until: done
  trigger: Before anyone goes into a pit.
  fallback: Make the connection from the surface.

- id: anchor_the_rig
  label: Size the rig's anchorage for its full pull
  description: >-
    Check the stakes, sheet piles or dead man against the ground at the entry, and prove them by a test pull.
  kind: prevent
  sets: {rig_anchored: yes}
  cost: {fixed: 60, job_value: 0.002}
  lead_days: 3
  owner: contractor
  stage: tender
  until: pullback
  trigger: Before the rig is set up.
  fallback: Tie the rig back to an excavator or a second row of piles.
