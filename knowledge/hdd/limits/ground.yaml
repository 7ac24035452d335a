# Ground that has to be known, and ground that has to be treated, before a bore is a plain go.
defaults: {source: judgement, grade: judgement}

attributes:
- id: contaminated_ground
  topic: ground
  label: Contaminated ground
  question: Is the soil or groundwater along the path known or thought to be contaminated?
  help: Fuel, solvents, tar, metals or leachate, from the desk study or the borings.
  type: boolean
  role: site
  better: no
  typical: 0.01
  typical_if:
  - {when: {obstacle: landfill}, typical: 0.9}
  - {when: post_industrial, typical: 0.25}
  follows: site

- id: contamination_managed
  topic: ground
  label: Plan for contaminated ground
  question: Has the regulator agreed a plan for drilling in this ground?
  help: >-
    It covers gas testing and protection for the crew, the testing and disposal of the returns, and sealing the bore so
    that nothing travels along it.
  type: boolean
  role: control
  better: yes
  applies: {any: [{obstacle: landfill}, contaminated_ground]}
  typical: 0.4
  follows: owner

parameters:
- id: hopeless_margin
  value: 0.3
  label: the hydrofracture margin, on cautious values, that better ground is not expected to make good

quantities:
- id: logged_gravel_share
  label: Share of gravel in the logged ground, over the lower half of the bore's depth
  formula: gravel-share
  inputs: {layers: soil_layers, depth: greatest_depth, surface: ground_surface}
  grade: calculated

implications:
# A treatment that nobody has confirmed is not counted on.
- id: contamination_untreated_until_confirmed
  when: {any: [{obstacle: landfill}, contaminated_ground]}
  then: {contamination_managed: no}
  because: A landfill or contaminated ground counts as untreated until someone says otherwise.
- id: karst_untreated_until_confirmed
  when: karst
  then: {loss_zones_sealed: no, wells_monitored: no}
  because: Karst counts as untreated until someone says otherwise.
- id: artesian_water_untreated_until_confirmed
  when: confined_aquifer
  then: {annulus_grouted: no, wells_monitored: no}
  because: Water under pressure counts as untreated until someone says otherwise.
- id: boulders_untreated_until_confirmed
  when: {any: [{boulder_amount: 2}, {all: [{ground: gravel}, {size: MAXI}]}]}
  then: {loose_layer_grouted: no}
  because: Coarse ground counts as untreated until someone says otherwise.

facts:
- id: hold_no_borings
  kind: hold_point
  stage: investigation
  urgency: 7
  says: A major crossing has no borings
  otherwise: The crossing has borings, or is a minor one
  remedy: Drill borings on each side and along the line, to {boring_least_below} or more below the path, before the design is fixed.
- id: hold_release_predicted
  kind: hold_point
  urgency: 6
  says: Mud is predicted to break out into water, a levee or a sensitive area
  remedy: Go deeper, thin the mud or case the weak stretch, and repeat the calculation until it passes.
  check:
    results: [seepage_predicted]
    needed: {any: [{obstacle: levee}, {levees_listed: {above: nothing}}, {all: [release_would_do_harm, {size: [MIDI, MAXI]}]}]}
    begun_by: [pilot_diameter, pump_rate, mud_density, mud_viscosity, mud_yield_point, required_fracture_factor]
- id: borings_too_few
  kind: condition
  says: The borings do not show the ground along the whole of this crossing
  otherwise: Any borings are enough for a crossing of this size
  remedy: Drill on each side at least, and to below the path.
- id: soil_not_known
  kind: condition
  says: Part of the path is in unclassified ground. The checks take that as the weakest soil, and may fail for this alone
  otherwise: Any layers that are given classify the ground on the path
  remedy: Give its soil in {soil_layers:name}, or drill a boring there to below the path.
- id: release_predicted_on_land
  kind: condition
  says: The designer's calculation shows mud escaping into the ground
  remedy: Go deeper, thin the mud or case the weak stretch, and repeat the calculation.
- id: karst_untreated
  kind: condition
  says: The path crosses karst, which can swallow the mud and open sinkholes
  remedy: Plug the cavities as they are met, and sample any wells that are near.
- id: artesian_water_untreated
  kind: condition
  says: The bore may let confined water escape along the pipe, and drain any wells that draw on it
  remedy: Grout the annulus, and sample any wells that are near.
- id: contamination_untreated
  kind: condition
  says: The bore may bring up waste, leachate or gas, and open a path for them
  remedy: Agree a plan with the regulator for the crew, the returns and sealing the bore.
- id: coarse_ground_untreated
  kind: condition
  says: A reamed hole will hardly stand or clean in this much gravel, cobble or boulder
  remedy: Grout it first, or take the path beneath it.

rules:
- id: major_crossing_drilled_blind
  when:
    all:
    - any:
      - {size: MAXI}
      - {obstacle: levee}
      - {levees_listed: {above: nothing}}
      - all: [{size: MIDI}, {any: [{obstacle: [river, reservoir, sea, railway, runway]}, {tracks_listed: {above: nothing}}, {wide_waters_listed: {above: nothing}}]}]
    - {test_holes: 0}
  then: hold_no_borings
  because: Depth, mud, tools and price all follow from the ground. Without borings each of them is a guess.
  source: utility_magazine
  grade: judgement
  examples:
    fires: {size: MAXI, test_holes: 0}
    silent: {levees_listed: 0, tracks_listed: 0, wide_waters_listed: 0, size: MINI, obstacle: street, test_holes: 0}

