# What the calculators take for granted.
defaults: {source: judgement, grade: judgement}

reference_tables:
- id: burst_classes
  label: >-
    Where each class of rockburst begins, in the stress on the wall over the rock's strength, and in the index of stored
    energy. The index is Kidybinski's, second-hand
  rows:
    light: {stress_ratio: 0.3, energy_index: 2}
    moderate: {stress_ratio: 0.5, energy_index: 3.5}
    heavy: {stress_ratio: 0.7, energy_index: 5}
