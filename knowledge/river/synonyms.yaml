# What the trade writes for each answer. docs/writing-rules.md describes the keys.
synonyms:
- of: pipe_diameter
  headings: [diameter, dia, OD, pipe OD, outside diameter, outer diameter, pipe size, nominal size, product diameter, NPS, DN]
  values:
    # Nominal sizes of steel pipe. Plastic pipe of the same DN may be a little smaller.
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

- of: yield_strength
  found_in: pipe_material
  headings: [grade, steel grade, pipe grade, SMYS, yield, yield strength]
  qualifiers: [API, 5L, grade, gr, PSL 1, PSL 2, steel, M, N, Q]
  values:
    35 ksi: [B]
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
      PE80, PE100, PE2406, PE2708, PE3408, PE3608, PE4710]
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

- of: contents
  headings: [product, service, commodity]
  values:
    gas: [natural gas, NG, methane, hydrogen, propane, butane, ethane, LPG, LP gas, liquefied petroleum gas, LNG, CNG, biogas, biomethane]
    oil: [fuel, crude, crude oil, diesel, gasoline, petrol, petroleum, jet fuel, refined products, chemical, NGL,
      kerosene, fuel oil, heating oil, condensate, ethanol]
    sewage: [sewer, wastewater, waste water, force main, rising main]
    water: [potable water, drinking water, raw water]
    cable: [duct, power, electric, telecom, fibre, fiber]

- of: bed_material
  headings: [bed, substrate, sediment]
  qualifiers: [very, fine, medium, coarse, to, soft, stiff, lean, fat, loose, dense]
  values:
    cobbles: [cobble]
    rock: [bedrock, shale, sandstone, limestone, dolomite, dolostone, mudstone, siltstone, claystone, chalk, granite, gneiss, schist,
      basalt, slate, quartzite, marble, conglomerate]

- {of: operating_pressure, headings: [MAOP, MOP, pressure]}
- {of: cover, headings: [depth of cover, DOC, burial depth]}
- {of: flood_discharge, headings: [discharge, design flood, Q100]}
- {of: flood_frequencies.return_period, headings: [recurrence interval, ARI]}
- {of: flood_frequencies.discharge, headings: [flow, peak flow]}
- {of: annual_peaks.discharge, headings: [annual peak, annual maximum, AMAX, Qmax]}
