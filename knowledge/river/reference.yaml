# What the calculators take for granted.
defaults: {source: judgement, grade: judgement}

reference_tables:
- id: fragility_curves
  label: The odds of failure rise as demand over capacity to this power; at 4, half the capacity leaves 6%
  rows:
    pipe: {power: 4}
    bank: {power: 3}
    armour: {power: 8}
- id: flood_outcomes
  label: The share of overloaded spans that break, and of new channels that reach a pipe laid deep in the floodplain
  rows:
    breaks: {inline: 0.15, crossflow: 0.35, debris: 0.4}
    new_channel: {reaches_deep_pipe: 0.1}
- id: room_to_move
  label: The most room that a channel is taken to need beside itself, for a small river and for a great one
  units: {small_river: m, great_river: m}
  rows:
    channel: {small_river: 30, great_river: 100}
- id: flood_records
  label: >-
    How floods are fitted. The smallest say little of the largest, so of a share of them only their number is used. The doubt
    is in the skew of log-Pearson III, about none. A table with more rows than a fitted curve has holds measured floods. A
    short record, and a peak that is some times the next, are pointed out. A record says nothing of floods past the rarest
  rows:
    usual: {censored_share: 0.25, skew_doubt: 0.4, most_fitted_rows: 12, short_record_years: 25, outlying_peak: 4,
      rarest_years: 10000}
- id: protection
  label: >-
    The share of the drift of a bed or bank that protection stops; the safety factor on the velocity that moves armour; the
    chance that armour fails at its edges; and the sinking of the bed that would be sure to undermine it
  units: {undermining_depth: m}
  rows:
    usual: {drift_stopped: 0.7, factor_on_velocity: 1.2, edge_failure: 0.15, undermining_depth: 2}
