attributes:
- id: investigator_references
  symbol: x70
  topic: investigation
  label: Proven site investigator
  question: Can the site investigation firm show references from similar jobs?
  help: Similar in size, ground and setting. Say no if nobody has investigated the site.
  type: boolean
  role: control
  better: yes
  typical: 0.6
  typical_if:
  - {when: {test_holes: 0}, typical: 0}
  follows: owner

- id: investigation_methods
  symbol: x71
  topic: investigation
  label: Investigation methods
  question: How many different methods were used to investigate the site?
  help: Count each kind once, such as borings, cone tests, trial pits, ground radar, resistivity or magnetometry.
  type: count
  range: [0, 12]
  role: control
  better: high
  applies: {any: [urban, post_industrial]}
  typical: [1, 1, 2, 3, 4]
  follows: owner

- id: test_holes
  symbol: x72
  topic: investigation
  label: Test holes
  question: How many test holes are there along the crossing?
  help: Count borings and cone tests close to the path, including those taken from archives. Enter 0 if there are none.
  type: count
  range: [0, 200]
  role: control
  better: high
  typical: [0, 0, 0, 0, 1, 2, 2, 3]
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: [0, 2, 4, 5, 6, 8, 14]}
  - {when: {rig_duty: {at_least: midi_duty}}, typical: [0, 1, 2, 3, 3, 4, 6]}
  follows: owner

- id: borings_reach_depth
  symbol: x73
  topic: investigation
  label: Borings reach bore depth
  question: Do the borings go at least as deep as the lowest point of the bore?
  help: Good practice is to go {3 to 5 m} below the path, which also leaves room to deepen it.
  type: boolean
  role: control
  better: yes
  typical: 0.75
  typical_if:
  - {when: {test_holes: 0}, typical: 0}
  follows: owner

- id: archive_borings_only
  symbol: x74
  topic: investigation
  label: Archive borings only
  question: Does all the ground data come from archives or from other projects?
  help: Say no if any borings were made for this crossing.
  type: boolean
  role: control
  better: no
  typical: 0.28
  follows: owner

- id: desk_study_done
  symbol: x75
  topic: investigation
  label: Desk study
  question: Has the history of the site been researched?
  help: Geological maps, old plans and aerial photographs, earlier reports, and talks with people who live there.
  type: boolean
  role: control
  better: yes
  typical: 0.55
  follows: owner

- id: geotechnician_engaged
  symbol: x76
  topic: investigation
  label: Geotechnical specialist
  question: Is an experienced geotechnical specialist interpreting the investigation?
  help: Someone qualified, with references from similar crossings, who turns the logs into a section along the path.
  type: boolean
  role: control
  better: yes
  typical: 0.52
  follows: owner

- id: trial_bore
  symbol: x77
  topic: investigation
  label: Trial bore
  question: Is a trial bore planned?
  help: A small hole drilled along or beside the path before the main work. It is mostly for large or complex crossings.
  type: boolean
  role: control
  better: yes
  typical: 0.06
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.2}
  follows: owner

- id: fractured_rock
  topic: ground
  label: Fractured rock
  question: Does the path cross fractured or faulted rock?
  help: Look in the logs for poor core recovery, low RQD, open joints or lost flush water.
  type: boolean
  role: site
  better: no
  typical: 0.02
  typical_if:
  - {when: {ground: rock}, typical: 0.55}
  - {when: {ground: mixed}, typical: 0.08}
  follows: site

- id: karst
  topic: ground
  label: Karst or cavities
  question: Does the path cross karst or other ground with cavities?
  help: Limestone, dolomite, chalk or gypsum with solution features. Sinkholes and rod drops in the logs are signs.
  type: boolean
  role: site
  better: no
  typical: 0.005
  typical_if:
  - {when: {ground: rock}, typical: 0.12}
  - {when: {ground: mixed}, typical: 0.02}
  follows: site

