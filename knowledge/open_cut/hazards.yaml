# What a trench does about the hazards that it does not meet as the other methods do.
defaults: {source: judgement, grade: judgement}

attributes:
- id: structures_protected
  topic: works
  label: Structures protected
  question: Is the trench's support designed to keep the structures beside it still, and will their levels be read?
  help: Stiff sheets or underpinning, and no drawdown beneath them.
  type: boolean
  role: control
  better: yes
  applies: fragile_structures_above
  follows: owner
  typical: 0.4

facts:
- id: soft_sides_unsupported
  kind: condition
  says: The sides of the trench would not stand by themselves
  otherwise: The sides of the trench stand by themselves, or are supported
  remedy: Shore them or batter them back, however shallow the trench is.
- id: dam_undesigned
  kind: condition
  says: People would work behind a dam that is not sized for a flood
  otherwise: Any dam is sized for a flood
  remedy: Size the dam and its bypass for the season, and set a level at which to leave.
- id: silt_uncontrolled
  kind: condition
  says: Silt from the trench would be let into water or a habitat
  remedy: Settle the pumped water, and measure the turbidity downstream.
- id: structures_undermined
  kind: condition
  says: The trench could undermine a fragile structure
  remedy: Design the support for movement, underpin where that is not enough, and read levels each shift.
- id: track_on_loose_fill
  kind: condition
  says: A track or a runway would be relaid on untested fill
  otherwise: The fill under any track or runway will be tested
  remedy: Compact the backfill in layers, and test each.

rules:
- id: weak_sides_need_support
  when: {all: [{any: [soft_ground, running_ground]}, {not: excavation_supported}]}
  then: soft_sides_unsupported
  because: Soft or running soil falls in at less than the depth at which firm soil is shored.
  examples:
    fires: {running_ground: yes, excavation_supported: no}
    silent: {excavation_supported: yes}

- id: wet_crossing_needs_designed_dam
  when: {all: [open_water, {not: dam_designed}]}
  then: dam_undesigned
  because: A dam that fails fills the trench faster than a crew can leave it.
  examples:
    fires: {open_water: yes, dam_designed: no}
    silent: {dam_designed: yes}

- id: wet_crossing_needs_silt_control
  when: {all: [{any: [open_water, site_has_habitat]}, {not: silt_controlled}]}
  then: silt_uncontrolled
  because: The harm is certain, and a permit to dig does not allow it.
  examples:
    fires: {open_water: yes, silt_controlled: no}
    silent: {silt_controlled: yes}

- id: trench_beside_structure
  when: {all: [fragile_structures_above, {not: structures_protected}]}
  then: structures_undermined
  because: A trench box keeps the crew safe, but lets the ground behind it move.
  examples:
    fires: {fragile_structures_above: yes, structures_protected: no}
    silent: {fragile_structures_above: no}

- id: track_needs_tested_fill
  when: {all: [site_has_track, {not: backfill_tested}]}
  then: track_on_loose_fill
  because: The first trains or aircraft would do the compacting.
  examples:
    fires: {site_has_track: yes, backfill_tested: no}
    silent: {backfill_tested: yes}

additions:
- {id: trench_moves_structure, event: ground_movement, drivers: {structures_undermined: strong}}

actions:
- id: protect_structures
  label: Hold the structures beside the trench still
  description: Drive stiff sheets or underpin before digging, and read levels against agreed limits.
  kind: prevent
  sets: {structures_protected: yes}
  when: fragile_structures_above
  cost: {fixed: 8000, job_value: 0.1}
  lead_days: 21
  owner: contractor
  stage: design
  until: works
  trigger: A foundation lies within the trench's depth of its edge.
  fallback: Use a trenchless method for that length.

hazard_responses:
- {hazard: track, treated_by: [hold_digging_forbidden, track_on_loose_fill, railway_wants_casing]}
- {hazard: highway, treated_by: [hold_traffic_unmanaged, ground_movement]}
- hazard: open_water
  treated_by: [cofferdam_lost, hold_water_too_deep, dam_undesigned, silt_uncontrolled]
  passes_when: The water can be dammed, and its silt kept in.
  rests_on:
  - {measure: dam_designed}
  - {measure: silt_controlled}
- hazard: habitat
  treated_by: [habitat_damage, silt_uncontrolled]
  passes_when: Its silt is kept in. A trench without consent is stopped on any site.
  rests_on:
  - {measure: silt_controlled}
- {hazard: structures, treated_by: [structures_undermined]}
- {hazard: made_ground, treated_by: [utility_strike], passes_when: What is buried is dug out in plain sight.}
- hazard: laterals
  treated_by: [utility_strike]
  passes_when: A lateral is seen as the trench reaches it, and mended if it is cut.
- {hazard: peat, treated_by: [pipe_may_sink_or_float, trench_collapse]}
- hazard: soft_soil
  treated_by: [trench_collapse, soft_sides_unsupported]
  passes_when: The sides are supported.
  rests_on:
  - {measure: excavation_supported}
- hazard: swelling_clay
  cannot_matter: The pipe is lowered onto bedding, and nothing has to slide through the clay.
- hazard: running_sand
  treated_by: [trench_collapse, soft_sides_unsupported, water_needs_lowering]
  passes_when: The sides are supported, and any water is lowered.
  rests_on:
  - {measure: excavation_supported}
  - {measure: ground_dewatered, example: {wet_ground: yes}}
- hazard: boulders
  treated_by: [job_days]
  passes_when: They are lifted out, at a price that is in the estimate.
- hazard: hard_rock
  treated_by: [job_days]
  passes_when: It is broken out, at a price that is in the estimate.
- hazard: mixed_face
  cannot_matter: There is no head to steer, and each ground is dug as it is found.
- hazard: fractured_rock
  cannot_matter: No fluid is under pressure, and broken rock is easier to dig.
- hazard: groundwater
  treated_by: [flooded_trench, water_needs_lowering]
  passes_when: The water is lowered.
  rests_on:
  - {measure: ground_dewatered}
