# What the other methods need to know of a site. The interview on a drilled crossing does not ask for it.
defaults: {source: judgement, grade: judgement}

attributes:
- id: obstacle_width
  topic: crossing
  label: Width of the obstacle
  question: How wide is what has to be crossed?
  help: From fence to fence, or from bank to bank. A list of features settles it.
  type: number
  unit: m
  range: [1, 6000]
  role: site
  asked: no
  better: low
  typical: [0.55, 0.8, 1, 1.2, 1.5]
  typical_times: likely_obstacle_width

- id: wet_ground
  topic: ground
  label: Below the water table
  question: Does the water table stand above a pipe that is laid a few metres down?
  help: At its highest in the season of the work. {water_depth:name} settles it.
  type: boolean
  role: site
  asked: no
  better: no
  typical: 0.45
  typical_if:
  - {when: {any: [strong_groundwater, {obstacle: [river, channel, reservoir, sea, wetland]}]}, typical: 1}
  - {when: {not: strong_groundwater}, typical: 0.3}
  follows: site

- id: boulder_size
  topic: ground
  label: Largest boulder
  question: How large are the largest boulders?
  help: From pits, outcrops or earlier work nearby. A boring cannot show it.
  type: number
  unit: mm
  range: [60, 5000]
  role: site
  asked: no
  better: low
  applies: cobbles_or_boulders
  typical: [80, 130, 200, 300, 600]
  typical_if:
  - {when: {boulder_amount: 2}, typical: [150, 280, 400, 550, 1000]}

- id: room_for_pits
  topic: crossing
  label: Room for pits
  question: Is there room for a pit or a shaft on each side, with a crane beside it?
  help: About {12 m} by {4 m} for an auger bore, in line with the crossing.
  type: boolean
  role: site
  asked: no
  better: yes
  typical: 0.98
  typical_if:
  - {when: urban, typical: 0.9}

- id: open_cut_allowed
  topic: permits
  label: Open cut allowed
  question: Would the owner and the permits allow a trench across it?
  help: With the road closed or the water dammed for as long as that takes.
  type: boolean
  role: site
  asked: no
  better: yes
  typical: 0.7
  typical_if:
  - {when: {obstacle: [railway, runway, levee]}, typical: 0}
  - {when: {obstacle: [highway, reservoir, landfill]}, typical: 0.08}
  - {when: sensitive_area, typical: 0.12}
  - {when: {obstacle: [river, wetland, sea]}, typical: 0.35}
  - {when: {obstacle: street}, typical: 0.6}
  - {when: {obstacle: none}, typical: 1}

quantities:
- id: usual_obstacle_width
  label: Usual width of this obstacle
  unit: m
  by: obstacle
  lookup: {river: 6000, channel: 40, reservoir: 6000, sea: 6000, wetland: 6000, railway: 15, highway: 35,
    street: 6000, landfill: 6000, other: 6000, none: 6000, levee: 50, runway: 90}
- id: obstacle_share
  label: Share of a bore that lies under this obstacle
  by: obstacle
  lookup: {river: 0.55, channel: 0.55, reservoir: 0.75, sea: 1, wetland: 0.8, railway: 1, highway: 1, street: 1,
    landfill: 0.8, other: 1, none: 1, levee: 1, runway: 1}
- {id: stated_length, label: Length as given, unit: m, formula: as-known, inputs: {value: length_drilled}, grade: calculated}
- id: likely_obstacle_width
  label: Width round which an unknown one is drawn
  unit: m
  formula: likely-width
  inputs: {usual_width: usual_obstacle_width, share: obstacle_share, length: stated_length}
- id: crossed_width
  label: Width of all that is crossed
  unit: m
  formula: site-summary
  uses: [ground_model]
  inputs: {surface: ground_surface, depth: max_depth, cover: cover_under_obstacle, services: known_utilities,
    tested_rock: rock_strength, graded: grade_critical, product: pipe_product}
  given: stated_width
  on_request: yes
  results:
  - {id: bed_below_banks, result: bed, label: Depth of the bed below the banks, unit: m}
  - {id: water_table_depth, result: water_depth, label: Depth of the water below the banks, unit: m, grade: calculated}
  - {id: crosses_open_water, result: open_water, label: Open water among the features, grade: calculated}
  - {id: shallow_soil, result: soil, label: Main soil a few metres below the obstacle}
  - {id: shallow_granular, result: granular, label: Sand or gravel at that level}
  - {id: shallow_peat, result: peat, label: Peat at that level}
  - {id: shallow_rock, result: rock_strength, label: Strength of the rock at that level, unit: MPa}
  - {id: top_of_services, result: services_from, label: Top of the shallowest known service, unit: m, grade: calculated}
  - {id: foot_of_services, result: services_to, label: Underside of the deepest known service, unit: m, grade: calculated}
  - {id: greatest_min_cover, result: min_cover, label: Most cover that a feature asks, unit: m, grade: calculated}
- {id: stated_width, label: Width as given, unit: m, formula: as-known, inputs: {value: obstacle_width}, grade: calculated}
