defaults: {source: judgement, grade: judgement}

parameters:
- {id: usual_friction, value: 0.3, label: the sliding friction of a dry shield}
- {id: no_force, value: 0, unit: MN, label: no force to spare, grade: calculated}
- {id: most_for_boring, value: 0.9, label: the most of the thrust that boring should take}
- {id: least_boring_pressure, value: 0.02, unit: MPa, label: the least boring force on each square metre of face}

quantities:
- id: dry_friction
  label: Dry skin friction
  given: measured_friction
  formula: same-as
  inputs: {value: usual_friction}
- id: skin_friction
  label: Skin friction, sliding
  formula: skin-friction
  with: [lubricated_share]
  shown: yes
- id: restart_thrust
  label: Thrust needed to restart
  unit: MN
  formula: shield-thrust
  inputs: {load: shield_load, friction: skin_friction, boring_force: cutter_force, drag: weight_drag}
  shown: yes
  results:
  - {id: restart_friction, label: Friction of the ground on the shield at restart, unit: MN}
- id: low_restart_thrust
  label: Thrust to restart, low estimate
  unit: MN
  formula: shield-thrust
  inputs: {load: low_shield_load, friction: skin_friction, boring_force: cutter_force, drag: weight_drag}
  shown: yes
- {id: sliding_thrust, label: Thrust needed while sliding, unit: MN, from: restart_thrust, result: sliding_thrust, shown: yes}
- id: thrust_index
  label: Thrust index
  unit: MN
  formula: thrust-index
  inputs: {radius: tunnel_radius, stress: governing_stress}
  shown: yes
  source: hasanpour, equation 6
  grade: calculated
- id: jamming_ratio
  label: Jamming ratio at restart
  formula: jamming-ratio
  inputs: {required_thrust: restart_thrust}
  shown: yes
  source: hasanpour, section 5
  grade: calculated
- id: spare_thrust
  label: Thrust to spare at restart
  unit: MN
  formula: spare-thrust
  inputs: {limit: available_thrust, needed: restart_thrust}
  shown: yes
  check:
    compares: [available_thrust, restart_thrust]
    least: no_force
    event: shield_jamming
    says: "The shield may jam: it needs {restart_thrust} to restart, and {available_thrust} is available"
  grade: calculated
- id: spare_lining
  label: Thrust that the lining can spare at restart
  unit: MN
  formula: spare-thrust
  inputs: {limit: lining_thrust_limit, needed: restart_thrust}
  shown: yes
  check:
    compares: [lining_thrust_limit, restart_thrust]
    least: no_force
    event: lining_damage
    says: "The rings may crack: a restart takes {restart_thrust}, and they are designed for {lining_thrust_limit}"
  grade: calculated
- id: thrust_after_boring
  label: Thrust left after boring
  unit: MN
  formula: spare-thrust
  inputs: {limit: available_thrust, needed: boring_force}
  grade: calculated
- id: lining_after_boring
  label: Thrust that the lining can spare while boring
  unit: MN
  formula: spare-thrust
  inputs: {limit: lining_thrust_limit, needed: boring_force}
  grade: calculated
- id: dry_restart_thrust
  label: Thrust to restart if the lubricant fails
  unit: MN
  formula: shield-thrust
  inputs: {load: shield_load, friction: dry_friction, boring_force: cutter_force, drag: weight_drag}
- id: spare_thrust_dry
  label: Thrust to spare if the lubricant fails
  unit: MN
  formula: spare-thrust
  inputs: {limit: available_thrust, needed: dry_restart_thrust}
  grade: calculated
- id: jamming_demand
  label: Score for friction against spare thrust (0 where they are equal)
  formula: jamming-demand
  inputs: {friction: restart_friction, boring_force: free_restart_thrust, strain: governing_strain}
- id: clearance
  label: Overcut over free closure
  formula: ratio
  inputs: {numerator: overcut, denominator: free_closure}
  grade: calculated
- id: jack_overload
  label: Available thrust over the lining's limit
  formula: ratio
  inputs: {numerator: available_thrust, denominator: lining_thrust_limit}
  grade: calculated
- id: squeezing_class
  label: Squeezing class
  formula: squeezing-class
  inputs: {strain: governing_strain}
  source: hoek_practical
  grade: calculated
- id: boring_share
  label: Share of the thrust that the cutters and the machine's weight take
  formula: ratio
  inputs: {numerator: free_restart_thrust, denominator: available_thrust}
  grade: calculated
- id: boring_pressure
  label: Boring force over face area
  unit: MPa
  formula: ratio
  inputs: {numerator: boring_force, denominator: face_area}
  grade: calculated

facts:
- id: no_thrust_in_hand
  kind: condition
  says: Boring leaves less than a tenth of the thrust in hand
  remedy: Fit more thrust, or bore with a lower load on the cutters.
- id: boring_force_doubtful
  kind: condition
  says: The boring force is too small for a machine of this size
  remedy: Count the load on every cutter.

rules:
- id: boring_takes_most_thrust
  when: {boring_share: {above: most_for_boring}}
  then: no_thrust_in_hand
  because: Curves, worn cutters and loose blocks on the shield all take thrust that is not calculated here.
  examples:
    fires: {boring_share: 0.95}
    silent: {boring_share: 0.4}
- id: boring_force_too_small
  when: {boring_pressure: {below: least_boring_pressure}}
  then: boring_force_doubtful
  because: Every check on the thrust and the rings starts from it, so too small a figure passes them all.
  examples:
    fires: {boring_pressure: 0.001}
    silent: {boring_pressure: 0.2}
