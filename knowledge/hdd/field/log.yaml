# What the driller's log shows besides the warning signs. None of it is asked, so each rule reads it only where it is
# known.
defaults: {source: judgement, grade: judgement}

attributes:
- id: log_in_doubt
  topic: field
  label: Newest readings in doubt
  question: Do the log's newest rows leave a warning sign open?
  help: The monitor command answers this from the log.
  type: boolean
  role: site
  asked: no
  better: no

- id: pull_over_safe_load
  topic: field
  label: Pipe pulled past its safe load
  question: Has the pull been more than the pipe's safe load?
  help: The monitor command answers this from the log.
  type: boolean
  role: site
  asked: no
  better: no

- id: overpull_accepted
  topic: field
  label: Overpull accepted
  question: Has the designer accepted the load that the pipe has had, and set a limit for the rest?
  help: The rig's gauge also reads the drag of the reamer and the rods.
  type: boolean
  role: control
  asked: no
  better: yes

- id: as_built_accepted
  topic: field
  label: Hole accepted as drilled
  question: Has the designer checked the hole as drilled, and accepted its radius, cover and clearance?
  help: With a stress check on the surveyed path, and the agreement of any owner whose cover or clearance is short.
  type: boolean
  role: control
  asked: no
  better: yes

- id: mud_head_factor
  topic: field
  label: Mud's head ÷ that calculated
  question: What is the measured head of the mud, over that of its stated density?
  help: The monitor command answers this from the log.
  type: number
  role: site
  asked: no
  range: [0.1, 5]

- id: mud_loss_factor
  topic: field
  label: Mud's loss ÷ that calculated
  question: What is the measured loss of pressure along the pilot, over that calculated?
  help: The monitor command answers this from the log.
  type: number
  role: site
  asked: no
  range: [0.01, 20]

- id: forecast_pull
  topic: field
  label: Forecast of the greatest pull
  question: At this rate, what will the greatest pull be?
  help: The monitor command answers this from the log.
  type: number
  role: site
  asked: no
  unit: kN
  range: [0.1, 1000000]

- id: pass_done_quietly
  topic: field
  label: Share of this pass done without trouble
  question: What share of this pass has been done with no warning sign?
  help: The monitor command answers this from the log.
  type: number
  role: site
  asked: no
  range: [0, 1]

- id: log_progress
  topic: field
  label: Length of this pass in the log
  question: How far along this pass did the last recorded log go?
  help: By this, monitoring tells new joints from those that you have seen.
  type: number
  role: site
  asked: no
  unit: m
  range: [0, 100000]

parameters:
- {id: pull_near_limit, value: 0.9, label: the share of the rig or the pipe at which a forecast pull is an alarm}

quantities:
- {id: log_in_doubt_known, label: "Newest readings in doubt, where it is known", formula: as-known, inputs: {value: log_in_doubt}, grade: calculated}
- {id: as_built_accepted_known, label: "As built accepted, where it is known", formula: as-known, inputs: {value: as_built_accepted}, grade: calculated}
- {id: overpulled_known, label: "Pipe pulled past its safe load, where it is known", formula: as-known, inputs: {value: pull_over_safe_load}, grade: calculated}
- {id: overpull_accepted_known, label: "Overpull accepted, where it is known", formula: as-known, inputs: {value: overpull_accepted}, grade: calculated}
- {id: overpull_answers, label: Answers on accepting an overpull, formula: check-made, inputs: {result: overpull_accepted}, grade: calculated}
- id: acceptances_given
  label: Answers on accepting the hole
  formula: check-made
  inputs: {result: as_built_accepted}
  grade: calculated
- {id: safe_pull, label: Safe pull of the pipe, unit: kN, from: pull_load, result: safe_pull}
- id: forecast_pull_share
  label: Forecast pull ÷ the lesser of the rig and the safe pull
  formula: share-of-least
  inputs: {load: forecast_pull, first: available_pull, second: safe_pull}
  shown: yes
  grade: calculated
- id: new_ground_ahead
  label: Share of the new ground still to meet
  formula: work-ahead
  inputs: {quiet_share: pass_done_quietly, phase: phase}
- {id: open_hole_ahead, label: Share of the open-hole risk still to come, from: new_ground_ahead, result: open_hole}
- {id: pull_ahead, label: Share of the pull still to come, from: new_ground_ahead, result: pull}

