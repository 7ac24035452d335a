# What a bidder answers for, and how bids are weighed.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: low_bid, value: 0.75, settable: yes, label: the share of the estimate under which a bid is flagged}
- {id: unbelievable_bid, value: 0.4, settable: yes, label: the share of the estimate and of the highest bid under which a price is taken for a mistake}
- {id: absurd_bid, value: 0.1, settable: yes, label: the share of the estimate under which a price is a mistake whatever the others bid}
- {id: whole_day, value: 24, unit: hour, label: the hours in a day, grade: calculated}
- {id: shortest_shift, value: 4, unit: hour, label: the shortest shift that a crew would be sent for}
- {id: too_few_passes, value: 0.5, label: the share of the usual reaming passes under which a bid is doubted}

quantities:
- id: daily_hours
  label: Hours worked in a day
  unit: hour
  formula: daily-hours
  grade: calculated

attributes:
- id: bid_price
  topic: commercial
  label: Price bid
  question: What price was bid for the job?
  help: >-
    A tender sets this for each bid. The losses stay on the job's one value, and a price well under that value raises the
    chance of an underestimate.
  type: number
  unit: money
  range: [1, 1000000000]
  role: site
  asked: no

tenders:
- id: drilling_tender
  label: The award of the drilling
  basis: >-
    A bid's answers are taken at its word until they are verified. Losses are counted whoever bears them under the
    contract, and their sizes are judgement.
  phase: tender
  trait: contractor
  offers: [steering, rig_pull, shifts, mud_motor_used, mud_cleaning_used, cleaner_hired_in, roller_blocks_used,
    roller_cradles_used, side_cranes_used, power_pack_enclosed, weighted_mud, pit_depth, previous_job_size,
    previous_job_challenging, rod_diameter, rod_length, rod_bend_limit, pilot_diameter, pump_rate, mud_density,
    mud_viscosity, mud_yield_point, pullback_mud_density, steering_tolerance, ballasting_used, ballast_fill]
  # The owner's own judgement; what cannot be done before award; and the numbers of a method statement.
  unasked: [contractor_standard, one_call_made, utilities_marked, overhead_line_made_safe, previous_job_size,
    rod_diameter, rod_length, rod_bend_limit, pilot_diameter, pump_rate, mud_density, mud_viscosity, mud_yield_point,
    pullback_mud_density, steering_tolerance, ballasting_used, ballast_fill, power_pack_enclosed, cleaner_hired_in]
  always_asked: [rig_pull, steering]
  hedges: [not, "no", none, never, expired, lapsed, pending, renew, renewing, will, except, excluded, by others, if, unless, tbc,
    exclude, excludes, excluding, exclusion, extra, additional, subject to, assume, assumes, assumed, assuming, provided that, only,
    awaiting, renewal, outstanding, applied for, by owner, by client, daywork, dayworks, but]
  doubts:
  - text: A walkover receiver cannot be relied on at this depth.
    when: {all: [{steering: walkover}, {max_depth: {above: walkover_reach}}]}
  - text: Nobody can walk over the head on this crossing.
    when: {all: [{steering: walkover}, {any: [walkover_access_blocked, {obstacle: [sea, reservoir]}]}]}
  - {text: It plans far fewer reaming passes than this pipe usually takes., when: {passes_over_usual: {below: too_few_passes}}}
  - {text: Its shifts add up to more than a day., when: {daily_hours: {above: whole_day}}}
  - {text: Its shifts are too short to be believed., when: {working_hours: {below: shortest_shift}}}
  describes: [bore_length, pipe_diameter, pipe_material]
  quoted_as: contract_value
  price: bid_price
  low_price: low_bid
  unbelievable_price: unbelievable_bid
  absurd_price: absurd_bid
  close_call: 0.1
  worth_asking: 0.01
  most_questions: 40
