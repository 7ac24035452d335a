# What the jacks must overcome before the ground touches the shield: the cutters, and the drag of the machine's weight.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: least_penetration, value: 1, unit: mm, label: the penetration a turn below which discs grind the rock}
- {id: working_penetration, value: 3, unit: mm, label: the least penetration a turn for useful progress}
- {id: usual_penetration, value: 8, unit: mm, label: a usual penetration a turn}
- {id: disc_rating, value: 267, unit: kN, label: the rated load of a 17 in disc}
- {id: skin_mass, value: 2200, unit: kg/m^2, label: the mass of a machine for each square metre of its shield}
- {id: lightest_share, value: 0.4, label: the least share of the usual mass that a machine can have}
- {id: gravity, value: 9.80665, unit: m/s^2, label: the acceleration of gravity, grade: calculated}

attributes:
- id: greatest_ucs
  topic: ground
  label: Strength of the hardest rock
  question: What is the uniaxial compressive strength of the hardest rock along the drive?
  help: The cutters need most thrust there. Left out, the strongest rock that is described is taken.
  type: number
  unit: MPa
  range: [0.5, 600]
  role: site
  asked: no
- id: machine_mass
  topic: machine
  label: Mass of the machine
  question: What do the shield, cutterhead and drive weigh together?
  help: Without the back-up train. Left out, it is estimated from the size of the shield.
  type: number
  unit: t
  range: [5, 10000]
  role: site
  better: low
  asked: no
  typical: [0.6, 0.85, 1, 1.2, 1.5]
  typical_times: usual_mass
- id: cutting_tested
  topic: machine
  label: Cutters proved on the hardest rock
  question: Have cutting tests or a like drive shown that these discs will bore the hardest rock?
  help: Rock over about {320 MPa} needs more than a 17 in disc is rated for, even at {least_penetration} a turn.
  type: boolean
  role: control
  better: yes
  asked: no

quantities:
- id: usual_mass
  label: Usual mass of a machine of this size
  unit: t
  formula: machine-mass
- id: least_mass
  label: Least credible mass of a machine of this size
  unit: t
  formula: least-mass
- id: mass_relied_on
  label: Mass of the machine, given or estimated
  unit: t
  given: machine_mass
  at_least: least_mass
  formula: same-as
  inputs: {value: usual_mass}
  shown: yes
# No credit is taken for lubricant, which the weight squeezes out of the invert.
- id: weight_drag
  label: Drag of the machine's weight, sliding
  unit: MN
  formula: weight-drag
  inputs: {mass: mass_relied_on}
  shown: yes

- id: least_cutter_force
  label: Least force that cuts the weak ground
  unit: MN
  formula: cutterhead-force
  inputs: {diameter: tunnel_diameter, ucs: governing_ucs, penetration: least_penetration}
  source: csm
  grade: judgement
- id: usual_cutter_force
  label: Usual force on the cutters in the weak ground
  unit: MN
  formula: cutterhead-force
  inputs: {diameter: tunnel_diameter, ucs: governing_ucs, penetration: usual_penetration, rating: disc_rating}
  source: csm
  grade: judgement
- id: cutter_force
  label: Boring force relied on
  unit: MN
  formula: greatest
  inputs: {first: boring_force, second: least_cutter_force}
  shown: yes
  grade: calculated
- id: boring_force_shortfall
  label: Least force that cuts, less the boring force given
  unit: MN
  formula: boring-force-shortfall
  grade: calculated
- id: free_restart_thrust
  label: Thrust to restart with no ground on the shield
  unit: MN
  formula: shield-thrust
  inputs: {load: no_force, friction: dry_friction, boring_force: cutter_force, drag: weight_drag}
  results:
  - {id: free_sliding_thrust, result: sliding_thrust, label: Thrust to bore with no ground on the shield, unit: MN}

- id: hard_rock_force
  label: Least force that cuts the hardest rock
  unit: MN
  formula: cutterhead-force
  inputs: {diameter: tunnel_diameter, ucs: hardest_ucs, penetration: least_penetration}
  source: csm
  grade: judgement
  results:
  - {id: hard_rock_disc_load, result: cutter_load, label: Least load on a disc in the hardest rock, unit: kN}
