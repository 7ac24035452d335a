# Illustrative: an invented HDD project. Add `--pack river` to check the finished crossing against the river.
format: 1
pack: hdd
name: Drilled gas line
answers:
  size: MAXI
  pipe_diameter: 610 mm
  pipe_material: steel
  bore_length: 620 m
  obstacle: river
  ground: sand
  cover_under_obstacle: 14 m
  contract_value: 1100000
other_packs:
  river:
    contents: gas
    rating_checked: yes
    pipe_age: 0
    service_life: 50 years
    flood_discharge: 1500 m^3/s
    channel_width: 180 m
    flood_depth: 4.5 m
    bed_material: sand
    channel_bend: moderate
    degradation_rate: 10 mm/yr
    bank_erosion_rate: 0.9 m/yr
    setback: 40 m
    bank_protected: no
    avulsion_signs: old_channels
    deep_under_floodplain: no
    armour_size: 0
    supported: no
