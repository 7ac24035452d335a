defaults: {source: judgement, grade: judgement}

parameters:
- {id: bore_price, value: 2200, unit: money/m^2, label: the price of a metre of tunnel for each metre of diameter}
- {id: standing_price, value: 7000, unit: money/m, label: the cost of a standing day for each metre of diameter}

quantities:
- id: metre_price
  label: Price of a metre of tunnel
  unit: money/m
  formula: tunnel-metre-price
- id: job_value
  label: Contract value
  unit: money
  given: contract_value
  formula: tunnel-price
- id: day_rate
  label: Cost of a standing day
  unit: money
  formula: standing-day-price
- id: area_to_treat
  label: Plan area of the ground to treat
  unit: m^2
  formula: area-to-treat
  grade: calculated
- id: treatment
  label: Area treated times GSI points gained
  unit: m^2
  formula: treatment-effort
  grade: calculated
