# What the trade writes for each answer. docs/writing-rules.md describes the keys.
synonyms:
- of: pipe_diameter
  headings: [diameter, dia, OD, pipe OD, outside diameter, outer diameter, pipe size, nominal size, product diameter, NPS, DN]
  # Plastic pipe is named by its outside diameter.
  literal: {name: DN, of: pipe_material, choices: [polyethylene, pvc]}
  values:
    # Nominal sizes of steel pipe.
    0.84 in: [NPS 1/2, IPS 1/2, DN 15]
    1.05 in: [NPS 3/4, IPS 3/4, DN 20]
    1.315 in: [NPS 1, IPS 1, DN 25]
    1.66 in: [NPS 1 1/4, IPS 1 1/4, NPS 1.25, IPS 1.25, DN 32]
    1.9 in: [NPS 1 1/2, IPS 1 1/2, NPS 1.5, IPS 1.5, DN 40]
    2.375 in: [NPS 2, IPS 2, DN 50]
    2.875 in: [NPS 2 1/2, IPS 2 1/2, NPS 2.5, IPS 2.5, DN 65]
    3.5 in: [NPS 3, IPS 3, DN 80]
    4.5 in: [NPS 4, IPS 4, DN 100]
    5.563 in: [NPS 5, IPS 5, DN 125]
    6.625 in: [NPS 6, IPS 6, DN 150]
    8.625 in: [NPS 8, IPS 8, DN 200]
    10.75 in: [NPS 10, IPS 10, DN 250]
    12.75 in: [NPS 12, IPS 12, DN 300]
    14 in: [NPS 14, IPS 14, DN 350]
    16 in: [NPS 16, IPS 16, DN 400]
    18 in: [NPS 18, IPS 18, DN 450]
    20 in: [NPS 20, IPS 20, DN 500]
    22 in: [NPS 22, IPS 22, DN 550]
    24 in: [NPS 24, IPS 24, DN 600]
    26 in: [NPS 26, IPS 26, DN 650]
    28 in: [NPS 28, IPS 28, DN 700]
    30 in: [NPS 30, IPS 30, DN 750]
    32 in: [NPS 32, IPS 32, DN 800, DIPS 30]
    34 in: [NPS 34, IPS 34, DN 850]
    36 in: [NPS 36, IPS 36, DN 900]
    38 in: [NPS 38, IPS 38, DN 950]
    40 in: [NPS 40, IPS 40, DN 1000]
    42 in: [NPS 42, IPS 42, DN 1050]
    44 in: [NPS 44, IPS 44, DN 1100]
    46 in: [NPS 46, IPS 46, DN 1150]
    48 in: [NPS 48, IPS 48, DN 1200]
    52 in: [NPS 52, IPS 52, DN 1300]
    54 in: [NPS 54, IPS 54, DN 1350]
    56 in: [NPS 56, IPS 56, DN 1400]
    60 in: [NPS 60, IPS 60, DN 1500]
    64 in: [NPS 64, IPS 64, DN 1600]
    # Sizes that only plastic pipe has, which are outside diameters.
    63 mm: DN 63
    75 mm: DN 75
    90 mm: DN 90
    110 mm: DN 110
    140 mm: DN 140
    160 mm: DN 160
    180 mm: DN 180
    225 mm: DN 225
    280 mm: DN 280
    315 mm: DN 315
    355 mm: DN 355
    560 mm: DN 560
    630 mm: DN 630
    710 mm: DN 710
    # Ductile iron pipe sizes.
    4.8 in: DIPS 4
    6.9 in: DIPS 6
    9.05 in: DIPS 8
    11.1 in: DIPS 10
    13.2 in: DIPS 12
    15.3 in: DIPS 14
    17.4 in: DIPS 16
    19.5 in: DIPS 18
    21.6 in: DIPS 20
    25.8 in: DIPS 24
    38.3 in: DIPS 36
    44.5 in: DIPS 42
    50.8 in: DIPS 48
  vague:
    is not a nominal size that borewise knows: [NPS, IPS, DIPS, DN]

- of: wall_thickness
  headings: [wall, WT, pipe wall, thickness, DR, SDR, dimension ratio]
  ratio: {names: [DR, SDR], of: pipe_diameter}
  vague:
    is a schedule, whose wall depends on the size: [sch, sched, schedule, std, XS, XXS]

- of: steel_yield
  found_in: pipe_material
  headings: [grade, steel grade, pipe grade, SMYS, yield, yield strength]
  qualifiers: [API, 5L, grade, gr, PSL 1, PSL 2, steel, M, N, Q, MB, NB, QB, ME, NE, QE]
  values:
    35 ksi: [Grade B, B]
    245 MPa: [L245]
    42 ksi: [X42]
    290 MPa: [L290]
    46 ksi: [X46]
    320 MPa: [L320]
    52 ksi: [X52]
    360 MPa: [L360]
    56 ksi: [X56]
    390 MPa: [L390]
    60 ksi: [X60]
    415 MPa: [L415]
    65 ksi: [X65]
    450 MPa: [L450]
    70 ksi: [X70]
    485 MPa: [L485]
    80 ksi: [X80]
    555 MPa: [L555]

