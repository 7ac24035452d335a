# What the four drives do about the hazards that they meet alike.
defaults: {source: judgement, grade: judgement}

attributes:
- id: plasticity_index
  topic: ground
  label: Plasticity index
  question: What is the highest plasticity index of the clay on the line?
  help: From the laboratory tests.
  type: number
  range: [0, 200]
  role: site
  asked: no
  better: low
  typical: [0]
  same_as: {hdd: plasticity_index}

- id: laterals_traced
  topic: utilities
  label: Sewer laterals traced
  question: Has every sewer and drain connection along the line been traced, with its depth?
  help: By camera and sonde from the main. Say yes if it has been shown that there are none.
  type: boolean
  role: control
  better: yes
  applies: {any: [urban, {obstacle: street}, also_street]}
  typical: 0.65
  follows: owner
  same_as: {hdd: laterals_traced}

facts:
- id: hold_laterals_untraced
  kind: hold_point
  says: The drive would pass blind among sewer laterals that are not traced
  otherwise: Any sewer laterals along the drive are traced
  stage: mobilisation
  remedy: Trace every lateral with its depth, and run a camera through them after the drive.
- {id: clay_swells_on_pipe, kind: hazard, says: The clay swells and closes the overcut}

rules:
- id: drive_among_laterals
  when: {all: [site_has_laterals, {not: laterals_traced}]}
  then: hold_laterals_untraced
  because: The one-call seldom marks them, and nobody at the jacks feels a clay pipe break.
  examples:
    fires: {site_has_laterals: yes, laterals_traced: no}
    silent: {laterals_traced: yes}

- id: plastic_clay_swells
  when: {plasticity_index: {at_least: swelling_plasticity}}
  then: clay_swells_on_pipe
  because: It draws water from the lubricant and the ground, and presses on the pipe within a shift or two.
  examples:
    fires: {plasticity_index: 45}
    silent: {plasticity_index: 10}

additions:
- {id: swelling_clay_grips, event: stalled_drive, drivers: {clay_swells_on_pipe: slight}}

actions:
- id: trace_laterals
  label: Trace the sewer laterals
  description: Run a camera and sonde from the main into each lateral, mark its line and depth, and look again afterwards.
  kind: prevent
  sets: {laterals_traced: yes}
  cost: {fixed: 300, works_length: 2.5}
  lead_days: 5
  owner: owner
  stage: tender
  until: works
  trigger: Before a drive among buildings.
  fallback: Dig down at each connection.

hazard_responses:
- {hazard: track, treated_by: [track_needs_watching, settlement_margin, railway_wants_casing]}
- {hazard: highway, treated_by: [settlement_margin], passes_when: The settlement is within what a highway can bear.}
- hazard: habitat
  treated_by: [legal_trouble]
  passes_when: The surface is left alone. Work without its permits is stopped on any site.
- {hazard: structures, treated_by: [track_needs_watching, settlement_margin]}
- {hazard: made_ground, treated_by: [stalled_drive], passes_when: The chance of meeting an obstruction is tolerable.}
- {hazard: laterals, treated_by: [hold_laterals_untraced]}
- {hazard: peat, treated_by: [pipe_may_sink_or_float, settlement_margin]}
- hazard: soft_soil
  treated_by: [settlement_margin]
  passes_when: The greater settlement is still within what the surface can bear.
- {hazard: swelling_clay, treated_by: [stalled_drive], passes_when: The chance that the pipe is gripped is tolerable.}
- hazard: boulders
  treated_by: [hold_boulders_too_large, stalled_drive]
  passes_when: The stones are small beside the pipe.
- {hazard: mixed_face, treated_by: [missed_grade], passes_when: The chance of losing the line is tolerable.}
- hazard: fractured_rock
  cannot_matter: No fluid is under pressure, and the casing holds the rock up.
