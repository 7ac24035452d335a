# Every `typical` is judgement: a deep rock tunnel in which someone has reason to ask about squeezing.
attributes:
- id: tunnel_diameter
  topic: tunnel
  label: Bored diameter
  question: What diameter will the machine cut?
  help: The excavated diameter, not the inside of the lining.
  type: number
  unit: m
  range: [2, 18]
  role: site
  typical: [3.5, 5, 7, 9.5, 12]
- id: tunnel_length
  topic: tunnel
  label: Length of the drive
  question: How long is the drive?
  help: From portal to portal, or shaft to shaft. A table of sections must cover all of it.
  type: number
  unit: m
  range: [100, 60000]
  role: site
  typical: [1500, 3500, 6000, 10000, 18000]
- id: contract_value
  topic: tunnel
  label: Contract value
  question: What is the drive's contract value?
  help: It scales the losses. Without it, the value is estimated from length and diameter.
  type: number
  unit: money
  range: [100000, 20000000000]
  role: site
- id: sections
  topic: ground
  label: Sections along the tunnel
  question: What is the ground in each section of the tunnel?
  help: >-
    One row for each stretch of like ground, from {start:name} to {end:name} chainage. The table replaces the answers
    about the weakest ground. A {stress:name} replaces the weight of the cover.
  type: table
  role: site
  asked: no
  columns:
    start: {type: number, unit: m, range: [0, 1000000]}
    end: {type: number, unit: m, range: [0, 1000000]}
    depth: {type: number, unit: m, range: [20, 3000]}
    ucs: {type: number, unit: MPa, range: [0.5, 400]}
    gsi: {type: number, range: [5, 100]}
    mi: {type: number, range: [2, 40]}
    intact_modulus: {type: number, unit: MPa, range: [100, 150000]}
    stress: {type: number, unit: MPa, range: [0.5, 100], required: no}

- id: depth
  topic: ground
  label: Cover
  question: How much rock lies above the weakest section?
  help: Take the section with the lowest strength for its depth. To check several, give a {sections:name} table in the file.
  type: number
  unit: m
  range: [20, 3000]
  role: site
  better: low
  applies: &one_section {section_count: {below: one}}
  typical: [80, 180, 300, 450, 900]
- id: greatest_cover
  topic: ground
  label: Greatest cover
  question: What is the greatest cover anywhere along the drive?
  help: The deepest ground is seldom the weakest, but it is where rock bursts and where it is hottest.
  type: number
  unit: m
  range: [20, 3000]
  role: site
- id: measured_stress
  topic: ground
  label: Measured ground stress
  question: What stress was measured at tunnel level?
  help: It replaces the weight of the cover, and is taken as equal in all directions, so never give the least of them.
  type: number
  unit: MPa
  range: [0.5, 100]
  role: site
  asked: no
  applies: *one_section
- id: ucs
  topic: ground
  label: Intact rock strength
  question: What is the uniaxial compressive strength of the intact rock there?
  help: From tests on cores, at their natural moisture.
  type: number
  unit: MPa
  range: [0.5, 400]
  role: site
  applies: *one_section
  typical: [10, 25, 40, 60, 110]
- id: gsi
  topic: ground
  label: Geological strength index
  question: What is the geological strength index (GSI) there, before any treatment?
  help: About 15 for sheared rock, 45 for very blocky rock with fair joints, and 75 for blocky rock with good ones.
  type: number
  range: [5, 100]
  role: site
  applies: *one_section
  typical: [18, 32, 42, 52, 70]
- id: mi
  topic: ground
  label: Hoek-Brown constant mi
  question: What is the intact rock's Hoek-Brown constant, mi?
  help: From triaxial tests. It is low for claystone and phyllite, and high for granite.
  type: number
  range: [2, 40]
  role: site
  applies: *one_section
  typical: [5, 7, 10, 14, 25]
- id: intact_modulus
  topic: ground
  label: Intact rock modulus
  question: What is the Young's modulus of the intact rock?
  help: From tests on cores; commonly 200 to 600 times the strength. A bare number is in MPa, so write 12 GPa in full.
  type: number
  unit: MPa
  range: [100, 150000]
  role: site
  applies: *one_section
  typical: [200, 300, 350, 450, 600]
  typical_times: ucs
- id: section_length
  topic: ground
  label: Length of the weakest section
  question: How far does that ground run along the tunnel?
  help: It sets the length at risk and the price of treating the ground.
  type: number
  unit: m
  range: [1, 60000]
  role: site
  applies: *one_section
  typical: [30, 80, 150, 300, 900]
- id: ground_tested
  topic: ground
  label: Weak ground cored and tested
  question: Do the rock's properties come from cores taken at tunnel level in the weak ground?
  help: Answer no if they come from outcrops, tables or other tunnels.
  type: boolean
  role: control
  better: yes
  typical: 0.6
- id: creeping_rock
  topic: ground
  label: Creeping or swelling rock
  question: Does the rock creep, consolidate or swell?
  help: Clay-rich shale, phyllite, fault gouge, anhydrite and salt go on closing while the machine stands.
  type: boolean
  role: site
  better: no
  typical: 0.35
