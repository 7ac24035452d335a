# Floods and spans at a river crossing. One with no full stop is shown within another sentence.

# Floods that cannot be
peak_count: >-
  There are {count:,} annual peaks, and a fit needs {fewest} to {most}. Give the largest flood of each year, or flood
  frequencies from a regional study
year_twice: The annual peaks give the year {year} twice. Keep its largest flood
peaks_alike: The annual peaks are too much alike to fit. Give flood frequencies from a study
no_fit: No flood distribution fits the annual peaks. Check them for a slip of the pen
too_few_floods: The flood frequencies need two rows or more. Add another return period
flood_not_positive: Each flood needs a return period above one year, and a discharge above zero
floods_out_of_order: A rarer flood cannot be a smaller one. Give each return period once, with its discharge
floods_alike: The flood frequencies need two different discharges. Add a rarer flood

# What the chances rest on
no_frequencies: >-
  No flood frequencies are given, so each probability is the chance if the design flood comes, not the chance over the
  service life.
no_life: >-
  The flood frequencies need a service life. Without one, each probability is the chance if the design flood comes, not
  the chance over the service life.
over_life: Each probability is the chance over {years} years, if floods stay as frequent as in the table.
peaks_unused: The annual peaks are not used, since flood frequencies are given too.
fitted: A flood distribution is fitted to {years} years of peaks.
fitted_and_extrapolated: A flood distribution is fitted to {years} years of peaks. Floods larger than any of them are extrapolated.
outlying_peak: The largest peak is over {times} times the next. Check it.
short_record: So short a record can put the rare floods at half their size. Check a regional study.
table_extrapolated: The flood table is extrapolated beyond its {years}-year flood.

# The flood at which a crossing becomes vulnerable
never_exposed: No flood up to {times} times the design flood scours the bed down to the pipe; larger ones are not examined.
never_overloaded: No flood up to {times} times the design flood overloads the span; larger ones are not examined.
vulnerable_unknown: The flood at which the crossing becomes vulnerable needs more answers on the pipe and the channel.
too_rare: The vulnerable flood is rarer than 1 in {years:,.0f} years, too rare for the table to give it a chance.
bed_scour_alone: >-
  The chance of the vulnerable flood takes the formulas as exact, and counts bed scour alone. The events' chances add the
  formulas' scatter, failed armour, bank erosion and avulsion.
vulnerable_extrapolated: The vulnerable flood is outside the flood table, so its chance is extrapolated.

# Surveys
seen_exposed:
  says: The pipe has been seen exposed, so no cover or armour is counted.
  hint: "Once it is buried again, give the new cover and cover_restored: yes."
span_found: A survey found a free span of {span}, so no cover or armour is counted.
span_supported: Supports fitted since that survey are taken to cut the span to {span}.
span_outranks_supports: >-
  The surveyed span outranks the support spacing of {spacing}. If the supports were fitted after the survey, give
  {span_after_supports:name}.