- of: pipe_material
  headings: [material, pipe type, product material, carrier material]
  qualifiers: [pipe, duct, conduit, welded, coated, seamless, ERW, FBE, ARO, API, 5L, PSL 1, PSL 2, grade, gr, IPS, DIPS, RC, fused,
    fusible, DR, SDR, 7, 7.3, 7.4, 9, 11, 13.5, 13.6, 14, 17, 17.6, 18, 21, 25, 26]
  values:
    steel: [carbon steel, mild steel, stainless steel, CS, STL, grade B, gr B, X42, X46, X52, X56, X60, X65, X70, X80,
      L245, L290, L320, L360, L390, L415, L450, L485, L555]
    polyethylene: [PE, HDPE, MDPE, PEHD, PE-HD, HD-PE, poly, polythene, high density polyethylene, medium density polyethylene,
      PE80, PE100, PE2406, PE2708, PE3408, PE3608, PE4710,
      HDPE 80, MDPE 80, HDPE 100, PEHD 100, MDPE 2708, HDPE 3408, HDPE 3608, HDPE 4710]
    pvc: [FPVC, uPVC, PVC-U, PVC-O, polyvinyl chloride, C900, C905]
    ductile_iron: [DI, DIP, ductile]
    other: [GRP, GRE, FRP, fibreglass, fiberglass, composite, copper]
  vague:
    could be more than one material: [plastic]

- of: polyethylene_grade
  found_in: pipe_material
  qualifiers: [HDPE, MDPE, RC, pipe]
  values:
    PE4710: [HDPE 4710]
    PE100: [HDPE 100, PEHD 100]
    PE3608: [PE3408, HDPE 3408, HDPE 3608]
    PE80: [HDPE 80, MDPE 80]
    PE2708: [MDPE 2708]

- {of: location_class, headings: [class location], values: {"1": Class 1, "2": Class 2, "3": Class 3, "4": Class 4}}

- of: design_code
  values:
    us: [USA, ASME, B31.8, ASME B31.8, 49 CFR 192, CFR, ASTM, AWWA]
    iso: [EN, European]

- of: size
  headings: [rig size, rig class, HDD class, class]
  qualifiers: [rig, HDD]

- of: [obstacle, features.kind]
  headings: [feature, feature crossed, crossing type, type of crossing, crossed, crossing of, obstacle type]
  qualifiers: [crossing]
  values:
    river: [creek, stream, brook, bayou, slough, watercourse, tributary, estuary]
    channel: [canal, ditch, irrigation canal, irrigation ditch, drainage ditch, drainage channel, flood channel]
    reservoir: [lake, pond, loch]
    sea: [ocean, bay, harbour, harbor, strait, shore approach, shore, landfall]
    wetland: [wetlands, marsh, swamp, bog, fen, salt marsh]
    railway: [railroad, rail road, rail, RR, rail line, railway line, railroad tracks, rail tracks, light rail]
    highway: [hwy, state highway, state hwy, US highway, US hwy, interstate, freeway, motorway, expressway, turnpike, parkway,
      state route, state road, county road, trunk road, main road, dual carriageway]
    street: [city street, local street, residential street, local road, avenue, lane, alley, driveway]
    landfill: [tip, dump, waste tip]
    levee: [flood bank, floodbank, flood embankment, floodwall, flood wall]
    runway: [taxiway, airstrip, airport runway]
  vague:
    could be a highway or a street: [road, roadway]
    could be a levee or a channel: [dike, dyke]
    could be a river, a channel or a reservoir: [waterbody, water body, waterway]

- {of: obstacle, values: {none: [nothing, no obstacle, open ground]}}

- of: [ground, soil_layers.soil]
  headings: [soil, soil type, predominant soil, ground type, ground conditions, geology, formation, stratum, lithology, USCS]
  qualifiers: [very, soft, firm, stiff, hard, loose, medium, dense, compact, fine, coarse, to, lean, fat, plastic, silty, sandy, clayey,
    poorly graded, well graded, weathered, weak, strong, wet, moist, dry, saturated, brown, grey, gray, red, yellow, blue, tan, dark, light]
  values:
    # With the group symbols of the Unified Soil Classification System.
    clay: [clays, CL, CH, CL-ML]
    silt: [silts, elastic silt, loess, ML, MH]
    sand: [sands, SP, SW, SM, SC]
    gravel: [gravels, cobbles, GP, GW, GM, GC]
    rock: [bedrock, shale, sandstone, limestone, dolomite, dolostone, mudstone, siltstone, claystone, chalk, granite, gneiss, schist,
      basalt, slate, quartzite, marble, conglomerate]
    fill: [made ground, backfill, artificial fill]