- id: fault_zones
  topic: ground
  label: Fault zones
  question: Does the tunnel cross faults or crushed zones?
  help: Count those that the mapping suggests, as well as those that were drilled.
  type: boolean
  role: site
  better: no
  typical: 0.55
- id: water_under_pressure
  topic: ground
  label: Water under pressure
  question: Could the tunnel meet groundwater at more than about {3 bar}?
  help: That is {30 m} of head at tunnel level, in ground open enough to let it flow.
  type: boolean
  role: site
  better: no
  typical: 0.45
- id: gsi_gain
  topic: ground
  label: Ground improvement in GSI points
  question: By how many GSI points will treatment improve the squeezing ground?
  help: 0 if none is planned. Count only a gain that a trial of the grouting, drainage or bolting has shown.
  type: number
  range: [0, 15]
  role: design
  typical: [0]

- id: shield_length
  topic: machine
  label: Shield length
  question: How long is the shield, from the face to the tail?
  help: The model is of a single shield. Include the cutterhead.
  type: number
  unit: m
  range: [4, 25]
  role: design
  better: low
  typical: [8, 10, 11, 12, 14]
- id: overcut
  topic: machine
  label: Radial overcut
  question: How wide is the gap between the cut rock and the shield?
  help: On the radius, averaged round the shield, with worn gauge cutters. Halve a figure quoted on the diameter.
  type: number
  unit: mm
  range: [0, 200]
  role: design
  typical: [25, 40, 50, 70, 100]
- id: available_thrust
  topic: machine
  label: Available thrust
  question: What is the greatest thrust that the machine can use?
  help: The operating limit of the jacks, less the pull of the back-up train.
  type: number
  unit: MN
  range: [1, 600]
  role: design
  typical: [0.6, 0.9, 1.1, 1.4, 2.0]
  typical_times: face_area
- id: boring_force
  topic: machine
  label: Boring force
  question: What force does the cutterhead need in the weak ground?
  help: The number of cutters times the load on each. The drag of the machine's own weight is added to it.
  type: number
  unit: MN
  range: [0, 100]
  role: site
  better: low
  typical: [0.6, 0.85, 1, 1.2, 1.7]
  typical_times: usual_cutter_force
- id: measured_friction
  topic: machine
  label: Measured dry skin friction
  question: What sliding friction was measured between steel and this rock, unlubricated?
  help: It replaces 0.30. Friction at restart is taken as half as much again.
  type: number
  range: [0.05, 0.8]
  role: site
  asked: no
- id: lubricated_share
  topic: machine
  label: Lubricated share of the shield
  question: How much of the shield's skin will lubricant reach?
  help: 0% without injection ports; 100% with rings of ports all round and along the shield.
  type: number
  unit: percent
  range: [0, 100]
  role: design
  better: high
  typical: [0, 0, 0, 50, 100]
- id: shield_analysed
  topic: machine
  label: Shield load confirmed by analysis
  question: Has a 3D or axisymmetric analysis confirmed that this machine can pass the weak ground?
  help: With any ground treatment or lubricant tried on this rock.
  type: boolean
  role: control
  better: yes
  applies: {any: [{untreated_strain: {at_least: severe_strain}}, {curve_strain: {at_least: severe_strain}}, {spare_thrust_dry: {below: no_force}}]}

- id: lining_thrust_limit
  topic: lining
  label: Thrust the lining can take
  question: What total jack thrust are the segments designed for?
  help: The jacks push on the last ring, so thrust beyond this cracks it.
  type: number
  unit: MN
  range: [1, 800]
  role: design
  better: high
  typical: [0.9, 1.3, 1.6, 2.0, 2.6]
  typical_times: face_area
- id: lining_for_squeezing
  topic: lining
  label: Lining designed for squeezing
  question: Is the lining designed for the long-term squeezing load?
  help: Either strong enough to resist it, or with a compressible layer or yielding joints. It is not calculated here.
  type: boolean
  role: design
  better: yes
  typical: 0.5
- id: early_backfill
  topic: lining
  label: Gap filled at the tail
  question: Will the gap round each ring be filled as the ring leaves the shield?
  help: Answer no if pea gravel or grout follows several rings behind.
  type: boolean
  role: control
  better: yes
  typical: 0.5

- id: continuous_working
  topic: operation
  label: No planned stops in weak ground
  plain_label: Continuous working in weak ground
  question: Will the machine work round the clock through the weak ground?
  help: With cutters changed, belts extended and holidays taken before it gets there.
  type: boolean
  role: control
  better: yes
  typical: 0.5
- id: probe_drilling
  topic: operation
  label: Probing ahead
  question: Will holes be drilled ahead of the face, to find and drain bad ground?
  help: Overlapping holes, drilled through a preventer where water is under pressure.
  type: boolean
  role: control
  better: yes
  typical: 0.6
- id: release_plan
  topic: operation
  label: Plan for freeing the shield
  question: Is there a designed method for freeing a trapped shield?
  help: Hatches, a supported hand-mined gallery, escape routes, and the materials on site.
  type: boolean
  role: control
  better: yes
  typical: 0.35
