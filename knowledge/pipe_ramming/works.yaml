# A hammer drives an open steel casing, which is emptied afterwards. Prices and rates are judgement. The thrust is a
# static resistance, which stands in for a wave analysis.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: pit_spacing, value: 55, unit: m, label: "the length after which another pit is sunk, where that is allowed"}
- {id: casing_used, value: 1, label: 1 if pipe that cannot be pushed goes inside a casing}
- {id: least_size, value: 200, unit: mm, label: the smallest pipe or casing that is used}
- {id: size_growth, value: 0.003, label: "the size that each metre of length calls for, as a share of it"}
- {id: size_for_stones, value: 50, unit: mm, label: the size that each step in the amount of stones calls for}
- {id: least_cover, value: 1.0, unit: m, label: the least cover}
- {id: cover_diameters, value: 1.5, label: "the least cover, in diameters"}
- {id: run_in, value: 0, label: the length that each metre of depth adds at the two ends}
- {id: mobilisation_price, value: 15000, unit: money, label: the price of bringing the plant for a 1 m pipe}
- {id: metre_price, value: 2000, unit: money, label: "the price of one metre of a 1 m drive in sand or clay, with any casing"}
- {id: pit_price, value: 3500, unit: money, label: the price of starting a pit}
- {id: pit_metre_price, value: 1200, unit: money, label: the price of the first metre of a dry pit for a 1 m pipe}
- {id: wet_pit_extra, value: 2.2, settable: yes, label: "what wet sand adds to the price of a pit, as a multiple"}
- {id: setup_days, value: 4, unit: day, settable: yes, label: the days to set up and clear away}
- {id: daily_advance, value: 18, unit: m, settable: yes, label: a day's advance of a 1 m pipe in sand or clay}
- {id: pit_days, value: 0.6, unit: day, settable: yes, label: the days that each metre of depth adds to the pits}
- {id: face_resistance, value: 500, unit: kPa, settable: yes, label: "the resistance of the face, over its whole area"}
- {id: friction_factor, value: 1.3, settable: yes, label: "the friction on this pipe, over that on a jacked one"}
- {id: wall_share, value: 0.018, label: "the wall, as a share of the diameter"}
- {id: jacking_stress, value: 200, unit: MPa, label: the stress allowed in the wall while it is pushed}
- {id: volume_loss, value: 0.004, settable: yes, label: "the share of the face that is lost as settlement, in clay"}
- {id: face_closed, value: 0, label: 1 if the face holds back the water}

quantities:
- id: length_pushed
  label: Length that is pushed at once
  unit: m
  formula: same-as
  inputs: {value: drive_length}
