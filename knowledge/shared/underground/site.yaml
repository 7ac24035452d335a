# What the site can hold besides its rock. An answer that is left out is named beside the verdict.
attributes:
- id: karst
  topic: site
  label: Karst or cavities
  question: Could the rock hold cavities?
  help: Limestone, dolomite, marble, gypsum or salt with solution features, or lava tubes. Sinkholes and rod drops are signs.
  type: boolean
  role: site
  better: no
  typical: 0.03
- id: old_workings
  topic: site
  label: Old workings
  question: Could the works come near old mines, shafts, wells or unsealed boreholes?
  help: Suspect any ground that was ever mined, whatever the plans show.
  type: boolean
  role: site
  better: no
- id: mixed_face
  topic: site
  label: Mixed face
  question: Could the face be partly in soil and partly in rock, away from the portals?
  help: A buried valley, a dip in the rockhead, or deep weathering with corestones.
  type: boolean
  role: site
  better: no
  typical: 0.03
- id: active_fault
  topic: site
  label: Active fault
  question: Do the works cross a fault that could move in their life?
  help: One that creeps, or that has broken the surface in the last ten thousand years or so.
  type: boolean
  role: site
  better: no
- id: heavy_inflow_expected
  topic: site
  label: Heavy inflow
  question: Could water flow in faster than ordinary pumps can lift it?
  help: From packer tests, or from other works in this rock. It matters most in a drive that runs downhill.
  type: boolean
  role: site
  better: no
- id: aggressive_water
  topic: site
  label: Aggressive water
  question: Is the groundwater acid, or rich in sulphate or chloride?
  help: Suspect gypsum, pyrite, mine water and the sea.
  type: boolean
  role: site
  better: no
- id: gassy_ground
  topic: site
  label: Gas in the ground
  question: Could the ground give off methane, hydrogen sulphide or carbon dioxide?
  help: Suspect coal measures, oil shale and other organic rock, and volcanic ground.
  type: boolean
  role: site
  better: no
- id: hot_ground
  topic: site
  label: Hot rock or water
  question: Could the rock or its water be hotter than about 35 °C?
  help: Suspect volcanic ground and warm springs. Cover of {1,000 m} or more is taken as a sign, whatever the answer.
  type: boolean
  role: site
  better: no
- id: harmful_minerals
  topic: site
  label: Harmful minerals
  question: Could the rock hold asbestos, uranium, arsenic or much pyrite?
  help: Suspect serpentinite, black shale and ore zones. Silica dust is taken to be controlled on any job.
  type: boolean
  role: site
  better: no
- id: contaminated_ground
  topic: site
  label: Contaminated ground
  question: Could fuel, solvents or leachate drain into the works?
  help: Suspect landfills, tank farms, filling stations and old works above the line.
  type: boolean
  role: site
  better: no
- id: structures_above
  topic: site
  label: Structures above
  question: Could settlement or vibration reach buildings, roads, railways or services?
  help: Count what lies within about five spans of the opening, and any piles or basements.
  type: boolean
  role: site
  better: no
  typical: 0.05
- id: water_above
  topic: site
  label: Water above
  question: Does a river, a lake, the sea or saturated soil lie close above the rock cover?
  help: Within about five spans, or joined to the works by a fault. Count tailings and flooded pits.
  type: boolean
  role: site
  better: no
- id: water_wells_near
  topic: site
  label: Wells, springs or soft clay
  question: Could draining the rock harm a well, a spring, a wetland or buildings on soft clay?
  help: Drawdown can reach hundreds of metres along open joints.
  type: boolean
  role: site
  better: no
- id: openings_nearby
  topic: site
  label: Openings nearby
  question: Is there another tunnel, cavern or open stope within about a span?
  help: Count twin bores and those that are planned, but not an access that joins this one.
  type: boolean
  role: site
  better: no
- id: unstable_slope
  topic: site
  label: Unstable slope
  question: Is there a landslide, a creeping slope or a rockfall face at a portal or above the line?
  help: Look for scarps, scree and leaning trees.
  type: boolean
  role: site
  better: no

hazard_responses:
- {hazard: active_fault, not_assessed: "Have its movement estimated, and the opening designed to take it or to be repaired."}
- {hazard: nearby_opening, not_assessed: "Analyse the pillar and both openings together, in the order in which they will be dug."}
- {hazard: water_above, not_assessed: "Prove the rock cover by drilling, and design the probing, grouting and bulkheads for an inrush."}
- {hazard: aggressive_water, not_assessed: "Test the water, and choose the cement, the steel and its protection to suit."}
- {hazard: harmful_minerals, not_assessed: "Have the rock tested, and plan the ventilation, the crew's protection and the disposal of spoil."}
- {hazard: contamination, not_assessed: "Sample it, and plan for vapour in the heading and for treating the water and the spoil."}
- {hazard: wells, not_assessed: "Forecast the drawdown, set a limit on inflow, and measure the levels from before the work."}
- {hazard: unstable_slope, not_assessed: "Analyse the slope with the portal cut into it, and protect or move the portal."}