- id: hard_rock_thrust
  label: Least thrust that bores the hardest rock
  unit: MN
  formula: thrust-to-bore
  inputs: {cutters: hard_rock_force}
  shown: yes
- id: thrust_after_sliding
  label: Thrust left after boring and sliding
  unit: MN
  formula: spare-thrust
  inputs: {limit: available_thrust, needed: free_sliding_thrust}
  grade: calculated
- id: lining_after_sliding
  label: Thrust that the lining can spare after boring and sliding
  unit: MN
  formula: spare-thrust
  inputs: {limit: lining_thrust_limit, needed: free_sliding_thrust}
  grade: calculated
- id: thrust_after_hard_rock
  label: Thrust left in the hardest rock
  unit: MN
  formula: spare-thrust
  inputs: {limit: available_thrust, needed: hard_rock_thrust}
  grade: calculated
- id: lining_after_hard_rock
  label: Thrust that the lining can spare in the hardest rock
  unit: MN
  formula: spare-thrust
  inputs: {limit: lining_thrust_limit, needed: hard_rock_thrust}
  grade: calculated
- id: working_force
  label: Force for useful progress in the hardest rock
  unit: MN
  formula: cutterhead-force
  inputs: {diameter: tunnel_diameter, ucs: hardest_ucs, penetration: working_penetration, rating: disc_rating}
  source: csm
  grade: judgement
- id: working_thrust
  label: Thrust for useful progress in the hardest rock
  unit: MN
  formula: thrust-to-bore
  inputs: {cutters: working_force}
- id: usable_thrust
  label: Thrust that both the jacks and the rings allow
  unit: MN
  formula: least
  inputs: {first: available_thrust, second: lining_thrust_limit}
  grade: calculated
- id: working_share
  label: Thrust for useful progress over that which can be used
  formula: ratio
  inputs: {numerator: working_thrust, denominator: usable_thrust}
  grade: calculated

facts:
- id: boring_too_slow
  kind: condition
  says: The jacks or the rings allow too little thrust for useful progress in the hardest rock
  remedy: Provide enough for {working_penetration} a turn, or to load every disc to its rating.
- id: rock_beyond_the_discs
  kind: condition
  says: The hardest rock needs more load than a usual disc is rated for
  remedy: "Choose larger discs or closer tracks, prove them by cutting tests, then answer {cutting_tested:name}: yes."
- id: boring_force_raised
  kind: advice
  says: The boring force given is too small to cut this rock, so the force for {least_penetration} a turn is used in its place

rules:
- id: hard_rock_takes_all_thrust
  when: {thrust_after_hard_rock: {at_most: no_force}}
  then: cannot_bore
  because: Below about {least_penetration} a turn the discs polish the rock and chip none of it.
  source: csm
  grade: judgement
  examples:
    fires: {thrust_after_hard_rock: -2}
    silent: {thrust_after_hard_rock: 30}
- id: hard_rock_above_lining_limit
  when: {lining_after_hard_rock: {below: no_force}}
  then: boring_cracks_rings
  because: The thrust that cuts the hardest rock goes through the last ring too.
  examples:
    fires: {lining_after_hard_rock: -3}
    silent: {lining_after_hard_rock: 20}
- id: thrust_short_of_working
  when: {working_share: {above: one}}
  then: boring_too_slow
  because: Penetration falls as the cube of the load on a disc, so a small lack of thrust costs much of the advance.
  source: csm
  grade: judgement
  examples:
    fires: {working_share: 1.1}
    silent: {working_share: 0.5}
- id: disc_load_above_rating
  when: {all: [{hard_rock_disc_load: {above: disc_rating}}, {not: cutting_tested}]}
  then: rock_beyond_the_discs
  because: More thrust is of no use once the bearings of the discs limit the load.
  source: csm
  grade: judgement
  examples:
    fires: {hard_rock_disc_load: 330, cutting_tested: no}
    silent: {hard_rock_disc_load: 180}
- id: boring_force_below_the_rock
  when: {boring_force_shortfall: {above: no_force}}
  then: boring_force_raised
  because: Every check on the thrust and the rings starts from it, so it has to suit the rock.
  source: csm
  grade: judgement
  examples:
    fires: {boring_force_shortfall: 3}
    silent: {boring_force_shortfall: -3}
