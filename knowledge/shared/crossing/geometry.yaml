# The length, size and depth that suit a method. Each method's pack gives the parameters that are not here. All of it is
# judgement.
defaults: {source: judgement, grade: judgement}

sources:
- {id: najafi_methods, title: "Najafi, Trenchless Technology Piping (seen in an excerpt)"}
- id: pja_introduction
  title: Pipe Jacking Association, An introduction to pipe jacking and microtunnelling (seen in an excerpt)
  link: http://www.pipejacking.org/assets/pj/static/flipbook/inc/html/23.html

parameters:
- {id: sewer_cover, value: 4, unit: m, label: the cover of a gravity pipe whose depth is not given}
- {id: full_cover, value: 0.95, label: the share of the cover wanted that counts as all of it}
- {id: service_room, value: 0.6, unit: m, label: the clearance from a known service}
- {id: rock_for_larger_head, value: 75, unit: MPa, label: the strength of rock that calls for a larger head}
- {id: standing_share, value: 0.45, label: the share of a working day's price that a standing day costs}

attributes:
- id: bed_depth
  topic: crossing
  label: Depth of the bed
  question: How far below the banks is the lowest ground that is crossed?
  help: The bed of a river, or the floor of a ditch or cutting. Zero for level ground.
  type: number
  unit: m
  range: [0, 200]
  role: site
  better: low
  same_as: {hdd: bed_below_banks}

- id: required_cover
  topic: design
  label: Cover that the owner asks
  question: What cover does the owner of the obstacle ask for?
  help: The {min_cover:name} of a feature settles it.
  type: number
  unit: m
  range: [0, 300]
  role: site
  same_as: {hdd: greatest_min_cover}

- id: services_from
  topic: utilities
  label: Top of the shallowest service
  question: How deep is the top of the shallowest service that is crossed?
  help: The {known_utilities:name} of a drilled crossing settle it. The pipe is kept clear of them.
  type: number
  unit: m
  range: [0, 300]
  role: site
  asked: no
  same_as: {hdd: top_of_services}

- id: services_to
  topic: utilities
  label: Underside of the deepest service
  question: How deep is the underside of the deepest service that is crossed?
  help: The {known_utilities:name} of a drilled crossing settle it. The pipe is kept clear of them.
  type: number
  unit: m
  range: [0, 300]
  role: site
  asked: no
  same_as: {hdd: foot_of_services}

- id: open_water
  topic: crossing
  label: Open water is crossed
  question: Does the pipe pass under open water?
  help: A river, canal, lake or the sea, whatever else it also crosses.
  type: boolean
  role: site
  better: no
  typical: 0.3
  same_as: {hdd: crosses_open_water}

basics:
- {id: length_known, says: The length of the crossing is not known,
   otherwise: The length of the crossing is known, needs: [bore_length, obstacle_width]}
- {id: diameter_known, says: The size of the pipe is not known,
   otherwise: The size of the pipe is known, needs: [pipe_diameter]}
- {id: material_known, says: The material of the pipe is not known,
   otherwise: The material of the pipe is known, needs: [pipe_material]}
- {id: ground_known, says: The ground is not known, otherwise: The ground is known, needs: [ground]}
- {id: obstacle_known, says: What is crossed is not known, otherwise: What is crossed is known, needs: [obstacle]}
- id: bed_known
  says: The level of the bed above a gravity pipe is not known
  otherwise: The level of the bed above a gravity pipe is known
  when: {all: [open_water, {stated_grade: {above: nothing}}]}
  needs: [bed_depth]

implications:
- id: water_is_the_obstacle
  when: {any: [{obstacle: [river, channel, reservoir, sea]}, also_water]}
  then: {open_water: yes}
  overrules: yes
  because: Water is among the things that are crossed.
- id: obstacle_is_dry
  when: {not: {obstacle: [river, channel, reservoir, sea]}}
  then: {open_water: no}
  because: No water is named among the things that are crossed.
- id: wet_under_water
  when: {any: [open_water, {obstacle: wetland}, also_wetland]}
  then: {wet_ground: yes}
  overrules: yes
  because: Ground under open water or a wetland is below the water table, however dry the banks are.
- id: wet_where_water_flows_in
  when: strong_groundwater
  then: {wet_ground: yes}
  because: Ground with a strong inflow is below the water table.
- id: soil_holds_no_rock
  when: {ground: [clay, silt, sand, gravel, fill]}
  then: {rock_strength: 0}
  because: The main ground is soil.
- id: measured_gravel_outranks_label
  when: {gravel_content: {at_least: mostly_gravel}}
  then: {loose_granular_layer: yes}
  overrules: yes
  because: Soil that is mostly gravel runs, whatever the main ground is called.
- id: pits_fit_in_open_country
  when: {not: urban}
  then: {room_for_pits: yes}
  because: Outside a town there is nearly always room for a pit.

quantities:
- {id: stated_length, label: Length as given, unit: m, formula: as-known, inputs: {value: bore_length}, grade: calculated}
- {id: stated_width, label: Width as given, unit: m, formula: as-known, inputs: {value: obstacle_width}, grade: calculated}
- {id: stated_bed, label: Depth of the bed as given, unit: m, formula: as-known, inputs: {value: bed_depth}, grade: calculated}
- {id: stated_depth, label: Depth as given, unit: m, formula: as-known, inputs: {value: max_depth}, grade: calculated}
- id: stated_grade
  label: Whether the pipe keeps its level
  formula: keeps-level
  inputs: {graded: grade_critical, product: pipe_product}
- {id: stated_least_cover, label: Cover that the owner asks as given, unit: m, formula: as-known, inputs: {value: required_cover}, grade: calculated}
- {id: stated_water, label: Depth of the water table as given, unit: m, formula: as-known, inputs: {value: water_depth}, grade: calculated}
- {id: stated_rock, label: Strength of the rock as given, unit: MPa, formula: as-known, inputs: {value: rock_strength}, grade: calculated}
- {id: stated_stones, label: Amount of stones as given, formula: as-known, inputs: {value: boulder_amount}, grade: calculated}
- id: setback
  label: Distance from the obstacle to the works
  unit: m
  by: obstacle
  lookup: {river: 10, channel: 5, reservoir: 10, sea: 15, wetland: 5, railway: 8, highway: 5, street: 0, landfill: 5,
    other: 0, none: 0, levee: 10, runway: 15}
- id: span
  label: Length that may not be dug from above
  unit: m
  formula: crossing-span
  inputs: {length: stated_length, width: stated_width, usual_width: usual_obstacle_width, share: obstacle_share}
- id: pits_allowed
  label: Whether pits may be sunk along the way
  by: obstacle
  lookup: {river: 0, channel: 0, reservoir: 0, sea: 0, wetland: 0, railway: 0, highway: 0, street: 1, landfill: 0,
    other: 0, none: 1, levee: 0, runway: 0}
- id: drives
  label: Number of drives
  formula: drive-count
  inputs: {spacing: pit_spacing, allowed: pits_allowed}
- id: drive_span
  label: Span of one drive
  unit: m
  formula: ratio
  inputs: {numerator: span, denominator: drives}
- id: drive_length
  label: Length of one drive
  unit: m
  formula: ratio
  inputs: {numerator: works_length, denominator: drives}
- id: casing_gap
  label: Width that a casing adds to the pipe
  unit: mm
  by: pipe_material
  lookup: {steel: 0, polyethylene: 150, other: 150, pvc: 150, ductile_iron: 200}
- id: bore_size
  label: Outside diameter of what is installed
  unit: mm
  shown: yes
  formula: installed-size
  inputs:
    diameter: pipe_diameter
    gap: casing_gap
    cased: casing_used
    promised: stated_casing
    least_gap: casing_room
    least: least_size
    growth: size_growth
    span: drive_span
    stones: stated_stones
    per_stone: size_for_stones
    rock: stated_rock
    hard_rock: rock_for_larger_head
- id: size_over_pipe
  label: What is installed ÷ the pipe
  formula: ratio
  inputs: {numerator: bore_size, denominator: pipe_diameter}
- id: usual_bed_depth
  label: Usual depth of the bed
  unit: m
  by: obstacle
  lookup: {river: 4, channel: 2.5, reservoir: 8, sea: 8, wetland: 0, railway: 0, highway: 0, street: 0, landfill: 0,
    other: 0, none: 0, levee: 0, runway: 0}
- id: usual_cover
  label: Usual least cover under this obstacle
  unit: m
  by: obstacle
  lookup: {river: 3, channel: 2, reservoir: 3, sea: 3, wetland: 1.5, railway: 1.7, highway: 1.5, street: 1,
    landfill: 2, other: 1, none: 0.9, levee: 6, runway: 3}
- id: works_depth
  label: Depth to the underside of the pipe
  unit: m
  shown: yes
  formula: pipe-level
  inputs:
    size: bore_size
    usual_bed: usual_bed_depth
    least_cover: cover_for_method
    required: stated_least_cover
    diameters: cover_diameters
    bed: stated_bed
    graded: stated_grade
    fixed_depth: stated_depth
    graded_cover: sewer_cover
    clearance: service_room
  with: [services_from, services_to]
  results:
  - {id: works_cover, result: cover, label: Cover under the obstacle, unit: m, shown: yes}
  - {id: cover_share, result: share, label: Cover ÷ what this method wants}
  - {id: among_services, label: Whether the pipe lies among known services}
- id: works_length
  label: Length of the works
  unit: m
  shown: yes
  formula: works-length
  inputs: {depth: works_depth}
- id: depth_under_water
  label: Depth below a water table that is given
  unit: m
  formula: depth-below
  inputs: {depth: works_depth, level: stated_water}
- id: water_head
  label: Head of water on the pipe
  unit: m
  formula: water-head
  inputs: {depth: works_depth, wet: wet_ground, water_depth: stated_water}
- id: openness
  label: How freely this ground gives up water
  by: ground
  lookup: {clay: 0.1, silt: 0.7, sand: 1, gravel: 1.3, rock: 0.3, mixed: 0.7, fill: 0.7}
- id: wetness
  label: Trouble from water
  formula: wetness
- id: boulder_share
  label: Largest boulder ÷ what is installed
  formula: ratio
  inputs: {numerator: boulder_size, denominator: bore_size}
- id: day_rate
  label: Cost of a standing day
  unit: money
  formula: standing-day
  inputs: {value: job_value, duration: job_days, share: standing_share}

drivers:
- id: length_of_works
  label: Length of the works
  of: works_length
  reference: 60
  curve: doublings
  within: [3, 10000]
  unknown: filled
  because: Each metre is more ground to meet.

- id: depth_of_works
  label: Depth of the works
  of: works_depth
  reference: 4
  curve: doublings
  within: [0.5, 200]
  unknown: filled
  because: A deeper dig holds back more ground and more water.

- id: head_of_water
  label: Head of water
  of: water_head
  reference: 0
  curve: {0: 0, 2: 1, 10: 2, 30: 3}
  unknown: filled
  because: Water drives soil through any gap, and the more so the higher it stands.

- id: boulders_for_size
  label: Largest boulder against the pipe
  of: boulder_share
  reference: 0.1
  curve: {0.1: 0, 0.33: 1, 0.7: 2, 1.2: 3}
  unknown: filled
  because: A stone over a third of the face can be neither swallowed nor easily pushed aside.

- id: rock_hardness
  label: Strength of the rock
  of: rock_strength
  reference: 0
  curve: {0: 0, 25: 1, 100: 2, 200: 3}
  unknown: filled
  because: Strong rock wears the tools and slows the work.

settlements:
- id: water_table_given
  attribute: wet_ground
  to: {depth_under_water: {above: no_length}}
  cautious: yes
  because: The water table is given, and so is the depth that this method needs.
  grade: calculated

facts:
- id: hold_pipe_above_bed
  kind: hold_point
  says: At the level that the grade fixes, the pipe would not be buried
  otherwise: The pipe would be buried at its level
  remedy: Lower the pipe, or cross by a siphon or a bridge.
- id: cover_below_usual
  kind: condition
  says: At the level that the grade fixes, the cover is less than is usual here
  remedy: Lower the pipe, or agree the cover and any protection with the owner of what is crossed.
- id: grade_meets_services
  kind: condition
  says: At the level that the grade fixes, the pipe lies among known services
  remedy: Prove the level of each, and divert any that is in the way.

rules:
- id: grade_runs_among_services
  when: {among_services: {above: nothing}}
  then: grade_meets_services
  because: A pipe that keeps its fall cannot dip under them.
  examples:
    fires: {among_services: 1}
    silent: {among_services: 0}

- id: grade_runs_shallow
  when: {cover_share: {below: full_cover}}
  then: cover_below_usual
  because: Loads from above, later digging and erosion all reach a shallow pipe.
  examples:
    fires: {cover_share: 0.7}
    silent: {cover_share: 1}

- id: grade_runs_above_bed
  when: {cover_share: {at_most: nothing}}
  then: hold_pipe_above_bed
  because: The bed is lower than the top of the pipe.
  examples:
    fires: {cover_share: 0}
    silent: {cover_share: 1}
