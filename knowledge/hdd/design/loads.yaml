defaults: {source: judgement, grade: judgement}

parameters:
- id: deep_for_polyethylene
  value: 15
  unit: m
  blur: 1.5
  label: a depth at which mud pressure may buckle an empty polyethylene pipe
- id: long_for_polyethylene
  value: 400
  unit: m
  blur: 1.5
  label: a long pull for polyethylene

facts:
- {id: lowered_path_adds_load, kind: exposure, says: The lowered path adds to the loads on the pipe}
- {id: designer_unproven, kind: gap, says: The designer is unproven on crossings like this,
   otherwise: The designer is proven on crossings like this}
- {id: pull_is_heavy, kind: hazard, says: The pullback load will be high}
- {id: pipe_has_little_margin, kind: hazard, says: The pipe will work close to its limits during pullback}
- {id: hard_design_unchecked, kind: exposure, says: A demanding design rests on unchecked calculations,
   otherwise: "The design is routine, or its calculations were checked"}
- id: recalculate_pullback
  kind: advice
  says: >-
    Recalculate pull, bending and collapse together, with the pipe empty and full and with pessimistic friction,
    before ordering the pipe or choosing the rig.
- id: fill_polyethylene_pipe
  kind: advice
  says: >-
    Check the wall against buckling at the lowest point, using the long-term modulus, and fill the pipe with water as
    it goes in.

rules:
- id: designer_new_to_this_size
  when: {not: designer_experienced}
  then: designer_unproven
  because: >-
    In the paper's projects, designers who lacked experience went with wrong loads and with radii that were overlooked.
  source: krechowicz_2021, section 4.1
  grade: published
  examples:
    fires: {designer_experienced: no}
    silent: {designer_experienced: yes}

- id: designer_new_to_hard_crossings
  when: {all: [{not: designer_references}, {any: [{rig_duty: {at_least: midi_duty}}, ground_changes_sharply, cobbles_or_boulders]}]}
  then: designer_unproven
  because: Years on routine bores do not teach what a large crossing or awkward ground does to friction and tolerances.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {designer_references: no, rig_duty: 600}
    silent: {designer_references: yes, rig_duty: 600}

- id: long_bore_drags
  when: {all: [{bore_length: {above: long_bore}}, {not: rig_calculated}]}
  then: pull_is_heavy
  because: >-
    Wall friction and mud drag build with length, so a small error in either grows into many tonnes at the rig.
  examples:
    fires: {bore_length: 900, rig_calculated: no}
    silent: {bore_length: 150}

- id: large_pipe_drags
  when: {all: [{pipe_diameter: {at_least: large_pipe}}, {bore_length: {above: short_bore}}, {not: rig_calculated}]}
  then: pull_is_heavy
  because: Uplift grows with the square of the diameter, and a stiff pipe has to be forced round each curve.
  examples:
    fires: {pipe_diameter: 800, bore_length: 400, rig_calculated: no}
    silent: {pipe_diameter: 250, bore_length: 400}

- id: deep_polyethylene_buckles
  when: {all: [{pipe_material: polyethylene}, {max_depth: {above: deep_for_polyethylene}}, {not: pull_calculated}]}
  then: pipe_has_little_margin
  because: >-
    The mud column squeezes the pipe hardest at the low point, and tension and hours under load both lower the
    pressure at which polyethylene buckles.
  examples:
    fires: {pipe_material: polyethylene, max_depth: 22, pull_calculated: no}
    silent: {pipe_material: polyethylene, max_depth: 5}

- id: long_plastic_pull_stretches
  when: {all: [{pipe_material: polyethylene}, {bore_length: {above: long_for_polyethylene}}, {not: pull_calculated}]}
  then: pipe_has_little_margin
  because: >-
    Polyethylene creeps, so its safe pull falls as the hours pass. A rig big enough for the bore can easily neck it.
  examples:
    fires: {pipe_material: polyethylene, bore_length: 550, pull_calculated: no}
    silent: {pipe_material: polyethylene, bore_length: 120}

- id: tension_adds_to_bending
  when: {all: [{pipe_material: steel}, pull_is_heavy, curve_is_tight, {not: pull_calculated}]}
  then: pipe_has_little_margin
  because: >-
    In the last curve the full pull, the bending and the mud pressure act on the same steel. Each may pass alone while
    their sum fails.
  examples:
    fires: {pipe_material: steel, pull_is_heavy: yes, curve_is_tight: yes, pull_calculated: no}
    silent: {pipe_material: steel, pull_is_heavy: yes, curve_is_tight: no}

- id: lower_path_loads_pipe
  when: {all: [deeper_profile, {any: [pull_is_heavy, {pipe_material: polyethylene}]}]}
  then: lowered_path_adds_load
  because: The pipe was chosen for the first profile. A lower one is longer to pull and stands under more mud.
  examples:
    fires: {deeper_profile: yes, pull_is_heavy: yes}
    silent: {deeper_profile: no, pull_is_heavy: yes}

- id: demanding_design_not_rerun
  when:
    all:
    - {any: [pull_is_heavy, pipe_has_little_margin, large_elevation_difference]}
    - {not: design_checked_by_software}
  then: hard_design_unchecked
  because: >-
    Short hand methods assume level ends and gentle curves. On a heavy, marginal or sloping pull, what they leave out
    can govern.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {pull_is_heavy: yes, design_checked_by_software: no}
    silent: {pull_is_heavy: yes, design_checked_by_software: yes}

- id: load_cell_catches_bad_estimate
  when: pull_load_monitored
  then: {event: load_miscalculation, cost: 0.6, safety: -1}
  because: >-
    A reading at the pulling head shows that the estimate was wrong while the pipe is still sound, and the driller can
    stop at the limit.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {pull_load_monitored: yes}
    silent: {pull_load_monitored: no}

- id: untested_joint_fails_downhole
  when: {not: pipe_pressure_tested}
  then: {event: load_miscalculation, cost: 1.5, delay: 1.4}
  because: >-
    An overload finds the weakest joint. A test on the surface would have found it where it could be cut out in hours.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {pipe_pressure_tested: no}
    silent: {pipe_pressure_tested: yes}

- id: load_error_possible_on_hard_pull
  when:
    all:
    - {load_miscalculation.chance: {above: possible}}
    - {any: [hard_design_unchecked, pipe_has_little_margin]}
  then: recalculate_pullback
  because: Wall thickness and rig size are cheap to change on paper and cannot be changed with the pipe half in.
  examples:
    fires: {load_miscalculation.chance: 0.3, hard_design_unchecked: yes}
    silent: {load_miscalculation.chance: 0.03, hard_design_unchecked: yes}

- id: buckling_possible
  when:
    all:
    - {load_miscalculation.chance: {above: possible}}
    - {pipe_material: polyethylene}
    - {max_depth: {above: deep_for_polyethylene}}
  then: fill_polyethylene_pipe
  because: Water inside balances most of the mud pressure outside, and takes away most of the uplift as well.
  examples:
    fires: {load_miscalculation.chance: 0.2, pipe_material: polyethylene, max_depth: 22}
    silent: {load_miscalculation.chance: 0.2, pipe_material: steel, max_depth: 22}
