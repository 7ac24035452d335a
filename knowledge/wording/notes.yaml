# The notes of an assessment, besides those that the calculators make.
estimate: "{label} is estimated at {estimate}."
estimate_to_replace:
  says: "{label} is estimated at {estimate}."
  hint: Give {answer} to replace it.
under_estimate: "{label} is well under the estimate for this work, so losses are reckoned on {estimate}."
does_not_apply: "{label} is answered, but does not apply here."
calculated: "{label}: you said {said}, but the calculation gives {used}, which is used. {because}"
implied: "{label}: you said {said}, but {used} is used. {because}"
stands_though_done: "{label}: you said {said}, but {action} is marked as done. The answer stands until you change it."
taken_as_done: "{label}: you said {said}, but {action} is marked as done. It is taken as done."
life_overridden: "{label} is rated {rating}, but no override brings a risk to life within tolerance."
check_overridden: "{label} is rated {rating}, but no override brings a check that fails, or could not be made, within tolerance."
not_checked: "{check}: {reason}."
outside_formulas: "Not checked: these answers are outside the range of its formulas."
outside_fit: "{label}, {given}, is outside what the model was fitted on ({least} to {most})."