- id: uniform_sand
  symbol: x81
  topic: ground
  label: Uniform sand
  question: Does the path cross a layer of sand whose grains are all about one size?
  help: Logged as poorly graded sand (SP), with a steep grading curve. Dune, beach and many river sands are like this.
  type: boolean
  role: site
  better: no
  typical: 0.04
  typical_if:
  - {when: {ground: sand}, typical: 0.65}
  - {when: {ground: mixed}, typical: 0.38}
  - {when: {ground: [gravel, silt]}, typical: 0.22}
  - {when: {ground: rock}, typical: 0.02}
  follows: site

- id: loose_granular_layer
  symbol: x82
  topic: ground
  label: Clean sand, gravel or loose rock
  question: Does the path cross a layer of clean sand, gravel or loose rock?
  help: Any layer with too little clay or cement to bind it, including those near entry and exit.
  type: boolean
  role: site
  better: no
  typical: 0.06
  typical_if:
  - {when: uniform_sand, typical: 0.9}
  - {when: {ground: gravel}, typical: 0.97}
  - {when: {ground: sand}, typical: 0.5}
  - {when: {ground: [mixed, fill]}, typical: 0.35}
  follows: site

- id: cobbles_or_boulders
  symbol: x83
  topic: ground
  label: Cobbles or boulders
  question: Does the ground hold cobbles or boulders?
  help: Stones too heavy for the mud to carry, which drop to the bottom of the hole. Refusal in a boring is a sign.
  type: boolean
  role: site
  better: no
  typical: 0.05
  typical_if:
  - {when: {ground: gravel}, typical: 0.7}
  - {when: {ground: [mixed, fill]}, typical: 0.18}
  - {when: {ground: rock}, typical: 0.15}
  follows: site

- id: boulder_amount
  symbol: x84
  topic: ground
  label: Amount of cobbles and boulders
  question: How common are the cobbles and boulders, from 0 to 2?
  help: Enter 0 for a few, 1 for many, and 2 where they make up much of a layer.
  type: count
  range: [0, 2]
  role: site
  better: low
  applies: cobbles_or_boulders
  typical: [0, 0, 0, 0, 1, 1, 2]
  typical_if:
  - {when: {ground: gravel}, typical: [0, 0, 1, 1, 2, 2]}
  follows: site

- id: fines_content
  symbol: x85
  missing_as: 50
  topic: ground
  label: Fines content
  question: What share of the most plastic clay or silt layer is finer than {0.075 mm}?
  help: Use the same layer as for the plasticity index. Enter 0 if the path meets no clay or silt.
  type: number
  unit: percent
  range: [0, 100]
  role: site
  better: low
  typical: [0, 2, 6, 12, 30]
  typical_if:
  - {when: {ground: [clay, silt]}, typical: [50, 65, 78, 88, 98]}
  - {when: {plasticity_index: {at_least: sticky_plasticity}}, typical: [30, 50, 65, 80, 95]}
  - {when: {ground: [mixed, fill]}, typical: [5, 15, 25, 40, 60]}
  follows: site

- id: plasticity_index
  symbol: x86
  missing_as: 50
  topic: ground
  label: Plasticity index
  question: What is the highest plasticity index of the clay or silt on the path?
  help: The liquid limit less the plastic limit. Include shale or mudstone that slakes. Enter 0 if nothing is plastic.
  type: number
  range: [0, 200]
  role: site
  better: low
  typical: [0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 24]
  typical_if:
  - {when: {ground: clay}, typical: [10, 21, 29, 38, 60]}
  - {when: {ground: silt}, typical: [2, 6, 10, 16, 28]}
  - {when: {ground: [mixed, fill]}, typical: [0, 11, 20, 29, 48]}
  - {when: {ground: rock}, typical: [0, 0, 0, 0, 12, 35]}
  follows: site

- id: ground_changes_sharply
  symbol: x89
  topic: ground
  label: Sharp changes in the ground
  question: Does the ground change sharply in density or make-up along the path?
  help: Soil to rock, soft clay to dense gravel, or the edge of a buried channel.
  type: boolean
  role: site
  better: no
  typical: 0.22
  typical_if:
  - {when: {main_soil_crossed: {below: one_soil_share}}, typical: 0.68}
  - {when: {ground: [mixed, fill]}, typical: 0.68}
  - {when: {ground: rock}, typical: 0.45}
  follows: site

