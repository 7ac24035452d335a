defaults: {source: judgement, grade: judgement}

parameters:
- id: many_boulders
  value: 1
  label: many cobbles and boulders
  source: krechowicz_2021, table A1
  grade: published
- id: enough_investigation_methods
  value: 3
  label: enough methods to search disturbed ground

facts:
- {id: buried_debris_likely, kind: hazard, says: Old structures or debris may lie on the path}
- {id: natural_obstructions, kind: hazard, says: Boulders or rock pinnacles may lie on the path}
- {id: boulder_field, kind: hazard, says: The path can hardly miss the boulders}
- {id: debris_not_searched_for, kind: exposure, says: Disturbed ground has not been properly searched,
   otherwise: Any disturbed ground has been searched}
- {id: long_reach_between_logs, kind: hazard, says: Much of the path lies far from any boring}
- id: advise_search_for_debris
  kind: advice
  says: >-
    Overlay the old plans on the profile and sweep the line with radar or a magnetometer. Dig out shallow finds, and
    keep the path below the made ground.
- id: advise_route_round_boulders
  kind: advice
  says: >-
    Move the profile out of the bouldery layer if the logs show a way. If not, cross it steeply, with rock tooling,
    and price a second pilot hole.

rules:
- id: old_works_leave_debris
  when: {any: [post_industrial, {ground: fill}, {obstacle: landfill}]}
  then: buried_debris_likely
  because: >-
    Demolition stops at ground level. Slabs, piles, tanks and scrap stay below it, and tipped ground can hold
    anything.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {post_industrial: yes, ground: sand, obstacle: street}
    silent: {post_industrial: no, ground: sand, obstacle: street}

- id: towns_hide_old_structures
  when: urban
  then: buried_debris_likely
  because: Towns are built on their own remains, and cellars, culverts, anchors and sheet piles are often on no plan.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {urban: yes}
    silent: {urban: no}

- id: stones_or_pinnacles_on_path
  when: {any: [cobbles_or_boulders, karst]}
  then: natural_obstructions
  because: A boring is a hand wide and passes between boulders and pinnacles. A bit on a long level run finds them.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {cobbles_or_boulders: yes, karst: no}
    silent: {cobbles_or_boulders: no, karst: no}

- id: boulders_everywhere
  when: {all: [cobbles_or_boulders, {boulder_amount: {at_least: many_boulders}}]}
  then: boulder_field
  because: A lone boulder can be steered round. Among many, each sidetrack only finds the next.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {cobbles_or_boulders: yes, boulder_amount: 2}
    silent: {cobbles_or_boulders: yes, boulder_amount: 0}

- id: debris_with_history_unchecked
  when: {all: [buried_debris_likely, {not: desk_study_done}]}
  then: debris_not_searched_for
  because: Old plans and local memory are often the only record of what stood on the line.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {buried_debris_likely: yes, desk_study_done: no}
    silent: {buried_debris_likely: yes, desk_study_done: yes}

- id: debris_sought_by_few_methods
  when: {all: [buried_debris_likely, {investigation_methods: {below: enough_investigation_methods}}]}
  then: debris_not_searched_for
  because: >-
    Borings sample points, and each kind of survey is blind to something. Finding timber, concrete and steel takes
    several.
  source: krechowicz_2021, table A1
  grade: judgement
  examples:
    fires: {buried_debris_likely: yes, investigation_methods: 1}
    silent: {buried_debris_likely: yes, investigation_methods: 3}

- id: long_bore_mostly_unsampled
  when: {bore_length: {above: short_bore}}
  then: long_reach_between_logs
  because: >-
    On a longer crossing most of the ground is inferred, and the part under the obstacle is the hardest to sample.
  examples:
    fires: {bore_length: 500}
    silent: {bore_length: 80}

- id: obstacle_out_of_reach
  when: {obstacle: [river, reservoir, sea, railway, highway, levee, runway]}
  then: {event: unexpected_obstacle, cost: 1.3, delay: 1.3}
  because: >-
    Nobody can dig down to an obstacle under deep water or live traffic. The string must come back and drill round
    it.
  examples:
    fires: {obstacle: river}
    silent: {obstacle: street}

- id: obstacle_in_contaminated_land
  when: {any: [post_industrial, {obstacle: landfill}, contaminated_ground]}
  then: {event: unexpected_obstacle, cost: 1.4, safety: 1, environment: 1}
  because: >-
    What the bit hits may be a drum, a tank or a dead line with product in it. The returns then become hazardous
    waste.
  examples:
    fires: {post_industrial: yes, obstacle: street}
    silent: {post_industrial: no, obstacle: street, contaminated_ground: no}

- id: obstacle_met_with_tools_ready
  when: obstacle_tooling_ready
  then: {event: unexpected_obstacle, cost: 0.8, delay: 0.5}
  because: Most of the time lost to an obstacle goes in waiting for a rock bit or for leave to move the line.
  examples:
    fires: {obstacle_tooling_ready: yes}
    silent: {obstacle_tooling_ready: no}

- id: debris_strike_likely
  when: {all: [debris_not_searched_for, {unexpected_obstacle.chance: {above: likely}}]}
  then: advise_search_for_debris
  because: Man-made obstacles are mostly shallow, so they can be found from the surface and dug out or passed under.
  examples:
    fires: {debris_not_searched_for: yes, unexpected_obstacle.chance: 0.5}
    silent: {debris_not_searched_for: yes, unexpected_obstacle.chance: 0.1}

- id: boulder_strike_likely
  when: {all: [boulder_field, {unexpected_obstacle.chance: {above: likely}}]}
  then: advise_route_round_boulders
  because: No mud will lift a boulder. The sure defence is to drill less of the layer.
  examples:
    fires: {boulder_field: yes, unexpected_obstacle.chance: 0.5}
    silent: {boulder_field: yes, unexpected_obstacle.chance: 0.1}
