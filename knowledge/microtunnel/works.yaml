# A steered machine with a closed face leads pipes that are jacked from one shaft to another. Prices and rates are
# judgement.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: pit_spacing, value: 180, unit: m, label: "the length after which another pit is sunk, where that is allowed"}
- {id: casing_used, value: 1, label: 1 if pipe that cannot be pushed goes inside a casing}
- {id: least_size, value: 350, unit: mm, label: the smallest pipe or casing that is used}
- {id: size_growth, value: 0.0016, label: "the size that each metre of length calls for, as a share of it"}
- {id: size_for_stones, value: 300, unit: mm, label: the size that each step in the amount of stones calls for}
- {id: least_cover, value: 2.0, unit: m, label: the least cover}
- {id: cover_diameters, value: 2, label: "the least cover, in diameters"}
- {id: run_in, value: 0, label: the length that each metre of depth adds at the two ends}
- {id: mobilisation_price, value: 150000, unit: money, label: the price of bringing the plant for a 1 m pipe}
- {id: metre_price, value: 3900, unit: money, label: "the price of one metre of a 1 m drive in sand or clay, with any casing"}
- {id: pit_price, value: 20000, unit: money, label: the price of starting a shaft}
- {id: pit_metre_price, value: 5500, unit: money, label: the price of the first metre of a dry shaft for a 1 m pipe}
- {id: wet_pit_extra, value: 0.9, settable: yes, label: "what wet sand adds to the price of a shaft, as a multiple"}
- {id: setup_days, value: 14, unit: day, settable: yes, label: the days to set up and clear away}
- {id: daily_advance, value: 10, unit: m, settable: yes, label: a day's advance of a 1 m pipe in sand or clay}
- {id: pit_days, value: 2.5, unit: day, settable: yes, label: the days that each metre of depth adds to the shafts}
- {id: station_spacing, value: 150, unit: m, label: the length between intermediate jacking stations}
- {id: station_size, value: 900, unit: mm, label: the smallest pipe that takes an intermediate jacking station}
- {id: face_resistance, value: 250, unit: kPa, settable: yes, label: "the resistance of the face, over its whole area"}
- {id: friction_factor, value: 0.8, settable: yes, label: "the friction on this pipe, over that on a jacked one"}
- {id: wall_share, value: 0.1, label: "the wall, as a share of the diameter"}
- {id: jacking_stress, value: 18, unit: MPa, label: the stress allowed in the wall while it is pushed}
- {id: volume_loss, value: 0.007, settable: yes, label: "the share of the face that is lost as settlement, in clay"}
- {id: face_closed, value: 1, label: 1 if the face holds back the water}

quantities:
- id: length_pushed
  label: Length that is pushed at once
  unit: m
  formula: length-pushed
  inputs: {length: drive_length, size: bore_size, spacing: station_spacing, least_size: station_size}