- id: strong_groundwater
  symbol: x92
  topic: ground
  label: Strong groundwater inflow
  question: Does the investigation point to a strong inflow of groundwater?
  help: Artesian head, water rising fast in the borings, or sand blowing up the casing.
  type: boolean
  role: site
  better: no
  typical: 0.18
  typical_if:
  - {when: {ground: clay}, typical: 0.1}
  - {when: {obstacle: [river, channel, reservoir, sea, wetland, levee]}, typical: 0.42}
  follows: site

- id: soft_organic_ground
  topic: ground
  label: Peat or very soft ground
  question: Is there peat or very soft clay or silt on or above the path?
  help: Ground that a sampler sinks into under its own weight, or that squeezes between the fingers.
  type: boolean
  role: site
  better: no
  typical: 0.07
  typical_if:
  - {when: {obstacle: wetland}, typical: 0.7}
  - {when: {ground: [rock, gravel]}, typical: 0.02}
  - {when: {ground: [clay, silt]}, typical: 0.2}
  follows: site

- id: fragile_structures_above
  topic: ground
  label: Fragile structures over the bore
  question: Does the bore pass under or close to a structure that cannot tolerate movement?
  help: Shallow foundations, a flood bank, a bridge abutment, a runway, or an old brick sewer or cast-iron main.
  type: boolean
  role: site
  better: no
  typical: 0.1
  typical_if:
  - {when: urban, typical: 0.3}
  follows: site

- id: mud_tested_with_soil
  symbol: x113
  topic: mud
  label: Mud tested with the soil
  question: Will the mud be tested mixed with soil from the site?
  help: Bench tests of viscosity, filtrate and clay reaction, on samples from the layers to be drilled.
  type: boolean
  role: control
  better: yes
  typical: 0.5
  follows: contractor

- id: collapse_additives
  symbol: x144
  topic: mud
  label: Additives against collapse
  question: Will the mud carry additives that hold the hole wall up?
  help: Filtration-control polymers or sealing agents, chosen for the layers in the borings.
  type: boolean
  role: control
  better: yes
  typical: 0.55
  follows: contractor

- id: swelling_additives
  symbol: x145
  topic: mud
  label: Additives against swelling
  question: Will the mud carry additives that stop clay from swelling?
  help: An encapsulating polymer such as PHPA, or another clay inhibitor.
  type: boolean
  role: control
  better: yes
  typical: 0.5
  follows: contractor

- id: weighted_mud
  topic: mud
  label: Weighted mud
  question: Will the mud be weighted to hold back the groundwater?
  help: Barite or calcium carbonate raises the density. It steadies a wet hole, but presses harder on the cover.
  type: boolean
  role: control
  applies: strong_groundwater
  typical: 0.08

- id: loose_layer_grouted
  topic: design
  label: Loose ground grouted first
  question: Will loose or broken ground on the path be grouted before drilling?
  help: Permeation or fissure grouting of the worst stretch, from the surface or through the pilot hole.
  type: boolean
  role: design
  typical: 0.04

- id: clay_wiper_trips
  topic: rig
  label: Wiper trips through clay
  question: Will the clay stretches be wiped until they run free, just before pullback?
  help: A barrel reamer is run through again until torque and drag stop falling.
  type: boolean
  role: control
  better: yes
  typical: 0.2
  follows: contractor

- id: obstacle_tooling_ready
  topic: rig
  label: Tooling ready for obstacles
  question: Will rock tooling and a sidetrack plan be ready in case the bit meets an obstacle?
  help: A rock bit and hole opener on site or on call, and an agreed corridor for drilling round.
  type: boolean
  role: control
  better: yes
  typical: 0.18
  follows: contractor

