attributes:
- id: equipment_matched_to_ground
  symbol: x31
  topic: rig
  label: Equipment matched to the ground
  question: Was the equipment chosen using the results of the ground investigation?
  help: >-
    Rig size, bit and reamer types and mud plant should follow from the borings and laboratory tests, not from what is
    in the yard.
  type: boolean
  role: control
  better: yes
  typical: 0.6
  follows: contractor

- id: corrosive_ground
  symbol: x32
  topic: ground
  label: Salty or acid ground
  question: Is the groundwater salty, or the soil acid?
  help: Expect this on coasts and estuaries, in peat, and in mine waste or tips.
  type: boolean
  role: site
  better: no
  typical: 0.12
  typical_if:
  - {when: {obstacle: sea}, typical: 0.95}
  - {when: {any: [{obstacle: [wetland, landfill]}, post_industrial]}, typical: 0.4}
  follows: site

- id: uneven_wear_expected
  symbol: x33
  topic: ground
  label: Uneven reamer wear expected
  question: Do the borings point to heavy wear, with hard and soft layers loading only part of the reamer?
  help: Typical where the path runs along the top of rock, or cuts hard bands at a shallow angle.
  type: boolean
  role: site
  better: no
  typical: 0.1
  typical_if:
  - {when: {ground: [rock, mixed]}, typical: 0.5}
  - {when: {ground: [gravel, fill]}, typical: 0.25}
  follows: site

- id: tools_repaired
  symbol: x34
  topic: rig
  label: Repaired drilling tools
  question: Will any rebuilt or repaired tool go down the hole?
  help: >-
    Count weld repairs, rebuilt bodies and recut threads on bits, reamers, subs and swivels, but not a routine change
    of teeth.
  type: boolean
  role: control
  better: no
  typical: 0.42
  follows: contractor

- id: tool_maker_certified
  symbol: x35
  topic: rig
  label: Certified tool maker
  question: Does the maker of the drilling tools hold an ISO 9001 or API certificate?
  help: Say no if any reamer, sub or swivel was made in a workshop without one.
  type: boolean
  role: control
  better: yes
  typical: 0.68
  follows: contractor

- id: tool_failure_procedure
  symbol: x36
  topic: rig
  label: Procedure for a tool failure
  question: Is there a written safety procedure for the failure of a drilling tool?
  help: It should cover releasing stored torque, breaking out damaged joints and recovering what is left in the hole.
  type: boolean
  role: control
  better: yes
  typical: 0.55
  follows: contractor

- id: drill_string_crack_tested
  topic: rig
  label: Drill string tested for cracks
  question: Will the rods, subs and tools be tested for cracks before this job?
  help: >-
    Magnetic-particle or ultrasonic testing by an inspection firm, with rejects taken off site. A look at the threads
    does not count.
  type: boolean
  role: control
  better: yes
  typical: 0.15
  follows: contractor

- id: rig_inspected
  symbol: x37
  topic: rig
  label: Rig inspections up to date
  question: Is the rig inspected on schedule?
  help: The log should agree with the maker's intervals and the hour meter.
  type: boolean
  role: control
  better: yes
  typical: 0.62
  follows: contractor

- id: rig_repaired
  symbol: x38
  topic: rig
  label: Earlier rig repairs
  question: Has this rig ever needed a major repair?
  help: Count repairs to the engine, hydraulics, rotary drive or carriage, but not routine servicing.
  type: boolean
  role: site
  better: no
  typical: 0.5
  follows: contractor

- id: rig_original_parts
  symbol: x39
  topic: rig
  label: Original parts in the rig
  question: Did the rig's repairs use only its maker's parts?
  help: Say yes only if every part came from the rig's maker or was approved by it.
  type: boolean
  role: control
  better: yes
  applies: rig_repaired
  typical: 0.5
  follows: contractor

- id: rig_self_protection
  symbol: x40
  topic: rig
  label: Automatic rig protection
  question: Does the rig warn or shut down by itself before it is damaged?
  help: Look for working alarms or cut-outs on oil temperature, oil pressure and overload.
  type: boolean
  role: control
  better: yes
  typical: 0.55
  follows: contractor

- id: rig_maker_certified
  symbol: x41
  topic: rig
  label: Certified rig maker
  question: Does the rig's maker hold a quality certificate, and does the rig meet the national machinery rules?
  help: ISO 9001 or an equivalent, awarded by an independent body. Say yes only if both parts are true.
  type: boolean
  role: control
  better: yes
  typical: 0.75
  follows: contractor

