# Two levels. The hold point is judgement, and lies well below what owners usually ask: under it a bore should not be
# drilled at all. Between it and the usual figure, the owner of the obstacle has to agree.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: usual_track_cover, value: 3, unit: m, label: the usual least cover under a railway or runway}
- {id: usual_levee_cover, value: 10, unit: m, label: the least cover under a Dutch flood defence, source: helpdesk_water, grade: published}
- {id: usual_maxi_cover, value: 6.096, unit: m, label: the usual least cover for maxi work, source: "najafi, page 192", grade: published}
- {id: usual_midi_cover, value: 4.5, unit: m, label: the usual least cover for midi work under water}

quantities:
- id: cover_floor
  label: Least cover for any pipe under this obstacle
  unit: m
  by: obstacle
  lookup_in: feature_kinds.floor
- id: cover_floor_in_diameters
  label: Least cover under this obstacle, in reamed-hole diameters
  by: obstacle
  lookup_in: feature_kinds.diameters
# Under water or an embankment, the greatest depth says nothing of how little cover there may be.
- id: assured_share_of_depth
  label: Share of the greatest depth that is surely cover
  by: obstacle
  lookup: {river: 0, channel: 0, reservoir: 0, sea: 0, wetland: 0, railway: 0, highway: 0, street: 0.5,
    landfill: 0.5, other: 0.5, none: 1, levee: 0, runway: 0}
- id: cover_margin
  label: Cover ÷ the least that can be drilled
  check:
    compares: [cover_found, cover_needed]
    least: bare_pass
    event: ground_movement
    says: The cover is no more than {cover_found}, and this pipe needs at least {cover_needed} here
  formula: least-cover
  inputs:
    floor: cover_floor
    diameters: cover_floor_in_diameters
    diameter: pulled_width
    cover: cover_under_obstacle
    depth: max_depth
    drawn_depth: path_depth
    drawn_cover: path_cover
    lowered: extra_depth
    share: assured_share_of_depth
  with: [sketched_cover]
  results:
  - {id: cover_found, result: found, label: Cover as checked, unit: m, grade: calculated}
  - {id: cover_needed, result: needed, label: Least cover that can be drilled, unit: m}
- id: usual_road_cover
  label: Usual least cover under a road
  unit: m
  formula: road-cover
  inputs: {diameter: pulled_width}
  source: najafi, table 8.1
  grade: published
- id: cover_over_road_cover
  label: Cover ÷ the usual under a road
  formula: ratio
  inputs: {numerator: cover_found, denominator: usual_road_cover}
  grade: calculated
- id: usual_covers_checked
  label: Checks of the usual cover, feature by feature
  formula: check-made
  inputs: {result: usual_cover_margin}
  grade: calculated
- id: cover_given
  label: Covers given or calculated
  formula: check-made
  inputs: {result: cover_under_obstacle}
  grade: calculated

implications:
- id: stated_cover_outranks_lowering
  when: {cover_given: {above: nothing}}
  then: {deeper_profile: no}
  overrules: yes
  because: The cover that you gave is judged as it stands. Once the path is lowered, give the new cover and depth.

facts:
- id: hold_cover_too_thin
  kind: hold_point
  urgency: 7
  says: There is too little cover to drill this pipe here
  remedy: Redraw the path deeper and give the new cover and depth, or cross by another method.
  check: {results: [cover_margin], needed: {cover_floor: {above: no_length}}}
- id: cover_below_usual
  kind: condition
  says: The cover is less than is usual under what the bore crosses
  remedy: Go deeper, or have its owner agree to this cover, with limits on movement and mud pressure.

rules:
- id: roof_cannot_stand
  when: {cover_margin: {below: bare_pass}}
  then: hold_cover_too_thin
  because: >-
    So thin a roof is lifted by the mud or falls into the reamed hole, and what stands or flows above it goes too. No
    care in drilling makes up for that.
  examples:
    fires: {cover_margin: 0.2}
    silent: {cover_margin: 1.5}

- id: shallow_under_traffic
  when:
    all:
    - {cover_margin: {at_least: bare_pass}}
    - {covers_agreed: {at_most: nothing}}
    - any: [{usual_covers_checked: {at_most: nothing}}, {obstacles_listed: {at_most: nothing}}]
    - any:
      - all: [{obstacle: [highway, railway, runway]}, {cover_over_road_cover: {below: bare_pass}}]
      - all: [{obstacle: street}, {pulled_width: {above: small_pipe}}, {cover_over_road_cover: {below: bare_pass}}]
      - all: [{obstacle: [railway, runway]}, {cover_found: {below: usual_track_cover}}]
  then: cover_below_usual
  because: >-
    The usual cover under a road runs from {1.2 m} for the smallest pipe to {4.9 m} for the largest, and track and
    runways bear less movement still. Only small pipes under streets are commonly laid shallower.
  source: najafi, table 8.1
  grade: judgement
  examples:
    fires: {covers_agreed: 0, usual_covers_checked: 0, cover_margin: 1.2, obstacle: highway, cover_over_road_cover: 0.8}
    silent: {cover_margin: 3, obstacle: highway, cover_over_road_cover: 1.5}

- id: maxi_shallow_under_traffic
  when:
    all:
    - {cover_margin: {at_least: bare_pass}}
    - {covers_agreed: {at_most: nothing}}
    - any: [{usual_covers_checked: {at_most: nothing}}, {obstacles_listed: {at_most: nothing}}]
    - any: [{obstacle: [highway, railway, runway]}, {all: [{obstacle: street}, {pulled_width: {above: small_pipe}}]}]
    - {size: MAXI}
    - {cover_found: {below: usual_maxi_cover}}
  then: cover_below_usual
  because: Maxi work usually has 20 ft of cover, and main roads and railways may ask for more.
  source: najafi, page 192
  grade: published
  examples:
    fires: {covers_agreed: 0, usual_covers_checked: 0, cover_margin: 1.2, obstacle: railway, size: MAXI, cover_found: 3.8}
    silent: {cover_margin: 3, obstacle: railway, size: MAXI, cover_found: 7}

- id: shallow_under_water_or_levee
  when:
    all:
    - {cover_margin: {at_least: bare_pass}}
    - {covers_agreed: {at_most: nothing}}
    - any: [{usual_covers_checked: {at_most: nothing}}, {obstacles_listed: {at_most: nothing}}]
    - any:
      - all: [{obstacle: levee}, {cover_found: {below: usual_levee_cover}}]
      - all: [{size: MAXI}, release_reaches_water, {cover_found: {below: usual_maxi_cover}}]
      - all: [{size: MIDI}, release_reaches_water, {cover_found: {below: usual_midi_cover}}]
  then: cover_below_usual
  because: >-
    Maxi work usually has over {6 m} of cover, and Dutch practice asks {usual_levee_cover} under a flood defence. The
    {usual_midi_cover} for midi work is judgement.
  source: helpdesk_water
  grade: judgement
  examples:
    fires: {covers_agreed: 0, usual_covers_checked: 0, cover_margin: 1.2, obstacle: levee, cover_found: 8}
    silent: {cover_margin: 3, obstacle: levee, cover_found: 18}
