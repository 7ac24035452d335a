actions:
- id: engage_experienced_designer
  label: Engage a designer proven on such crossings
  description: >-
    Have the profile and calculations redone or adopted by an engineer with three years on bores of this size and
    references in like ground.
  kind: prevent
  sets: {designer_experienced: yes, designer_references: yes}
  cost: {fixed: 900, job_value: 0.012}
  lead_days: 15
  owner: owner
  stage: design
  until: tender
  trigger: Before the profile is fixed and the pipe is ordered.
  fallback: Commission an independent review of the present design.

- id: check_design_in_software
  label: Check the design in HDD software
  description: Run pull force, bending, collapse and combined stress on the final profile, with low and high friction.
  kind: prevent
  sets: {design_checked_by_software: yes}
  cost: {fixed: 250, job_value: 0.002}
  lead_days: 3
  owner: designer
  stage: design
  until: reaming
  trigger: When the profile is fixed, and again on the pilot survey.
  fallback: Have a second engineer repeat the sums by another published method.

- id: commission_design_review
  label: Commission an independent design review
  description: >-
    Have an outside HDD engineer challenge the profile, loads and tolerances, and close out each comment in writing.
  kind: prevent
  sets: {design_reviewed_independently: yes}
  cost: {fixed: 1500, job_value: 0.008}
  lead_days: 10
  owner: owner
  stage: design
  until: tender
  trigger: Before the drawings go out to tender.
  fallback: Ask each bidder for its own pullback calculation and compare them.
  requires: [check_design_in_software]

- id: set_drill_pipe_limits
  label: Give the driller written drill pipe limits
  description: >-
    Work out the allowed pull, torque, radius and deviation for the rods in use, and post them at the controls.
  kind: prevent
  sets: {drill_pipe_limits_set: yes}
  cost: {fixed: 40, job_value: 0.0007}
  lead_days: 1
  owner: contractor
  stage: tender
  until: pilot
  trigger: When the drill string is chosen.
  fallback: Use the rod maker's figures, reduced for wear.

- id: redraw_tight_curves
  label: Redraw the tight curves to a gentler radius
  description: >-
    Set the entry and exit back or flatten their angles until the radius suits both pipe and rods. The price covers
    the redesign and the extra length.
  kind: prevent
  sets: {tight_curves_redrawn: yes}
  when: {all: [{radius_redrawable: {at_most: nothing}}, {any: [{radius_given: {at_most: nothing}}, {radius_check_made: {above: nothing}}]}]}
  cost: {fixed: 400, job_value: 0.025}
  lead_days: 10
  owner: designer
  stage: design
  until: tender
  trigger: When the radius is below the usual figure for the pipe or the rods.
  fallback: If there is no land for it, prove the tight radius by stress analysis and narrow the steering tolerance.

- id: check_pilot_radius
  label: Check the drilled radius at every joint
  description: >-
    Have a steering engineer work out the three-joint radius as the pilot advances, and pull back and redrill any
    stretch below the minimum.
  kind: prevent
  sets: {pilot_radius_checked: yes}
  cost: {fixed: 400, job_value: 0.006}
  lead_days: 2
  owner: contractor
  stage: tender
  until: pilot
  trigger: From the first joint of the pilot.
  fallback: Survey the finished pilot and check its stresses before reaming.
  requires: [set_drill_pipe_limits]

- id: match_coating_to_ground
  label: Choose the coating from the ground data
  description: >-
    Have a coating specialist compare the borings and soil chemistry with the pipe and field-joint specification, and
    amend it.
  kind: prevent
  sets: {coating_matched_to_ground: yes}
  cost: {fixed: 150, job_value: 0.003}
  lead_days: 7
  owner: designer
  stage: design
  until: tender
  trigger: When the ground report arrives, before the pipe is ordered.
  fallback: Specify for the harshest ground that the path could meet.

- id: add_wear_coating
  label: Coat the steel against wear and corrosion
  description: Apply an abrasion-resistant overcoat or glass-fibre wrap over the corrosion coat, field joints included.
  kind: prevent
  sets: {protective_coating: yes}
  when: {pipe_material: steel}
  cost: {fixed: 400, job_value: 0.018}
  lead_days: 20
  owner: owner
  stage: design
  until: reaming
  trigger: With the pipe order; a wrap can still be applied on the stringing site.
  fallback: Pull the pipe into a casing through the sharp ground.

- id: allow_for_gouging
  label: Order polyethylene that tolerates gouges
  description: Go up one wall class, or order a crack-resistant grade with a protective outer layer.
  kind: prevent
  sets: {gouge_allowance: yes}
  when: {pipe_material: polyethylene}
  cost: {fixed: 200, job_value: 0.02}
  lead_days: 14
  owner: owner
  stage: design
  until: tender
  trigger: With the pipe order.
  fallback: Pull a sleeve pipe first and thread the product pipe through it.

- id: survey_interference
  label: Survey the path for interference
  description: >-
    Log background noise and the magnetic field along the line, and choose frequencies and coil positions from the
    result.
  kind: prevent
  sets: {interference_surveyed: yes}
  cost: {fixed: 60, job_value: 0.001}
  lead_days: 1
  owner: contractor
  stage: tender
  until: pilot
  trigger: Before the rig is set up.
  fallback: Steer by gyro.

