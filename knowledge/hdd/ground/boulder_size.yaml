# The size of the boulders says that there are some, and large ones make it matter how many.
defaults: {source: judgement, grade: judgement}

parameters:
- {id: immovable_boulder, value: 600, unit: mm, label: a boulder that a reamer cannot push aside}

quantities:
- {id: stated_boulder_size, label: "Largest boulder, where it is known", unit: mm, formula: as-known, inputs: {value: boulder_size}, grade: calculated}

implications:
- id: size_shows_boulders
  when: {stated_boulder_size: {above: immovable_boulder}}
  then: {cobbles_or_boulders: yes}
  because: A boulder that has been measured is there.

basics:
- id: boulder_amount_known
  says: There are large boulders, and it is not known how many
  otherwise: The amount of large boulders is known
  when: {stated_boulder_size: {above: immovable_boulder}}
  needs: [boulder_amount]
