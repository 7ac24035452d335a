# Where a trench may not or cannot be dug.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: deepest_trench, value: 10, unit: m, label: the deepest trench}
- {id: highest_dam, value: 6, unit: m, label: the highest temporary dam}
- {id: boxed_depth, value: 6, unit: m, label: the depth to which standard shoring is tabulated}
- {id: widest_dam, value: 250, unit: m, label: the widest water that can be dammed by halves}

attributes:
- id: support_engineered
  topic: works
  label: Deep support designed by an engineer
  question: Has an engineer designed the support of this deep trench, and checked its base against heave?
  help: For this ground and water. A trench box chosen from its maker's table does not count.
  type: boolean
  role: control
  better: yes
  applies: {trench_depth: {above: boxed_depth}}
  follows: contractor
  typical: 0.5

implications:
- id: owners_forbid_digging
  when: {any: [{obstacle: [railway, runway, levee]}, also_track, also_levee]}
  then: {open_cut_allowed: no}
  because: >-
    The owners of railways, runways and flood defences do not allow a trench, unless you say that this one does.
- id: open_land_may_be_dug
  when: {all: [{obstacle: none}, {not: sensitive_area}]}
  then: {open_cut_allowed: yes}
  because: Nothing lies above the pipe.

facts:
- id: hold_digging_forbidden
  kind: hold_point
  says: The owner or the permit forbids a trench here
  remedy: Use a trenchless method, or get written consent and answer yes to {open_cut_allowed:name}.
- id: hold_too_deep
  kind: hold_point
  says: The trench is too deep to dig and support
  remedy: Use a trenchless method.
- id: hold_water_too_deep
  kind: hold_point
  says: The water is too deep to dam
  remedy: Use a trenchless method. A dredged trench is not assessed here.
- id: trench_needs_design
  kind: condition
  says: The trench is deeper than standard shoring goes
  remedy: Have an engineer design the support, and check the base against heave. Then answer yes to {support_engineered:name}.
- id: hold_water_too_wide
  kind: hold_point
  says: The water is too wide to dam
  remedy: Use a trenchless method. A dredged trench is not assessed here.

rules:
- id: no_consent_to_dig
  when: {not: open_cut_allowed}
  then: hold_digging_forbidden
  because: Without consent the surface may not be broken, whatever it would save.
  examples:
    fires: {open_cut_allowed: no}
    silent: {open_cut_allowed: yes}

- id: past_deepest_trench
  when: {trench_depth: {above: deepest_trench}}
  then: hold_too_deep
  because: It is beyond the reach of an excavator and of trench boxes.
  examples:
    fires: {trench_depth: 12.5}
    silent: {trench_depth: 5}

- id: past_highest_dam
  when: {dam_height: {above: highest_dam}}
  then: hold_water_too_deep
  because: Beyond this it is marine work.
  examples:
    fires: {dam_height: 7.5}
    silent: {dam_height: 3}

- id: past_boxed_depth
  when: {all: [{trench_depth: {above: boxed_depth}}, {not: support_engineered}]}
  then: trench_needs_design
  because: Makers' tables stop about here.
  examples:
    fires: {trench_depth: 7.5, support_engineered: no}
    silent: {trench_depth: 3}

- id: dam_would_be_too_long
  when: {all: [open_water, {any: [{obstacle: sea}, {works_length: {above: widest_dam}}]}]}
  then: hold_water_too_wide
  because: The flow, the waves and any shipping have to pass while each half is closed.
  examples:
    fires: {obstacle: sea, open_water: yes}
    silent: {open_water: no}

actions:
- id: engineer_deep_support
  label: Have an engineer design the deep trench's support
  description: Design sheets and frames for this ground and water, and check the base against heave.
  kind: prevent
  sets: {support_engineered: yes}
  when: {trench_depth: {above: boxed_depth}}
  cost: {fixed: 5000, job_value: 0.02}
  lead_days: 21
  owner: contractor
  stage: tender
  until: works
  trigger: The trench is deeper than the makers' tables go.
  fallback: Use a trenchless method.
  called_for_by: [trench_needs_design]
