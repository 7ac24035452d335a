# A machine that is much larger than the pipe. Each method's own limits.yaml gives the advice.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: much_larger, value: 1.5, label: a casing so much larger than its pipe that it is worth a thought}

rules:
- id: casing_dwarfs_pipe
  when: {size_over_pipe: {above: much_larger}}
  then: advise_on_casing
  because: The machine, and not the pipe, sets the size.
  examples:
    fires: {size_over_pipe: 1.875}
    silent: {size_over_pipe: 0.75}
