# Optional inputs to the design checks. The interview asks for one under its `asked_if`, or when the verdict waits for it.
attributes:
# The path. Chainage runs level along the line, and depths are below the ground at chainage 0.
- id: entry_angle
  topic: engineering
  label: Entry angle
  question: At what angle does the pilot go in?
  help: From the horizontal, at the rig. With {exit_angle:name}, {max_depth:name}, {bend_radius:name} and {bore_length:name} it draws the path.
  type: number
  unit: deg
  range: [1, 45]
  role: design
  asked: no
  asked_if: {all: [{any: [{size: MAXI}, {obstacle: levee}]}, {radius_check_made: {at_most: nothing}}]}

- id: exit_angle
  topic: engineering
  label: Exit angle
  question: At what angle does the pilot come out?
  help: From the horizontal, on the pipe side.
  type: number
  unit: deg
  range: [1, 45]
  role: design
  asked: no
  asked_if: {all: [{any: [{size: MAXI}, {obstacle: levee}]}, {radius_check_made: {at_most: nothing}}]}

- id: path_stations
  topic: engineering
  label: Path stations
  question: Through which points does the path run?
  help: >-
    From entry to exit, in place of the angles. Give the depth of the centre line below the ground at chainage 0, or
    its elevation if the {ground_surface:name} has elevations.
  type: table
  columns:
    chainage: {unit: m, range: [-2000, 2000000], aliases: [station]}
    depth: {unit: m, range: [-500, 500]}
    elevation: {unit: m, range: [-1000, 6000], required: no, instead_of: depth}
  role: design
  asked: no

- id: entry_chainage
  topic: engineering
  label: Chainage of the entry
  question: At what chainage does the path begin?
  help: It is 0 unless this is given. The entry is the end with the lower chainage.
  type: number
  unit: m
  range: [-2000, 2000000]
  role: design
  asked: no

- id: entry_radius
  topic: engineering
  label: Radius of the entry curve
  question: What is the radius of the curve nearest the entry?
  help: Without it, {bend_radius:name} is used.
  type: number
  unit: m
  range: [3, 10000]
  role: design
  asked: no

- id: exit_radius
  topic: engineering
  label: Radius of the exit curve
  question: What is the radius of the curve nearest the exit?
  help: Without it, {bend_radius:name} is used.
  type: number
  unit: m
  range: [3, 10000]
  role: design
  asked: no

- id: plan_curves
  topic: engineering
  label: Curves in plan
  question: Where does the line curve in plan?
  help: Chainage follows the curves. Each turns to the right, unless it says left.
  type: table
  columns:
    from: {unit: m, range: [-2000, 2000000]}
    to: {unit: m, range: [-2000, 2000000]}
    radius: {unit: m, range: [3, 100000]}
    turn: {type: choice, choices: [left, right], required: no}
  role: design
  asked: no

- id: rig_side
  topic: engineering
  label: Side of the rig
  question: At which end does the rig stand?
  help: >-
    At the entry, unless this says exit. The ends keep their names, and so do {entry_angle:name} and
    {exit_angle:name}. The pipe is strung out at the other end.
  type: choice
  choices: [entry, exit]
  role: design
  asked: no

- id: extra_depth
  topic: engineering
  label: Path lowered by
  question: How far is the whole path lowered below the one described?
  help: >-
    It adds to the depth and the cover. The angles and radii stay, so the entry and exit move back. Leave it out once
    the path is redrawn.
  adds_to: [max_depth, cover_under_obstacle, path_stations]
  type: number
  unit: m
  range: [0, 100]
  role: design
  asked: no

# The site
- id: ground_surface
  topic: engineering
  label: Ground surface
  question: How does the ground, or the bed under water, run along the path?
  help: >-
    Give the elevation of each point; or its depth below the ground at chainage 0, which is negative on higher ground.
  type: table
  columns:
    chainage: {unit: m, range: [-2000, 2000000], aliases: [station]}
    depth: {unit: m, range: [-500, 500]}
    elevation: {unit: m, range: [-1000, 6000], required: no, instead_of: depth}
  role: site
  asked: no

- id: obstacle_start
  topic: engineering
  label: Start of the obstacle
  question: At what chainage does the obstacle begin?
  help: The near bank, or the near edge of the road or railway.
  type: number
  unit: m
  range: [-2000, 2000000]
  role: site
  asked: no