drivers:
- id: ground_to_come
  label: Share of the new ground still to meet
  of: new_ground_ahead
  reference: 1
  curve: doublings
  within: [0.02, 1]
  unknown: reference
  because: Ground that the bit has passed without trouble holds few more surprises.

- id: hole_to_come
  label: Share of the work in the open hole still to do
  of: open_hole_ahead
  reference: 1
  curve: doublings
  within: [0.02, 1]
  unknown: reference
  because: A pass that went quietly cannot go wrong any more.

- id: pull_to_come
  label: Share of the pull still to do
  of: pull_ahead
  reference: 1
  curve: doublings
  within: [0.02, 1]
  unknown: reference
  because: Pipe that has gone in easily is so much less to drag through unproved hole.

- id: pull_forecast_grade
  label: Forecast pull against the rig and the pipe
  of: forecast_pull_share
  reference: 0.5
  curve: {0.2: -0.5, 0.5: 0, 0.8: 0.8, 1: 2, 1.5: 3}
  unknown: reference
  because: A pull that is heading for the limit of the rig or the pipe has to stop before it is in.

facts:
- {id: dogleg_drilled, kind: exposure, says: The hole has a bend that is too tight for the pipe}
- {id: hole_off_design, kind: exposure, says: The hole as drilled breaks a limit of the design}
- id: log_shows_no_all_clear
  kind: condition
  says: The log's newest rows do not show that all is well, since a reading is high or missing, or a remark speaks of trouble
  otherwise: Any log that was read ends with all well
  remedy: See the notes. Check the gauges and walk the line before the next joint.
- id: alarm_dogleg
  kind: alarm
  says: Stop advancing. Check the survey, then pull back above the bend and redrill it while that is still easy.
  urgency: 5
  orders: {string: move}
  if_overruled: >-
    Stop advancing, and check the survey. Redrill the bend once work may go on.
- id: alarm_hole_too_close
  kind: alarm
  says: Stop advancing. Prove where the head is, and pull back and redrill to regain the cover or the clearance.
  urgency: 8
  orders: {string: move}
  if_overruled: >-
    Stop advancing, and prove where the head is. Redrill to regain the cover or the clearance once work may go on.
- id: alarm_pull_ahead
  kind: alarm
  says: >-
    The pull is heading for the limit of the rig or the pipe. Check the ballast, and bring up a thruster or rammer while
    the pipe still moves.
  urgency: 5
  orders: {string: move, pull: go_on}
  if_overruled: >-
    The pull is heading for the limit of the rig or the pipe. Check the ballast, and bring up a thruster or rammer
    before work goes on.
- id: hold_hole_off_design
  kind: hold_point
  says: The hole as drilled is too tight, too shallow or too near a service
  stage: site
  urgency: 7
  remedy: >-
    Pull back and redrill, and monitor the new log. Or have the designer check the hole as it is, and answer yes to
    {as_built_accepted:name}.
  check: {results: [radius_too_tight_known, cover_short_as_drilled_known, service_close_as_drilled_known]}
  orders: {string: move}
  if_overruled: >-
    Redrill once work may go on, and monitor the new log. Or have the designer check the hole as it is, and answer yes
    to {as_built_accepted:name}.
- id: hold_pressure_over_allowable
  kind: hold_point
  says: The mud pressure is over what is allowed under a feature
  stage: site
  urgency: 6
  remedy: >-
    Stop advancing, swab the hole and thin the mud, until the log shows the pressure back under the allowable.
  check: {results: [pressure_over_allowable_known]}
  orders: {pumps: ease, string: move}
  if_overruled: >-
    Stop advancing, and thin the mud. Once work may go on, clean the hole until the log shows the pressure back under
    the allowable.

- id: hold_pipe_overpulled
  kind: hold_point
  says: The pipe has been pulled harder than its safe load
  stage: site
  urgency: 7
  remedy: >-
    Pull no harder, and keep the mud moving. Have the designer judge what reached the pipe, and how it will be proved.
    Then answer yes to {overpull_accepted:name}.
  check: {results: [overpulled_known]}
  orders: {pumps: run, pull: stop}
  if_overruled: >-
    Pull no harder. Have the designer judge what reached the pipe, and how it will be proved. Then answer yes to
    {overpull_accepted:name}.

