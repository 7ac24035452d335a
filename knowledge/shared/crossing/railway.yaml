# A railway wants a pipeline cased, whichever way it is laid.
defaults: {source: judgement}

attributes:
- id: cased
  topic: design
  label: Cased under roads and railways
  question: Will the pipe lie in a casing under every road and railway that it crosses?
  help: >-
    One that stays round the pipe in service, sealed and vented at its ends. The works are then sized for the casing, so give
    the diameter of the pipe inside it. Without an answer, it is taken as uncased.
  type: boolean
  role: design
  better: yes
  asked: no
  same_as: {hdd: cased}

- id: casing_waived
  topic: design
  label: Casing waived by the railway
  question: Has the railway agreed in writing to an uncased crossing?
  help: Some do for a deep crossing with a heavier wall.
  type: boolean
  role: site
  asked: no
  same_as: {hdd: casing_waived}

- id: track_is_railway
  topic: crossing
  label: The track is a railway
  question: Is a railway among the tracks that are crossed as well?
  help: Say no if {also_track:name} stands for a runway.
  type: boolean
  role: site
  asked: no
  same_as: {hdd: under_railway}

parameters:
- {id: casing_room, value: 150, unit: mm, label: the least that a casing adds to the width of any pipe, grade: judgement}

quantities:
- {id: stated_casing, label: Whether a casing is promised, formula: as-known, inputs: {value: cased}, grade: calculated}

implications:
- id: track_counts_as_railway
  when: also_track
  then: {track_is_railway: yes}
  because: A track counts as a railway until someone says that it is a runway.
- id: uncased_until_confirmed
  when: {any: [{obstacle: railway}, also_track]}
  then: {cased: no, casing_waived: no}
  because: A pipeline under a railway counts as uncased until someone says otherwise.

facts:
- id: railway_wants_casing
  kind: condition
  says: A pipeline would pass under a railway with no casing that is known to stay, sealed and vented
  otherwise: Any pipeline under a railway is cased, or is exempt
  remedy: Case it and answer yes to {cased:name}, or get the railway's written waiver and answer yes to {casing_waived:name}.

rules:
- id: pipeline_uncased_under_track
  when:
    all:
    - &under_railway {any: [{obstacle: railway}, {all: [also_track, track_is_railway]}]}
    - any:
      - {pipe_product: [fuel, water, sewer, other]}
      - all: [{pipe_product: gas}, {any: [{not: {pipe_material: steel}}, {works_cover: {below: uncased_gas_cover}}]}]
    - {not: cased}
    - {not: casing_waived}
  then: railway_wants_casing
  because: >-
    A leak would wash out the formation or burn under a train. Only gas may go uncased, in steel that lies at least 10 ft
    below the rail.
  source: texas_railway_rule
  grade: published
  examples:
    fires: {obstacle: railway, pipe_product: fuel, cased: no, casing_waived: no}
    silent: {obstacle: railway, pipe_product: gas, pipe_material: steel, works_cover: 5}

actions:
- id: case_the_crossing
  label: Case the pipe under the railway
  description: >-
    Lay the pipe on spacers in a steel casing across the railway's land, sealed and vented at its ends. The wider bore or
    trench is in the price of the works.
  kind: limit
  sets: {cased: yes}
  when: *under_railway
  cost: {fixed: 5000, job_value: 0.05}
  lead_days: 30
  owner: designer
  stage: design
  until: tender
  trigger: Before the railway is asked for its permit.
  fallback: Ask the railway for a waiver, with more depth and a heavier wall.
  called_for_by: [railway_wants_casing]
