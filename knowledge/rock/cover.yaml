# Thin rock over an opening: when it must be measured, and how far a specialist's design answers for it.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: poor_cover_spans, value: 2, label: the spans of cover that very poor rock needs to arch}
- {id: crown_radii, value: 4, label: the hydraulic radii in the span of a square face}
- {id: shallow_stope, value: 50, unit: m, label: the depth of a shallow stope}
- {id: deep_soil, value: 30, unit: m, label: the soil and rotten rock that may lie over an unproved rockhead}
- {id: designable_spans, value: 0.5, label: the least cover in spans that a design of the crown answers for}
- {id: designable_radii, value: 2, label: the least crown pillar in hydraulic radii that a design answers for}
- {id: designable_crown_ratio, value: 1.5, label: the most scaled span over the critical that a design answers for}

attributes:
- id: crown_designed
  topic: support
  label: Crown designed by a specialist
  question: Has a specialist designed the opening for its thin cover?
  help: >-
    From borings that prove the rockhead: an analysis of the crown, with the support, the sequence and the trigger
    levels that it needs. No credit is taken until it is answered.
  type: boolean
  role: control
  better: yes
  asked: no

quantities:
- id: cover_in_radii
  label: Thickness of the crown over the hydraulic radius
  formula: ratio
  inputs: {numerator: crown_thickness, denominator: hydraulic_radius}
  grade: calculated
- {id: sure_cover, label: Overburden below any likely soil, unit: m, formula: sure-cover}
- {id: sure_spans, label: Overburden below any likely soil over the span, formula: ratio, inputs: {numerator: sure_cover, denominator: tunnel_diameter}}
- {id: sure_radii, label: Overburden below any likely soil over the hydraulic radius, formula: ratio, inputs: {numerator: sure_cover, denominator: hydraulic_radius}}
- {id: proven_crown_design, label: "Design of the crown, as far as it is shown", formula: given-or-zero, inputs: {value: crown_designed}, grade: calculated}

basics:
- id: rock_cover_known
  says: The opening is shallow, and it is not known how much of its cover is rock
  otherwise: It is known how much of the cover is rock
  when: {any: [{sure_spans: {below: near_surface_spans}}, {sure_radii: {below: crown_radii}},
    {all: [{opening: stope}, {sure_cover: {below: shallow_stope}}]}]}
  needs: [rock_cover]
  remedy: Prove the rockhead, and give the least thickness of rock over the crown.

facts:
- {id: cover_is_thin, kind: hazard, says: The rock over the opening is too thin to be sure of an arch}
- id: unassessed_thin_cover
  kind: unassessed
  says: The cover is thin, and a failure could reach the surface
  remedy: "Have a specialist analyse the crown and design for it, then answer {crown_designed:name}: yes."
- id: unassessed_crown_failure
  kind: unassessed
  says: The crown is too thin or too poor to be designed as rock
  remedy: Lower the opening or narrow it. Or have it designed as in soft ground, which this pack cannot clear.
  urgency: 1

rules:
- id: tunnel_near_the_surface
  when: {any: [crown_cannot_stand, {cover_in_spans: {below: whole}},
    {all: [{cover_in_spans: {below: poor_cover_spans}}, {rock_q: {at_most: q_poor}}]}]}
  then: cover_is_thin
  because: Under less than its span of rock, or a crown that cannot stand, the roof forms no arch and all rests on the support.
  examples:
    fires: {cover_in_spans: 0.5}
    silent: {cover_in_spans: 3, crown_cannot_stand: no}

- id: stope_near_the_surface
  when: {all: [{opening: stope}, {any: [{crown_thickness: {below: shallow_stope}}, {cover_in_radii: {below: crown_radii}}]}]}
  then: cover_is_thin
  because: The stability graph does not cover a crown pillar.
  examples:
    fires: {opening: stope, crown_thickness: 20}
    silent: {opening: stope, crown_thickness: 400, cover_in_radii: 60}

- id: thin_cover_not_designed_for
  when: {all: [cover_is_thin, {proven_crown_design: {at_most: zero}}]}
  then: unassessed_thin_cover
  because: Shallow openings are built safely, but on an analysis of their own crown and not on a rating.
  examples:
    fires: {cover_is_thin: yes, proven_crown_design: 0}
    silent: {cover_is_thin: yes, proven_crown_design: 1}

- id: crown_beyond_design
  when: {any: [{cover_in_spans: {below: designable_spans}}, {cover_in_radii: {below: designable_radii}},
    {all: [crown_cannot_stand, {crown_ratio: {above: designable_crown_ratio}}]}]}
  then: unassessed_crown_failure
  because: The lining then carries all the ground above it, and no lining is calculated here.
  examples:
    fires: {cover_in_spans: 0.3}
    silent: {cover_in_spans: 0.8, cover_in_radii: 5, crown_cannot_stand: yes, crown_ratio: 1.2}

actions:
- id: design_the_crown
  label: Have the crown analysed and designed for
  description: Prove the rockhead by borings, analyse the crown, and set the support, the sequence and the trigger levels.
  kind: prevent
  sets: {crown_designed: yes}
  called_for_by: [unassessed_thin_cover]
  cost: {fixed: 60000, job_value: 0.01}
  lead_days: 60
  owner: designer
  stage: design
  until: excavation
  trigger: Before the level and the span are fixed.
  fallback: Lower the opening into thicker rock.
