attributes:
- id: size
  symbol: x1
  topic: crossing
  label: Size class
  question: Which size class is the job?
  help: >-
    MINI is a compact rig on service and distribution work, mostly under {short_bore}. MIDI is a mid-sized rig, to
    {long_bore}. MAXI is a trailer-mounted spread for long or large-diameter crossings. Once the length and diameter
    are known, they settle it.
  type: choice
  choices: [MINI, MIDI, MAXI]
  role: site
  better: first
  typical: {MINI: 84, MIDI: 9, MAXI: 40}   # the paper's table 2
  typical_if:
  - {when: {stated_bulk: {at_least: maxi_duty}}, typical: {MAXI: 1}}
  - {when: {stated_bulk: {at_least: midi_duty}}, typical: {MIDI: 1}}
  - {when: {stated_bulk: {below: midi_duty}}, typical: {MINI: 1}}

- id: pipe_diameter
  symbol: x2
  topic: crossing
  label: Pipe diameter
  question: What is the outside diameter of the pipe?
  help: For a bundle, give one pipe here and their number in {pipes_in_bundle:name}; or give the circle that encloses them all.
  type: number
  unit: mm
  range: [10, 2500]
  role: site
  better: low
  typical: [40, 90, 110, 160, 315]
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: [320, 560, 720, 1000, 1400]}
  - {when: {rig_duty: {at_least: midi_duty}}, typical: [160, 270, 355, 450, 630]}
  follows: site

- id: bore_length
  symbol: x3
  topic: crossing
  label: Bore length
  question: How long is the bore, from entry to exit?
  help: Measure along the drilled path.
  type: number
  unit: m
  range: [3, 6000]
  role: site
  better: low
  typical: [18, 40, 70, 115, 200]
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: [280, 420, 520, 630, 750, 900, 1100, 1450, 3048]}
  - {when: {rig_duty: {at_least: midi_duty}}, typical: [100, 190, 260, 340, 500]}
  follows: site

- id: max_depth
  symbol: x4
  topic: crossing
  label: Greatest depth
  question: How deep is the bore at its lowest point?
  help: Measure from the highest ground over that point, or from the water surface, down to the path.
  type: number
  unit: m
  range: [0.3, 300]
  role: design
  typical: [0.6, 0.8, 1, 1.2, 1.6]
  typical_if:
  - {when: {stated_cover: {above: no_length}}, typical: [1.05, 1.15, 1.3, 1.45, 1.8]}
  typical_times: likely_depth

- id: pipe_material
  symbol: x5
  topic: crossing
  label: Pipe material
  question: What is the pipe made of?
  help: Choose other for composite pipe, or any that is not listed.
  type: choice
  choices: [steel, polyethylene, other, pvc, ductile_iron]
  role: site
  typical: {steel: 12, polyethylene: 84, pvc: 4}
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: {steel: 36, polyethylene: 4}}
  - {when: {rig_duty: {at_least: midi_duty}}, typical: {steel: 48, polyethylene: 46, pvc: 4, ductile_iron: 2}}

- id: obstacle
  symbol: x6
  topic: crossing
  label: Obstacle
  question: What does the bore pass under?
  help: If there are several obstacles, choose the one that would be worst to disturb.
  type: choice
  choices: [river, channel, reservoir, sea, wetland, railway, highway, street, landfill, other, none, levee, runway]
  role: site
  typical: {river: 10, channel: 10, wetland: 4, railway: 14, highway: 16, street: 32, landfill: 1, other: 5, none: 8}
  typical_if:
  - when: {rig_duty: {at_least: maxi_duty}}
    typical: {river: 50, channel: 8, reservoir: 6, sea: 8, wetland: 10, railway: 6, highway: 6, landfill: 2, other: 4, levee: 3, runway: 1}

- id: urban
  symbol: x10
  topic: crossing
  label: Built-up area
  question: Is the site in a town or other built-up area?
  help: Say yes if there are streets, buildings or house connections along any part of the path.
  type: boolean
  role: site
  better: no
  typical: 0.25
  typical_if:
  - {when: {obstacle: street}, typical: 0.85}

- id: post_industrial
  symbol: x11
  topic: crossing
  label: Former industrial land
  question: Does the path cross former industrial land?
  help: Old works, docks, mines, depots and tips hide foundations, scrap and disused pipes.
  type: boolean
  role: site
  better: no
  typical: 0.12
  typical_if:
  - {when: {any: [{obstacle: landfill}, {ground: fill}]}, typical: 0.75}
  follows: site

- id: ground
  topic: crossing
  label: Main ground
  question: What ground will most of the bore run through?
  help: Choose mixed when no one kind makes up most of the path, and fill for made ground.
  type: choice
  choices: [clay, silt, sand, gravel, rock, mixed, fill]
  role: site
  typical: {clay: 22, silt: 8, sand: 30, gravel: 7, rock: 8, mixed: 21, fill: 4}
  shares: {clay: clay_crossed, silt: silt_crossed, sand: sand_crossed, gravel: gravel_crossed, rock: rock_crossed, fill: fill_crossed}