- of: ground
  values:
    mixed: [till, glacial till, boulder clay, moraine, glacial drift, variable, interbedded, mixed ground, mixed soils]
  vague:
    could be sand or gravel, and gravel is much harder to drill: [sand gravel, sand and gravel, gravelly sand, sand with gravel]

- of: soil_layers.soil
  values:
    peat: [PT, muskeg]
    fill: [topsoil]
  vague:
    may behave as a clay or as a sand, so give its matrix: [till, moraine]

- of: steering
  headings: [guidance, tracking, locating, steering system, guidance system]
  qualifiers: [system, tool, steering, guidance]
  values:
    gyro: [gyroscope, gyroscopic]
    wireline: [wire line, magnetic, MGS]
    walkover: [walk over, sonde]

- of: season
  values:
    autumn: [fall]

- of: [pipe_product, known_utilities.kind]
  headings: [product, service, commodity, contents, utility, utility type]
  qualifiers: [line, main, pipe, pipeline, duct, conduit, cable, service, high pressure, HP]
  values:
    gas: [natural gas, NG, methane, hydrogen, propane, butane, ethane, LPG, LP gas, liquefied petroleum gas, LNG, CNG, biogas, biomethane]
    fuel: [oil, crude, crude oil, diesel, gasoline, petrol, petroleum, jet fuel, refined products, NGL, kerosene, fuel oil, heating oil, condensate, ethanol]
    power: [electric, electrical, electricity, HV, high voltage]
    water: [potable water, drinking water, raw water]
    sewer: [sewage, sanitary, wastewater, waste water, force main, rising main, storm sewer, storm drain, foul sewer]
    telecom: [telecoms, telecommunications, communications, comms, fibre, fiber, fibre optic, fiber optic, telephone, CATV]

- {of: entry_angle, percent: slope, headings: [entry pitch, entry]}
- {of: exit_angle, percent: slope, headings: [exit pitch, exit]}
- {of: bore_length, headings: [length, HDD length, drill length, drilled length, crossing length, footage]}
- {of: max_depth, headings: [depth, max depth, maximum depth, bore depth, HDD depth]}
- {of: cover_under_obstacle, headings: [cover, min cover, minimum cover, depth of cover, DOC]}
- {of: bend_radius, headings: [radius, min radius, minimum radius, design radius, radius of curvature, ROC]}
- {of: contract_value, headings: [cost, est cost, estimated cost, estimate, price, bid, bid price, value, budget]}
- {of: test_holes, headings: [borings, no borings, number of borings, boreholes, no of boreholes, soil borings]}
- {of: urban, headings: [urban area, built up, in town]}
- {of: rig_pull, headings: [rig capacity, pullback capacity, rig pullback]}
- {of: mud_density, headings: [mud weight, MW, fluid density]}
- {of: mud_viscosity, headings: [PV, plastic viscosity]}
- {of: mud_yield_point, headings: [YP, yield point]}
- {of: pump_rate, headings: [flow rate, mud flow]}
- {of: [path_stations.chainage, ground_surface.chainage, known_utilities.chainage, soil_layers.chainage], headings: [sta, distance]}
- of: [ground_surface.depth, path_stations.depth, soil_layers.top, soil_layers.bottom, known_utilities.depth_below_ground]
  vague:
    speaks of heights, and this is a depth, measured downwards: [elevation, elevations, elev, level, levels, datum, AOD, RL]
- {of: known_utilities.diameter, headings: [OD, size, dia, outside diameter]}
- {of: temperature_rise, us_unit: degF}
- {of: soil_layers.top, headings: [from, depth from, top depth]}
- {of: soil_layers.bottom, headings: [to, depth to, base, bottom depth]}
- {of: soil_layers.cohesion, us_unit: psf, headings: [c, cu, su, undrained shear strength]}
- {of: soil_layers.friction_angle, headings: [phi]}
- of: soil_layers.consistency
  values:
    very_soft: [extremely low strength, very low strength, zeer slap, KZSL]
    soft: [low strength, slap, matig slap, KSLA, KMSL]
    firm: [medium stiff, stevig, matig stevig, KMST, KSTV]
    stiff: [stijf]
    very_stiff: [zeer stijf]
    medium_dense: [compact, moderately dense]
- {of: soil_layers.spt_n, headings: [N, SPT, N value, blow count, N60]}
- {of: soil_layers.cone_resistance, headings: [qc, qt]}
- {of: soil_layers.rock_strength, headings: [UCS]}
- {of: soil_layers.ground_level, headings: [GL, ground elevation, surface elevation]}
- {of: [ground_surface.elevation, path_stations.elevation], headings: [elev, level, RL, ground level, height]}
- {of: [features.from, plan_curves.from], headings: [start, begin]}
- {of: [features.to, plan_curves.to], headings: [end]}
