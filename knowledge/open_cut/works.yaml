# The pipe is laid in a trench, behind a dam where there is water. Prices and rates are judgement.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: dam_freeboard, value: 1, unit: m, label: the height of a dam above the water}
- {id: pit_spacing, value: 10000, unit: m, label: "the length after which another pit is sunk, where that is allowed"}
- {id: casing_used, value: 0, label: 1 if pipe that cannot be pushed goes inside a casing}
- {id: least_size, value: 10, unit: mm, label: the smallest pipe or casing that is used}
- {id: size_growth, value: 0, label: "the size that each metre of length calls for, as a share of it"}
- {id: size_for_stones, value: 0, unit: mm, label: the size that each step in the amount of stones calls for}
- {id: cover_for_method, value: 0, unit: m, label: the least cover}
- {id: cover_diameters, value: 0, label: "the least cover, in diameters"}
- {id: run_in, value: 0, label: the length that each metre of depth adds at the two ends}
- {id: mobilisation_price, value: 2500, unit: money, label: the price of bringing an excavator and a gang}
- {id: trench_price, value: 50, unit: money, label: "the price of digging, supporting and filling a cubic metre of shallow trench"}
- {id: surface_price, value: 100, unit: money, label: "the price of closing and making good a metre of the cheapest surface, for each unit of its factor"}
- {id: dam_price, value: 900, unit: money, label: "the price of damming a metre of river, for each metre of its depth"}
- {id: wet_trench_extra, value: 3.0, settable: yes, label: "what wet sand adds to the price of a trench, as a multiple"}
- {id: setup_days, value: 1.5, unit: day, settable: yes, label: the days to set up and clear away}
- {id: daily_dig, value: 90, unit: m^3, settable: yes, label: "a day's trench in dry soil, dug and filled"}

quantities:
- id: surface_factor
  label: Price of closing and making good this surface
  by: obstacle
  lookup: {river: 6, channel: 6, reservoir: 6, sea: 10, wetland: 5, railway: 60, highway: 20, street: 3.5,
    landfill: 10, other: 1, none: 0.1, levee: 40, runway: 80}
- id: trench_cost
  label: Price of the trench
  unit: money
  formula: trench-works
  inputs:
    length: works_length
    size: bore_size
    cover: works_cover
    depth: works_depth
    water: open_water
    wet_extra: wet_trench_extra
    slowness: ground_slowness
    setup: setup_days
  results:
  - {id: spoil_volume, result: volume, label: Volume of spoil, unit: m^3}
- id: trench_depth
  label: Depth of the trench
  unit: m
  shown: yes
  formula: trench-depth
  with: [bore_size]
- id: job_days
  label: Days on site
  unit: day
  from: trench_cost
  result: duration
  shown: yes
- id: bed_level
  label: Depth of the bed
  unit: m
  formula: bed-level
- id: dam_height
  label: Height of the dam
  unit: m
  formula: dam-height
  inputs: {bed: bed_level, freeboard: dam_freeboard, water_depth: stated_water}
- id: job_value
  label: Estimated price
  unit: money
  shown: yes
  formula: trench-total