- id: large_crossing_half_explored
  when:
    all:
    - any: [{size: MAXI}, {obstacle: levee}, {levees_listed: {above: nothing}}]
    - any: [{test_holes: 1}, {all: [{not: {test_holes: 0}}, {any: [{not: borings_reach_depth}, archive_borings_only]}]}]
  then: borings_too_few
  because: >-
    One boring cannot show whether a layer runs through, shallow ones say nothing of the deepest stretch, and old ones
    were drilled for another line.
  source: utility_magazine
  grade: judgement
  examples:
    fires: {size: MAXI, test_holes: 1}
    silent: {size: MAXI, test_holes: 6, borings_reach_depth: yes, archive_borings_only: no}

- id: release_calculated_where_it_matters
  when:
    any:
    - all:
      - {any: [release_would_do_harm, {obstacle: levee}, {levees_listed: {above: nothing}}]}
      - {obstacle_fracture_margin: {below: bare_pass}}
      - any: [{layers_given: {above: nothing}}, {obstacle_fracture_margin: {below: hopeless_margin}}]
    - all: [sensitive_area, {fracture_safety_factor: {below: bare_pass}}]
  then: hold_release_predicted
  because: >-
    Mud in the exit pit is a nuisance. Mud in a river or a habitat cannot be taken back, and a fracture under a levee is
    a path for the next flood.
  grade: calculated
  examples:
    fires: {obstacle: levee, obstacle_fracture_margin: 0.8, layers_given: 1}
    silent: {obstacle_fracture_margin: 1.2, fracture_safety_factor: 1.8}

- id: release_predicted_by_the_designer
  when: {all: [seepage_predicted, {any: [release_would_do_harm, {obstacle: levee}, {levees_listed: {above: nothing}}]}, {not: fracture_margin_short}]}
  then: hold_release_predicted
  because: To drill on the designer's own prediction of a release there is to cause one knowingly.
  examples:
    fires: {seepage_predicted: yes, release_would_do_harm: yes, fracture_margin_short: no}
    silent: {seepage_predicted: no}

- id: release_predicted_anywhere
  when: {all: [seepage_predicted, {not: fracture_margin_short}, {not: release_would_do_harm}, {not: {any: [{obstacle: levee}, {levees_listed: {above: nothing}}]}}]}
  then: release_predicted_on_land
  because: A check that fails is no better for having been made by someone else.
  examples:
    fires: {levees_listed: 0, seepage_predicted: yes, fracture_margin_short: no, release_would_do_harm: no, obstacle: highway}
    silent: {seepage_predicted: no}

- id: karst_needs_treatment
  when: {all: [karst, {any: [{not: loss_zones_sealed}, {not: wells_monitored}]}]}
  then: karst_untreated
  because: A cavity takes mud at any pressure, and carries it unfiltered to wherever the water goes.
  examples:
    fires: {karst: yes, loss_zones_sealed: no}
    silent: {karst: yes, loss_zones_sealed: yes, wells_monitored: yes}

- id: artesian_water_needs_treatment
  when: {all: [confined_aquifer, {any: [{not: annulus_grouted}, {not: wells_monitored}]}]}
  then: artesian_water_untreated
  because: A flow along the pipe does not stop by itself, and is far harder to seal afterwards.
  examples:
    fires: {confined_aquifer: yes, annulus_grouted: no}
    silent: {confined_aquifer: yes, annulus_grouted: yes, wells_monitored: yes}

- id: contamination_needs_a_plan
  when: {all: [{any: [{obstacle: landfill}, contaminated_ground]}, {not: contamination_managed}]}
  then: contamination_untreated
  because: The mud washes whatever it meets back to the crew's pit, and the annulus joins dirty ground to clean.
  examples:
    fires: {obstacle: landfill, contamination_managed: no}
    silent: {obstacle: landfill, contamination_managed: yes}

- id: bore_through_the_waste
  when: {all: [{obstacle: landfill}, {ground: fill}]}
  then: favours_new_route
  because: Waste can be neither steered through nor sealed, and the bore would pierce any liner or cap twice.
  examples:
    fires: {obstacle: landfill, ground: fill}
    silent: {obstacle: landfill, ground: clay}

- id: coarse_ground_needs_treatment
  when: {all: [{any: [{boulder_amount: 2}, {all: [{ground: gravel}, {size: MAXI}]}]}, {not: loose_layer_grouted}]}
  then: coarse_ground_untreated
  because: Mud cannot carry stones, and holds no wall among them. They gather in the hole until the pipe jams.
  examples:
    fires: {boulder_amount: 2, loose_layer_grouted: no}
    silent: {boulder_amount: 2, loose_layer_grouted: yes}

actions:
- id: manage_contamination
  label: Agree a plan for the contaminated ground
  description: >-
    Test the soil and water, and agree with the regulator how the crew is protected, where the returns go and how the
    bore is sealed.
  kind: limit
  sets: {contamination_managed: yes}
  when: {any: [{obstacle: landfill}, contaminated_ground]}
  cost: {fixed: 3000, job_value: 0.03}
  lead_days: 30
  owner: owner
  stage: design
  until: pullback
  trigger: The desk study or the borings point to waste or contamination.
  fallback: Move the line, or take it well beneath the affected ground.
