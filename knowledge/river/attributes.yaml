# The typical values are judgement: a spread of transmission lines under middling rivers.
attributes:
- id: pipe_diameter
  topic: pipe
  label: Pipe diameter
  question: What is the outside diameter of the pipe?
  help: Give the pipe itself, without any coating.
  type: number
  unit: mm
  range: [10, 2500]
  role: site
  typical: [150, 220, 324, 510, 1070]
  same_as: {hdd: pipe_diameter}

- id: pipe_material
  topic: pipe
  label: Pipe material
  question: What is the pipe made of?
  help: The span formulas are for steel. Any other pipe is taken to be overloaded as soon as it is uncovered.
  type: choice
  choices: [steel, polyethylene, other, pvc, ductile_iron]
  role: site
  typical: {steel: 1}
  same_as: {hdd: pipe_material}

- id: wall_thickness
  topic: pipe
  label: Wall thickness
  question: How thick is the wall?
  help: Take off any general metal loss that an inspection has found. For plastic, its ratio will do, such as SDR 11.
  type: number
  unit: mm
  range: [0.5, 250]
  role: site
  typical: [0.014, 0.02, 0.028, 0.04, 0.07]
  typical_times: pipe_diameter
  same_as: {hdd: wall_thickness}

- id: yield_strength
  topic: pipe
  label: Yield strength
  question: What is the specified minimum yield strength of the steel?
  help: Grade B is 241 MPa (35 ksi), X52 is 359 MPa (52 ksi) and X70 is 483 MPa (70 ksi).
  type: number
  unit: MPa
  range: [150, 900]
  role: site
  applies: {pipe_material: steel}
  better: high
  typical: [241, 290, 359, 414, 483]
  same_as: {hdd: steel_yield}

- id: operating_pressure
  topic: pipe
  label: Operating pressure
  question: What is the highest pressure in the pipe at the crossing?
  help: Gauge pressure in normal service. It uses up strength that the span needs for bending.
  type: number
  unit: MPa
  range: [0, 50]
  role: site
  better: low
  typical: [1, 2.5, 3.5, 5, 7]
  typical_if:
  - {when: {not: {pipe_material: steel}}, typical: [0, 0.2, 0.5, 1, 1.6]}
  same_as: {hdd: operating_pressure}

- id: contents
  topic: pipe
  label: Contents
  question: What does the pipe carry?
  help: Choose oil for any liquid fuel or chemical, and cable for a duct.
  type: choice
  choices: [gas, oil, sewage, water, cable]
  role: site
  typical: {gas: 45, oil: 40, sewage: 4, water: 8, cable: 3}
  same_as: {hdd: pipe_product}

- id: pipe_age
  topic: pipe
  label: Age of the pipe
  question: How old is the pipe at the crossing?
  help: Give 0 for a crossing that is not built yet.
  type: number
  unit: year
  range: [0, 150]
  role: design
  better: low
  typical: [0, 20, 45, 60, 85]

- id: welds_inspected
  topic: pipe
  label: Girth welds inspected
  question: Have the girth welds in the crossing been inspected and found sound?
  help: By radiography, ultrasound or an in-line tool that can find circumferential cracks.
  type: boolean
  role: control
  applies: {pipe_material: steel}
  better: yes
  typical: 0.3

- id: service_life
  topic: pipe
  label: Service life
  question: For how many more years must the crossing serve?
  help: Bed degradation and bank retreat are projected over this time.
  type: number
  unit: year
  range: [1, 200]
  role: site
  better: low
  typical: [20, 30, 40, 50, 60]

- id: obstacle
  topic: flood
  label: Obstacle
  question: What is the cover measured under?
  help: A river, unless you say otherwise. An HDD project lends its obstacle, since that is what its cover refers to.
  type: choice
  choices: [river, channel, reservoir, sea, wetland, levee, railway, runway, highway, street, landfill, other, none]
  role: site
  asked: no
  same_as: {hdd: obstacle}

- id: flood_discharge
  topic: flood
  label: Design flood
  question: What is the peak discharge of the design flood?
  help: The flood that the crossing must survive, often the 100-year flood.
  type: number
  unit: m^3/s
  range: [0.5, 300000]
  role: site
  typical: [20, 90, 250, 500, 1000, 2000, 6000]

