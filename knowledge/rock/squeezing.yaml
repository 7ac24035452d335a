defaults: {source: judgement, grade: judgement}

parameters:
- {id: usual_diameter, value: 6, unit: m, label: a usual tunnel diameter}
- {id: usual_stiffness, value: 500, unit: MPa, label: a usual support stiffness}
- id: token_stiffness
  value: 10
  unit: MPa
  label: the stiffness of token support
- {id: severe_class, value: 3, label: the class of severe squeezing}
- id: stiffest_recorded
  value: 5000
  unit: MPa
  label: about the stiffest support in the case records

attributes:
- id: support_stiffness
  topic: support
  label: Support stiffness
  question: What is the radial stiffness of the support?
  help: >-
    Support pressure per unit of wall strain, summed over lining, ribs and bolts. A closed ring gives about its modulus
    times its thickness over its radius. Give 0 for none.
  type: number
  role: design
  unit: MPa
  range: [0, 20000]
  better: high
  applies: {opening: [tunnel, cavern]}
  typical: [0, 30, 300, 1000, 3000]

- id: convergence_monitored
  topic: support
  label: Convergence monitoring
  question: Will convergence be measured, with trigger levels?
  help: Sections set close to the face, read daily, with a response agreed for each level.
  type: boolean
  role: control
  better: yes
  applies: {all: [{opening: [tunnel, cavern]}, weak_rock]}
  typical: 0.7
  follows: operator

- id: yielding_support
  topic: support
  label: Yielding support
  question: Can the support yield, with room left for the closure?
  help: Sliding ribs or yielding elements in the shotcrete, inside an over-excavated profile.
  type: boolean
  role: control
  better: yes
  applies: {all: [{opening: [tunnel, cavern]}, weak_rock]}
  typical: 0.2
  follows: operator

- id: probe_drilling
  topic: support
  label: Probe drilling
  question: Will the ground be probed ahead of the face?
  help: Overlapping holes that find weak zones, voids and water before the opening does.
  type: boolean
  role: control
  better: yes
  typical: 0.4
  follows: operator

implications:
- id: support_presumed_rigid
  when: {all: [weak_rock, {squeezing_severity: {at_least: severe_class}}]}
  then: {yielding_support: no}
  because: In severe squeezing, support is taken to be rigid until it is said to yield.

quantities:
- id: squeezing_ratio
  label: Overburden over the squeezing depth
  formula: squeezing-depth
  inputs: {q: rock_q}
  source: singh
  grade: published
  results:
  - {id: log_squeezing_ratio, result: log_ratio, label: Score for overburden over the squeezing depth,
     score_of: squeezing_ratio}
  - {id: squeezing_severity, result: severity, label: Squeezing class, source: judgement, grade: judgement}
- id: squeezing_in_log
  label: Squeezing in the stress condition (1 for yes)
  by: stress_condition
  lookup: {medium_stress: 0, high_stress: 0, low_stress: 0, one_weak_zone: 0, several_weak_zones: 0, squeezing: 1,
    slabbing: 0}
  grade: calculated
- id: logged_squeezing
  label: Squeezing, as logged (1 for yes)
  formula: as-given
  inputs: {value: squeezing_in_log}
  grade: calculated
- id: log_q
  label: Score for Q
  score_of: rock_q
  formula: log-ratio
  inputs: {numerator: rock_q}
  grade: calculated
- id: log_diameter
  label: Score for diameter
  score_of: tunnel_diameter
  formula: log-ratio
  inputs: {numerator: tunnel_diameter, denominator: usual_diameter}
  grade: calculated
- id: log_stiffness
  label: Score for support stiffness
  score_of: support_stiffness
  formula: shifted-log-ratio
  inputs: {value: support_stiffness, centre: usual_stiffness, shift: token_stiffness}
  grade: calculated
- id: lining_volume
  label: Concrete in a ring of this stiffness
  unit: m^3
  formula: lining-volume
  inputs: {stiffness: support_stiffness, diameter: tunnel_diameter, length: section_length}

facts:
- {id: squeezing_ground, kind: hazard, says: Weak rock lies deeper than it can stand without squeezing,
   otherwise: The rock is strong enough for its depth to resist squeezing}
- {id: severe_squeezing_ground, kind: hazard, says: The tunnel may close by more than 2.5%}
- {id: support_would_be_crushed, kind: exposure, says: Severe squeezing will meet support that cannot yield,
   otherwise: The support can yield to any severe squeezing}
- {id: closure_planned_for, kind: safeguard, says: The support can yield and its closure is watched}
- {id: weak_zone_unannounced, kind: exposure, says: The face will enter squeezing ground without warning,
   otherwise: Probing will give warning of any squeezing ground}
