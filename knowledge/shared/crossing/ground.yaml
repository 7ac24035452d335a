# What the ground is like, whichever way it is crossed.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: enough_borings, value: 2, label: a boring on each side}
- {id: substantial_length, value: 60, unit: m, label: a crossing too long to start without borings}

facts:
- id: running_ground
  kind: hazard
  says: The soil has no cohesion, and runs
  otherwise: The soil holds together
- {id: flowing_ground, kind: hazard, says: Soil and water would flow into any opening}
- {id: water_may_bring_soil, kind: hazard, says: Water may come in fast or bring soil with it}
- {id: boulder_field, kind: hazard, says: Cobbles and boulders are packed together}
- {id: soft_ground, kind: hazard, says: The ground is too soft to bear much}
- {id: mixed_face, kind: hazard, says: Hard and soft ground would meet in the face}
- id: buried_debris
  kind: hazard
  says: Timber, steel or concrete may be buried on the line
- {id: ground_unexplored, kind: gap, says: The ground has not been bored on each side,
   otherwise: The ground has been bored on each side}
- {id: services_in_the_way, kind: hazard, says: Buried services lie along the line}
- id: hold_no_borings
  kind: hold_point
  says: The ground has not been bored
  otherwise: The ground has been bored, or the crossing is a minor one
  stage: investigation
  remedy: Bore on each side, to below the pipe, and measure the water level.

rules:
- id: soil_is_granular
  when: {any: [{ground: [sand, gravel]}, loose_granular_layer]}
  then: running_ground
  because: Clean sand and gravel stand at no more than their angle of repose.
  examples:
    fires: {ground: sand}
    silent: {loose_granular_layer: no, ground: clay}

- id: granular_soil_under_water
  when: {all: [wet_ground, {any: [running_ground, {ground: silt}]}]}
  then: flowing_ground
  because: Below the water table, sand and silt come in with the water, and leave a void behind.
  examples:
    fires: {running_ground: yes, wet_ground: yes}
    silent: {wet_ground: no}

- id: loose_ground_gives_much_water
  when: {all: [strong_groundwater, {ground: [fill, mixed]}]}
  then: flowing_ground
  because: Fill or mixed ground that gives so much water is not bound by clay.
  examples:
    fires: {strong_groundwater: yes, ground: fill}
    silent: {strong_groundwater: no}

- id: wet_ground_is_not_tight
  when: {any: [flowing_ground, strong_groundwater, {all: [wet_ground, {ground: [fill, mixed]}]}]}
  then: water_may_bring_soil
  because: Only clay and rock with little inflow can be trusted to stand open below the water table.
  examples:
    fires: {wet_ground: yes, ground: fill}
    silent: {flowing_ground: no, strong_groundwater: no, ground: clay}

- id: stones_are_dominant
  when: {all: [cobbles_or_boulders, {boulder_amount: 2}]}
  then: boulder_field
  because: Stones that touch each other cannot be pushed aside.
  examples:
    fires: {boulder_amount: 2, cobbles_or_boulders: yes}
    silent: {cobbles_or_boulders: no}

- id: soil_is_soft
  when: {any: [soft_organic_ground, {ground_firmness: soft}]}
  then: soft_ground
  because: Peat and soft clay squeeze in, and let heavy plant sink.
  examples:
    fires: {soft_organic_ground: yes}
    silent: {ground_firmness: firm, soft_organic_ground: no}

- id: ground_is_mixed
  when: {any: [{ground: mixed}, ground_changes_sharply]}
  then: mixed_face
  because: A head rides off the hard part, and draws in too much of the soft.
  examples:
    fires: {ground: mixed}
    silent: {ground_changes_sharply: no, ground: clay}

- id: land_was_used
  when: {any: [post_industrial, {ground: fill}, {obstacle: railway}, site_has_landfill]}
  then: buried_debris
  because: Old works, made ground and railway embankments hide what no boring finds.
  examples:
    fires: {post_industrial: yes}
    silent: {obstacle: river, ground: clay, post_industrial: no, site_has_landfill: no}

- id: borings_are_few
  when: {test_holes: {below: enough_borings}}
  then: ground_unexplored
  because: The method, its tools and its price all rest on the ground at that level.
  examples:
    fires: {test_holes: 1}
    silent: {test_holes: 3}

- id: services_lie_here
  when: {any: [post_industrial, hazardous_utility_near, utilities_congested, site_has_laterals, site_has_highway, site_has_track]}
  then: services_in_the_way
  because: Services run in towns and old works, and in the verges of roads and railways.
  examples:
    fires: {site_has_highway: yes}
    silent: {utilities_congested: no, hazardous_utility_near: no, post_industrial: no, site_has_laterals: no,
      site_has_highway: no, site_has_track: no}

- id: long_or_guarded_crossing_unbored
  when: {all: [{test_holes: 0}, {any: [{works_length: {above: substantial_length}}, open_water, guarded_crossing]}]}
  then: hold_no_borings
  because: Water or boulders that nobody knew of end this kind of work.
  examples:
    fires: {works_length: 75, test_holes: 0}
    silent: {test_holes: 1}

actions:
- id: bore_each_end
  label: Drill a boring at each end
  description: Sample to well below the pipe, and leave a standpipe to show the water level.
  kind: prevent
  sets: {test_holes: {at_least: 2}}
  cost: {fixed: 1200, works_depth: 600}
  lead_days: 21
  owner: owner
  stage: design
  until: tender
  trigger: Before the method is fixed.
  fallback: Price the worst ground that is credible.