- id: overcut_filled
  topic: design
  label: Overcut filled with grout
  question: Will the gap round the pipe be grouted where the cover is thin?
  help: A weak cement-bentonite grout or a self-hardening fluid takes the place of the mud.
  type: boolean
  role: design
  better: yes
  typical: 0.1
  follows: owner

- id: surface_levels_monitored
  topic: design
  label: Surface levels monitored
  question: Will levels over the bore be surveyed during the work, with limits at which to stop?
  help: Survey points on the track, road or structure, read before, during and after each pass.
  type: boolean
  role: control
  better: yes
  typical: 0.12
  typical_if:
  - {when: {obstacle: [railway, levee, runway]}, typical: 0.3}
  follows: owner

- id: harsh_weather_expected
  symbol: x126
  topic: weather
  label: Harsh weather expected
  question: Is hard frost, strong wind, heavy rain or snow expected during the work?
  help: Go by the climate for those weeks if there is no forecast yet.
  type: boolean
  role: site
  better: no
  typical: 0.3
  typical_if:
  - {when: {season: winter}, typical: 0.65}
  - {when: {season: summer}, typical: 0.15}
  follows: site

- id: flood_prone
  symbol: x127
  topic: weather
  label: Site open to flooding
  question: Is the site near a river that may flood, from rain or thaw, at that time of year?
  help: Consider the rig side, the pipe side, the stringing area and the roads to them.
  type: boolean
  role: site
  better: no
  typical: 0.06
  typical_if:
  - {when: {obstacle: [river, channel, wetland, levee]}, typical: 0.42}
  follows: site

- id: season
  topic: weather
  label: Season
  question: In which season will the drilling be done?
  help: Use the local season. For a long job, choose the one in which reaming and pullback fall.
  type: choice
  choices: [spring, summer, autumn, winter]
  role: site
  typical: {spring: 27, summer: 30, autumn: 26, winter: 17}

- id: in_spring
  symbol: x128
  topic: weather
  label: Work in spring
  question: Will the drilling be done in spring?
  help: This follows from the season.
  type: boolean
  role: site
  asked: no
  typical: 0
  typical_if:
  - {when: {season: spring}, typical: 1}

- id: in_summer
  symbol: x129
  topic: weather
  label: Work in summer
  question: Will the drilling be done in summer?
  help: This follows from the season.
  type: boolean
  role: site
  asked: no
  typical: 0
  typical_if:
  - {when: {season: summer}, typical: 1}

- id: in_autumn
  symbol: x130
  topic: weather
  label: Work in autumn
  question: Will the drilling be done in autumn?
  help: This follows from the season.
  type: boolean
  role: site
  asked: no
  typical: 0
  typical_if:
  - {when: {season: autumn}, typical: 1}

- id: in_winter
  symbol: x131
  topic: weather
  label: Work in winter
  question: Will the drilling be done in winter?
  help: This follows from the season.
  type: boolean
  role: site
  asked: no
  typical: 0
  typical_if:
  - {when: {season: winter}, typical: 1}

- id: weather_procedure
  symbol: x132
  topic: weather
  label: Severe weather procedure
  question: Is there a safety procedure for severe weather, with an evacuation plan?
  help: It should say who watches the forecast, when work stops, how the hole is left and how the crew gets out.
  type: boolean
  role: control
  better: yes
  typical: 0.55
  follows: contractor

- id: site_weatherproofed
  topic: weather
  label: Site weatherproofed
  question: Will the spread and its access be fitted out to work through bad weather?
  help: Matted and drained pads and roads, covered stores, and heated mixing plant and lines where it may freeze.
  type: boolean
  role: control
  better: yes
  applies: harsh_weather_expected
  typical: 0.2
  follows: contractor

- id: pads_above_flood_level
  topic: weather
  label: Pads above flood level
  question: Will the rig, mud plant and pits be raised or bunded above the seasonal flood level?
  help: Include the pipe side and a dry way out for the crew.
  type: boolean
  role: design
  better: yes
  applies: flood_prone
  typical: 0.15
  follows: owner

