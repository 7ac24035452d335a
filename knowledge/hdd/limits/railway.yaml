# A pipeline under track is cased, so that a leak comes out beside the railway and not beneath it.
defaults: {source: judgement, grade: judgement}

attributes:
- id: cased
  topic: engineering
  label: Cased under roads and railways
  question: Will the pipe lie in a casing under every road and railway that it crosses?
  help: A casing that stays round the pipe in service, and not the entry casing. Without an answer, it is taken as uncased.
  type: boolean
  role: design
  better: yes
  asked: no

- id: casing_waived
  topic: engineering
  label: Casing waived by the railway
  question: Has the railway agreed in writing to an uncased crossing?
  help: Some do for a deep bore with a heavier wall.
  type: boolean
  role: site
  asked: no

parameters:
- id: uncased_gas_cover
  value: 3.048
  unit: m
  label: the least cover of an uncased steel gas line under track
  source: texas_railway_rule
  grade: published

quantities:
- id: under_railway
  label: Whether a railway passes over the bore
  by: obstacle
  lookup: {river: 0, channel: 0, reservoir: 0, sea: 0, wetland: 0, railway: 1, highway: 0, street: 0,
    landfill: 0, other: 0, none: 0, levee: 0, runway: 0}
  also_by: features.kind
  grade: calculated
- id: railway_cover
  label: Cover under the railway
  unit: m
  given: drawn_railway_cover
  formula: same-as
  inputs: {value: cover_found}
  grade: calculated
- {id: drawn_railway_cover, label: Cover under the railway as drawn, unit: m, from: drilled_length, result: railway_cover, grade: calculated}

implications:
- id: uncased_until_confirmed
  when: {all: [{under_railway: {above: nothing}}, {pipe_product: [gas, fuel, water, sewer, other]}]}
  then: {cased: no, casing_waived: no}
  because: A pipeline under a railway counts as uncased until someone says otherwise.

basics:
- id: railway_product_known
  says: What the pipe carries under the railway is not known
  otherwise: What the pipe carries under the railway is known
  when: {under_railway: {above: nothing}}
  needs: [pipe_product]

facts:
- id: railway_wants_casing
  kind: condition
  says: A pipeline would pass under a railway with no casing
  otherwise: Any pipeline under a railway is cased, or is exempt
  remedy: Case it and answer yes to {cased:name}, or get the railway's written waiver and answer yes to {casing_waived:name}.
- id: advise_bore_for_casing
  kind: advice
  urgency: 8
  says: >-
    The hole, the cover and the pull are worked out for the pipe that you gave. If the casing is pulled through this bore,
    assess it too, with its own diameter and wall.

rules:
- id: pipeline_uncased_under_track
  when:
    all:
    - {under_railway: {above: nothing}}
    - any:
      - {pipe_product: [fuel, water, sewer, other]}
      - all: [{pipe_product: gas}, {any: [{not: {pipe_material: steel}}, {railway_cover: {below: uncased_gas_cover}}]}]
    - {not: cased}
    - {not: casing_waived}
  then: railway_wants_casing
  because: >-
    A leak would wash out the formation or burn under a train. Only gas may go uncased, in steel that lies at least 10 ft
    below the rail.
  source: texas_railway_rule
  grade: published
  examples:
    fires: {under_railway: 1, pipe_product: fuel, cased: no, casing_waived: no}
    silent: {under_railway: 1, pipe_product: gas, pipe_material: steel, railway_cover: 5}

- id: casing_is_wider
  when: cased
  then: advise_bore_for_casing
  because: A casing is wider and stiffer than the pipe in it.
  examples:
    fires: {cased: yes}
    silent: {cased: no}

actions:
- id: case_the_crossing
  label: Case the pipe under the railway
  description: Lay the pipe on spacers in a steel casing across the railway's land, sealed and vented at its ends.
  kind: limit
  sets: {cased: yes}
  when: {under_railway: {above: nothing}}
  cost: {fixed: 5000, job_value: 0.3}
  lead_days: 30
  owner: designer
  stage: design
  until: tender
  trigger: Before the railway is asked for its permit.
  fallback: Ask the railway for a waiver, with more depth and a heavier wall.
  called_for_by: [railway_wants_casing]
