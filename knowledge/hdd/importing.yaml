# What importing may read from a project, and what it may set. docs/writing-rules.md describes the keys.
imports:
- id: borehole_logs
  label: Answers from borehole logs
  depth: max_depth
  confined: confined_aquifer
  reads:
    easting: start_easting
    northing: start_northing
    bearing: planned_bearing
    curves: plan_curves
    entry: entry_chainage
    length: bore_length
    first: entry_from
    last: exit_to
    path: path_stations
    surface: ground_surface
    lowered: extra_depth
    drawn_depth: greatest_depth
  sets:
    layers: soil_layers
    holes: test_holes
    reach_depth: borings_reach_depth
    plasticity_index: plasticity_index
    fines: fines_content
    stones: cobbles_or_boulders
    stone_amount: boulder_amount
    voids: karst
    inflow: strong_groundwater
    gravel: loose_granular_layer
    gravel_content: gravel_content
    rock_strength: rock_strength

  # In English and Dutch. Of two soils named as equals, the earlier here is taken: it is the weaker or harder to drill.
  soils:
    peat: [peat, muskeg, gyttja, veen, detritus]
    fill: [made ground, madeground, made up ground, fill, backfill, infill, topsoil, top soil, turf, concrete, tarmac, tarmacadam,
      macadam, bitmac, asphalt, hardcore, rubble, sub base, subbase, paving, brickwork, masonry, ash, ophoging, puin, teelaarde,
      asfalt, beton]
    clay: [clay, boulder clay, klei, potklei, keileem]
    silt: [silt, loess, brickearth, brick earth, loam, leem]
    gravel: [gravel, cobble, boulder, shingle, pebble gravel, grind, keien, keitjes]
    sand: [sand, zand]
    rock: ["*stone", rock, bedrock, chalk, shale, marl, coal, seatearth, conglomerate, breccia, greywacke, dolomite, chert, gypsum,
      anhydrite, halite, granite, granodiorite, diorite, gabbro, basalt, dolerite, andesite, rhyolite, tuff, slate, phyllite, schist,
      gneiss, quartzite, psammite, pelite, semipelite, marble, argillite, diabase, microgranite, syenite, trachyte, ignimbrite, amphibolite,
      serpentinite, hornfels, calcarenite, kalksteen, zandsteen, mergel]
  outranking: [made ground, madeground, made up ground]
  # The first letter of a soil's code in a GEF borehole.
  soil_codes: {G: gravel, Z: sand, L: silt, K: clay, V: peat}
  # The group symbols of the Unified Soil Classification System, and the principal fractions of ISO 14688, which are recalled.
  symbols:
    peat: PT Pt Or
    fill: Mg
    clay: CL CH OH Cl
    silt: ML MH OL Si FSi MSi CSi
    gravel: GP GW GM GC Gr FGr MGr CGr
    sand: SP SW SM SC Sa FSa MSa CSa
  # An organic silt or clay takes either.
  loose_symbols: OL OH
  abbreviations: {v: very, tr: trace, trc: trace, sl: slightly, sli: slightly, med: medium, mod: moderately, occ: occasional,
    freq: frequent, approx: approximately, poss: possible, incl: including, lt: light, dk: dark, brn: brown, blk: black, gry: gray,
    crs: coarse, w/: with, w/o: without, grvl: gravel, cbl: cobble, cbls: cobbles, bldr: boulder, bldrs: boulders, frags: fragments}
  # Only a cohesive soil is called stiff, and only a granular one dense.
  matrix: {clay: very_soft soft firm stiff very_stiff hard, sand: very_loose loose medium_dense dense very_dense}
  # Judgement. A layer does not allow for these within it, nor for a consistency two grades weaker than its own, or of the weakest grade.
  second_ground:
    soils:
      clay: peat gravel rock
      silt: peat gravel rock
      sand: peat gravel rock
      gravel: peat rock
      peat: gravel rock
      fill: peat
      unclassified: peat gravel
      rock: peat clay silt sand
    grades: [very_soft very_loose, soft loose, firm medium_dense, stiff dense, very_stiff very_dense hard]
    any_consistency: peat fill unclassified
    thinnest: 0.5
  # Tests that a description or a remark may quote. The least figures are the usual bands, recalled and not read; the shares are judgement.
  figures:
    names:
      spt_n: ["N", N60, N value, SPT, blow count, blows]
      cohesion: [cu, su, HV, HSV, vane, torvane, shear strength, undrained strength]
      compressive_strength: [qu, PP, pocket pen, pocket penetrometer]
      cone_resistance: [qc]
      plasticity_index: [PI, plasticity index]
      liquid_limit: [LL, liquid limit]
      plastic_limit: [PL, plastic limit]
      fines: [fines]
      gravel_content: [gravel, gravel content]
    fillers: of fine medium coarse to and angular subangular rounded subrounded hard plastic nonplastic silty clayey
    no_blows: [WOH, WOR, weight of hammer, weight of rod]
    least:
      spt_n: {soft: 2, firm: 4, stiff: 8, very_stiff: 15, hard: 30, loose: 4, medium_dense: 10, dense: 30, very_dense: 50}
      cohesion: {soft: 12.5, firm: 25, stiff: 50, very_stiff: 100, hard: 200}
      cone_resistance: {soft: 0.2, firm: 0.4, stiff: 0.8, very_stiff: 1.5, hard: 3, loose: 2, medium_dense: 5, dense: 10, very_dense: 20}
    share: 0.67
    far_under: 0.5
  least_stone: 0.063
  water_above_ground: >-
    Water stands above the ground here. Unless the hole was drilled over water, it is artesian: answer
    {confined_aquifer:name}.
  # The highest soil behaviour type index of each. The bounds are Robertson's, recalled and not read.
  cone_soils: {sand: 2.6, silt: 2.95, clay: 3.6, peat: 99}
  kinds: {rock: rock, gravel: gravel, made: fill}
  # The soils in which a test means what its column does. Any other test holds in every known soil.
  tested_in:
    cohesion: [clay, silt, peat, fill]
    friction_angle: [silt, sand, gravel, fill]
    rock_strength: [rock]

  words:
    lesser: [with, containing, including, met]
    colours: [mottled, mottling, staining]
    ends: [of, over, overlying, onto, "on", in, recovered, some, occasional, rare, trace, little, few, scattered, frequent, many, numerous,
      abundant, at, from, below, between]
    parts: [layer, band, lens, lense, parting, pocket, seam, vein, lamina, laminae, lamination, streak, fragment, piece, nodule, clast,
      inclusion, lithorelic, lithorelict, trace, content, size, sized, fraction, bound, filled, infilled, is, are]
    amounts: [some, occasional, rare, trace, little, few, scattered]
    unseen: [no recovery, not recovered, core loss, no core, no returns, no progress, no penetration, no sample, void, cavity, workings]
    decayed: [soft, firm, stiff, loose, structureless, completely weathered, weathered to, residual soil, decomposed, putty, till, drift,
      overburden, alluvium]
    links: [to, and, or, becoming, locally, occasionally, generally, at, from, below, in, places, with, depth, base, top, towards, m, ft]
    stones: [cobble, cobbly, boulder, bouldery, floater, keien, keitjes, stenen, blokken]
    voids: [void, cavity, cavities, cavern, karst, karstic, sinkhole, solution feature, dissolution feature, workings, rod drop]
    not_stones: [boulder clay, cobble sized pocket, boulder sized pocket, cobble size pocket]
    # What denies the words after it, and the words before it. A denial stops at a turn, and an exception undoes it.
    none: ["no", without, neither, not any, free of, free from, devoid of, absence of, geen, zonder]
    absent: [not encountered, not observed, not noted, not found, not present, not seen, not recorded, not detected, not evident,
      not identified, not met, not struck, none encountered, none observed, none noted, absent, none, nil, free, "no", niet aangetroffen, afwezig]
    being: is are was were
    either: or nor noch
    both: and en
    turns: >-
      but however although though yet then only due because owing as on onto in into at from to through past after before during since
      until except other apart above below beyond under larger greater bigger over exceeding possible possibly probable probably
      suspected maar wel
    exceptions: [until, except, other than, apart from, above, below, before, beyond, larger, greater, bigger, over, exceeding]
    # Before a soil, these say that the stratum stops short of it; unless they span a range, or follow a mere cover.
    ranges: to
    short_of: on onto above over overlying until near like towards then
    covers: [grass over, grass on, grass onto, grass overlying, vegetation over, rough grass over, moss over, crop over]
    at: at from below
    many: [many, much, numerous, frequent, abundant, high, veel]
    bound: [clayey, clay, cemented, kleiig]
    dry: [dry, none, not encountered, no water, no groundwater]
    # A kind of hole is judged by the file's own description of its code, and failing that by the code.
    bored: [borehole, boring, rotary, percussion, percussive, window, windowless, dynamic sampler, dynamic sampling, sonic, auger,
      static cone, piezocone]
    not_bored: [pit, trench, probe, probing, vacuum, excavation, exposure, outcrop, dynamic cone, CBR, soakaway, plate, traverse, survey,
      concrete core, pavement, road core, structure, wall core, surface water, surface sample]
    not_bored_codes: [TP, TPS, IP, TT, OP, HP, HDP, HDTP, HTP, FP, FIP, ST, SA, EXP, TRAV, DP, DPH, DPL, DPM, DPSH, DCP, TRL, MP, GCOP,
      VE, VEX, VAC, VP, CBR, ICBR, PLT, PBT, IDEN, IVAN, IRES, IRDX, SOAK, CC, PC]
    remoulded: [remould*, remold*, recompact*, reconstitut*, compacted, disturbed]
    ditto: ['"', "''", ”, “, 〃, ditto, do., idem, as above, same as above, same]
    # Weak ground that must be reviewed where only a remark or a pit tells of it.
    telling: [peat, veen, very soft, very loose]
    inflow: [artesian, subartesian, artesisch*, blowing sand, sand blowing, heaving sand, sand heave, sand boil]

    # One soil gives way to another after these, and with `onward` it goes on below the depth at which it is noted.
    succession: [over, overlying, underlain by, onto, becoming, becomes, grading, grades, passing, changing, turning, then]
    onward: [becoming, becomes, below, grading, grades, passing, changing, turning]
    # What follows these is what a soil is made of, or how a core came up, and no bed of its own.
    makeup: [of, comprising, comprise, recovered, infill, fracture, joint, discontinuity, discontinuities, fissure, frequent,
      many, numerous, abundant]
    bands: band layer bed lens seam horizon zone stratum
    recovered: [recovered as, sampled as, drilled as, arising as, weathered to, breaking down to, reduced to]
    # With one of these, a rock's name is that of a building material.
    placed: [crushed, aggregate, chippings, ballast, scalpings, riprap, rip rap, imported, compacted, tipped, base course, road base]
    unsorted: [till, moraine, diamict, diamicton]
    clasts: [flint, chert, clast, stone, nodule, concretion, corestone, rock fragment, block, erratic, dogger, claystones]
    # These are stones only where their size is given.
    sized: rock gravel pebble
    matrices: matrix
    # After these, V is a numeral.
    numbered: grade zone class type unit

    # Ordinary words that can tell of trouble in a boring. They are routine only where denied, or in one of the phrases below.
    troubles: [left, lost, lose, losing, loss, losses, collaps*, cave, caved, caving, unstable, instability, squeez*, swell*, stuck, jam,
      jammed, jamming, seized, snapped, sheared off, broke, broken off, parted, twisted off, sank, sunk, sink*, dropped, own weight,
      self weight, fail*, unsealed, uncapped, unplugged, ungrouted, remains in, remain in, remained in, remaining in, still in, bubbl*,
      surg*, gush*, spout*, escap*, subsid*, positive, came up, coming up, ran in, running, odour, odor, smell*, stench]
    not_troubles: [left hand, left side, left bank, core loss, loss of core, loss of recovery, loss on ignition, sample lost, lost sample,
      no recovery, not recovered, no sample, no core, no penetration, no progress, no further progress, no further penetration,
      unable to advance, unable to progress, unable to penetrate, not applicable, not required, not used, not known, not intact, not possible, broke out, falling head, rising head, level dropped,
      running parallel, running along, running across, running through, running from, organic odour, organic odor, organic smell, earthy odour,
      earthy odor, earthy smell, peaty odour, peaty odor, peaty smell]
    # These are trouble where soil or plant does them, and routine where water does.
    movements: rose rise rises rising risen fell fall falls falling fallen drop drops dropping flowed entering entered
    water: water groundwater seepage strike inflow ingress level
    plant: rod casing tool string bit auger barrel sampler shell liner tube hammer rig cone hole borehole side wall
    # A denial is routine only if it is of an alarm, a trouble, water, stones or one of `unwanted`.
    negators: ["no", not, never, cannot, unable, without]
    unwanted: >-
      evidence sign visual olfactory odour odor smell stain staining issue problem difficulty difficulties delay installation
      instrumentation instrument standpipe piezometer test testing vane spt reaction remark comment change root
    # After an alarming word, these make it a search for the thing: "UXO clearance".
    precautions: [clearance, survey, scan, scanning, check, screening, avoidance, detector, magnetometer, specialist, supervision,
      risk assessment, watching brief]

    # Words that put a remark or a description before the engineer, unless it denies them.
    alarms: [artesian, subartesian, confined, under pressure, overflow*, flowing, blowing, blew, blow out, blowout, heave, heaving, boil*,
      piping, running sand, running silt, quick, quicksand, above ground, above gl, flood*, obstruct*, obstacle, buried, pile, piling,
      foundation, culvert, tunnel, tank, shaft, adit, mine, mining, goaf, landfill, refuse, hydrocarbon, diesel, petrol*, gasoline, fuel,
      oil, oily, sheen, tar, creosote, solvent, chemical, contaminat*, pollut*, toxic, noxious, hazard*, danger*, radioactiv*, asbestos,
      ACM, leachate, sewage, gas, methane, UXO, ordnance, munition, bomb, explosi*, cable, sewer, water main, pipeline, live, leak*,
      damag*, service, utility, utilities, hit, slip surface, slip plane, shear surface, landslip, landslide, fault,
      loss of flush, flush loss, lost flush, flush lost, no flush, loss of circulation, lost circulation, circulation lost, lost returns,
      returns lost, loss of returns, no returns, water loss, loss of water, fluid loss, mud loss, archaeolog*, do not, incorrect, wrong,
      H2S, hydrogen sulphide, hydrogen sulfide, rotten egg, CH4, trunk, stump, boomstam*, no longer *,
      anomaly, anomalies, unreliable, superseded, deregistered, artesisch*, obstakel*, verontreinig*, olie*, kabel, leiding, asbest, explosie*]
    # Phrases in which such a word is no alarm.
    not_alarms: [cable per*, service pit, service inspection, service clearance, service check, clear of service, for service,
      cable tool, cable avoid*, gas monitor*, gas tap, gas valve, gas bung, gas standpipe, gas well,
      gas and groundwater monitor*, gas and water monitor*, flood plain, floodplain, oil shale, for buried service, of buried service,
      buried topsoil, quick undrained, contamination sample, contamination test*, chemical test*, chemical analysis]

    # In a remark with one of these, even a single strange word may be what was found.
    findings: [due, because, owing, encounter*, struck, found, noted, observed, seen, met, present, evidence, possible, possibly, suspect*,
      terminat*, abandon*, refus*, stop*, odour, odor, smell*, contain*, aangetroffen, gestaakt, gestopt]

    # The words that qualify a soil. With a word in its clause that is in no list, the soil stays unknown.
    describing: >-
      very slightly moderately extremely highly mostly mainly predominantly largely partly partially locally generally occasionally
      closely widely thinly thickly poorly well gap uniformly weakly strongly lightly heavily faintly distinctly indistinctly relatively
      fairly somewhat rather more less non sub semi pseudo micro inter possible possibly probable probably presumed assumed inferred
      suspected apparent apparently likely approximately approx also a an the and or to becoming becomes grading
      running fine medium med coarse grained grain graded sorted uniform size sized large small thin thick high low intermediate lean fat elastic
      plastic plasticity cohesive cohesionless granular soft firm stiff hard loose dense compact compacted packed consistency density
      weak strong strength competent fresh sound solid intact massive broken shattered fractured jointed fissured blocky friable
      crumbly brittle spongy sticky tough heavy stiffer softer slickensided desiccated overconsolidated consolidated cemented
      indurated weathered decomposed disintegrated destructured structured residual altered reworked disturbed natural imported
      engineered compressible sensitive amorphous fibrous woody organic inorganic humic peaty rooty rooted shelly sandy silty clayey
      gravelly gravely pebbly cobbly bouldery stony stoney chalky flinty shaly shaley slaty marly loamy muddy ashy coaly cherty limy
      gritty rocky earthy clean dirty mixed bedded laminated layered stratified banded varved foliated schistose fissile flaggy
      lenticular homogeneous crystalline porphyritic vesicular vuggy porous oolitic micaceous calcareous carbonaceous argillaceous
      arenaceous siliceous ferruginous glauconitic quartz quartzose flint mica iron shell lime grit pebble stone crushed reinforced
      angular rounded round subangular subrounded flat tabular elongate platy dry damp moist wet saturated waterlogged water bearing
      dark light pale bright dull deep mid off grey gray brown black white red orange yellow green blue purple pink cream creamy tan
      buff beige olive khaki ochre rust rusty maroon mauve gold golden reddish colour color multicoloured multicolored varicolored
      mottled mottling speckled stained staining streaked spotted veined discoloured oxidised oxidized gleyed marbled
      ferrous ferric limonitic nonplastic slickenside stain caliche calcified saprolite saprolitic residuum decayed fibric hemic sapric
      pea unweathered vitreous cobbled interlayered lensed dilatant sensitive stiffness silica arkosic dolomitic tuffaceous
      alluvium alluvial colluvium glacial till drift fluvial glaciofluvial fluvioglacial lacustrine marine estuarine tidal river
      terrace beach dune aeolian outwash moraine head deposit formation member group bed soil subsoil ground material matrix native
      embankment upper lower basal base top surface road grass grassed volcanic igneous sedimentary metamorphic london oxford gault
      lias mercia kimmeridge weald sherwood keuper bunter thanet lambeth reading woolwich measures grade class type zone
      zwak matig sterk uiterst zeer iets licht donker standaard fijn grof middelgrof zandig siltig kleiig grindig humeus venig lemig
      mineraalarm organisch kalkrijk kalkloos kalkhoudend slap stevig stijf vast los grijs bruin zwart geel groen blauw rood wit en tot
    # In a description, a word with one of these endings is taken for an English adjective.
    adjectives: "*ish *aceous *iferous *eous *itic *ular"
    prefixes: sub un non inter re
    endings: s es ed ing ly y ish er est ness e ige
    # The other words of an ordinary log. A remark with a word that is in no list is put before the engineer.
    routine: >-
      about above according accordance across after again against all along already although am among amount another any are area
      around at away back be because been before behind being below beneath beside between both but by can cannot could did down due
      during each either else end etc every few first following for from further had has have here however if in including inside
      into is it its just last later least made make many may most much near nearby next no none nor not nil now of on once one only
      onto other out outside over own per please pm prior same second see several should side similar since so some such than that
      their there these they third this those three through throughout thus times too towards twice two four five six ten under
      until up upon use used using various variable via was we were when where whereas which while whilst will with within without yes
      do does done get got give given go goes went keep kept need put remove removal develop mark marked label list listed provide
      supply view part section period step stage phase point place space opening big close closer far full half whole new recent
      usual normal typical general main overall actual initial previous subsequent additional extra separate single double multiple
      associate relate attach leave allow prevent require ensure assess interpret verify represent representative correct adjust
      available applicable successful unsuccessful suitable necessary accurate nominal temporary permanent work worked working form
      method way order case condition quality quantity information result summary lock unlock repair replace clean lift pull lower
      deepen enlarge widen ream redrill rebore resume return arrive mobilise mobilize demobilise travel fan quarry dust feel feeling
      northeast northwest southeast southwest upstream downstream road verge footpath carriageway car park garden yard
      north south east west ne nw se left right front rear centre center middle bottom edge corner face wall floor roof sides upslope
      downslope slope toe crest bank adjacent offset original position location located site field line fence gate track access
      mm cm ft feet foot inch inches metre meter bgl mbgl bgs gl egl od aod maod nap dia diam diameter deg degree percent kpa mpa kn
      kg psi psf tsf pcf ppm litre liter gallon min mins minute hr hrs hour day daily night overnight morning afternoon week date time
      january february march april june july august september october november december
      borehole bore boring hole pit trial trench inspection starter observation exploratory probe sounding well bh tp ws cp rc ip
      drill drilling drilled rig crew plant equipment tool bit barrel rod casing cased shoe tube liner auger hollow stem flight wash
      rotary percussion percussive window windowless dynamic sonic symmetrix odex geobore wireline open openhole holing core coring
      run flush air mist foam polymer mud fluid return added assist aid hand dug dig digging excavate excavation excavator digger jcb
      tracked machine bucket breaker breaking vacuum chisel chiselling chiselled hammer blow drive driven driving push seating advance
      advancement progress penetration penetrate rate reduce reducing increase decrease extend continue commence start stop finish
      complete completion terminate termination cease abandon discontinue refusal refused virtual effective practical target
      scheduled required specified proposed planned final total maximum minimum max reach achieve attempt unable able difficult
      difficulty slow fast rapid moderate slight minor steady quickly easy poor good lack limited insufficient sufficient competent
      instruction instruct request direct agree engineer client supervisor contractor geologist move relocate set setup stand
      standing wait waiting daywork shift break lunch clear cleared clearance scan scanned scanning cat genny check permit carried
      carry undertake undertaken perform conduct take taken obtain collect retain measure measurement monitor confirm prove
      estimate base based indicate show shown note record report refer reference detail sheet photograph photo sketch diagram drawing
      plan appendix key symbol abbreviation standard stratum strata number id ref comprise consist contain present evidence evident
      sign visual visible olfactory observe encounter found seen identified detect appear remain remained change stable stability
      spalling shoring support vertical horizontal inclined level depth
      elevation height length width wide long deep shallow datum survey coordinate grid gps approximate convert old digitised digitized
      groundwater water table strike struck seepage seep ingress inflow rose rise rising risen fell falling rest sealed seal perched
      static piezometer standpipe inclinometer extensometer biaxial magnetic instrument instrumentation install installation tip
      slotted plain pvc hdpe response filter pack cover cap lockable upright raised headworks backfill backfilled arisings cuttings
      spoil bentonite pellet grout cement plug plugged reinstate reinstatement erect timber wooden
      sample sampler sampling specimen bulk bag jar vial tub amber environmental piston split spoon shelby recovery recover recovered
      interval test testing spt cpt cone vane shear peak hv hsv pp pid pocket penetrometer permeability packer soakaway infiltration
      fht rht vht constant laboratory lab result value reading average avg energy ratio calibration certificate automatic
      rqd tcr scr azcl ni fi uscs astm bs en iso aashto ll pl pi moisture content limit liquid index
      weather sunny cloudy overcast rain raining drizzle shower snow frost cold warm hot mild windy wind fair bright
      bedrock rockhead overburden superficial geology lithology lithologies lithological mineral crystal fossil coral calcite pyrite
      feldspar selenite gypsum kaolin glauconite manganese oxide oxidation lignite charcoal carbonate concretion ironstone
      discontinuity discontinuities fracture fracturing joint fissure crack bedding foliation cleavage plane parting dip dipping spaced
      spacing planar undulating undulose stepped curved irregular wavy straight smooth rough polished striated tight closed aperture
      infill coating coated smear veneer film dusting patch patchy speck fleck spot mottle blotch cross diagonal random orientated
      oriented shape shaped fabric structure texture weathering discolouration discoloration localised localized isolated intermittent
      continuous persistent dominated common sparse rich proportion range frequency composed derived gradational sharp boundary contact
      transition interbed horizon lump block slab chip ball bioturbated burrow relict remains remnant debris matter intense
      dilatancy toughness reaction hcl odour odor odorous smell earth loam humus root rootlet wood twig reed leaf leaves tree
      vegetation moss plant decayed decaying decomposing rotting rotten brick tile glass ceramic pottery porcelain china clinker slag
      cinder coke mortar plaster ballast aggregate hoggin scalpings chippings blaes burnt baked bituminous bitumen asphaltic pavement
      paviour sett kerb curb mot metal wire nail rubber cloth paper polythene geotextile geogrid membrane mesh terram fragmented
      platform surfacing mixture course courses pipe drain land
      driller description described describes denotes log logged noted as iva ivb dead basement pseudofibrous tipped fireclay ii iii iv vi
      project job name contract title company office ltd limited page status draft preliminary issue revision version file data
      export exported created generated saved software format system tel fax phone email www postbus
      aan bij de een enkel enkele het in is met na naar niet of op te tijdens uit van veel voor weinig geen ja nee onbekend zonder
      boring sondering conus diepte einddiepte einddoel bereikt maaiveld grondwaterstand grondwater voorgeboord voorgegraven handboring
      monster laag laagje lens lenzen brokje brokjes spoor sporen rest resten schelp schelpen schelpresten schelpmateriaal hout
      houtresten wortel wortels wortelresten plantenresten riet roest roestvlekken kleibrokje kleibrokjes kleilaagjes zandlaagjes
      veenlaagjes veenresten kleiverkitting kleiverkittingen verkit verkitte spreiding glimmer gelaagd kalk baksteen datum klasse norm
      opmerking opmerkingen bijzondere omstandigheden remark remarks comment unusual circumstances baksteenresten nvt

  # What needs no review. This is judgement. The groups are those of the AGS 4.2 dictionary, and those of AGS3 that real files held.
  harmless:
    field_groups: >-
      PROJ LOCA HOLE GEOL DETL DLOG DREM PREM TREM BKFL CDIA HDIA CHIS CORE DISC DOBS FLSH FRAC HDPH HORN PTIM SAMP WADD WETH WINS
      WST? CPD? CPT? SCD? SCP? STCN DCP? DMD? DMT? DPR? FGH? ICBR IDEN IFID IPEN IPID IPR? IRDX IRES ISA? ISPT IST? ITCH IVAN MON? PIPE
      PLT? PMM? PMT? PUM? WGP? PREF POBS PROB PROF HPG? INST IOBS
    laboratory_groups: >-
      TRAN CHOC ECTN LBS? STND AAVT ACVT AELO AFLK AIVT ALOS APSV ARTW ASDI ASNS AWAD CBR? CHLK CLSS CMP? CNMT CON? CTR? ELRG ERES ESC?
      FRST GCHM GRA? LDEN LDYN LFCN LLIN LLPL LNMC LPDN LPEN LRES LSLT LST? LSWL LTCH LUCT LVAN MCV? PTST RCA? RCCV RDEN RELD RES? ROCK
      RPLT RSCH RSHR RTEN RUCS RWCO SHB? SUCT TNPC TRE[GT] TRI?
    dictionaries: ABBR DICT UNIT TYPE CODE FILE
    labels: >-
      *_ID *_REF *_TESN *_FSET *_NAME *_LOC *_LOCA *_CLNT *_CONT *_ENG *_OFFC *_PROD *_RECV *_CREW *_LOG *_CHEK *_WHO *_OPER *_LAB *_CRED
      *_GREF *_LREF *_DATM *_LOCM *_LLZ *_NATD *_ORID *_ORJO *_ORCO *_CLST *_ALID *_PURP *_TRAN *_UNIT *_UNI
      requestReference objectIdAccountableParty surveyPurpose deliveryContext description conePenetrometerType soilUse
    names: >-
      *_STAT *_EXC *_EQMT *_METH *_TYPE *_HAM *_TOOL *_BTYP *_MAN *_CODE *_TTYP *_TEST *_TNAM *_COL *_LEG *_GEOL *_GEO? *_BGS *_FORM *_BNDF
    gef_labels:
      sounding: "[1-9] 10 20 21 24 25 3? 4? 1?? 1???"
      borehole: "[1-9] 1? 2[0-3] 3? 1??"
    installations: BKFL PIPE MON? PREF INST FLSH WADD HDPH
    columns: >-
      date time logged logger checked checker drilled driller by engineer geologist contractor client project job site phase campaign
      rig method hole borehole boring type name id no number ref reference row index layer stratum sample sheet page file source
      colour color moisture content geology geological formation member unit age origin code legend lith lithology simple
      thickness elevation level top bottom base datum crs epsg latitude longitude lat lon long start end status diameter photo
      drilling hammer backfill recovery rec sampler sampling equipment operator inspector weather started completed finished
    column_phrases: [dry density, dry unit weight, dry unit wt, water content, specific gravity, MC, RQD, hammer efficiency,
      hammer energy, energy ratio, casing depth, auger size, bit size]
    # The limits are judgement, and the codes of MOND_TYPE are recalled. A reading of a type that is not here is unread.
    ranges:
    - {headings: POBS_DEP PTIM_WAT MONR_WDEP ISPT_WAT, unit: m, least: 0, is_water_depth: yes}
    - {headings: MOND_RDNG, types: WDEP, unit: m, least: 0, is_water_depth: yes}
    - {headings: MOND_RDNG, types: TGM* CH4*, unit: "%", most: 1, at_any_depth: yes, says: &gas "This much gas is a hazard. Answer {ground_gas_found:name}."}
    - {headings: MOND_RDNG, types: GM GMP GMS LEL, unit: "%", most: 20, at_any_depth: yes, says: *gas}
    - {headings: MOND_RDNG, types: GCD* CO2*, unit: "%", most: 5, at_any_depth: yes, says: *gas}
    - {headings: MOND_RDNG, types: HYS* H2S*, unit: ppm, most: 5, at_any_depth: yes, says: *gas}
    - {headings: MOND_RDNG, types: GCM* CO, unit: ppm, most: 20, at_any_depth: yes, says: *gas}
    - {headings: MOND_RDNG, types: VOC* PID, unit: ppm, most: 50, says: &vapour "Vapour this strong suggests contamination. Answer {contaminated_ground:name}."}
    - {headings: MOND_RDNG, types: GOX* O2* BAR* TEMP* DBSE GFLO* GPRS* PH EC}
    - {headings: IPID_RES IFID_RES, unit: ppm, most: 50, says: *vapour}
    - headings: FLSH_RETN
      unit: "%"
      least: 25
      says: The hole lost its flush here, and a bore may lose its mud. Answer {fractured_rock:name}, karst or {loose_granular_layer:name}.
    - headings: CHIS_TIME
      unit: min
      most: 90
      expected_in: rock
      says: Chiselling this long tells of a boulder, rock or an obstruction. Answer {cobbles_or_boulders:name}, or add the layer.
    - headings: IPEN_IPEN IVAN_IPEN
      unit: kPa
      least: 20
      expected_in: very_soft peat
      says: The soil is very soft here, and its layer is not. Give the layer this cohesion.
    below: 5

  # What a CSV or XLSX log may call its columns, beside their own names, with or without the spaces. Of two, the earlier is read.
  headings:
    boring: [hole id, borehole id, boring id, boring no, borehole no, hole no, boring number, borehole number, borehole name, boring name,
      hole name, BH, BH id, BH no, location id, LOCA_ID, point id, exploration id, exploration, location, point, id, name]
    top: [from, depth from, from depth, top depth, depth top, depth to top, start depth, layer top, GEOL_TOP, depth]
    bottom: [to, depth to, to depth, base, base depth, depth base, bottom depth, depth bottom, depth to base, depth to bottom, end depth,
      layer bottom, GEOL_BASE]
    soil: [soil type, USCS, USCS symbol, USCS class, group symbol, lithology, material, graphic]
    description: [soil description, stratum description, material description, layer description, geology description, desc, stratum,
      GEOL_DESC]
    easting: [east, x, LOCA_NATE]
    northing: [north, "y", LOCA_NATN]
    final_depth: [total depth, hole depth, max depth, boring depth, borehole depth, EOH, LOCA_FDEP]
    spt_n: [N60, SPT N60, SPT, "N", N value, SPT N value, blow count, blows, SPT blows, blow counts, blows per 6 in, blows/6 in,
      blows per foot, blows/ft]
    plasticity_index: [PI, plastic index]
    liquid_limit: [LL]
    plastic_limit: [PL]
    compressive_strength: [qu, unconfined strength, unconfined compressive strength, unconfined compression]
    pocket_penetrometer: [pocket pen, PP, hand penetrometer]
    cohesion: [cu, su, undrained shear strength, undrained strength]
    friction_angle: [phi]
    cone_resistance: [qc, qt, tip resistance]
    rock_strength: [UCS]
    ground_level: [GL, ground elevation, surface elevation, ground surface elevation, ground elev, surface elev, ground surface elev,
      ground el, GS elev, LOCA_GL]
    water_strike: [water depth, depth to water, groundwater depth]
  # gINT's tables are in the units of their project, which is often feet.
  unitless: [point id]

  stone_amounts: {many: 1, mostly: 2}
  # The rest is judgement. A grading this near a sample is taken to be of the same soil.
  grading_within: 1
  # A hole further than this from the line, or beyond its ends, does not describe the crossing.
  near_within: 100
  # A soil that is named gravel is taken to be at least half gravel, where it was not graded.
  least_gravel: 50
