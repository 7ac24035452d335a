# What `borewise monitor` reads and sets. Every threshold is judgement, and has been tried only on simulated logs.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: log_pressure_rise, value: 0.08, settable: yes, label: the rise over the expected pressure that is a warning}
- {id: log_torque_rise, value: 0.15, settable: yes, label: the rise over the expected torque that is a warning}
- {id: log_pull_rise, value: 0.12, settable: yes, label: the rise over the expected pull that is a warning}
- {id: log_far_over_prediction, value: 1.3, settable: yes, label: the pressure over the predicted that is a warning once it is past the allowable}
- {id: log_poor_returns, value: 0.75, settable: yes, label: the returns that are a warning in two joints running}
- {id: log_no_returns, value: 0.4, settable: yes, label: the returns that are a warning at once}
- {id: log_one_joint, value: 0.5, settable: yes, label: the share of the usual radius allowed over one joint}
- {id: log_three_joints, value: 0.67, settable: yes, label: the share of the usual radius allowed over three joints}
- {id: log_ten_joints, value: 0.85, settable: yes, label: the share of the usual radius allowed over ten joints}
- {id: log_survey_error, value: 0.3, unit: deg, settable: yes, label: the turn between two surveys that may be their own error}
- {id: log_off_line, value: 1.5, settable: yes, label: the steering tolerances by which the head may stray before it is drifting}
- {id: log_wander, value: 0.002, settable: yes, label: the share of the distance by which dead reckoning may wander}
- {id: log_joints_of_notice, value: 10, settable: yes, label: the joints ahead within which a limit is an alarm}

quantities:
- id: logged_rod_length
  label: Usual length of a joint
  unit: m
  formula: driller-log
  on_request: yes
  uses: [ground_model]
  inputs:
    pressure_rise: log_pressure_rise
    torque_rise: log_torque_rise
    pull_rise: log_pull_rise
    far_over_prediction: log_far_over_prediction
    poor_returns: log_poor_returns
    no_returns: log_no_returns
    one_joint: log_one_joint
    three_joints: log_three_joints
    ten_joints: log_ten_joints
    survey_error: log_survey_error
    off_line: log_off_line
    wander: log_wander
    joints_of_notice: log_joints_of_notice
    clearance: service_clearance_wanted
    surface: ground_surface
    stated_cover: stated_cover
    rig_side: rig_side
    length: bore_length
    size: size
    material: pipe_material
    diameter: pipe_diameter
    width: pulled_width
    radius: bend_radius
    rod_length: rod_length
    rod_diameter: rod_diameter
    rod_radius: rod_bend_limit
    tolerance: steering_tolerance
    bearing: planned_bearing
    services: known_utilities
    rig_pull: available_pull

monitors:
- id: driller_log
  label: The driller's log, joint by joint
  basis: The log is read by thresholds that are judgement, and have been tested only on simulated logs.
  columns:
    measured_depth:
      unit: m
      range: [0, 15000]
      aliases: [MD, distance, distance drilled, drilled length, bit depth, bit position, hole length, length drilled, footage]
      reduced: last
    rod_length: {unit: m, range: [0.3, 20], aliases: [joint length, course length, CL, pipe length, length]}
    inclination: {unit: deg, range: [0, 180], aliases: [inc, incl, incline], reduced: last}
    pitch: {unit: deg, range: [-60, 60], aliases: [slope, grade], needs_unit: yes, reduced: last}
    grade: {unit: percent, range: [-170, 170], aliases: [pitch, slope], needs_unit: yes, reduced: last}
    azimuth: {unit: deg, range: [0, 360], aliases: [azi, az, azm, heading, bearing], reduced: last}
    annular_pressure:
      unit: kPa
      range: [-50, 30000]
      aliases: [annular, annulus pressure, downhole pressure, AP, ann pressure, ann press, annular press, PWD]
      reduced: sustained
    flow: {unit: L/min, range: [0, 12000], aliases: [flow rate, pump rate, pump flow, flow in, mud flow, flowrate]}
    returns:
      unit: percent
      range: [0, 200]
      aliases: [return, mud returns, circulation]
      reduced: lowest
      words: {full: 100%, full returns: 100%, good: 100%, good returns: 100%, ok: 100%, "yes": 100%, "y": 100%, partial: 50%,
        partial returns: 50%, partial loss: 50%, poor: 30%, poor returns: 30%, none: 0%, lost: 0%, "no": 0%, "n": 0%, nil: 0%,
        no returns: 0%, no return: 0%, lost returns: 0%, lost circulation: 0%, total loss: 0%}
    return_flow: {unit: L/min, range: [0, 15000], aliases: [returns, return, flow out, mud returns, returns flow], reduced: lowest}
    torque: {unit: kN*m, range: [0, 400], aliases: [rotary torque, rotation torque, tq]}
    pull:
      unit: kN
      range: [-20000, 20000]
      aliases: [push/pull, push pull, push or pull, pull/push, thrust/pull, thrust/pullback, pull force, pull load, pullback,
        pullback force, push, thrust, force, carriage force]
  distance: measured_depth
  length: rod_length
  running: flow
  whole_length: bore_length
  passes:
    pilot: {phase: pilot, words: [pilot], shown_by: [inclination, pitch, grade, azimuth]}
    ream: {phase: reaming, words: [ream, reaming, reamer, backream, prereaming, preream, swab, hole opening]}
    pullback: {phase: pullback, words: [pullback, pull, pullin, product]}
  reader: logged_rod_length
  reads: {geometry: drilled_length, window: fracture_safety_factor, pull: pull_load}
  signs:
    pressure: {answer: annular_pressure_rising, warning: yes}
    returns: {answer: lost_returns, warning: yes, dealt_with: circulation_restored, lingers: yes, lasting: yes,
      asks_again: [fluid_at_surface, release_contained]}
    torque: {answer: torque_rising, warning: yes}
    drift: {answer: steering_drift, warning: yes, dealt_with: head_position_confirmed}
    pull: {answer: pull_load_rising, warning: yes}
    overpulled: {answer: pull_over_safe_load, dealt_with: overpull_accepted, lasting: yes}
    release: {answer: fluid_at_surface, warning: yes, dealt_with: release_contained}
    strike: {answer: utility_strike.observed, warning: yes, dealt_with: strike_made_safe}
  numbers: {head_factor: mud_head_factor, loss_factor: mud_loss_factor, peak_pull: forecast_pull, quiet_share: pass_done_quietly}
  in_doubt: log_in_doubt
  phrasebook: driller_words
  worrying: [frac, inadvertent, breakout, break out, blowout, boil, mud in, mud at, mud on, spill, strike, struck, stuck, heave,
    sinkhole, collapse, twist off, lost returns, lost circulation, leak, flood, injur, damage, broke, fail, hit, lost, smell]
  progress: log_progress