- id: obstacle_end
  topic: engineering
  label: End of the obstacle
  question: At what chainage does the obstacle end?
  help: The far bank, or the far edge of the road or railway.
  type: number
  unit: m
  range: [-2000, 2000000]
  role: site
  asked: no

- id: water_depth
  topic: engineering
  label: Depth to water
  question: How far below the ground at chainage 0 does the water stand?
  help: One level serves for groundwater and open water. It is negative when above that ground.
  type: number
  unit: m
  range: [-100, 500]
  role: site
  asked: no

- id: water_elevation
  topic: engineering
  label: Elevation of the water
  question: At what elevation does the water stand?
  help: In place of {water_depth:name}, where the {ground_surface:name} has elevations.
  type: number
  unit: m
  range: [-1000, 6000]
  role: site
  asked: no

- id: entry_from
  topic: engineering
  label: Least chainage for the entry
  question: From what chainage may the entry lie?
  help: It bounds the workspace, within which a design places the ends.
  type: number
  unit: m
  range: [-2000, 2000000]
  role: site
  asked: no

- id: entry_to
  topic: engineering
  label: Greatest chainage for the entry
  question: Up to what chainage may the entry lie?
  help: It bounds the workspace, within which a design places the ends.
  type: number
  unit: m
  range: [-2000, 2000000]
  role: site
  asked: no

- id: exit_from
  topic: engineering
  label: Least chainage for the exit
  question: From what chainage may the exit lie?
  help: It bounds the workspace, within which a design places the ends.
  type: number
  unit: m
  range: [-2000, 2000000]
  role: site
  asked: no

- id: exit_to
  topic: engineering
  label: Greatest chainage for the exit
  question: Up to what chainage may the exit lie?
  help: It bounds the workspace, within which a design places the ends.
  type: number
  unit: m
  range: [-2000, 2000000]
  role: site
  asked: no

- id: soil_layers
  topic: engineering
  label: Soil layers
  question: Which layers lie under the crossing?
  help: >-
    Give each boring its chainage, and its depths below its own ground. Layers with no chainage are level, and
    measured from the ground at chainage 0. For clay give the undrained strength as cohesion. A strength that is left
    out comes from {spt_n:name}, {cone_resistance:name} or words such as soft, or else is a cautious one.
  type: table
  columns:
    top: {unit: m, range: [-500, 1000]}
    bottom: {unit: m, range: [-500, 1000]}
    soil:
      type: choice
      choices: [clay, silt, sand, gravel, rock, fill, peat, unclassified]
      if_unknown: unclassified
      found_in: [description]
    unit_weight: {unit: kN/m^3, range: [9, 32], required: no}
    cohesion: {unit: kPa, range: [0, 1000], required: no}
    friction_angle: {unit: deg, range: [0, 50], required: no}
    shear_modulus: {unit: kPa, range: [100, 2000000], required: no}
    boring: {type: text, required: no, aliases: [borehole, hole]}
    chainage: {unit: m, range: [-2000, 2000000], required: no, aliases: [station]}
    offset: {unit: m, range: [-5000, 5000], required: no}
    ground_level: {unit: m, range: [-1000, 6000], required: no}
    water_strike: {unit: m, range: [-100, 500], required: no}
    spt_n: {range: [0, 300], required: no}
    cone_resistance: {unit: MPa, range: [0, 150], required: no}
    rock_strength: {unit: MPa, range: [0.1, 450], required: no}
    consistency:
      type: choice
      choices: [very_soft, very_loose, soft, loose, firm, medium_dense, stiff, dense, very_stiff, very_dense, hard]
      required: no
      found_in: [soil, description]
    description: {type: text, required: no, instead_of: soil}
    # Written by `borewise import`, on a boring's first row.
    imported: {type: text, required: no}
  role: site
  asked: no
  asked_if: {any: [{size: MAXI}, {obstacle: levee}]}

- id: known_utilities
  topic: engineering
  label: Known services
  question: Which buried services cross the path?
  help: Unlike other depths, this one is from the ground above the service, down to its centre.
  type: table
  columns:
    chainage: {unit: m, range: [-2000, 2000000], aliases: [station]}
    depth_below_ground: {unit: m, range: [0, 100]}
    kind: {type: choice, choices: [gas, fuel, power, water, sewer, telecom, other]}
    diameter: {unit: mm, range: [5, 5000], required: no}
  role: site
  asked: no