implications:
- id: many_boulders_imply_boulders
  when: {boulder_amount: {at_least: many_boulders}}
  then: {cobbles_or_boulders: yes}
  because: Where boulders are common, the ground holds boulders.
- id: spring_settles_season_answers
  when: {season: spring}
  then: {in_spring: yes, in_summer: no, in_autumn: no, in_winter: no}
  because: The work falls in one season.
- id: spring_answer_settles_season
  when: in_spring
  then: {season: spring, in_summer: no, in_autumn: no, in_winter: no}
  because: The work falls in one season.
- id: only_spring_is_left
  when: {all: [{not: in_summer}, {not: in_autumn}, {not: in_winter}]}
  then: {season: spring, in_spring: yes}
  because: The other three seasons are ruled out.
- id: summer_settles_season_answers
  when: {season: summer}
  then: {in_spring: no, in_summer: yes, in_autumn: no, in_winter: no}
  because: The work falls in one season.
- id: summer_answer_settles_season
  when: in_summer
  then: {season: summer, in_spring: no, in_autumn: no, in_winter: no}
  because: The work falls in one season.
- id: only_summer_is_left
  when: {all: [{not: in_spring}, {not: in_autumn}, {not: in_winter}]}
  then: {season: summer, in_summer: yes}
  because: The other three seasons are ruled out.
- id: autumn_settles_season_answers
  when: {season: autumn}
  then: {in_spring: no, in_summer: no, in_autumn: yes, in_winter: no}
  because: The work falls in one season.
- id: autumn_answer_settles_season
  when: in_autumn
  then: {season: autumn, in_spring: no, in_summer: no, in_winter: no}
  because: The work falls in one season.
- id: only_autumn_is_left
  when: {all: [{not: in_spring}, {not: in_summer}, {not: in_winter}]}
  then: {season: autumn, in_autumn: yes}
  because: The other three seasons are ruled out.
- id: winter_settles_season_answers
  when: {season: winter}
  then: {in_spring: no, in_summer: no, in_autumn: no, in_winter: yes}
  because: The work falls in one season.
- id: winter_answer_settles_season
  when: in_winter
  then: {season: winter, in_spring: no, in_summer: no, in_autumn: no}
  because: The work falls in one season.
- id: only_winter_is_left
  when: {all: [{not: in_spring}, {not: in_summer}, {not: in_autumn}]}
  then: {season: winter, in_winter: yes}
  because: The other three seasons are ruled out.

conflicts:
- id: two_seasons
  when:
    any:
    - {all: [in_spring, {any: [in_summer, in_autumn, in_winter]}]}
    - {all: [in_summer, {any: [in_autumn, in_winter]}]}
    - {all: [in_autumn, in_winter]}
  because: Only one season can be given. Choose the one in which reaming and pullback fall.
- id: no_season
  when: {all: [{not: in_spring}, {not: in_summer}, {not: in_autumn}, {not: in_winter}]}
  because: The work must fall in one of the four seasons.
- id: spring_disagrees_with_season
  when: {any: [{all: [in_spring, {not: {season: spring}}]}, {all: [{not: in_spring}, {season: spring}]}]}
  because: The answer about spring contradicts the season given.
- id: summer_disagrees_with_season
  when: {any: [{all: [in_summer, {not: {season: summer}}]}, {all: [{not: in_summer}, {season: summer}]}]}
  because: The answer about summer contradicts the season given.
- id: autumn_disagrees_with_season
  when: {any: [{all: [in_autumn, {not: {season: autumn}}]}, {all: [{not: in_autumn}, {season: autumn}]}]}
  because: The answer about autumn contradicts the season given.
- id: winter_disagrees_with_season
  when: {any: [{all: [in_winter, {not: {season: winter}}]}, {all: [{not: in_winter}, {season: winter}]}]}
  because: The answer about winter contradicts the season given.
- id: many_boulders_but_none
  when: {all: [{boulder_amount: {at_least: many_boulders}}, {not: cobbles_or_boulders}]}
  because: Boulders cannot be both common and absent.
