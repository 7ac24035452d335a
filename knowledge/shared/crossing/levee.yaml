# Seepage along a casing or a trench under a levee. Lane's rule and its ratios are from memory, and so are graded judgement.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: usual_flood_head, value: 5, unit: m, label: the head across a levee whose flood level is not given}
- {id: layer_creep_ratio, value: 7, label: the least creep ratio of a layer that may be sand}

attributes:
- id: levee_head
  topic: crossing
  label: Head across the levee
  question: How far does the design flood stand above the ground behind the levee?
  help: Its owner knows. Without it, {usual_flood_head} is taken.
  type: number
  unit: m
  range: [0.1, 30]
  role: site
  asked: no
  asked_if: {any: [{obstacle: levee}, also_levee]}
  better: low

- id: levee_sealed
  topic: works
  label: Sealed under the levee
  question: Will the gap round the pipe, the ends of any casing, and the pits or trench be sealed as the levee's owner requires?
  help: Grout along the whole length, and compacted clay in all that was dug. Grouting the overcut alone is not enough.
  type: boolean
  role: control
  better: yes
  applies: {any: [{obstacle: levee}, also_levee]}
  follows: owner
  typical: 0.6

- id: levee_cut_off
  topic: works
  label: Cut-off and filter at the levee
  question: Will a designed cut-off wall cross the pipe, with a filter where seepage comes out?
  help: The wall lengthens the water's path, and the filter keeps the soil from leaving with it.
  type: boolean
  role: control
  better: yes
  applies: {any: [{obstacle: levee}, also_levee]}
  typical: 0.15

- id: flood_closure_planned
  topic: works
  label: Works can be closed in a flood
  question: Can the open pipe and the pits or trench be closed before a flood arrives?
  help: With a forecast that triggers it, and the bulkhead and the fill on site.
  type: boolean
  role: control
  better: yes
  applies: {any: [{obstacle: levee}, also_levee]}
  follows: contractor
  typical: 0.5

quantities:
- {id: stated_flood_head, label: Head across the levee as given, unit: m, formula: as-known, inputs: {value: levee_head}, grade: calculated}
- {id: flood_head, label: Head across the levee as taken, unit: m, given: stated_flood_head, formula: same-as, inputs: {value: usual_flood_head}}
- id: least_creep_ratio
  label: Least creep ratio for this ground
  by: ground
  lookup: {clay: 3, silt: 8.5, sand: 7, gravel: 4, rock: 1.6, mixed: 7, fill: 8.5}
- id: creep_margin
  label: Seepage path along the pipe ÷ that needed
  formula: creep-margin
  inputs:
    length: works_length
    depth: works_depth
    head: flood_head
    least_ratio: least_creep_ratio
    layer_ratio: layer_creep_ratio
    granular_layer: loose_granular_layer
    varied_ground: ground_changes_sharply

drivers:
- id: seepage_path_in_hand
  label: Seepage path against that needed
  of: creep_margin
  reference: 1.5
  curve: {0.4: 2.5, 1: 1, 1.5: 0, 4: -1.5}
  unknown: filled
  because: The shorter the way along the pipe, the faster the water runs, and the more soil it carries.

facts:
- id: levee_unsealed
  kind: condition
  says: A flood could follow the pipe under the levee
  remedy: Seal round the pipe and refill all that was dug, to a design that the levee's owner accepts.
- id: seepage_path_short
  kind: condition
  says: The way along the pipe is too short to keep a flood from washing out this soil
  remedy: Add a cut-off wall and a filter. If the flood is lower than was taken, give {levee_head:name}.
- id: levee_open_to_flood
  kind: condition
  says: While the works are open, a flood has a way through the levee
  remedy: Agree a forecast at which they are closed, and keep the means on site.

rules:
- id: levee_needs_seal
  when: {all: [site_has_levee, {not: levee_sealed}]}
  then: levee_unsealed
  because: Soil never closes tight on a smooth pipe, and a pit is looser than the ground that it replaced.
  examples:
    fires: {site_has_levee: yes, levee_sealed: no}
    silent: {levee_sealed: yes}

- id: short_path_needs_cut_off
  when: {all: [site_has_levee, {creep_margin: {below: bare_pass}}, {not: levee_cut_off}]}
  then: seepage_path_short
  because: Water creeps along the face of even a sealed pipe, and fine soil leaves with it.
  examples:
    fires: {site_has_levee: yes, creep_margin: 0.8, levee_cut_off: no}
    silent: {creep_margin: 1.2}

- id: open_works_need_closure
  when: {all: [site_has_levee, {not: flood_closure_planned}]}
  then: levee_open_to_flood
  because: An empty casing or an open trench joins the river to the land behind.
  examples:
    fires: {site_has_levee: yes, flood_closure_planned: no}
    silent: {flood_closure_planned: yes}

events:
- id: levee_seepage
  label: Seepage under the levee
  description: The pipe or what was dug for it opens a path for water, which has to be dug out or cut off.
  phases: [works]
  applies: {any: [{obstacle: levee}, also_levee]}
  baseline: {value: 0.04}
  drivers:
    seepage_path_in_hand: 2
    running_ground: slight
    strong_groundwater: slight
    confined_aquifer: slight
    levee_sealed: lowers severe
    levee_cut_off: lowers severe
    flood_closure_planned: lowers slight
  consequence:
    cost: {job_value: 0.015, asset_worth: 2000}
    delay: {fixed: 2, job_days: 0.1}
    spread: 5
    safety: 4
    environment: 2

actions:
- id: seal_under_levee
  label: Seal the pipe and the digs at the levee
  description: Grout round the whole pipe, close the ends of any casing, and refill with compacted clay.
  kind: prevent
  sets: {levee_sealed: yes}
  when: {any: [{obstacle: levee}, also_levee]}
  cost: {fixed: 6000, job_value: 0.04}
  lead_days: 45
  owner: owner
  stage: design
  until: works
  trigger: With the levee owner's permit.
  fallback: Take the pipe over the levee.

- id: cut_off_seepage
  label: Build a cut-off wall and a filter
  description: Sheet piles or a grout wall across the pipe, and a graded filter round it behind the levee.
  kind: prevent
  sets: {levee_cut_off: yes}
  when: {any: [{obstacle: levee}, also_levee]}
  cost: {fixed: 20000, works_depth: 4000}
  lead_days: 45
  owner: owner
  stage: design
  until: works
  trigger: Where the seepage path is short for the soil.
  fallback: Move the pits back from the levee, or take the pipe over it.

- id: plan_flood_closure
  label: Be ready to close the works in a flood
  description: Watch the forecast, and keep a bulkhead, fill and a machine on site.
  kind: prevent
  sets: {flood_closure_planned: yes}
  when: {any: [{obstacle: levee}, also_levee]}
  cost: {fixed: 2500, job_days: 100}
  lead_days: 14
  owner: contractor
  stage: tender
  until: works
  trigger: Before the first dig.
  fallback: Ring the dig behind the levee with a bank of the same height.
