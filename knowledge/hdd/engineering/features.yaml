# Several things over one bore. `obstacle` stays the one that would be worst to disturb, and the rules that matter for
# the others read the counts here.
defaults: {source: judgement, grade: judgement}

attributes:
- id: features
  topic: engineering
  label: Features
  question: What does the bore pass under, and where?
  help: >-
    A cover or a safety factor that is left out is the usual one for its kind. One that is given is a hold point.
  type: table
  columns:
    kind: {type: choice, choices: [river, channel, reservoir, sea, wetland, railway, highway, street, landfill, other, levee, runway]}
    from: {unit: m, range: [-2000, 2000000]}
    to: {unit: m, range: [-2000, 2000000]}
    name: {type: text, required: no}
    min_cover: {unit: m, range: [0.1, 300], required: no}
    min_safety_factor: {range: [1, 5], required: no}
  role: site
  asked: no

quantities:
- id: features_listed
  label: Features listed
  formula: features-listed
  with: [features, obstacle]
  grade: calculated
  results:
  - {id: levees_listed, result: levees, label: Levees listed}
  - {id: tracks_listed, result: tracks, label: Railways and runways listed}
  - {id: highways_listed, result: highways, label: Highways listed}
  - {id: streets_listed, result: streets, label: Streets listed}
  - {id: wetlands_listed, result: wetlands, label: Wetlands listed}
  - {id: wide_waters_listed, result: wide_waters, label: Seas and reservoirs listed}
  - {id: waters_listed, result: waters, label: Waters and wetlands listed}
  - {id: open_waters_listed, result: open_waters, label: Open waters listed}
  - {id: landfills_listed, result: landfills, label: Landfills listed}
  - {id: structures_listed, result: structures, label: Features listed that are not water}
  - {id: covers_agreed, result: agreed, label: Covers stated for the obstacle}
  - {id: obstacles_listed, result: obstacles, label: Features of the obstacle's kind}
- id: gravest_feature
  label: Gravest kind of feature
  formula: gravest-feature
- id: feature_cover_margin
  label: Cover under the features ÷ that required
  check:
    least: bare_pass
    event: ground_movement
    says: One of the features has only {feature_cover_margin} times the cover that it must have
  from: drilled_length
  result: feature_margin
  grade: calculated
- {id: usual_cover_margin, label: Cover under the features ÷ the usual, from: drilled_length, result: usual_margin, grade: calculated}
- {id: drawn_levee_cover, label: Cover under the levee as drawn, unit: m, from: drilled_length, result: levee_cover, grade: calculated}
- id: levee_cover
  label: Cover under the levee
  unit: m
  given: drawn_levee_cover
  formula: same-as
  inputs: {value: roof_cover}
  grade: calculated
- {id: feature_fracture_margin, label: Safety factor under the features ÷ that required, from: fracture_safety_factor, result: feature_margin, grade: calculated}

settlements:
- id: obstacle_from_features
  attribute: obstacle
  to: gravest_feature
  fills: yes
  because: It is the listed feature that would be worst to disturb.
  grade: calculated

implications:
- id: street_is_built_up
  when: {streets_listed: {above: nothing}}
  then: {urban: yes}
  because: A street is among the features.
- id: landfill_is_contaminated
  when: {landfills_listed: {above: nothing}}
  then: {contaminated_ground: yes}
  overrules: yes
  because: A landfill is among the features.

conflicts:
- id: features_over_nothing
  when: {all: [{obstacle: none}, {features_listed: {above: nothing}}]}
  because: The bore is said to pass under nothing, but features are listed.

basics:
- id: features_checked
  says: The cover under the features has not been checked
  otherwise: The cover under the features has been checked
  remedy: Give the path, and for open water a {ground_surface:name} that spans it; or let borewise design the path.
  when: {features_listed: {above: nothing}}
  needs: [feature_cover_margin]
- id: features_hold_mud
  says: The mud pressure under the features has not been checked
  otherwise: The mud pressure under the features has been checked
  remedy: Give {soil_layers:name} that reach below the path.
  when: {feature_cover_margin: {above: nothing}}
  needs: [feature_fracture_margin]

rules:
- id: feature_lacks_its_cover
  when: {feature_cover_margin: {below: bare_pass}}
  then: hold_cover_too_thin
  because: Every feature needs the least cover for its kind, and any more that its owner asks.
  examples:
    fires: {feature_cover_margin: 0.9}
    silent: {feature_cover_margin: 1.2}

- id: feature_shallower_than_usual
  when: {all: [{feature_cover_margin: {at_least: bare_pass}}, {usual_cover_margin: {below: bare_pass}}]}
  then: cover_below_usual
  because: One of the features has less cover than its owner would usually ask.
  examples:
    fires: {feature_cover_margin: 1.2, usual_cover_margin: 0.8}
    silent: {feature_cover_margin: 2, usual_cover_margin: 1.2}
