# Where the Q tables give a range, a lookup takes the cautious end; for a thin filling, a middle value.
defaults: {source: judgement, grade: judgement}

attributes:
- id: q
  topic: rock_mass
  label: Q, as logged
  question: What is Q, if it has been logged?
  help: It is used unless the joints as described cannot give so much. Leave it unknown to describe them, or to give rmr or gsi.
  type: number
  role: site
  range: [0.001, 1000]
  better: high

- id: joint_sets
  topic: rock_mass
  label: Joint sets
  question: How many joint sets are there?
  help: A plus means that there are random joints as well.
  type: choice
  role: site
  choices: [massive, one, one_plus, two, two_plus, three, three_plus, four_or_more, crushed]
  better: first
  typical: {massive: 0.3, one: 0.5, one_plus: 0.7, two: 1.5, two_plus: 2, three: 2.5, three_plus: 1.5,
    four_or_more: 0.8, crushed: 0.2}
  typical_if:
  - when: {q: {below: q_poor}}
    typical: {two_plus: 1, three: 2, three_plus: 3, four_or_more: 3, crushed: 1}
  follows: rock

- id: joint_shape
  topic: rock_mass
  label: Joint shape
  question: What is the shape of the least favourable joints?
  help: Undulating or planar over a metre or so; rough, smooth or slickensided under the hand.
  type: choice
  role: site
  choices: [discontinuous, undulating_rough, undulating_smooth, undulating_slickensided, planar_rough, planar_smooth,
    planar_slickensided]
  better: first
  typical: {discontinuous: 0.5, undulating_rough: 2, undulating_smooth: 2, undulating_slickensided: 0.5,
    planar_rough: 2.5, planar_smooth: 2, planar_slickensided: 0.5}
  follows: rock

- id: joint_alteration
  topic: rock_mass
  label: Joint alteration
  question: What coats or fills the least favourable joints?
  help: A thin filling lets the walls touch after a little shear; a thick one keeps them apart.
  type: choice
  role: site
  choices: [healed, stained, slightly_altered, silty_coating, clay_coating, thin_filling, thick_filling]
  better: first
  typical: {healed: 0.5, stained: 3, slightly_altered: 3, silty_coating: 1.5, clay_coating: 1.2, thin_filling: 0.6,
    thick_filling: 0.2}
  typical_if:
  - when: {q: {below: q_poor}}
    typical: {slightly_altered: 1, silty_coating: 2, clay_coating: 3, thin_filling: 3, thick_filling: 1}
  follows: rock

- id: water_inflow
  topic: rock_mass
  label: Water inflow
  question: How much water flows in?
  help: Minor is dry or dripping. Outwash carries the filling out of the joints.
  type: choice
  role: site
  choices: [minor, medium, large, large_with_outwash, exceptional]
  better: first
  typical: {minor: 6, medium: 4, large: 0, large_with_outwash: 0, exceptional: 0}
  typical_if:
  - {when: {groundwater: [dry, damp, wet]}, typical: {minor: 1}}
  - {when: {groundwater: flowing}, typical: {medium: 5, large: 3, large_with_outwash: 1.5, exceptional: 0.5}}
  follows: rock

- id: stress_condition
  topic: rock_mass
  label: Stress condition
  question: Which best describes the stress and any weak zones?
  help: >-
    In sound rock, UCS over the major stress is above 200 for low stress, 10 to 200 for medium, 5 to 10 for high and
    under 5 for slabbing. Below 3, give srf itself.
  type: choice
  role: site
  choices: [medium_stress, high_stress, low_stress, one_weak_zone, several_weak_zones, squeezing, slabbing]
  typical: {medium_stress: 5, high_stress: 1.5, low_stress: 1, one_weak_zone: 1.2, several_weak_zones: 0.7,
    squeezing: 0.3, slabbing: 0.3}

- id: srf
  topic: rock_mass
  label: SRF, as logged
  question: What is the stress reduction factor, if it has been logged?
  help: It replaces the value for the stress condition.
  type: number
  role: site
  range: [0.5, 400]
  asked: no

- id: tunnel_use
  topic: opening
  label: Use of the tunnel
  question: What is the tunnel for?
  help: It sets the excavation support ratio. Water covers permanent mine openings too; traffic covers power caverns.
  type: choice
  role: site
  choices: [temporary_mine, water, access, traffic, public_space]
  applies: {opening: [tunnel, cavern]}
  typical: {temporary_mine: 1, water: 4, access: 2, traffic: 3, public_space: 0.3}

- id: systematic_support
  topic: support
  label: Systematic support
  question: Will bolts, shotcrete or a lining go in close behind the face?
  help: Designed for this rock and span, and in place before anyone works under it.
  type: boolean
  role: control
  better: yes
  applies: {opening: [tunnel, cavern]}
  typical: 0.85
  follows: operator