- id: rig_failure_procedure
  symbol: x42
  topic: rig
  label: Procedure for a rig breakdown
  question: Is there a written safety procedure for a rig breakdown?
  help: >-
    It should cover securing the string, locking out and depressurising the rig, containing oil and calling a fitter.
  type: boolean
  role: control
  better: yes
  typical: 0.55
  follows: contractor

- id: power_pack_enclosed
  topic: rig
  label: Add-on engine enclosure
  question: Will an add-on acoustic enclosure be built round the power pack?
  help: The maker's own canopy, with cooling sized for it, does not count.
  type: boolean
  role: design
  applies: {any: [urban, sensitive_area]}
  typical: 0.05

- id: mud_motor_used
  topic: mud_plant
  label: Mud motor in use
  question: Will a downhole mud motor be used?
  help: >-
    A motor turns the bit by mud flow, for rock and ground too hard to jet. Say no for a jetting head, an air hammer
    or a dual-rod rig.
  type: boolean
  role: design
  typical: 0.01
  typical_if:
  - {when: {all: [{ground: rock}, {rig_duty: {at_least: midi_duty}}]}, typical: 0.95}
  - {when: {ground: rock}, typical: 0.55}
  - {when: {all: [{ground: [mixed, gravel]}, {rig_duty: {at_least: midi_duty}}]}, typical: 0.7}
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.35}
  - {when: {ground: [mixed, gravel]}, typical: 0.15}

- id: motor_inspected
  symbol: x43
  topic: mud_plant
  label: Motor inspections up to date
  question: Is the mud motor inspected on schedule?
  help: The last workshop report, and the hours run since, will show it.
  type: boolean
  role: control
  better: yes
  applies: mud_motor_used
  typical: 0.6
  follows: contractor

- id: motor_elastomers_new
  symbol: x44
  topic: mud_plant
  label: New rubber parts in the motor
  question: Will the mud motor's rubber parts be new for this job?
  help: These are the stator lining and the seals.
  type: boolean
  role: control
  better: yes
  applies: mud_motor_used
  typical: 0.55
  follows: contractor

- id: high_solids_expected
  symbol: x45
  topic: mud
  label: High solids expected in the mud
  question: Is the drilling fluid expected to carry a lot of sand or other solids?
  help: Likely in fine sand, silt and sandstone, above all when a large hole is reamed with reused mud.
  type: boolean
  role: site
  better: no
  typical: 0.38
  typical_if:
  - {when: {ground: [sand, silt]}, typical: 0.6}
  - {when: {ground: clay}, typical: 0.18}
  follows: site

- id: motor_repaired
  symbol: x46
  topic: mud_plant
  label: Earlier motor repairs
  question: Has this mud motor ever needed a major repair?
  help: Count repairs to the rotor, drive shaft, bearings or housing, but not a planned reline.
  type: boolean
  role: site
  better: no
  applies: mud_motor_used
  typical: 0.5
  follows: contractor

- id: motor_original_parts
  symbol: x47
  topic: mud_plant
  label: Original parts in the motor
  question: Did the mud motor's repairs use only its maker's parts?
  help: Say yes only if every part came from the motor's maker or was approved by it.
  type: boolean
  role: control
  better: yes
  applies: {all: [mud_motor_used, motor_repaired]}
  typical: 0.5
  follows: contractor

- id: motor_maker_certified
  symbol: x48
  topic: mud_plant
  label: Certified motor maker
  question: Does the mud motor's maker hold a quality certificate, and does the motor meet the national machinery rules?
  help: ISO 9001 or an equivalent, awarded by an independent body. Say yes only if both parts are true.
  type: boolean
  role: control
  better: yes
  applies: mud_motor_used
  typical: 0.68
  follows: contractor

- id: motor_failure_procedure
  symbol: x49
  topic: mud_plant
  label: Procedure for a motor failure
  question: Is there a written safety procedure for a mud motor failure?
  help: It should cover bleeding off trapped pressure, tripping out and handling the motor at the rig.
  type: boolean
  role: control
  better: yes
  applies: mud_motor_used
  typical: 0.55
  follows: contractor

- id: mud_cleaning_used
  topic: mud_plant
  label: Mud cleaning plant in use
  question: Will the returns be cleaned and the mud reused?
  help: Say yes for any plant with shakers, hydrocyclones or a centrifuge, and no if all returns are hauled away.
  type: boolean
  role: design
  typical: 0.15
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.99}
  - {when: {rig_duty: {at_least: midi_duty}}, typical: 0.9}

- id: cleaner_repaired
  symbol: x50
  topic: mud_plant
  label: Earlier cleaning plant repairs
  question: Has this mud cleaning plant ever needed a major repair?
  help: Count repairs to pumps, shaker motors, frames and tanks, but not a routine change of screens.
  type: boolean
  role: site
  better: no
  applies: mud_cleaning_used
  typical: 0.55
  follows: contractor

