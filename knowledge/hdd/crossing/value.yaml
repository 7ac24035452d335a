# What the job is worth, and what lies above it. All of it is judgement, and settings can replace the prices.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: mobilisation_price, value: 800, unit: money, label: the price of bringing the smallest spread to site}
- {id: metre_price, value: 2500, unit: money, label: the price of one metre of a 1 m pipe in a 1 km bore}
- {id: standing_share, value: 0.45, label: the share of a working day's price that a standing day costs}
- {id: keenest_price, value: 0.85, label: the share of the estimate below which a price no longer measures the job}

quantities:
- id: drilling_price
  label: Estimated price of the drilling
  unit: money
  formula: bore-price
  inputs: {diameter: pulled_width, length: length_drilled, mobilisation: mobilisation_price, slowness: ground_slowness}

- id: estimated_value
  label: Estimated value
  unit: money
  formula: scaled-price
  inputs: {price: drilling_price, factor: access_factor}
- id: trusted_share
  label: Share of the estimate that can be relied on
  formula: share-if-measured
  inputs: {share: keenest_price, length: length_drilled, diameter: pipe_diameter}
- id: least_value
  label: Least value on which losses are reckoned
  unit: money
  formula: scaled-price
  inputs: {price: estimated_value, factor: trusted_share}
- id: job_value
  label: Contract value
  unit: money
  given: contract_value
  at_least: least_value
  formula: same-as
  inputs: {value: estimated_value}
- id: keenest_value
  label: Keenest price that would cover the work
  unit: money
  at_least: least_value
  formula: scaled-price
  inputs: {price: given_value, factor: keenest_price}
- id: given_value
  label: Contract value, as given
  unit: money
  formula: as-known
  inputs: {value: contract_value}
  grade: calculated
- id: stated_value
  label: Price, as given
  unit: money
  given: bid_price
  formula: as-known
  inputs: {value: contract_value}
  grade: calculated
- id: price_over_least
  label: Price ÷ the keenest that would cover the work
  formula: ratio
  inputs: {numerator: stated_value, denominator: keenest_value}
- id: price_gap
  label: Amount by which the price falls short
  unit: money
  formula: price-gap
- id: day_rate
  label: Cost of a standing day
  unit: money
  formula: standing-day
  inputs: {value: job_value, duration: job_days, share: standing_share}
- id: asset_worth
  label: Cost of mending the obstacle ÷ that of a street
  by: obstacle
  lookup: {river: 0.3, channel: 2, reservoir: 1, sea: 0.3, wetland: 0.3, railway: 30, highway: 8, street: 1,
    landfill: 4, other: 1, none: 0.1, levee: 60, runway: 100}
  also_by: features.kind
- id: habitat_worth
  label: Effort of cleaning up and answering for a release
  by: obstacle
  lookup: {river: 5, channel: 2.5, reservoir: 8, sea: 3, wetland: 6, railway: 0, highway: 0, street: 0,
    landfill: 0, other: 0, none: 0, levee: 2.5, runway: 0}
  also_by: features.kind
- id: access_factor
  label: Price ÷ that of the same bore on land
  by: obstacle
  lookup: {river: 1, channel: 1, reservoir: 1, sea: 1.6, wetland: 1.1, railway: 1, highway: 1, street: 1,
    landfill: 1, other: 1, none: 1, levee: 1, runway: 1}
  also_by: features.kind
- id: permit_effort
  label: Cost of the permits ÷ that of a street permit
  by: obstacle
  lookup: {river: 12, channel: 5, reservoir: 20, sea: 40, wetland: 15, railway: 20, highway: 6, street: 1,
    landfill: 15, other: 1, none: 0.3, levee: 50, runway: 50}
  also_by: features.kind

drivers:
- id: underpricing
  label: Price against the estimate
  of: price_over_least
  reference: 1
  curve: {0.35: 3, 0.6: 2, 1: 0}
  unknown: filled
  because: The work costs what it costs. A price well under the estimate has left something out.