- id: switch_off_interference
  label: Have interfering sources switched off
  description: >-
    Arrange with their owners for cathodic protection, cables or signal loops to be off while the head passes.
  kind: prevent
  sets: {interference_switched_off: yes}
  cost: {fixed: 700, job_value: 0.004}
  lead_days: 15
  owner: owner
  stage: tender
  until: pilot
  trigger: When the survey finds a source that can be isolated.
  fallback: Steer by gyro if the source is buried steel or must stay live.
  requires: [survey_interference]

- id: steer_by_gyro
  label: Steer with a gyro
  description: >-
    Hire a gyro tool and its engineer for the pilot, so that tracking depends on neither magnetic fields nor surface
    access.
  kind: prevent
  sets: {steering: gyro}
  cost: {fixed: 7000, job_value: 0.025}
  lead_days: 14
  owner: contractor
  stage: tender
  until: pilot
  trigger: When interference, depth or access rules out the planned system.
  fallback: Use a wireline probe with a surveyed surface coil.
  excludes: [switch_off_interference, secure_wireline]

- id: secure_wireline
  label: Use heavy-duty wire, held by spiders
  description: Run XHHW or equal wire, anchor it with spiders at most {150 m} apart, and test each splice as it is made.
  kind: prevent
  sets: {wireline_spiders: yes, spiders_closely_spaced: yes, wireline_insulation: yes}
  cost: {fixed: 200, job_value: 0.002}
  lead_days: 3
  owner: contractor
  stage: tender
  until: pilot
  trigger: Before the first joint is wired.
  fallback: Keep enough wire on site to trip out and rewire the string.

- id: protect_transmitter
  label: Fit out the transmitter to last the pilot
  description: >-
    Cushion the transmitter or probe if there is rock, and for walkover fit a fresh battery rated well beyond the
    drilling time.
  kind: prevent
  sets: {transmitter_damped: yes, battery_life_planned: yes}
  cost: {fixed: 60, job_value: 0.0015}
  lead_days: 3
  owner: contractor
  stage: tender
  until: pilot
  trigger: When the head is made up.
  fallback: Keep a calibrated spare on site and allow time for a trip.

- id: hire_certified_steering
  label: Hire steering tools from a certified maker
  description: >-
    Use a system built under an audited quality scheme, with a current calibration record, and check it on site.
  kind: prevent
  sets: {steering_maker_certified: yes}
  cost: {fixed: 500, job_value: 0.005}
  lead_days: 7
  owner: contractor
  stage: tender
  until: pilot
  trigger: When the steering service is booked.
  fallback: Check the present tool against surveyed points before each shift.

- id: pressure_test_pipe_string
  label: Pressure test the pipe before pullback
  description: Test the made-up string on the surface, and cut out and remake any joint that leaks.
  kind: limit
  sets: {pipe_pressure_tested: yes}
  cost: {fixed: 400, job_value: 0.005}
  lead_days: 2
  owner: contractor
  stage: reaming
  until: reaming
  trigger: When the last joint is made, before the field joints are coated.
  fallback: Inspect every joint by radiography, ultrasound or bead test.

- id: monitor_pull_load
  label: Measure the pull at the pipe head
  description: Fit a load cell between swivel and pulling head, with a stop limit taken from the pipe's safe pull.
  kind: prevent
  sets: {pull_load_monitored: yes}
  cost: {fixed: 300, job_value: 0.003}
  lead_days: 5
  owner: contractor
  stage: tender
  until: reaming
  trigger: Before the pulling head is connected.
  fallback: Fit a breakaway link on small pipe, or cap the rig's pull at the pipe's limit.

- id: prove_hole_before_pull
  label: Swab the hole until it proves clean
  description: >-
    Pass a barrel reamer with fresh mud until torque and drag are low and steady from end to end, then pull at once.
  kind: prevent
  sets: {hole_proved_before_pull: yes}
  cost: {fixed: 100, job_value: 0.012}
  lead_days: 0
  owner: contractor
  stage: reaming
  until: reaming
  called_for_by: [alarm_collapse, alarm_rising_torque, alarm_rising_pressure]
  trigger: After the last reaming pass, with the pipe ready to go in.
  fallback: Ream the tight stretch again, or go up one reamer size.

- id: keep_pipe_rescue_ready
  label: Bring a rammer or thruster to the pipe side
  description: Have the tool, its adaptor or anchorage and its operator on site for the whole pull.
  kind: limit
  sets: {pipe_rescue_on_standby: yes}
  cost: {fixed: 2500, job_value: 0.015}
  lead_days: 10
  owner: contractor
  stage: tender
  until: pullback
  called_for_by: [alarm_stuck_pipe, alarm_rising_pull_load, alarm_pull_ahead]
  trigger: Rig it when the pull nears the agreed limit or the pipe will not restart.
  fallback: Draw the pipe back out with winches or excavators while it still moves.