- id: cleaner_original_parts
  symbol: x51
  topic: mud_plant
  label: Original parts in cleaning plant
  question: Did the cleaning plant's repairs use only its maker's parts?
  help: Say yes only if every part came from the plant's maker or was approved by it.
  type: boolean
  role: control
  better: yes
  applies: {all: [mud_cleaning_used, cleaner_repaired]}
  typical: 0.5
  follows: contractor

- id: cleaner_maker_certified
  symbol: x52
  topic: mud_plant
  label: Certified cleaning plant maker
  question: Does the maker of the mud cleaning plant hold a quality certificate?
  help: ISO 9001 or an equivalent, awarded by an independent body.
  type: boolean
  role: control
  better: yes
  applies: mud_cleaning_used
  typical: 0.62
  follows: contractor

- id: cleaner_failure_procedure
  symbol: x53
  topic: mud_plant
  label: Procedure for a cleaning failure
  question: Is there a written safety procedure for a breakdown of the mud cleaning plant?
  help: It should cover stopping the pumps, holding the returns, and isolating the plant before anyone clears it.
  type: boolean
  role: control
  better: yes
  applies: mud_cleaning_used
  typical: 0.55
  follows: contractor

- id: spare_cleaning_capacity
  topic: mud_plant
  label: Spare mud cleaning capacity
  question: Will there be a second shaker and desilter, beyond what the peak flow needs?
  help: Say yes if the full reaming flow can still be cleaned with one unit stopped.
  type: boolean
  role: control
  better: yes
  applies: mud_cleaning_used
  typical: 0.12
  follows: contractor

- id: cleaner_hired_in
  topic: mud_plant
  label: Cleaning plant hired from maker
  question: Will the mud cleaning plant be hired from its maker's own fleet?
  help: Such a plant is kept up with the maker's parts, but comes only when its last hirer lets it go.
  type: boolean
  role: design
  applies: mud_cleaning_used
  typical: 0.05

- id: roller_blocks_used
  topic: pipe_handling
  label: Roller blocks in use
  question: Will the pipe string rest on roller blocks during pullback?
  help: These are the roller stands set on the ground along the stringing area.
  type: boolean
  role: design
  typical: 0.05
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.95}
  - {when: {rig_duty: {at_least: midi_duty}}, typical: 0.75}

- id: rollers_inspected
  symbol: x54
  topic: pipe_handling
  label: Roller inspections up to date
  question: Are the roller blocks inspected on schedule?
  help: The record should cover the bearings, treads and frame of each block.
  type: boolean
  role: control
  better: yes
  applies: roller_blocks_used
  typical: 0.55
  follows: contractor

- id: roller_repairs
  symbol: x55
  topic: pipe_handling
  label: Roller block repairs
  question: Have any of the roller blocks been repaired, and if so with what parts?
  help: Choose none if no block was repaired, original if only the maker's parts were used, and otherwise not original.
  type: choice
  choices: [none, original, not_original]
  role: control
  better: first
  applies: roller_blocks_used
  typical: {none: 45, original: 25, not_original: 30}
  follows: contractor

- id: roller_failure_procedure
  symbol: x56
  topic: pipe_handling
  label: Procedure for a roller failure
  question: Is there a written safety procedure for the failure of a roller block?
  help: It should cover stopping the pull and supporting the pipe before anyone reaches under it.
  type: boolean
  role: control
  better: yes
  applies: roller_blocks_used
  typical: 0.5
  follows: contractor

- id: roller_maker_certified
  symbol: x57
  topic: pipe_handling
  label: Certified roller maker
  question: Does the maker of the roller blocks hold a quality certificate?
  help: ISO 9001 or an equivalent, awarded by an independent body.
  type: boolean
  role: control
  better: yes
  applies: roller_blocks_used
  typical: 0.6
  follows: contractor

- id: roller_cradles_used
  topic: pipe_handling
  label: Roller cradles in use
  question: Will the pipe be carried into the hole in roller cradles?
  help: These are slings with rollers, hung from lifting machines to hold the pipe in its overbend.
  type: boolean
  role: design
  typical: 0
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.9}
  - {when: {all: [{rig_duty: {at_least: midi_duty}}, {pipe_material: steel}]}, typical: 0.45}

- id: cradles_inspected
  symbol: x58
  topic: pipe_handling
  label: Cradle inspections up to date
  question: Are the roller cradles inspected on schedule?
  help: Each cradle should carry its rated load and have a current inspection record, as for any lifting gear.
  type: boolean
  role: control
  better: yes
  applies: roller_cradles_used
  typical: 0.62
  follows: contractor

