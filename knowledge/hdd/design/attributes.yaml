attributes:
# The designer and the calculations
- id: designer_experienced
  symbol: x7
  topic: design
  label: Experienced designer
  question: Has the designer spent three years or more on HDD jobs of this size class?
  help: Count the person who draws the profile and signs the calculations, not the firm.
  type: boolean
  role: control
  better: yes
  typical: 0.68
  follows: owner

- id: designer_references
  symbol: x8
  topic: design
  label: Designer's references
  question: Can the designer show good references for crossings like this one?
  help: They should match this job in size, ground, surroundings and time of year.
  type: boolean
  role: control
  better: yes
  typical: 0.66
  follows: owner

- id: design_checked_by_software
  symbol: x9
  topic: design
  label: Design checked in HDD software
  question: Have the design calculations been run again in a program made for HDD?
  help: The check should cover pull force, bending, outside pressure and their combination, on the final profile.
  type: boolean
  role: control
  better: yes
  typical: 0.55
  follows: owner

- id: design_reviewed_independently
  topic: design
  label: Independent design review
  question: Has an HDD engineer from outside the design firm reviewed the design?
  help: A review questions the assumptions, such as friction, mud weight and tolerances, as well as the sums.
  type: boolean
  role: control
  better: yes
  typical: 0.12
  follows: owner

- id: drill_pipe_limits_set
  symbol: x30
  topic: design
  label: Drill pipe limits set
  question: Has the driller been given limits for pull, torque, radius and deviation that suit this drill pipe?
  help: The figures should come from the size, steel grade and wear class of the rods that will be used.
  type: boolean
  role: control
  better: yes
  typical: 0.58
  follows: contractor

- id: tight_curves_redrawn
  topic: design
  label: Tight curves being redrawn
  question: Will the tightest curves be redrawn to a gentler radius than the one given here?
  help: Once the new profile exists, enter its radius and answer no.
  type: boolean
  role: design
  better: yes
  typical: 0.04
  follows: owner

- id: grade_critical
  topic: design
  label: Pipe must hold a grade
  question: Must the pipe hold a steady fall, as a gravity sewer or drain does?
  help: Say no for pressure pipes and cable ducts, which tolerate sags.
  type: boolean
  role: site
  better: no
  typical: 0.06
  typical_if:
  - {when: {pipe_product: sewer}, typical: 0.5}
  - {when: {pipe_product: [gas, fuel, power, telecom]}, typical: 0}
  follows: site

# The outside of the pipe
- id: coating_matched_to_ground
  symbol: x12
  topic: design
  label: Coating chosen for the ground
  question: Was the pipe's coating or outer skin chosen from an assessment of the ground it will pass through?
  help: Say no if it is simply the specification used for the trenched part of the line.
  type: boolean
  role: control
  better: yes
  typical: 0.58
  follows: owner

- id: protective_coating
  symbol: x13
  topic: design
  label: Wear and corrosion coating
  question: Will the steel pipe be coated against both wear and corrosion?
  help: For example, an abrasion-resistant overcoat on fusion-bonded epoxy, with field joints to the same standard.
  type: boolean
  role: control
  better: yes
  applies: {pipe_material: steel}
  typical: 0.66
  follows: owner

- id: gouge_allowance
  symbol: x14
  topic: design
  label: Allowance for gouging
  question: Does the polyethylene pipe's design allow for gouges and the cracks that grow from them?
  help: For example, a thicker wall than the pressure needs, a crack-resistant grade or a protective outer layer.
  type: boolean
  role: control
  better: yes
  applies: {pipe_material: polyethylene}
  typical: 0.58
  follows: owner

# Steering
- id: steering
  symbol: x15
  topic: steering
  label: Steering system
  question: How will the drill head be tracked?
  help: >-
    A walkover receiver is carried above a battery transmitter. A wireline probe reads the magnetic field and
    reports through a wire in the rods. A gyro needs neither a magnetic field nor access to the surface.
  type: choice
  choices: [gyro, wireline, walkover]
  role: design
  typical: {gyro: 1, wireline: 3, walkover: 96}
  typical_if:
  - {when: {any: [{rig_duty: {at_least: maxi_duty}}, {obstacle: [sea, reservoir]}, {max_depth: {above: walkover_reach}}]}, typical: {gyro: 26, wireline: 14}}
  - {when: {rig_duty: {at_least: midi_duty}}, typical: {gyro: 25, wireline: 35, walkover: 40}}