# The pipe and its pullback
- id: wall_thickness
  topic: engineering
  label: Wall thickness
  question: How thick is the wall of the pipe?
  help: For polyethylene, the outside diameter over the dimension ratio. It starts the pullback check.
  type: number
  unit: mm
  range: [1, 250]
  role: design
  asked: no
  typical: [0.8, 0.95, 1, 1.1, 1.3]
  typical_times: usual_wall

- id: steel_yield
  topic: engineering
  label: Yield strength of the steel
  question: What is the specified minimum yield strength?
  help: Grade B is 241 MPa (35 ksi), X52 is 359 MPa (52 ksi) and X70 is 483 MPa (70 ksi).
  type: number
  unit: MPa
  range: [150, 700]
  role: design
  asked: no

- id: safe_pull_stress
  topic: engineering
  label: Safe pull stress
  question: What is the safe pull stress of the polyethylene?
  help: The maker's figure for the length of the pull and the temperature of the pipe.
  type: number
  unit: MPa
  range: [2, 15]
  role: design
  asked: no

- id: polyethylene_grade
  topic: engineering
  label: Grade of polyethylene
  question: Which grade is the polyethylene?
  help: It is printed on the pipe, and may be given as the {pipe_material:name}. PE80 and PE2708 are taken as medium density, as most yellow gas pipe is.
  type: choice
  choices: [PE4710, PE100, PE3608, PE80, PE2708]
  role: design
  asked: no

- id: allowable_pull
  topic: engineering
  label: Allowable pull on the pipe
  question: What pull does the maker allow on the pipe and its joints?
  help: At the radius of this bore. It is needed for any pipe but steel and polyethylene.
  type: number
  unit: kN
  range: [1, 30000]
  role: design
  asked: no

- id: allowable_outside_pressure
  topic: engineering
  label: Allowable outside pressure
  question: What net outside pressure does the maker allow on the pipe?
  help: With the safety factor taken off. It is needed where the material is other.
  type: number
  unit: kPa
  range: [1, 100000]
  role: design
  asked: no

- id: pipe_weight
  topic: engineering
  label: Weight of the pipe
  question: What does the empty pipe weigh for its length?
  help: It is read only where the material is other. For the rest, the wall gives it.
  type: number
  unit: kg/m
  range: [0.05, 5000]
  role: design
  asked: no

- id: ballast_fill
  topic: engineering
  label: Ballast fill
  question: What share of the inside of the pipe will hold water during pullback?
  help: Anything short of full needs an inner pipe to keep the water evenly spread.
  type: number
  unit: percent
  range: [0, 100]
  role: design
  asked: no

- id: bore_friction
  topic: engineering
  label: Friction in the bore
  question: What is the coefficient of friction between the pipe and the hole?
  help: Use a figure from earlier pulls in this ground, if there is one.
  type: number
  range: [0.05, 1]
  role: site
  asked: no

- id: pullback_mud_density
  topic: engineering
  label: Mud density at pullback
  question: How dense will the mud in the reamed hole be?
  help: With the cuttings that it carries.
  type: number
  unit: kg/m^3
  range: [1000, 2000]
  role: design
  asked: no

# The pipe in service
- id: pipe_kept_full
  topic: engineering
  label: Pipe kept full
  question: Will the pipe be full of water from pullback on, and never be drained?
  help: Without it, the pipe is checked as standing empty, as ducts and gas mains do.
  type: boolean
  role: design
  asked: no

- id: operating_pressure
  topic: engineering
  label: Operating pressure
  question: What is the greatest pressure at which the line will run?
  help: It starts the check on the operating stress.
  type: number
  unit: MPa
  range: [0, 50]
  role: design
  asked: no

- id: temperature_rise
  topic: engineering
  label: Temperature rise in service
  question: How much warmer will the pipe run than when it was laid?
  help: A difference, such as 20 degC or 36 degF. It is negative if the pipe runs colder.
  type: number
  unit: K
  range: [-100, 200]
  role: design
  asked: no

- id: design_factor
  topic: engineering
  label: Design factor
  question: What share of the pipe's strength may the hoop stress reach?
  help: >-
    It replaces the code's own. It multiplies the yield strength of steel, or the long-term strength of plastic (HDB or
    MRS), so an ISO coefficient of 2 is 0.5.
  type: number
  range: [0.1, 1]
  role: design
  asked: no