- id: cradle_maker_certified
  symbol: x59
  topic: pipe_handling
  label: Certified cradle maker
  question: Does the maker of the roller cradles hold a quality certificate?
  help: ISO 9001 or an equivalent, awarded by an independent body.
  type: boolean
  role: control
  better: yes
  applies: roller_cradles_used
  typical: 0.62
  follows: contractor

- id: cradle_failure_procedure
  symbol: x60
  topic: pipe_handling
  label: Procedure for a cradle failure
  question: Is there a written safety procedure for the failure of a roller cradle?
  help: It should cover keeping people clear of the raised pipe, stopping the pull and taking up the load again.
  type: boolean
  role: control
  better: yes
  applies: roller_cradles_used
  typical: 0.55
  follows: contractor

- id: side_cranes_used
  topic: pipe_handling
  label: Side cranes in use
  question: Will side cranes lift the pipe during pullback?
  help: Count sidebooms, and any cranes or excavators that do the same work.
  type: boolean
  role: design
  typical: 0
  typical_if:
  - {when: roller_cradles_used, typical: 0.92}
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.4}

- id: cranes_inspected
  symbol: x61
  topic: pipe_handling
  label: Crane inspections up to date
  question: Are the side cranes inspected on schedule?
  help: Each machine should have a current record for its ropes, brakes, boom and load indicator.
  type: boolean
  role: control
  better: yes
  applies: side_cranes_used
  typical: 0.65
  follows: contractor

- id: crane_maker_certified
  symbol: x62
  topic: pipe_handling
  label: Certified crane maker
  question: Does the maker of the side cranes hold a quality certificate?
  help: >-
    ISO 9001 or an equivalent, awarded by an independent body. For a converted tractor, answer for the firm that
    converted it.
  type: boolean
  role: control
  better: yes
  applies: side_cranes_used
  typical: 0.68
  follows: contractor

- id: crane_failure_procedure
  symbol: x63
  topic: pipe_handling
  label: Procedure for a crane failure
  question: Is there a written safety procedure for the failure of a side crane?
  help: It should cover a stop signal that reaches the driller, an exclusion zone and lowering the string.
  type: boolean
  role: control
  better: yes
  applies: side_cranes_used
  typical: 0.55
  follows: contractor

- id: lift_engineered
  topic: pipe_handling
  label: Engineered overbend and lift
  question: Has an engineer calculated the load on each support under the pipe, and checked the ground beneath?
  help: >-
    A drawing of the overbend with the position, height and load of every roller and lifting point. A general lifting
    method statement does not count.
  type: boolean
  role: design
  better: yes
  applies: {any: [roller_blocks_used, roller_cradles_used, side_cranes_used]}
  typical: 0.2
  follows: contractor

- id: ballasting_used
  topic: pipe_handling
  label: Ballasting in use
  question: Will the pipe be ballasted during pullback?
  help: Water is fed into a large pipe as it enters the hole, so that it does not float against the crown.
  type: boolean
  role: design
  typical: 0
  typical_if:
  - {when: {pipe_diameter: {at_least: large_pipe}}, typical: 0.7}
  - {when: {all: [{pipe_material: [polyethylene, pvc]}, {max_depth: {above: deep_for_polyethylene}}]}, typical: 0.8}
  - {when: {all: [{rig_duty: {at_least: midi_duty}}, {pipe_material: [polyethylene, pvc]}]}, typical: 0.3}
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.15}

- id: ballast_inspected
  symbol: x64
  topic: pipe_handling
  label: Ballast inspections up to date
  question: Is the ballasting system inspected on schedule?
  help: The record should cover the pumps, flow meter, valves, fill line and vent.
  type: boolean
  role: control
  better: yes
  applies: ballasting_used
  typical: 0.62
  follows: contractor

- id: ballast_failure_procedure
  symbol: x65
  topic: pipe_handling
  label: Procedure for a ballast failure
  question: Is there a written safety procedure for a failure of the ballasting system?
  help: It should cover venting trapped air, changing pumps and deciding whether to keep pulling.
  type: boolean
  role: control
  better: yes
  applies: ballasting_used
  typical: 0.55
  follows: contractor

- id: ballast_maker_certified
  symbol: x66
  topic: pipe_handling
  label: Certified ballast system maker
  question: Does the maker of the ballasting system hold a quality certificate?
  help: ISO 9001 or an equivalent, awarded by an independent body. Say no for a system put together on site.
  type: boolean
  role: control
  better: yes
  applies: ballasting_used
  typical: 0.6
  follows: contractor

# A no to these follow-ups may only mean "does not apply", so only a yes conflicts.
