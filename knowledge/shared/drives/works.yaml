# The price, the duration and the spoil of a drive. Each method's own works.yaml gives the parameters.
defaults: {source: judgement, grade: judgement}

quantities:
- id: drive_price
  label: Price of the drive
  unit: money
  formula: drive-price
  inputs: {size: bore_size, length: works_length, mobilisation: mobilisation_price, slowness: ground_slowness}
- id: pits_price
  label: Price of the pits or shafts
  unit: money
  shown: yes
  formula: pits-price
  inputs: {size: bore_size, depth: works_depth, fixed: pit_price, metre_price: pit_metre_price, wet_extra: wet_pit_extra}
  with: [drives]
- id: job_value
  label: Estimated price
  unit: money
  shown: yes
  formula: drive-total
  with: [pits_price]
- id: job_days
  label: Days on site
  unit: day
  shown: yes
  formula: works-duration
  inputs:
    length: works_length
    size: bore_size
    depth: works_depth
    setup: setup_days
    advance: daily_advance
    per_depth: pit_days
    slowness: ground_slowness
- id: spoil_volume
  label: Volume of spoil
  unit: m^3
  formula: hole-volume
  inputs: {hole: bore_size, length: works_length}
- id: head_on_face
  label: Head of water on the face
  unit: m
  formula: head-on-face
