# Where the line lies on the survey's grid. With all three, imported boreholes are placed along it.
attributes:
- id: start_easting
  topic: engineering
  label: Easting of chainage 0
  question: What is the easting of chainage 0?
  help: On the same grid as the boreholes. With {start_northing:name} and {planned_bearing:name} it places them along the line.
  type: number
  unit: m
  range: [-100000000, 100000000]
  role: site
  asked: no

- id: start_northing
  topic: engineering
  label: Northing of chainage 0
  question: What is the northing of chainage 0?
  help: On the same grid as the boreholes.
  type: number
  unit: m
  range: [-100000000, 100000000]
  role: site
  asked: no

- id: planned_bearing
  topic: engineering
  label: Bearing of the line
  question: On what bearing does the line run from chainage 0?
  help: Clockwise from grid north, so that 90 is due east.
  type: number
  unit: deg
  range: [0, 360]
  role: site
  asked: no
