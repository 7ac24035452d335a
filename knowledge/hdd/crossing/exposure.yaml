# How much work there is to go wrong. The reference values are those of a middling MAXI.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: midi_duty, value: 25, unit: m^2, blur: 2, label: the length times diameter that calls for a midi spread}
- {id: maxi_duty, value: 210, unit: m^2, blur: 2, label: the length times diameter that calls for a maxi spread}

quantities:
- id: surveyed_length
  label: Length of the path, from its stations
  unit: m
  formula: surveyed-length
  inputs: {stations: path_stations, length: bore_length}
  grade: calculated
- id: length_drilled
  label: Length to drill
  unit: m
  given: surveyed_length
  formula: same-as
  inputs: {value: bore_length}
  grade: calculated
- id: stated_bulk
  label: Length times diameter, from what is given
  unit: m^2
  formula: likely-bulk
  inputs: {length: bore_length, surveyed: surveyed_length, diameter: pulled_width}
  with: [size]
# The size class changes at a stroke, so fills, probabilities and prices read this in its place.
- id: rig_duty
  label: Size of the job, as length times diameter
  unit: m^2
  given: stated_bulk
  by: size
  lookup: {MINI: 6, MIDI: 72, MAXI: 600}
- id: stated_cover
  label: Cover, as given
  unit: m
  formula: as-known
  inputs: {value: cover_under_obstacle}
  grade: calculated
- id: stated_lowering
  label: Lowering, as given
  unit: m
  formula: as-known
  inputs: {value: extra_depth}
  grade: calculated
- id: obstacle_depth
  label: Least depth that is usual under this obstacle
  unit: m
  by: obstacle
  lookup: {river: 6, channel: 4, reservoir: 8, sea: 8, wetland: 3, railway: 6, highway: 4, street: 1.5,
    landfill: 3, other: 1, none: 0.8, levee: 17, runway: 6}
- id: usual_depth
  label: Usual depth of such a bore
  unit: m
  at_least: obstacle_depth
  formula: likely-depth
  inputs: {length: length_drilled, diameter: pulled_width}
- id: likely_depth
  label: Depth round which an unknown one is drawn
  unit: m
  given: stated_cover
  formula: same-as
  inputs: {value: usual_depth}
- id: likely_rod_radius
  label: Likely least radius of the rods
  unit: m
  formula: likely-rod-radius
  inputs: {bulk: rig_duty}
- id: ground_slowness
  label: Drilling time ÷ that in sand or clay
  formula: ground-slowness
  inputs: {gravel: gravel_content}
- id: job_days
  label: Days on site
  unit: day
  formula: bore-duration
  inputs: {diameter: pulled_width, length: length_drilled, slowness: ground_slowness}
- id: hole_volume
  label: Volume of the hole
  unit: m^3
  formula: hole-volume
  inputs: {hole: hole_diameter, length: length_drilled}
  grade: calculated

drivers:
- id: time_on_site
  label: Time on site
  of: job_days
  reference: 25
  curve: doublings
  within: [0.25, 2000]
  unknown: filled
  because: Plant fails, people slip and weather comes by the day.

- id: metres_drilled
  label: Length of the bore
  of: length_drilled
  reference: 750
  curve: doublings
  within: [3, 10000]
  unknown: filled
  because: Each metre is more ground to meet, more wall to hold up and more pipe to drag.

- id: hole_width
  label: Width of the hole
  of: hole_diameter
  reference: 1000
  curve: doublings
  within: [15, 3000]
  unknown: filled
  because: A wider hole sweeps more ground, arches less, takes more passes and is harder to flush.

- id: spoil_volume
  label: Volume of spoil
  of: hole_volume
  reference: 600
  curve: doublings
  within: [0.01, 50000]
  unknown: filled
  because: All of it has to be carried out in mud, cleaned and taken away.