- id: channel_width
  topic: flood
  label: Bankfull width
  question: How wide is the channel from bank top to bank top?
  help: Measure along the pipe. Left unknown, it is estimated from the design flood.
  type: number
  unit: m
  range: [0.5, 10000]
  role: site
  typical: [0.35, 0.55, 0.7, 0.85, 1.1]
  typical_times: regime_width

- id: flood_depth
  topic: flood
  label: Water depth in the flood
  question: How deep is the water in the channel in the design flood?
  help: The mean depth over the bed, from a gauge rating or a hydraulic model.
  type: number
  unit: m
  range: [0.05, 100]
  role: site
  typical: [0.65, 0.85, 1, 1.2, 1.6]
  typical_times: regime_depth

- id: modelled_velocity
  topic: flood
  label: Modelled velocity
  question: What is the mean velocity in the channel in the design flood?
  help: >-
    Optional. Left unknown, the whole flood is put through the channel, which overstates the velocity where water
    spreads over the floodplain.
  type: number
  unit: m/s
  range: [0.05, 10]
  role: site
  asked: no

- id: flood_frequencies
  topic: flood
  label: Flood frequencies
  question: Which peak discharge goes with each return period?
  help: >-
    Two rows or more, from a gauge record or a regional study. With them and a service life, each probability is the
    chance over that life.
  type: table
  columns:
    return_period: {unit: year, range: [1.01, 100000]}
    discharge: {unit: m^3/s, range: [0.1, 1000000]}
  role: site
  asked: no

- id: annual_peaks
  topic: flood
  label: Annual peaks
  question: What was the largest discharge of each year at the nearest gauge?
  help: >-
    Ten years or more, in any order, in place of flood frequencies. A flood distribution is fitted to them.
  type: table
  columns:
    year: {type: text, required: no, aliases: [water_year]}
    discharge: {unit: m^3/s, range: [0, 1000000], aliases: [peak, flow, peak_flow, peak_discharge]}
  role: site
  asked: no

- id: debris
  topic: flood
  label: Debris in floods
  question: How much debris do floods carry?
  help: Heavy means whole trees or ice floes; moderate, branches and brush.
  type: choice
  choices: [light, moderate, heavy]
  role: site
  better: first
  typical: {light: 30, moderate: 45, heavy: 25}

- id: ice_jams
  topic: flood
  label: Ice jams
  question: Do ice jams form in this reach?
  help: Look for ice scars on trees, or ask the river authority.
  type: boolean
  role: site
  better: no
  typical: 0.15

- id: cover
  topic: bed
  label: Cover under the bed
  question: What is the least cover over the pipe under the river?
  help: From the lowest point of today's bed to the top of the pipe. Give 0 if the pipe is exposed anywhere.
  type: number
  unit: m
  range: [0, 300]
  role: design
  better: high
  typical: [0.5, 1.2, 1.5, 2, 3, 5, 15]
  same_as: {hdd: cover_under_obstacle}

- id: found_span
  topic: bed
  label: Free span found
  question: How long is the longest free span that a survey has found?
  help: >-
    Give 0 if the pipe is buried, rests on the bed throughout or is not built yet. A span outranks the cover, armour
    and supports on record.
  type: number
  unit: m
  range: [0, 2000]
  role: design
  better: low
  typical: [0, 0, 0, 0, 0, 0, 0, 0, 8, 40]

- id: bed_material
  topic: bed
  label: Bed material
  question: What is the river bed made of, down to the pipe?
  help: >-
    Choose the layer that erodes most easily. Choose rock only if the pipe is under intact rock, not in a backfilled
    trench.
  type: choice
  choices: [silt, sand, clay, gravel, cobbles, rock]
  role: site
  typical: {silt: 10, sand: 38, clay: 12, gravel: 28, cobbles: 9, rock: 3}

- id: channel_bend
  topic: bed
  label: Bend at the crossing
  question: How sharply does the river bend at the crossing?
  help: Straight is a radius above ten widths; severe, one under about three.
  type: choice
  choices: [straight, moderate, severe]
  role: site
  better: first
  typical: {straight: 50, moderate: 38, severe: 12}

- id: degradation_rate
  topic: bed
  label: Bed degradation
  question: How fast is the bed sinking over the years?
  help: Compare old and new surveys, or gauge ratings. Give 0 for a bed that is steady or rising.
  type: number
  unit: mm/yr
  range: [0, 500]
  role: site
  better: low
  typical: [0, 0, 2, 5, 10, 30]
  typical_if:
  - {when: sediment_starved, typical: [5, 12, 20, 35, 80]}

