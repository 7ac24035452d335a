# Serious hazards that the answers point to, and for which the pack has no event.
defaults: {source: judgement, grade: judgement}

parameters:
- id: soil_ucs
  value: 1
  unit: MPa
  label: the UCS below which ground is soil
- id: cavern_span
  value: 20
  unit: m
  label: the span of a cavern
- id: bare_span
  value: 10
  unit: m
  label: the span above which a bare roof needs its wedges analysed
- id: held_stand_up
  value: 20
  label: the multiple of the unsupported span that stages and spiles can hold
- id: brief_stand_up
  value: 10
  label: the multiple of the unsupported span that may not stand for one round

facts:
- id: unassessed_inrush
  kind: unassessed
  says: Water may rush in or wash out the joints
  remedy: Probe and grout ahead, and size the pumps and the escape for the worst inflow.
- id: unassessed_face_collapse
  kind: unassessed
  says: The face or crown may collapse before the support is in
  remedy: Narrow the span or move it to better rock. Or have the face designed as in soft ground, which this pack cannot clear.
- id: condition_hold_the_round
  kind: condition
  says: The roof of each round may fall before the support is in
  remedy: "Open the span in supported stages and spile ahead, then answer {staged_excavation:name}: yes and {presupport:name}: yes."
- id: unassessed_wedges
  kind: unassessed
  says: A span this wide can release wedges larger than its support holds
  remedy: Map the joints, and analyse the wedges and each stage of excavation.
- id: unassessed_fault_slip
  kind: unassessed
  says: A fault in highly stressed rock may slip and shake the opening
  remedy: Model the stress on the fault, and monitor it as the face comes near.
- id: unassessed_crushing
  kind: unassessed
  says: The wall stress will crush the rock, and load the support heavily
  remedy: Find the depth of failure and the load on the support by analysis.

rules:
- id: heavy_inflow
  when: site_has_inflow
  then: unassessed_inrush
  because: Q and RMR mark the rock down for water, and say nothing of flooding.
  examples:
    fires: {site_has_inflow: yes}
    silent: {site_has_inflow: no}

- id: ground_may_run
  when: {all: [{opening: [tunnel, cavern]}, {any: [site_has_running_ground, site_has_mixed_face]}]}
  then: unassessed_face_collapse
  because: Such ground ravels or runs like soil, sooner than support can follow.
  examples:
    fires: {opening: tunnel, site_has_running_ground: yes}
    silent: {opening: tunnel, site_has_running_ground: no, site_has_mixed_face: no}

- id: round_stands_bare
  when: {all: [{stand_up_ratio: {above: brief_stand_up}},
    {any: [{proven_stages: {at_most: zero}}, {proven_presupport: {at_most: zero}}]}]}
  then: condition_hold_the_round
  because: Each round stands bare until it is supported, unless it is small and held from ahead.
  examples:
    fires: {stand_up_ratio: 14, proven_stages: 0}
    silent: {stand_up_ratio: 14, proven_stages: 1, proven_presupport: 1}

- id: span_far_beyond_the_rock
  when: {stand_up_ratio: {above: held_stand_up}}
  then: unassessed_face_collapse
  because: Even a part of such a span may not stand for one round.
  examples:
    fires: {stand_up_ratio: 24}
    silent: {stand_up_ratio: 14}

- id: cavern_wedges
  when: {any: [site_has_wedges, {all: [{tunnel_diameter: {above: bare_span}}, {not: systematic_support}]}]}
  then: unassessed_wedges
  because: The largest wedge grows as the cube of the span.
  examples:
    fires: {site_has_wedges: yes}
    silent: {site_has_wedges: no, tunnel_diameter: 12, systematic_support: yes}

- id: stressed_fault
  when: {all: [competent_rock, {least_wall_stress: {at_least: high_wall_stress}},
    {least_stress_to_strength: {at_least: high_stress_ratio}},
    site_has_fault]}
  then: unassessed_fault_slip
  because: The burst criteria cover the wall alone.
  examples:
    fires: {competent_rock: yes, least_wall_stress: 60, least_stress_to_strength: 0.4, site_has_fault: yes}
    silent: {competent_rock: yes, least_wall_stress: 10, least_stress_to_strength: 0.1}

- id: stress_crushes_the_wall
  when: {any: [{least_stress_to_strength: {at_least: whole}},
    {all: [{least_stress_to_strength: {at_least: heavy_stress_ratio}}, {ucs: {at_least: brittle_ucs}},
    {not: competent_rock}]},
    {all: [{least_wall_stress: {at_least: high_wall_stress}}, {ucs: {below: brittle_ucs}}]}]}
  then: unassessed_crushing
  because: Singh's line reads Q alone, and the burst criteria say nothing of static load.
  examples:
    fires: {least_stress_to_strength: 1.2}
    silent: {least_stress_to_strength: 0.6, least_wall_stress: 12, ucs: 20}