- id: hold_squeezing_unwatched
  kind: hold_point
  says: Squeezing is expected and convergence will not be measured
  otherwise: Convergence will be measured in any squeezing ground
  remedy: Measure convergence from close behind the face, with trigger levels and a response to each.
  urgency: 1
  stage: mobilisation
  check: {results: [squeezing_ratio]}
- id: condition_yielding_support
  kind: condition
  says: The tunnel lies far below its squeezing depth, and the support cannot yield
  otherwise: The support can yield to any severe squeezing
  remedy: Over-excavate, and use support that yields.
- id: condition_prove_stiff_ring
  kind: condition
  says: Squeezing is to be held by a ring stiffer than the case records can vouch for
  remedy: Show by analysis that the ring is strong enough for the load that it will draw.
- id: advise_analyse_squeezing
  kind: advice
  says: Run a convergence-confinement or numerical analysis of this reach, and plan to close the invert early.
- id: advise_staged_excavation
  kind: advice
  says: Excavate in stages and reinforce the face. Before choosing a shielded machine, check it with the tbm pack.

rules:
- id: deeper_than_singh_line
  when: {all: [weak_rock, {squeezing_ratio: {at_least: whole}}]}
  then: squeezing_ground
  because: Tunnels deeper than {350 m} times the cube root of Q have mostly squeezed.
  source: singh
  grade: published
  examples:
    fires: {weak_rock: yes, squeezing_ratio: 1.2}
    silent: {weak_rock: yes, squeezing_ratio: 0.8}

- id: soft_rock_overstressed
  when: {all: [weak_rock, {known_overstress: {at_least: whole}}, {ucs: {below: brittle_ucs}}]}
  then: squeezing_ground
  because: Soft rock flows once the wall stress passes its UCS, however few its joints.
  examples:
    fires: {weak_rock: yes, known_overstress: 1.5, ucs: 10}
    silent: {weak_rock: yes, known_overstress: 0.8, ucs: 10}

- id: soft_jointed_rock_overstressed
  when: {all: [weak_rock, {known_overstress: {at_least: slabbing_ratio}}, {ucs: {below: brittle_ucs}},
    {rock_q: {at_most: q_fair}}]}
  then: squeezing_ground
  because: Such a mass has about a tenth of the strength of its core, so its strain passes 1% at this stress.
  examples:
    fires: {weak_rock: yes, known_overstress: 0.6, ucs: 15, rock_q: 2}
    silent: {weak_rock: yes, known_overstress: 0.6, ucs: 15, rock_q: 20}

- id: squeezing_seen_or_logged
  when: {all: [weak_rock, {any: [squeezing.observed, {logged_squeezing: {above: zero}}]}]}
  then: squeezing_ground
  because: Singh's line cannot deny what has been seen or logged.
  examples:
    fires: {weak_rock: yes, squeezing.observed: yes}
    silent: {weak_rock: yes, squeezing.observed: no, logged_squeezing: 0}

- id: far_beyond_singh_line
  when: {all: [squeezing_ground, {squeezing_severity: {at_least: severe_class}}]}
  then: severe_squeezing_ground
  because: Strain grows about as the square of depth, so it passes 2.5% at 1.6 times the squeezing depth.
  examples:
    fires: {squeezing_ground: yes, squeezing_severity: 3}
    silent: {squeezing_ground: yes, squeezing_severity: 2}

- id: rigid_support_in_severe_ground
  when: {all: [severe_squeezing_ground, {not: yielding_support}]}
  then: support_would_be_crushed
  because: A rigid ring attracts load until it breaks.
  examples:
    fires: {severe_squeezing_ground: yes, yielding_support: no}
    silent: {severe_squeezing_ground: yes, yielding_support: yes}

- id: severe_ground_needs_yielding_support
  when: support_would_be_crushed
  then: condition_yielding_support
  because: Stiffness alone lowers the chance in the records, and says nothing of whether the ring will break.
  examples:
    fires: {support_would_be_crushed: yes}
    silent: {support_would_be_crushed: no}

- id: stiffness_beyond_the_records
  when: {all: [squeezing_ground, {known_stiffness: {above: stiffest_recorded}}]}
  then: condition_prove_stiff_ring
  because: The fitted chance keeps falling with stiffness where no record supports it.
  examples:
    fires: {squeezing_ground: yes, known_stiffness: 9000}
    silent: {squeezing_ground: yes, known_stiffness: 2000}

- id: crushed_support_is_remined
  when: support_would_be_crushed
  then: {event: squeezing, cost: 2.5, delay: 2.5, safety: 1}
  because: The tunnel has to be mined again to its profile, under broken support.
  examples:
    fires: {support_would_be_crushed: yes}
    silent: {support_would_be_crushed: no}

- id: yielding_and_watched
  when: {all: [yielding_support, convergence_monitored]}
  then: closure_planned_for
  because: Yielding support works when readings show how much travel it has left.
  examples:
    fires: {yielding_support: yes, convergence_monitored: yes}
    silent: {yielding_support: yes, convergence_monitored: no}

