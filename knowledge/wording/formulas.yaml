under_range: "{name} is {given}, and the method covers no less than {least}"
over_range: "{name} is {given}, and the method covers no more than {most}"
no_result: the method has no result for these inputs
more: "{count:,} more"
typical: "{name} {value}"
give: give {missing}
refused: "Not checked: {reason}."
waits_for: "{check}: give {missing}."