# The rig and the mud
- id: rig_pull
  topic: engineering
  label: Rig's rated pull
  question: How hard can the rig pull, or the least rig that will be specified?
  help: The rated pullback force, or what its anchorage can take if that is less.
  type: number
  unit: kN
  range: [5, 15000]
  role: design
  asked: no
  typical: [0.6, 0.85, 1, 1.2, 1.6]
  typical_times: usual_rig_pull

- id: rig_increase
  topic: engineering
  label: Larger rig
  question: By how much will the rig be stronger than the one described?
  help: Leave it out once {rig_pull:name} is that of the larger rig.
  type: number
  unit: percent
  range: [0, 1000]
  role: design
  asked: no

- id: rod_diameter
  topic: engineering
  label: Drill pipe diameter
  question: What is the outside diameter of the drill pipe?
  help: Of the tube, not the tool joints.
  type: number
  unit: mm
  range: [20, 300]
  role: design
  asked: no

- id: rod_length
  topic: engineering
  label: Length of a rod
  question: How long is each joint of drill pipe?
  help: Without it, {3.05 m} is taken for a mini rig, {6.1 m} for a midi and {9.6 m} for a maxi.
  type: number
  unit: m
  range: [0.5, 15]
  role: design
  asked: no

- id: steering_tolerance
  topic: engineering
  label: Steering tolerance
  question: How far may the pilot stray from the path?
  help: >-
    A design keeps so much more cover and clearance than is needed. Without it, {0.2 m} is taken for a mini rig, {0.5
    m} for a midi and {1 m} for a maxi.
  type: number
  unit: m
  range: [0, 10]
  role: design
  asked: no

- id: rod_bend_limit
  topic: engineering
  label: Least radius for the drill pipe
  question: What is the tightest radius that the drill pipe may turn in?
  help: The maker's figure. Without it, 1,200 diameters is used, which is cautious for small rods.
  type: number
  unit: m
  range: [5, 2000]
  role: design
  asked: no

- id: pilot_diameter
  topic: engineering
  label: Pilot hole diameter
  question: How wide is the pilot hole?
  help: The diameter of the bit.
  type: number
  unit: mm
  range: [30, 1000]
  role: design
  asked: no

- id: pump_rate
  topic: engineering
  label: Pump rate
  question: How fast is mud pumped while drilling the pilot?
  help: The highest steady rate.
  type: number
  unit: L/min
  range: [1, 9000]
  role: design
  asked: no

- id: pump_rate_cut
  topic: engineering
  label: Pump rate cut
  question: By how much will the pump rate be cut?
  help: Penetration must slow in step, or the returns grow heavier.
  type: number
  unit: percent
  range: [0, 50]
  role: control
  asked: no

- id: mud_density
  topic: engineering
  label: Density of the returns
  question: How dense are the returns from the pilot?
  help: With the cuttings that they carry, not as mixed.
  type: number
  unit: kg/m^3
  range: [1000, 2000]
  role: design
  asked: no
  typical: [1060, 1110, 1150, 1200, 1300]

- id: mud_viscosity
  topic: engineering
  label: Plastic viscosity
  question: What is the plastic viscosity of the returns?
  help: The 600 rpm reading less the 300 rpm reading.
  type: number
  unit: cP
  range: [1, 200]
  role: design
  asked: no

- id: mud_yield_point
  topic: engineering
  label: Yield point
  question: What is the yield point of the returns?
  help: One pound for each 100 square feet is 0.48 Pa.
  type: number
  unit: Pa
  range: [0, 100]
  role: design
  asked: no
  typical: [4, 7, 9, 12, 18]

- id: casing_length
  topic: engineering
  label: Length of entry casing
  question: How far along the path does the entry casing run?
  help: Mud cannot break out of the cased length.
  type: number
  unit: m
  range: [0, 300]
  role: design
  asked: no

- id: required_fracture_factor
  topic: engineering
  label: Required safety factor on hydrofracture
  question: What safety factor is required against hydrofracture?
  help: Without it, 1.5 is used. Under a levee it is at least 2, and the owner may want more.
  type: number
  range: [1, 5]
  role: site
  asked: no

- id: end_zone_cover
  topic: engineering
  label: Cover that ends the end zones
  question: At what cover do the run-in and run-out end?
  help: >-
    Shallower ground at each end is left to containment or casing. Without it, {confining_cover} is used. It is never
    more than two thirds of the greatest cover.
  type: number
  unit: m
  range: [0, 30]
  role: site
  asked: no