- id: steering_maker_certified
  symbol: x27
  topic: steering
  label: Steering maker certified
  question: Does the maker of the steering system hold ISO 9001 or a like certificate from an outside body?
  help: The certificate should come with the tool's latest calibration record.
  type: boolean
  role: control
  better: yes
  typical: 0.7
  follows: contractor

- id: interference_surveyed
  symbol: x16
  topic: steering
  label: Interference survey
  question: Has the path been surveyed for signal and magnetic interference?
  help: Walk the line with the receiver on and the transmitter off, or log it with a magnetometer.
  type: boolean
  role: control
  better: yes
  applies: {steering: [wireline, walkover]}
  typical: 0.58
  follows: contractor

- id: interference_found
  symbol: x17
  topic: steering
  label: Interference found
  question: Did the survey find any interference?
  help: Usual sources are power cables, traction current, cathodic protection, sheet piles and reinforced concrete.
  type: boolean
  role: site
  better: no
  applies: interference_surveyed
  typical: 0.25
  typical_if:
  - {when: {any: [urban, post_industrial, {obstacle: [railway, runway]}]}, typical: 0.55}
  follows: site

- id: interference_switched_off
  symbol: x18
  topic: steering
  label: Interference switched off
  question: Will the sources of interference be switched off while the pilot is drilled?
  help: Say no if any that matters stays. Buried steel cannot be switched off.
  type: boolean
  role: control
  better: yes
  applies: interference_found
  typical: 0.35
  follows: contractor

- id: wireline_length
  symbol: x19
  topic: steering
  label: Wireline length
  question: How long will the steering wire be at the end of the pilot?
  help: This is the bore length plus the run to the control cabin.
  type: number
  unit: m
  range: [3, 8000]
  role: design
  better: low
  applies: {steering: wireline}
  typical: [1.02, 1.05, 1.1, 1.2]
  typical_times: bore_length

- id: wireline_spiders
  symbol: x20
  topic: steering
  label: Wireline held by spiders
  question: Will spiders hold the wire inside the drill pipe?
  help: Spiders are anchors that centre the wire and carry its weight. They matter on long runs.
  type: boolean
  role: control
  better: yes
  applies: {steering: wireline}
  typical: 0.55
  follows: contractor

- id: spiders_closely_spaced
  symbol: x21
  topic: steering
  label: Spiders at most {150 m} apart
  question: Will the spiders be no more than {150 m} apart?
  help: Go by the longest unsupported length of wire.
  type: boolean
  role: control
  better: yes
  applies: wireline_spiders
  typical: 0.68
  follows: contractor

- id: wireline_insulation
  symbol: x22
  topic: steering
  label: Heavy-duty wire insulation
  question: Will the wire have insulation made for heat and water, such as XHHW?
  help: XHHW is a cross-linked polyethylene insulation rated for hot, wet service.
  type: boolean
  role: control
  better: yes
  applies: {steering: wireline}
  typical: 0.62
  follows: contractor

- id: transmitter_damped
  symbol: x23
  topic: steering
  label: Transmitter damped
  question: Will the transmitter or probe be cushioned against vibration in the rock?
  help: For example, by a shock sub or an isolating housing.
  type: boolean
  role: control
  better: yes
  applies: {any: [{ground: rock}, fractured_rock]}
  typical: 0.55
  follows: contractor

- id: walkover_depth
  symbol: x26
  topic: steering
  label: Walkover tracking depth
  question: What is the greatest depth at which the walkover receiver must read the transmitter?
  help: Measure from where the locator will stand or float.
  type: number
  unit: m
  range: [0.2, 300]
  role: design
  better: low
  applies: {steering: walkover}
  typical: [0.9, 0.97, 1]
  typical_times: max_depth

- id: battery_life_planned
  symbol: x28
  topic: steering
  label: Battery life planned for
  question: Has the time for the pilot been checked against the life of the transmitter's battery?
  help: Allow for stoppages, cold, and the higher drain of a deep-range setting.
  type: boolean
  role: control
  better: yes
  applies: {steering: walkover}
  typical: 0.62
  follows: contractor

