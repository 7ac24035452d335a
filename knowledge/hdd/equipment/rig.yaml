# Breakdown of the rig: engine, hydraulics, rotary drive and carriage.
defaults: {source: judgement, grade: judgement}

facts:
- {id: rig_on_heavy_duty, kind: hazard, says: The rig will run at high load for long periods}
- {id: rig_repairs_doubtful, kind: gap, says: The rig carries repairs of doubtful quality}
- {id: rig_wear_goes_unseen, kind: exposure, says: Wear in the rig will not be caught in time,
   otherwise: "The rig has been inspected, or is in its original state and lightly worked"}
- {id: rig_may_be_overloaded, kind: exposure, says: The rig may be driven past its rating}
- {id: plant_may_freeze, kind: hazard, says: Cold weather may freeze pumps and lines}
- {id: power_pack_runs_hot, kind: exposure, says: The enclosed power pack may overheat}
- id: check_rig_before_pullback
  kind: advice
  says: >-
    Have a fitter go over the old repairs, hoses and oil before the pullback starts, and stay on call with spares
    until the pipe is in.
- id: line_up_second_rig
  kind: advice
  says: Find a second rig or power pack that can reach the site within a day, and agree its price before drilling.

rules:
- id: long_or_large_bore_loads_rig
  when: {any: [{bore_length: {above: long_bore}}, {pipe_diameter: {at_least: large_pipe}}]}
  then: rig_on_heavy_duty
  because: Weeks of reaming at high torque heat the hydraulic oil and wear the pumps, gearbox and carriage drive.
  examples:
    fires: {bore_length: 900}
    silent: {bore_length: 150, pipe_diameter: 200}

- id: hard_ground_loads_rig
  when: {all: [ground_punishes_tools, string_works_long]}
  then: rig_on_heavy_duty
  because: Slow cutting adds hours, and the vibration comes up the string into the rotary bearings and hose fittings.
  examples:
    fires: {ground_punishes_tools: yes, string_works_long: yes}
    silent: {ground_punishes_tools: no, string_works_long: yes}

- id: rig_repaired_with_other_parts
  when: {all: [rig_repaired, {not: rig_original_parts}]}
  then: rig_repairs_doubtful
  because: A seal, hose or bearing that fits is not always rated for the same pressure or load.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {rig_repaired: yes, rig_original_parts: no}
    silent: {rig_repaired: yes, rig_original_parts: yes}

- id: worked_rig_not_inspected
  when: {all: [{not: rig_inspected}, {any: [rig_repaired, rig_on_heavy_duty]}]}
  then: rig_wear_goes_unseen
  because: >-
    Metal in the oil, chafed hoses and an old repair working loose all show before they fail, but only to someone who
    looks.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {rig_inspected: no, rig_repaired: yes}
    silent: {rig_inspected: yes, rig_repaired: yes}

- id: unmatched_rig_in_demanding_bore
  when: {all: [{not: equipment_matched_to_ground}, {any: [string_works_long, ground_punishes_tools, swelling_clay]}]}
  then: rig_may_be_overloaded
  because: >-
    A rig picked without regard to the ground may have no torque in reserve, and then works against its relief valves
    all day.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {equipment_matched_to_ground: no, swelling_clay: yes}
    silent: {equipment_matched_to_ground: yes, swelling_clay: yes}

- id: unproven_crew_on_unprotected_rig
  when: {all: [crew_unproven, {not: rig_self_protection}]}
  then: rig_may_be_overloaded
  because: >-
    An experienced driller hears a pump labouring and eases off. Without that ear or an automatic cut-out, the rig
    runs until it breaks.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {crew_unproven: yes, rig_self_protection: no}
    silent: {crew_unproven: yes, rig_self_protection: yes}

- id: hard_winter_freezes_plant
  when: {all: [in_winter, harsh_weather_expected]}
  then: plant_may_freeze
  because: Mud and water freeze in idle pumps, cones and hoses, and cold oil starves hydraulic pumps at start-up.
  examples:
    fires: {in_winter: yes, harsh_weather_expected: yes}
    silent: {in_winter: no, harsh_weather_expected: yes}

- id: enclosure_starves_coolers
  when: {all: [power_pack_enclosed, {any: [in_summer, rig_on_heavy_duty]}]}
  then: power_pack_runs_hot
  because: An add-on enclosure feeds the coolers their own hot air. In summer or on long passes, the oil overheats.
  examples:
    fires: {power_pack_enclosed: yes, in_summer: yes}
    silent: {power_pack_enclosed: no, in_summer: yes}

- id: rig_procedure_shortens_repair
  when: rig_failure_procedure
  then: {event: rig_breakdown, cost: 0.9, delay: 0.65, safety: -1}
  because: >-
    With a lock-out routine and a fitter on call, the repair starts at once and nobody opens a line under pressure.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {rig_failure_procedure: yes}
    silent: {rig_failure_procedure: no}

- id: stopped_rig_loses_hole
  when: {all: [{any: [running_ground, swelling_clay]}, string_works_long]}
  then: {event: rig_breakdown, cost: 1.2, delay: 1.4}
  because: >-
    While the rig is down the mud stands still and the ground closes in, so a long hole must be swabbed or reamed
    again.
  examples:
    fires: {running_ground: yes, string_works_long: yes}
    silent: {running_ground: no, swelling_clay: no}

- id: burst_hose_in_sensitive_area
  when: sensitive_area
  then: {event: rig_breakdown, environment: 1}
  because: >-
    A burst hydraulic hose sprays oil faster than it can be shut off, and here it has a habitat or watercourse to
    reach.
  examples:
    fires: {sensitive_area: yes}
    silent: {sensitive_area: no}

- id: doubtful_rig_likely_to_stop
  when: {all: [{rig_breakdown.chance: {above: likely}}, {any: [rig_wear_goes_unseen, rig_repairs_doubtful]}]}
  then: check_rig_before_pullback
  because: A stop during reaming costs time. The same stop with the pipe half in can cost the crossing.
  examples:
    fires: {rig_breakdown.chance: 0.7, rig_wear_goes_unseen: yes}
    silent: {rig_breakdown.chance: 0.05, rig_wear_goes_unseen: yes}

- id: rig_breakdown_likely_on_heavy_duty
  when:
    all:
    - {rig_breakdown.chance: {above: very_likely}}
    - rig_on_heavy_duty
    - {any: [rig_may_be_overloaded, rig_wear_goes_unseen]}
  then: line_up_second_rig
  because: Main pumps and gearboxes for large rigs are seldom on the shelf, and an open hole will not wait for them.
  examples:
    fires: {rig_breakdown.chance: 0.7, rig_on_heavy_duty: yes, rig_may_be_overloaded: yes}
    silent: {rig_breakdown.chance: 0.05, rig_on_heavy_duty: yes, rig_may_be_overloaded: yes}
