# What else is crossed, when `obstacle` names only one thing. The features of a drilled crossing settle these.
attributes:
- {id: also_levee, label: A levee as well, question: "Is a levee crossed as well?", help: Besides the obstacle.,
   topic: crossing, type: boolean, role: site, asked: no, better: no, typical: 0, same_as: {hdd: levees_listed}}
- {id: also_track, label: A railway or runway as well, question: "Is a railway or a runway crossed as well?", help: Besides the obstacle.,
   topic: crossing, type: boolean, role: site, asked: no, better: no, typical: 0, same_as: {hdd: tracks_listed}}
- {id: also_highway, label: A highway as well, question: "Is a highway crossed as well?", help: Besides the obstacle.,
   topic: crossing, type: boolean, role: site, asked: no, better: no, typical: 0, same_as: {hdd: highways_listed}}
- {id: also_street, label: A street as well, question: "Is a street crossed as well?", help: Besides the obstacle.,
   topic: crossing, type: boolean, role: site, asked: no, better: no, typical: 0, same_as: {hdd: streets_listed}}
- {id: also_water, label: Open water as well, question: "Is open water crossed as well?", help: Besides the obstacle.,
   topic: crossing, type: boolean, role: site, asked: no, better: no, typical: 0, same_as: {hdd: open_waters_listed}}
- {id: also_wetland, label: A wetland as well, question: "Is a wetland crossed as well?", help: Besides the obstacle.,
   topic: crossing, type: boolean, role: site, asked: no, better: no, typical: 0, same_as: {hdd: wetlands_listed}}
- {id: also_landfill, label: A landfill as well, question: "Is a landfill crossed as well?", help: Besides the obstacle.,
   topic: crossing, type: boolean, role: site, asked: no, better: no, typical: 0, same_as: {hdd: landfills_listed}}

implications:
- id: obstacle_is_all_that_is_crossed
  when: {any: [{obstacle: none}, {not: {obstacle: none}}]}
  then: {also_levee: no, also_track: no, also_highway: no, also_street: no, also_water: no, also_wetland: no, also_landfill: no}
  because: Nothing else is named among the things that are crossed.

facts:
- {id: guarded_crossing, kind: hazard, says: Nothing may be dug or allowed to sink above the pipe,
   otherwise: The crossing is clear of tracks and levees}

rules:
- id: track_or_levee_above
  when: {any: [site_has_track, site_has_levee]}
  then: guarded_crossing
  because: A track, a runway or a levee has to stay in use and in shape throughout.
  source: judgement
  grade: judgement
  examples:
    fires: {site_has_track: yes}
    silent: {site_has_track: no, site_has_levee: no}
