# Pipe that is not one steel or polyethylene string.
defaults: {source: judgement, grade: judgement}

attributes:
- id: pipes_in_bundle
  topic: crossing
  label: Pipes in the bundle
  question: How many pipes or ducts are pulled in together?
  help: The hole is then sized for so many pipes of {pipe_diameter:name}. Give 1 if that is already the width of the whole bundle.
  type: count
  range: [1, 50]
  role: site
  typical: [1]
  asked_if: {pipe_product: [power, telecom]}
  asked: no

facts:
- {id: bundle_may_twist, kind: hazard, says: A bundle can twist and gather cuttings}
- {id: pvc_may_crack, kind: hazard, says: PVC cracks where polyethylene would stretch}
- {id: joints_plough_the_hole, kind: hazard, says: The bells of jointed pipe plough the bottom of the hole}
- id: advise_bundle_swivels
  kind: advice
  says: Give each pipe of the bundle its own swivel behind the main one, and check each for its share of the pull.
- id: advise_care_of_pvc
  kind: advice
  says: >-
    Keep PVC to its maker's radius above ground as well as below, reject any gouged length, and vent all air before it
    is tested.

rules:
- id: several_pipes_in_one_hole
  when: {not: {pipes_in_bundle: 1}}
  then: bundle_may_twist
  because: The pipes wind round each other, cuttings pack between them, and the shortest takes the whole pull.
  examples:
    fires: {pipes_in_bundle: 4}
    silent: {pipes_in_bundle: 1}

- id: pvc_is_brittle
  when: {all: [{pipe_material: pvc}, {any: [ground_scores_pipe, plant_may_freeze, curve_is_tight]}]}
  then: pvc_may_crack
  because: A gouge, a frost or a tight bend can start a crack in it.
  examples:
    fires: {pipe_material: pvc, ground_scores_pipe: yes}
    silent: {pipe_material: polyethylene}

- id: crack_runs_along_pvc
  when: {pipe_material: pvc}
  then: {event: load_miscalculation, cost: 2, delay: 1.5}
  because: A crack can run through the fused joints, and take much of the string with it.
  examples:
    fires: {pipe_material: pvc}
    silent: {pipe_material: steel}

- id: bells_stand_proud
  when: {pipe_material: ductile_iron}
  then: joints_plough_the_hole
  because: Each bell is wider than the barrel, and pushes cuttings ahead of it.
  examples:
    fires: {pipe_material: ductile_iron}
    silent: {pipe_material: steel}

- id: bundle_needs_swivels
  when: {all: [bundle_may_twist, {stuck_pipe.chance: {above: credible}}]}
  then: advise_bundle_swivels
  because: The reamer turns whatever is fixed behind it.
  examples:
    fires: {bundle_may_twist: yes, stuck_pipe.chance: 0.1}
    silent: {bundle_may_twist: no}

- id: pvc_needs_care
  when: pvc_may_crack
  then: advise_care_of_pvc
  because: Most harm to it is done in handling and testing, and not in the hole.
  examples:
    fires: {pvc_may_crack: yes}
    silent: {pvc_may_crack: no}