- id: sediment_starved
  topic: bed
  label: Dam or dredging nearby
  question: Is there a dam upstream, or dredging, gravel mining or straightening nearby?
  help: Each starves or steepens the river, and the bed cuts down in answer.
  type: boolean
  role: site
  better: no
  typical: 0.2

- id: flow_constricted
  topic: bed
  label: Bridge or confluence nearby
  question: Is there a bridge, groyne, weir or confluence within two channel widths?
  help: These dig holes deeper than the general scour of the reach.
  type: boolean
  role: site
  better: no
  typical: 0.25

- id: studied_scour
  topic: bed
  label: General scour from a study
  question: How much general scour does a site study give for the design flood?
  help: Optional. It replaces the regime estimate. Leave out degradation and the local scour at the pipe.
  type: number
  unit: m
  range: [0.01, 50]
  role: site
  asked: no
  better: low

- id: studied_span
  topic: bed
  label: Exposed length from a study
  question: What length of pipe does a site study expect a flood to undermine?
  help: Optional. It replaces the bankfull width as the length that may span.
  type: number
  unit: m
  range: [0.5, 10000]
  role: site
  asked: no
  better: low

- id: shoulder_soil
  topic: bed
  label: Soil at the span shoulders
  question: How dense is the soil that would hold the ends of a span?
  help: >-
    Friction angles are 28 to 30° for loose sand, to 36° for medium and to 41° for dense. For silt or clay choose
    loose, though soft clay is softer still.
  type: choice
  choices: [loose, medium, dense]
  role: site
  applies: {pipe_material: steel}
  better: last
  typical: {loose: 40, medium: 40, dense: 20}

- id: bank_erosion_rate
  topic: banks
  label: Bank erosion
  question: How fast is the worse bank retreating?
  help: Compare aerial photographs some decades apart.
  type: number
  unit: m/yr
  range: [0, 100]
  role: site
  better: low
  typical: [0, 0.02, 0.05, 0.1, 0.25, 1]

- id: setback
  topic: banks
  label: Setback from the bank
  question: How far behind that bank does the pipe keep its full depth?
  help: Measure to the sag bend, or to where a drilled path rises above the level of the scoured bed.
  type: number
  unit: m
  range: [0, 5000]
  role: design
  better: high
  typical: [3, 8, 15, 30, 100]

- id: avulsion_signs
  topic: banks
  label: Signs of a new channel
  question: Could the river cut a new channel across the pipe?
  help: >-
    Old channels are dry ones on the floodplain. Active means a narrow meander neck, or a side channel that is
    growing.
  type: choice
  choices: [none, old_channels, active]
  role: site
  better: first
  typical: {none: 70, old_channels: 24, active: 6}

- id: deep_under_floodplain
  topic: banks
  label: Deep under the floodplain
  question: Is the pipe below the scoured bed level across the whole floodplain?
  help: Say yes only if it stays that deep under every old or side channel.
  type: boolean
  role: design
  better: yes
  typical: 0.1

- id: floodplain_length
  topic: banks
  label: Deep length under the floodplain
  question: How far behind the bank does the pipe stay deep, on the side with the old or side channels?
  help: Optional. Give it where that is further than the setback, which is measured at the eroding bank.
  type: number
  unit: m
  range: [0, 50000]
  role: design
  asked: no
  better: high

- id: bank_protected
  topic: protection
  label: Bank protected
  question: Is the eroding bank protected, with a toe below the scour depth?
  help: Say no if the erosion rate that you gave was measured with the protection in place.
  type: boolean
  role: design
  better: yes
  typical: 0.15

- id: armour_size
  topic: protection
  label: Armour stone size
  question: What is the median stone size of any rock armour over the pipe?
  help: Give 0 if there is none. It must lie on a filter and cover the bed from bank to bank.
  type: number
  unit: m
  range: [0, 2]
  role: design
  better: high
  typical: [0, 0, 0, 0, 0, 0, 0, 0, 0.4]

- id: supported
  topic: protection
  label: Supports
  question: Is the pipe held by piles or anchors founded below the scour depth?
  help: They must hold it sideways as well as up. Grout bags on the bed do not count.
  type: boolean
  role: design
  better: yes
  typical: 0.03

- id: support_spacing
  topic: protection
  label: Support spacing
  question: How far apart are the supports?
  help: Give the widest gap, including that to each bank.
  type: number
  unit: m
  range: [1, 500]
  role: design
  applies: supported
  better: low
  typical: [6, 10, 15, 25]