- id: cover_under_obstacle
  topic: design
  label: Cover under the obstacle
  question: What is the least cover under the obstacle?
  help: Measure from the river bed, track formation or road surface down to the top of the hole.
  type: number
  unit: m
  range: [0.1, 300]
  role: design
  better: high
  applies: {not: {obstacle: none}}
  typical: [0.4, 0.6, 0.72, 0.82, 0.95]
  typical_if:
  - {when: {obstacle: [street, highway, railway, runway]}, typical: [0.55, 0.75, 0.85, 0.9, 0.95]}
  typical_times: max_depth

- id: bend_radius
  topic: design
  label: Tightest bend radius
  question: What is the tightest design radius of the path?
  help: Where the path bends in plan and in section at once, give the combined radius.
  type: number
  unit: m
  range: [3, 10000]
  role: design
  better: high
  typical: [0.25, 0.4, 0.6, 0.9, 1.5]   # metres of radius for each millimetre of pipe
  typical_if:
  # A small pipe could bend more tightly than the rods, so the rods set a floor.
  - {when: {rod_radius_in_diameters: {above: pipe_tiny_for_rods}}, typical: [4, 4.8, 6, 8, 12]}
  - {when: {rod_radius_in_diameters: {above: pipe_very_small_for_rods}}, typical: [2, 2.4, 3, 4, 6]}
  - {when: {rod_radius_in_diameters: {above: pipe_small_for_rods}}, typical: [1, 1.2, 1.5, 2, 3]}
  - {when: {pipe_material: steel}, typical: [0.7, 1.1, 1.3, 1.5, 2.2]}
  - {when: {rod_radius_in_diameters: {above: rods_govern_radius}}, typical: [0.5, 0.6, 0.8, 1.1, 1.7]}
  typical_times: pipe_diameter
  follows: owner

- id: contract_value
  topic: commercial
  label: Contract value
  question: What is the drilling contract worth?
  help: The price of the crossing without the pipe, in your currency. Left unknown, it is estimated from the size.
  type: number
  unit: money
  range: [100, 1000000000000]
  role: site

# The dimensions settle the class, whatever it was called. The first that holds stands.
implications:
- id: long_or_large_is_maxi
  when:
    any:
    - {bore_length: {above: long_bore}}
    - {drawn_length: {above: long_bore}}
    - {pulled_width: {at_least: large_pipe}}
  then: {size: MAXI}
  overrules: yes
  because: A bore this long or a pipe this large needs a maxi rig.
- id: middling_is_midi
  when:
    all:
    - any: [{bore_length: {at_most: long_bore}}, {drawn_length: {at_most: long_bore}}]
    - any: [{bore_length: {above: short_bore}}, {drawn_length: {above: short_bore}}, {pulled_width: {above: small_pipe}}]
    - {pulled_width: {below: large_pipe}}
  then: {size: MIDI}
  overrules: yes
  because: The job is beyond a mini rig and short of a maxi one.
- id: short_and_small_is_mini
  when:
    all:
    - any: [{bore_length: {at_most: short_bore}}, {drawn_length: {at_most: short_bore}}]
    - {pulled_width: {at_most: small_pipe}}
  then: {size: MINI}
  overrules: yes
  because: A short bore for a small pipe is mini-rig work.

- id: light_pipe_needs_no_lifting
  when: {all: [{size: MINI}, {any: [{pipe_material: [polyethylene, pvc]}, {pipe_diameter: {at_most: light_pipe}}]}]}
  then: {side_cranes_used: no, roller_cradles_used: no}
  because: A short string of light pipe is fed in from the ground or from a reel.
- id: duct_needs_no_heavy_plant
  when: {all: [{pulled_width: {at_most: light_pipe}}, {any: [{size: MINI}, {pipe_material: [polyethylene, pvc]}]}]}
  then: {side_cranes_used: no, roller_cradles_used: no, roller_blocks_used: no}
  because: A duct comes off a reel, or is laid out by hand.
- id: duct_needs_no_ballast
  when: {all: [{pulled_width: {at_most: light_pipe}}, {any: [{size: MINI}, {max_depth: {at_most: deep_for_polyethylene}}]}]}
  then: {ballasting_used: no}
  because: So small a pipe has little uplift, and at this depth the mud will not crush it.

conflicts:
- id: cover_deeper_than_bore
  when: {cover_to_depth: {above: whole}}
  because: The cover under the obstacle cannot exceed the greatest depth of the bore.
- id: deeper_than_length_allows
  when: {depth_to_length: {above: half}}
  because: A bore cannot go deeper than half its length and come back up.