conflicts:
- id: crushed_rock_with_good_core
  when: {all: [{joint_sets: crushed}, {rqd: {above: high_rqd}}]}
  because: Crushed rock cannot give long pieces of sound core.
- id: massive_rock_with_broken_core
  when: {all: [{joint_sets: massive}, {rqd: {below: low_rqd}}]}
  because: Rock with few joints gives long pieces of core; leave drilling breaks and discing out of the RQD.
- id: dry_rock_with_inflow
  when: {all: [{groundwater: dry}, {water_inflow: [large, large_with_outwash, exceptional]}]}
  because: Dry rock has no large inflow.

quantities:
- id: jn
  label: Joint set number Jn
  by: joint_sets
  lookup: {massive: 1, one: 2, one_plus: 3, two: 4, two_plus: 6, three: 9, three_plus: 12, four_or_more: 15,
    crushed: 20}
  source: barton_q
  grade: published
- id: wall_jr
  label: Jr of the bare joint walls
  by: joint_shape
  lookup: {discontinuous: 4, undulating_rough: 3, undulating_smooth: 2, undulating_slickensided: 1.5, planar_rough: 1.5,
    planar_smooth: 1, planar_slickensided: 0.5}
  source: barton_q
  grade: published
- id: ja
  label: Joint alteration number Ja
  by: joint_alteration
  lookup: {healed: 0.75, stained: 1, slightly_altered: 2, silty_coating: 3, clay_coating: 4, thin_filling: 8,
    thick_filling: 20}
- id: jr
  label: Joint roughness number Jr
  formula: joint-roughness-number
  inputs: {jr: wall_jr}
  source: barton_q
  grade: published
- id: jw
  label: Joint water factor Jw
  by: water_inflow
  lookup: {minor: 1, medium: 0.66, large: 0.5, large_with_outwash: 0.33, exceptional: 0.05}
- id: stress_reduction
  label: Stress reduction factor SRF
  by: stress_condition
  lookup: {medium_stress: 1, high_stress: 2, low_stress: 2.5, one_weak_zone: 5, several_weak_zones: 10, squeezing: 20,
    slabbing: 50}
  given: srf
- id: described_q
  label: Q from the joints
  formula: q-system
  inputs: {rqd: rqd_points, srf: stress_reduction}
  with: [jw]
  source: barton_q
  grade: published
- id: stated_q
  label: Q as logged or worked out
  given: q
  formula: held-to
  inputs: {value: unlogged_q}
  source: barton_q
  grade: published
- id: rock_q
  label: Rock mass quality Q
  formula: held-to
  inputs: {value: stated_q, limit: believed_q}
  shown: yes
  source: barton_q
  grade: published
- id: joint_friction
  label: Joint friction Jr/Ja
  formula: ratio
  inputs: {numerator: jr, denominator: ja}
  source: barton_q
  grade: published
- id: esr
  label: Excavation support ratio
  by: tunnel_use
  lookup: {temporary_mine: 3, water: 1.6, access: 1.3, traffic: 1, public_space: 0.8}
- id: unsupported_span
  label: Largest unsupported span
  unit: m
  formula: unsupported-span
  inputs: {q: rock_q}
  shown: yes
  source: barton_q
  grade: published
- id: span_ratio
  label: Span over the largest unsupported span
  formula: ratio
  inputs: {numerator: tunnel_diameter, denominator: unsupported_span}
  source: barton_q
  grade: calculated
- id: known_rmr
  label: RMR, once it is known
  formula: as-given
  inputs: {value: rmr}
  grade: calculated
- id: known_rqd
  label: RQD, once it is given
  unit: percent
  formula: as-given
  inputs: {value: rqd}
  grade: calculated
- id: known_stiffness
  label: Support stiffness, once it is given
  unit: MPa
  formula: as-given
  inputs: {value: support_stiffness}
  grade: calculated

facts:
- {id: span_needs_support, kind: hazard, says: The tunnel is too wide to stand unsupported,
   otherwise: The span of any tunnel is within what the rock can bridge alone}
- {id: rock_needs_support, kind: hazard, says: The tunnel needs systematic support}
- id: hold_span_unsupported
  kind: hold_point
  says: People would work under a span that cannot stand unsupported
  otherwise: Any span that needs support has it
  remedy: Design systematic support for this rock and span, and install it close behind the face.
  urgency: 2
  stage: design
  check: {results: [span_ratio]}
- id: hold_support_nominal
  kind: hold_point
  says: The tunnel needs support, and a stiffness of zero means that it has none
  otherwise: Any support that is needed and declared has some stiffness
  remedy: Design the support, and give the stiffness of its bolts, ribs and lining together.
  urgency: 1
  stage: design
  check: {results: [known_stiffness]}
- id: advise_spot_bolting
  kind: advice
  says: The span is within what the Q system leaves unsupported. Scale the roof and bolt any loose wedges.
