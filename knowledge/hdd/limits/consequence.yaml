# What a job must show before it starts grows with what would be lost if it went wrong.
defaults: {source: judgement, grade: judgement}

quantities:
- id: under_closed_ground
  label: Whether the bore passes under something that cannot be dug up to free a pipe
  by: obstacle
  lookup: {river: 1, channel: 1, reservoir: 1, sea: 1, wetland: 1, railway: 1, highway: 0, street: 0,
    landfill: 0, other: 0, none: 0, levee: 1, runway: 1}
  also_by: features.kind
- id: release_plan_answered
  label: Answers given on the release plan
  formula: check-made
  inputs: {result: fluid_release_plan}
  grade: calculated

facts:
- {id: high_consequence, kind: hazard, says: A large or flammable line passes where a failure could not be dug out,
   otherwise: "The line is small, or passes where a failure could be put right"}
- id: hold_no_release_plan
  kind: hold_point
  stage: mobilisation
  urgency: 5
  says: A major crossing of water, a levee or a sensitive area has no plan for a mud release
  otherwise: The crossing has any plan for a mud release that must precede work
  remedy: Agree patrols, stop rules and whom to notify, and have containment on site before the pilot starts.
  check:
    results: [fluid_release_plan]
    # The answer is waited for until work starts. A no holds the job in any phase.
    needed:
      all:
      - high_consequence
      - any: [release_would_do_harm, {obstacle: levee}, {levees_listed: {above: nothing}}]
      - {phase: [design, tender]}

basics:
- id: flammable_line_wall_known
  says: The wall of a gas or fuel line at a major crossing is not known
  otherwise: The wall of a gas or fuel line at a major crossing is known
  when: {all: [high_consequence, {pipe_product: [gas, fuel]}]}
  needs: [wall_thickness]

rules:
- id: large_pipe_cannot_be_dug_out
  when:
    all:
    - any: [{size: MAXI}, {pulled_width: {above: small_pipe}}]
    - any: [{under_closed_ground: {above: nothing}}, sensitive_area]
  then: high_consequence
  because: >-
    A pipe that sticks there is lost with its hole. So the pipe and the rig are checked by calculation, and not by rule of
    thumb.
  examples:
    fires: {size: MIDI, pulled_width: 406, under_closed_ground: 1}
    silent: {size: MINI, pulled_width: 110}

- id: flammable_line_under_water
  when:
    all:
    - {size: [MIDI, MAXI]}
    - {pipe_product: [gas, fuel]}
    - any: [release_reaches_water, {obstacle: levee}, {levees_listed: {above: nothing}}]
  then: high_consequence
  because: Harm done to it in the pull stays for life, and a leak there can be neither reached nor contained.
  examples:
    fires: {size: MIDI, pipe_product: gas, release_reaches_water: yes}
    silent: {size: MINI}

- id: major_release_needs_a_plan
  when:
    all:
    - high_consequence
    - any: [release_would_do_harm, {obstacle: levee}, {levees_listed: {above: nothing}}]
    - {release_plan_answered: {above: nothing}}
    - {not: fluid_release_plan}
  then: hold_no_release_plan
  because: A calculation that passes makes a release less likely, and does not rule one out. The first hour decides the harm.
  examples:
    fires: {high_consequence: yes, release_would_do_harm: yes, release_plan_answered: 1, fluid_release_plan: no}
    silent: {high_consequence: yes, fluid_release_plan: yes}