- id: span_after_supports
  topic: protection
  label: Span left by new supports
  question: What is the longest span left by supports that were fitted after the survey?
  help: Optional. It replaces the span that the survey found. Take it out when you enter a later survey.
  type: number
  unit: m
  range: [1, 500]
  role: design
  applies: supported
  asked: no
  better: low

- id: weighted
  topic: protection
  label: Weighted against floating
  question: Is the pipe held down by concrete coating, weights or anchors?
  help: Optional. Say yes only if it would stay down with no soil over it.
  type: boolean
  role: design
  applies: {any: [{specific_mass: {below: stays_down}}, {pipe_material: [polyethylene, pvc, other]}]}
  asked: no
  better: yes

- id: cover_restored
  topic: operation
  label: Cover restored
  question: Has the pipe been buried again since it was seen exposed, and its cover measured?
  help: Until you say yes, an observed exposure outranks the cover and armour on record.
  type: boolean
  role: control
  asked: no
  better: yes

- id: break_repaired
  topic: operation
  label: Break repaired
  question: Has the cracked or bent pipe been replaced and tested?
  help: It matters only once vibration fatigue or debris loading has been observed.
  type: boolean
  role: design
  asked: no
  better: yes

- id: surveyed_after_floods
  topic: operation
  label: Surveyed after floods
  question: Is the cover surveyed after each large flood, and restored?
  help: By sonar, probing or divers, with a budget to repair what is found.
  type: boolean
  role: control
  better: yes
  typical: 0.35

- id: shut_in_planned
  topic: operation
  label: Flood shut-in
  question: Is the line shut in and depressurised when the river reaches a set flow?
  help: It needs a gauge or forecast that someone watches, and a written procedure.
  type: boolean
  role: control
  better: yes
  typical: 0.2

- id: shut_in_level
  topic: operation
  label: Shut-in flow
  question: At what percentage of the design flood is the line shut in?
  help: For a design flood of {1,000 m^3/s} and a shut-in at {400 m^3/s}, give 40.
  type: number
  unit: percent
  range: [1, 500]
  role: control
  applies: shut_in_planned
  better: low
  typical: [30, 50, 70, 100]

- id: remote_valves
  topic: operation
  label: Remote valves on both banks
  question: Are there remotely operated valves on both sides, above flood level?
  help: Nobody can reach a hand valve on a flooded plain.
  type: boolean
  role: control
  better: yes
  typical: 0.35

- id: sensitive_downstream
  topic: operation
  label: Sensitive water downstream
  question: Is there a drinking-water intake or a protected habitat downstream?
  help: Consider as far as a flood would carry a spill in a day.
  type: boolean
  role: site
  better: no
  typical: 0.45

- id: replacement_value
  topic: operation
  label: Cost of a new crossing
  question: What would a new drilled crossing cost?
  help: Left unknown, it is estimated from the width and the pipe.
  type: number
  unit: money
  range: [100, 1000000000000]
  role: site
  same_as: {hdd: contract_value}

- id: outage_cost
  topic: operation
  label: Cost of a day out of service
  question: What does a day without the line cost?
  help: Lost margin and the cost of other supply.
  type: number
  unit: money
  range: [0, 1000000000]
  role: site
  typical: [2000, 8000, 20000, 40000, 100000]

implications:
- id: river_unless_stated
  when: {phase: [design, service, done]}
  then: {obstacle: river}
  because: The crossing is of a river unless the project says otherwise.
- id: break_implies_exposure
  when: {any: [vibration_fatigue.observed, debris_loading.observed]}
  then: {exposure.observed: yes, break_repaired: no}
  because: A river breaks only a pipe that it has uncovered, and the break stands until you say that it is repaired.
- id: light_pipe_unweighted
  when: {any: [{specific_mass: {below: stays_down}}, {pipe_material: [polyethylene, pvc, other]}]}
  then: {weighted: no}
  because: A light pipe is taken to be bare unless the project says otherwise.

conflicts:
- id: wall_fills_pipe
  when: {wall_to_diameter: {at_least: one_half}}
  because: The wall cannot be as thick as the pipe's radius.
- id: pressure_yields_pipe
  when: {hoop_utilisation: {above: unity}}
  because: That pressure would yield the pipe.
- id: flood_too_fast
  when: {velocity: {above: fastest_river}}
  because: >-
    No river runs that fast. Check the discharge, width and depth, or give {modelled_velocity:name} if much of the
    flood leaves the channel.