- id: advise_bolts_and_shotcrete
  kind: advice
  says: By Q, the span needs systematic bolts, with shotcrete where the rock is blocky. Size them from the Q chart.
- id: advise_fibre_shotcrete
  kind: advice
  says: By Q, the span needs systematic bolts and fibre-reinforced shotcrete. Size them from the Q chart.
- id: advise_ribs
  kind: advice
  says: By Q, the span needs bolts, thick fibre shotcrete and ribs or a cast lining, with spiling ahead of the face.

rules:
- id: span_beyond_q_limit
  when: {span_ratio: {above: whole}}
  then: span_needs_support
  because: Openings wider than 2 ESR Q^0.4 have needed support.
  source: barton_q
  grade: published
  examples:
    fires: {span_ratio: 2}
    silent: {span_ratio: 0.8}

- id: wide_span_needs_support
  when: span_needs_support
  then: rock_needs_support
  because: The roof will not arch across the span.
  examples:
    fires: {span_needs_support: yes}
    silent: {span_needs_support: no}

- id: poor_rmr_needs_support
  when: {all: [{opening: [tunnel, cavern]}, {known_rmr: {at_most: rmr_fair}}]}
  then: rock_needs_support
  because: The guideline for classes IV and V is systematic bolts and shotcrete, whatever Q may say.
  examples:
    fires: {opening: tunnel, known_rmr: 40}
    silent: {opening: tunnel, known_rmr: 41}

- id: broken_core_needs_support
  when: {all: [{opening: [tunnel, cavern]}, {known_rqd: {below: low_rqd}}]}
  then: rock_needs_support
  because: Rock in pieces this small ravels from a bare roof.
  examples:
    fires: {opening: tunnel, known_rqd: 15}
    silent: {opening: tunnel, known_rqd: 60}

- id: failing_wall_needs_support
  when: {all: [{opening: [tunnel, cavern]}, {any: [wall_overstressed, burst_prone, squeezing_ground]}]}
  then: rock_needs_support
  because: Rock that fails under stress falls from a span that its joints alone would let stand.
  examples:
    fires: {opening: tunnel, wall_overstressed: yes}
    silent: {opening: tunnel, wall_overstressed: no, burst_prone: no, squeezing_ground: no}

- id: span_unsupported
  when: {all: [rock_needs_support, {not: systematic_support}]}
  then: hold_span_unsupported
  because: A fall of ground gives no time to get clear.
  examples:
    fires: {rock_needs_support: yes, systematic_support: no}
    silent: {rock_needs_support: yes, systematic_support: yes}

- id: support_in_name_only
  when: {all: [rock_needs_support, systematic_support, {known_stiffness: {at_most: no_stress}}]}
  then: hold_support_nominal
  because: The figure outranks the yes.
  examples:
    fires: {rock_needs_support: yes, systematic_support: yes, known_stiffness: 0}
    silent: {rock_needs_support: yes, systematic_support: yes, known_stiffness: 30}

- id: span_stands
  when: {all: [{span_ratio: {at_most: whole}}, {not: rock_needs_support}]}
  then: advise_spot_bolting
  because: A rock mass that stands, and is not overstressed, can still drop a single wedge.
  examples:
    fires: {span_ratio: 0.8, rock_needs_support: no}
    silent: {span_ratio: 0.8, rock_needs_support: yes}

- id: support_for_blocky_rock
  when: {all: [span_needs_support, {rock_q: {above: q_fair}}]}
  then: advise_bolts_and_shotcrete
  because: Bolts knit large blocks into an arch.
  examples:
    fires: {span_needs_support: yes, rock_q: 8}
    silent: {span_needs_support: yes, rock_q: 2}

- id: support_for_poor_rock
  when: {all: [span_needs_support, {rock_q: {above: q_very_poor, at_most: q_fair}}]}
  then: advise_fibre_shotcrete
  because: Small blocks fall out between bolts unless the surface is held.
  examples:
    fires: {span_needs_support: yes, rock_q: 2}
    silent: {span_needs_support: yes, rock_q: 8}

- id: support_for_broken_rock
  when: {all: [span_needs_support, {rock_q: {at_most: q_very_poor}}]}
  then: advise_ribs
  because: Rock this poor forms no arch, so the support must carry the load.
  examples:
    fires: {span_needs_support: yes, rock_q: 0.05}
    silent: {span_needs_support: yes, rock_q: 2}

actions:
- id: install_systematic_support
  label: Support the rock close behind the face
  description: Bolt and shotcrete each round to the design for its class of rock, before anyone works under it.
  kind: prevent
  sets: {systematic_support: yes}
  cost: {fixed: 10000, job_value: 0.15}
  lead_days: 21
  owner: contractor
  stage: design
  until: excavation
  trigger: From the first round.
  fallback: Shorten the rounds, or excavate the face in stages.