- id: walkover_access_blocked
  symbol: x29
  topic: steering
  label: No access above the head
  plain_label: Access above the head blocked
  question: Is there a stretch where the locator cannot readily stand right above the drill head?
  help: Wide or fast rivers, live motorways and railways are the usual cases.
  type: boolean
  role: site
  better: no
  applies: {steering: walkover}
  typical: 0.08
  typical_if:
  - {when: {obstacle: [sea, reservoir]}, typical: 0.95}
  - {when: {obstacle: [river, highway, railway, runway]}, typical: 0.55}
  - {when: {obstacle: [channel, wetland]}, typical: 0.3}
  follows: site

- id: pilot_radius_checked
  topic: steering
  label: Drilled radius checked each joint
  question: Will a steering engineer work out the drilled radius after every joint, with authority to redrill?
  help: The usual check is the radius over three joints, against a minimum agreed with the designer.
  type: boolean
  role: control
  better: yes
  typical: 0.18
  follows: contractor

- id: abrasive_ground
  symbol: x24
  topic: ground
  label: Abrasive ground
  question: Will the bore cut abrasive soil, rock or cobbles that make the drill head run hot?
  help: Dense quartz sand, flint, sandstone and granite are typical. The heat passes into the transmitter housing.
  type: boolean
  role: site
  better: no
  typical: 0.05
  typical_if:
  - {when: {ground: rock}, typical: 0.8}
  - {when: {any: [{ground: gravel}, cobbles_or_boulders]}, typical: 0.65}
  - {when: {ground: [sand, mixed, fill]}, typical: 0.25}
  follows: site

- id: deflecting_ground
  symbol: x25
  topic: ground
  label: Ground that deflects the head
  question: Will the bore cross gravel or bouldery ground where the head may not answer to steering?
  help: Count any such layer on the path, even a short one on the entry or exit leg.
  type: boolean
  role: site
  better: no
  typical: 0.07
  typical_if:
  - {when: {any: [{ground: gravel}, cobbles_or_boulders]}, typical: 0.75}
  - {when: {ground: [mixed, fill]}, typical: 0.3}
  follows: site

# Pullback
- id: pipe_pressure_tested
  symbol: x107
  topic: pipe_handling
  label: Pipe tested before pullback
  question: Will the pipe string be pressure tested before it is pulled in?
  help: This is a test on the surface, apart from the acceptance test of the finished line.
  type: boolean
  role: control
  better: yes
  typical: 0.62
  follows: owner

- id: pull_load_monitored
  symbol: x108
  topic: pipe_handling
  label: Pull load measured at the pipe
  question: Will a load cell or strain gauge measure the pull on the pipe itself, against a set limit?
  help: The rig's gauge does not count, since it includes the drag on the rods and reamer.
  type: boolean
  role: control
  better: yes
  typical: 0.5
  follows: contractor

- id: pipe_strung_in_sections
  topic: pipe_handling
  label: No room for one pipe string
  plain_label: Pipe strung in sections
  question: Is the laydown area too short for the whole pipe, so that pullback must stop for joints?
  help: Say no for coiled pipe, or a string made up in one length.
  type: boolean
  role: site
  better: no
  typical: 0.12
  typical_if:
  - {when: {rig_duty: {at_least: maxi_duty}}, typical: 0.3}
  - {when: urban, typical: 0.25}
  follows: site

- id: hole_proved_before_pull
  topic: pipe_handling
  label: Hole proved before pullback
  question: Will swab passes be repeated, just before pullback, until torque and drag meet an agreed limit?
  help: A single routine swab with no pass mark does not count.
  type: boolean
  role: control
  better: yes
  typical: 0.25
  follows: contractor

- id: pipe_rescue_on_standby
  topic: pipe_handling
  label: Rammer or thruster on standby
  question: Will a pipe rammer or thruster be on site and ready to rig during pullback?
  help: It must fit this pipe, and its anchorage or adaptor must be made beforehand.
  type: boolean
  role: control
  better: yes
  typical: 0.08
  follows: contractor

implications:
- id: interference_finding_implies_survey
  when: interference_found
  then: {interference_surveyed: yes}
  because: Interference is found by surveying for it.

conflicts:
- id: interference_found_without_survey
  when: {all: [interference_found, {not: interference_surveyed}]}
  because: A survey that was never made cannot have found interference.
- id: spider_spacing_without_spiders
  when: {all: [spiders_closely_spaced, {not: wireline_spiders}]}
  because: Spiders cannot be closely spaced if none are fitted.