- id: planned_closure_costs_less
  when: closure_planned_for
  then: {event: squeezing, cost: 0.6, delay: 0.6, safety: -1}
  because: Closure within the allowance needs little repair.
  examples:
    fires: {closure_planned_for: yes}
    silent: {closure_planned_for: no}

- id: squeezing_unprobed
  when: {all: [squeezing_ground, {not: probe_drilling}]}
  then: weak_zone_unannounced
  because: Holes from the surface seldom place a weak zone at depth.
  examples:
    fires: {squeezing_ground: yes, probe_drilling: no}
    silent: {squeezing_ground: yes, probe_drilling: yes}

- id: surprise_costs_time
  when: weak_zone_unannounced
  then: {event: squeezing, delay: 1.3}
  because: The face stands while heavier support is brought in.
  examples:
    fires: {weak_zone_unannounced: yes}
    silent: {weak_zone_unannounced: no}

- id: squeezing_unwatched
  when: {all: [squeezing_ground, {not: convergence_monitored}]}
  then: hold_squeezing_unwatched
  because: Only readings show that support is nearing failure while there is time to act.
  examples:
    fires: {squeezing_ground: yes, convergence_monitored: no}
    silent: {squeezing_ground: yes, convergence_monitored: yes}

- id: squeezing_likely
  when: {squeezing.chance: {above: likely}}
  then: advise_analyse_squeezing
  because: An empirical line says whether rock may squeeze, and cannot size the support.
  examples:
    fires: {squeezing.chance: 0.6}
    silent: {squeezing.chance: 0.1}

- id: wide_face_in_severe_ground
  when: {all: [severe_squeezing_ground, {tunnel_diameter: {above: usual_diameter}}]}
  then: advise_staged_excavation
  because: A wide face in such ground moves inward before the ring can be closed.
  examples:
    fires: {severe_squeezing_ground: yes, tunnel_diameter: 10}
    silent: {severe_squeezing_ground: yes, tunnel_diameter: 4}

events:
- id: squeezing
  label: Squeezing
  description: The tunnel closes by more than 1% of its diameter. Above 2.5% it is severe.
  phases: [excavation]
  applies: {all: [{opening: [tunnel, cavern]}, weak_rock]}
  baseline: {value: 0.5}
  drivers:
    log_squeezing_ratio: 7.389056  # e^2
    log_depth: 1
    log_q: lowers 1
    log_diameter: 1
    log_stiffness: lowers 1
  classes: [none, minor, severe]
  severity: squeezing_severity
  note: Rests on Singh's line, drawn from case histories. It is the chance at the worst section, whatever the length.
  consequence:
    cost: {fixed: 50000, job_value: 0.15}
    delay: {fixed: 20}
    spread: 3
    safety: 3
    environment: 1

actions:
- id: stiffen_support
  label: Stiffen the support to {size}
  description: >-
    Thicken the shotcrete or add ribs, and close the ring. Check its strength as well: a stiffer ring draws more load.
  kind: prevent
  sets: {support_stiffness: {at_least: size}}
  sizes: [250, 500, 1000, 2000]
  size_unit: MPa
  when: {opening: [tunnel, cavern]}
  cost: {fixed: 10000, more lining_volume: 1000}
  lead_days: 21
  owner: designer
  stage: design
  until: excavation
  trigger: Before the face reaches the weak rock.
  fallback: Change to yielding support.

- id: use_yielding_support
  label: Over-excavate and use yielding support
  description: Leave room for the expected closure, and fit sliding ribs or yielding elements.
  kind: limit
  sets: {yielding_support: yes}
  requires: [monitor_convergence]
  cost: {fixed: 30000, job_value: 0.12}
  lead_days: 45
  owner: designer
  stage: design
  until: excavation
  trigger: Before the face reaches the weak rock.
  fallback: Mine the profile again once the movement slows.

- id: monitor_convergence
  label: Measure convergence against trigger levels
  description: Set survey sections close behind the face, read them daily, and agree a response to each level.
  kind: limit
  sets: {convergence_monitored: yes}
  cost: {fixed: 10000, job_value: 0.005}
  lead_days: 7
  owner: contractor
  stage: design
  until: excavation
  trigger: From the first round in weak rock.
  fallback: Stop the advance until readings resume.

- id: probe_ahead
  label: Probe ahead of the face
  description: Keep overlapping probe holes at least two diameters ahead.
  kind: limit
  sets: {probe_drilling: yes}
  cost: {fixed: 5000, job_value: 0.015}
  lead_days: 7
  owner: contractor
  stage: design
  until: excavation
  trigger: Well before any mapped weak zone.
  fallback: Keep the heavier support at the face, ready for use.
