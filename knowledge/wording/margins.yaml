# A pass that fails within the scatter of an input.
risk: "With {settings}, a risk is above tolerance: {what}"
basic: "With {settings}, more must be known: {what}"
check: "With {settings}, a check fails: {what}"
hold_point: "With {settings}, a hold point stands: {what}"
condition: "With {settings}: {what}"
answer: "{name} at {value}, within its scatter of {low} to {high}"
cell: "{column} in row {row} of {table} at {value}, within its scatter of {low} to {high}"