rules:
- id: log_shows_dogleg
  when: {radius_too_tight_known: {above: nothing}}
  then: dogleg_drilled
  because: Every reamer and the pipe have to pass it, and it stays in the pipe for life.
  examples:
    fires: {radius_too_tight_known: 1}
    silent: {radius_too_tight_known: 0}

- id: log_shows_broken_limit
  when: {any: [dogleg_drilled, {cover_short_as_drilled_known: {above: nothing}}, {service_close_as_drilled_known: {above: nothing}}]}
  then: hole_off_design
  because: The checks were made on the planned path, and the hole is not there.
  examples:
    fires: {dogleg_drilled: yes}
    silent: {dogleg_drilled: no, cover_short_as_drilled_known: 0, service_close_as_drilled_known: 0}

- id: hole_off_design_stops_work
  when: {all: [hole_off_design, {any: [{acceptances_given: {at_most: nothing}}, {as_built_accepted_known: {at_most: nothing}}]}]}
  then: hold_hole_off_design
  because: It costs a few joints to mend now, and the crossing once the hole is reamed.
  examples:
    fires: {hole_off_design: yes, acceptances_given: 0}
    silent: {hole_off_design: no}

- id: respond_to_dogleg
  when: {all: [dogleg_drilled, hold_hole_off_design, {phase: pilot}]}
  then: alarm_dogleg
  because: Each joint drilled past it is one more to pull.
  examples:
    fires: {dogleg_drilled: yes, hold_hole_off_design: yes, phase: pilot}
    silent: {dogleg_drilled: no}

- id: respond_to_lost_room
  when:
    all:
    - hold_hole_off_design
    - any: [{cover_short_as_drilled_known: {above: nothing}}, {service_close_as_drilled_known: {above: nothing}}]
    - {phase: pilot}
  then: alarm_hole_too_close
  because: The reamer will cut further towards whatever the pilot came near.
  examples:
    fires: {hold_hole_off_design: yes, cover_short_as_drilled_known: 1, phase: pilot}
    silent: {hold_hole_off_design: no}

- id: pressure_over_allowable_stops_work
  when: {pressure_over_allowable_known: {above: nothing}}
  then: hold_pressure_over_allowable
  because: The allowable is what the feature above was promised, and a fracture gives no other warning.
  examples:
    fires: {pressure_over_allowable_known: 1}
    silent: {pressure_over_allowable_known: 0}

- id: open_sign_is_not_quiet
  when: {log_in_doubt_known: {above: nothing}}
  then: log_shows_no_all_clear
  because: A gauge that is off its scale, or one high reading, may be the start of the trouble that it is there to show.
  examples:
    fires: {log_in_doubt_known: 1}
    silent: {log_in_doubt_known: 0}

- id: overpull_stops_work
  when: {all: [{overpulled_known: {above: nothing}}, {any: [{overpull_answers: {at_most: nothing}}, {overpull_accepted_known: {at_most: nothing}}]}]}
  then: hold_pipe_overpulled
  because: A stretched pipe or a cracked weld cannot be seen once it is in.
  examples:
    fires: {overpulled_known: 1, overpull_answers: 0}
    silent: {overpulled_known: 0}

- id: respond_to_pull_ahead
  when: {all: [{forecast_pull_share: {at_least: pull_near_limit}}, {phase: pullback}]}
  then: alarm_pull_ahead
  because: Help takes hours to rig, and a pipe that stands still sticks.
  examples:
    fires: {forecast_pull_share: 0.95, phase: pullback}
    silent: {forecast_pull_share: 0.5}

actions:
- id: check_hole_as_drilled
  label: Have the hole checked as drilled
  description: >-
    The designer checks the stresses on the surveyed path, and asks the owner of any feature or service that is too near.
    It clears the hold only if they accept it.
  kind: limit
  sets: {as_built_accepted: yes}
  when: {any: [{radius_too_tight_known: {above: nothing}}, {cover_short_as_drilled_known: {above: nothing}}, {service_close_as_drilled_known: {above: nothing}}]}
  cost: {fixed: 1500, job_value: 0.004}
  lead_days: 0
  owner: designer
  stage: pilot
  until: reaming
  trigger: The survey shows a radius, a cover or a clearance that is short.
  fallback: Pull back and redrill.
