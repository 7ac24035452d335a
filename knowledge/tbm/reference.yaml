# What the calculators take for granted.
defaults: {source: judgement, grade: judgement}

reference_tables:
- id: credible_rock
  label: The greatest intact modulus that is trusted, over the rock's strength; and its usual compressive over tensile strength
  rows:
    usual: {greatest_modulus_ratio: 1000, compressive_over_tensile: 15}
- id: shield_friction
  label: >-
    The sliding friction of a lubricated skin, and how much more it takes to restart than to keep sliding. The model cannot
    tell apart loads that are further than the greatest ratio from the spare thrust, either way
  rows:
    usual: {lubricated: 0.1, restart_factor: 1.5, greatest_ratio: 10}
- id: section_tables
  label: The share of a drive beyond which slight gaps between its sections are no longer rounding
  rows:
    usual: {most_in_slight_gaps: 0.1}
