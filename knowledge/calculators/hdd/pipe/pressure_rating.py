"""What a pipe may carry in service, by the code that governs it.

Where the product, the grade or the class of the location is left out, each that it could be is tried. The pipe passes
if all pass and fails if all fail. Between the two there is no margin, and the check names what it waits for.
"""

import itertools
import math
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from ....findings import Figure, Finding, Pressure
from ....formulas import Measure, OutOfRangeError, formula, typical, waits_for
from ...reference import judgement, reference
from ..measures import Pascals, Ratio
from ..path.bore_path import Distance
from .pipe_in_service import Size, absent
from .pullback_check import lowest_steel_yield
from .steel_pullback import MODULUS

Factor = Annotated[float | None, Measure("", 0.1, 1)]

STEEL_POISSON = 0.3
STEEL_EXPANSION = 11.7e-6  # for each kelvin
CODES = {"us": "US", "iso": "ISO"}
# A rating is printed to three figures, so 200 psi is also sold as 1,380 kPa.
ROUNDING = 0.001
# A factor is printed to two figures, so 1,000 psi over 1,600 is given as 0.63.
FACTOR_ROUNDING = 0.0051
# A product that is not listed is rated as gas, which is allowed the least.
GASES = ("gas", "other")
FLAMMABLE = (*GASES, "fuel", "oil")


class Service(NamedTuple):
    """What the line carries, where it lies, and the code that it is designed to."""

    product: str | None = None
    code: str | None = None
    location_class: Annotated[float | None, Measure("", 1, 4)] = None
    urban: bool | None = None
    design_factor: Factor = None
    warming: Annotated[float | None, Measure("K", -100, 200)] = None


class Crossed(NamedTuple):
    """1 where the bore passes under a public way, and under what ISO practice counts as a major crossing."""

    public_way: Annotated[float, Measure("", 0, 1)] = 0.0
    major_crossing: Annotated[float, Measure("", 0, 1)] = 0.0
    cased: bool = False


def _stated_code(service: Service) -> str | None:
    if service.code not in (*CODES, None):
        raise OutOfRangeError(Finding("pipe.unknown_code", codes=tuple(CODES), code=str(service.code)))
    return service.code


def _margin(allowed: float, needed: float) -> float:
    margin = allowed / max(needed, 1)
    return 1.0 if abs(margin - 1) <= ROUNDING else margin


def _margin_of_factor(allowed: float, given: float) -> float:
    return 1.0 if abs(allowed - given) <= FACTOR_ROUNDING else allowed / given


@formula("under-pressure", equation="1 if a pressure above zero is given, otherwise 0", on_columns=False)
def under_pressure(pressure: Annotated[float | None, Measure("Pa", 0, 1e8)] = None) -> Annotated[float, Measure()]:
    """Whether there is a pressure to rate the pipe against. Any pipe would pass at none."""
    return float(bool(pressure))


@dataclass(frozen=True)
class OperatingStress:
    margin: Ratio = None
    hoop_use: Ratio = None
    combined_use: Ratio = None
    hoop_stress: Pascals = None
    bending_stress: Pascals = None
    thermal_stress: Pascals = None
    factor_used: Ratio = None
    # The greatest factor that the code allows here, over the one that was given. With no code, the more cautious.
    code_margin: Ratio = None
    # What the other code would allow over what is allowed, where the more cautious had to be taken.
    other_code_gain: Ratio = None
    assumptions: tuple[Finding, ...] = ()
    unchecked: tuple[Finding, ...] = ()
    missing: tuple[str, ...] = ()


@formula(
    "steel-operating-stress",
    equation=(
        "fh = p D/(2t) ≤ design factor × Sy; fl = ν fh − E α ΔT ± E D/(2R); max(|fh − fl|, |fl|) ≤ combined share × Sy"
    ),
    source="49 CFR 192.111 for the factors of US gas lines; the rest as recalled from the pipeline codes",
    grade="judgement",
    on_columns=False,
)
def steel_operating_stress(
    *,
    pressure: Annotated[float | None, Measure("Pa", 0, 1e8)] = None,
    wall: Size = None,
    diameter: Size = None,
    radius: Distance = None,
    drawn_radius: Distance = None,
    material: str | None = None,
    steel_yield: Annotated[float | None, Measure("Pa", 1.5e8, 9e8)] = None,
    strongest_steel: Annotated[float, Measure("Pa", 1.5e8, 7e8)] = 7e8,
    usual_design_factor: Annotated[float, Measure("", 0.1, 1)] = 0.72,
    greatest_design_factor: Annotated[float, Measure("", 0.1, 1)] = 0.8,
    combined_share: Annotated[float, Measure("", 0.1, 1)] = 0.9,
    service: Service,
    crossed: Crossed,
) -> OperatingStress:
    """Operating stress of steel."""
    if material != "steel" or pressure is None or not (wall and diameter):
        unasked = material == "steel" and wall and pressure is None
        return OperatingStress(
            unchecked=(waits_for("Operating stress", "operating_pressure"),) if unasked else (),
            missing=absent(material=material, pressure=pressure, wall=wall, diameter=diameter),
        )
    tightest = min(radius or math.inf, drawn_radius or math.inf)
    hoop, bending = pressure * diameter / (2 * wall), MODULUS * diameter / (2 * tightest)
    thermal = -MODULUS * STEEL_EXPANSION * (service.warming or 0)
    along = [STEEL_POISSON * hoop + thermal + side * bending for side in (-1, 1)]
    combined = max(max(abs(hoop - stress), abs(stress)) for stress in along)

    def margin(strength: float, factor: float) -> float:
        return _margin(strength, max(hoop / factor, combined / combined_share))

    code = _stated_code(service) or _code_of_steel(steel_yield)

    def governing(factors: dict[str, float]) -> float:
        return factors[code] if code else min(factors.values())

    by_duty = _steel_factors(service, crossed, dict.fromkeys(CODES, usual_design_factor))
    by_code = {place: governing(factors) for place, factors in by_duty.items()}
    lenient, strict = (pick(by_code, key=by_code.__getitem__) for pick in (max, min))
    # The best steel in the most lenient place if even that fails, and otherwise the weakest in the strictest.
    strength, place = steel_yield or strongest_steel, lenient
    if margin(strength, service.design_factor or by_code[place]) >= 1:
        strength, place = steel_yield or lowest_steel_yield(), strict
        if margin(strength, service.design_factor or by_code[place]) < 1 or tightest == math.inf:
            lacking = absent(steel_yield=steel_yield, radius=drawn_radius or radius)
            in_doubt = not service.design_factor and by_code[strict] < by_code[lenient]
            where = ("location_class",) if service.product else ("product",)
            return OperatingStress(missing=lacking or (where if in_doubt else ()))
    factor, taken = service.design_factor or by_code[place], []
    if not steel_yield:
        taken.append(typical("steel_yield", Pressure(strength)))
    if not service.design_factor:
        taken.append(Finding("pipe.design_factor", factor=factor, duty=place))
    if service.warming is None:
        taken.append(Finding("pipe.no_warming"))
    # 49 CFR 195.106 allows a hazardous liquid no more than the usual factor.
    greatest_in_us = usual_design_factor if service.product in FLAMMABLE else greatest_design_factor
    greatest = _steel_factors(service, crossed, {"us": greatest_in_us, "iso": greatest_design_factor})
    allowed = max(map(governing, greatest.values()))
    return OperatingStress(
        margin=margin(strength, factor),
        hoop_use=hoop / factor / strength,
        combined_use=combined / combined_share / strength,
        hoop_stress=hoop,
        bending_stress=bending,
        thermal_stress=thermal,
        factor_used=factor,
        code_margin=_margin_of_factor(allowed, service.design_factor) if service.design_factor else None,
        other_code_gain=None if code or service.design_factor else max(by_duty[place].values()) / factor,
        assumptions=(Finding("pipe.stress_takes", values=tuple(taken)),) if taken else (),
    )


def _code_of_steel(steel_yield: float | None) -> str | None:
    """An X grade is the US's. An L grade tells nothing, since both practices list those."""
    grades = reference("hdd", "us_steel_grades").values()
    return "us" if any(abs(grade["yield"] - (steel_yield or 0)) < 0.3e6 for grade in grades) else None


def _steel_factors(service: Service, crossed: Crossed, not_gas: dict[str, float]) -> dict[Finding, dict[str, float]]:
    """The design factor under each code, for each thing that the line could be."""
    by_duty = {} if service.product in GASES else {Finding("pipe.not_gas"): not_gas}
    if service.product not in (*GASES, None):
        return by_duty
    classes = {True: [3], False: [1], None: [1, 3]}[service.urban]
    uncased_way = crossed.public_way and not crossed.cased
    for number in [round(service.location_class)] if service.location_class else classes:
        us = reference("hdd", "us_gas_factors")[f"class_{number}"]
        iso = reference("hdd", "iso_gas_factors")[f"class_{number}"]
        place = Finding("pipe.uncased_gas" if uncased_way else "pipe.gas", number=number)
        by_duty[place] = {
            "us": us["uncased_crossing" if uncased_way else "general"],
            "iso": iso["major_crossing" if crossed.major_crossing else "general"],
        }
    return by_duty


@dataclass(frozen=True)
class HoopStress:
    margin: Ratio = None
    hoop_stress: Pascals = None
    rating: Pascals = None
    code_margin: Ratio = None
    other_code_gain: Ratio = None
    assumptions: tuple[Finding, ...] = ()
    unchecked: tuple[Finding, ...] = ()
    missing: tuple[str, ...] = ()


class Duty(NamedTuple):
    """One thing that a plastic line could be."""

    grade: str
    flammable: bool
    # A distribution main, or any line among buildings. The US caps the pressure of these.
    near_people: bool


@formula(
    "hoop-stress",
    equation="rating = 2 S/(DR − 1), at most the code's cap for gas; S by grade, product and code; margin = rating / p",
    source="49 CFR 192.121, the Plastics Pipe Institute and the PE100+ Association; in part recalled",
    grade="judgement",
    on_columns=False,
)
def hoop_stress(
    *,
    pressure: Annotated[float, Measure("Pa", 0, 1e8)],
    wall: Size = None,
    diameter: Size = None,
    material: str | None = None,
    grade: str | None = None,
    service: Service,
) -> HoopStress:
    """Operating stress.

    The pressure rating of pipe that is not steel.
    """
    if material == "other":
        return HoopStress(unchecked=(Finding("pipe.makers_rating"),))
    if material in ("polyethylene", "pvc") and diameter and not wall:
        thickest_ratio = judgement("hdd", "plastic_walls")["thickest_ratio"]
        thickest = hoop_stress(
            pressure=pressure,
            wall=diameter / thickest_ratio,
            diameter=diameter,
            material=material,
            grade=grade,
            service=service,
        )
        if thickest.margin is not None and thickest.margin < 1:
            taken = Finding("pipe.no_wall_would_do", ratio=thickest_ratio)
            return replace(thickest, assumptions=(*thickest.assumptions, taken))
    if material not in ("polyethylene", "pvc", "ductile_iron") or not (wall and diameter):
        return HoopStress(missing=absent(material=material, wall=wall, diameter=diameter))
    if 2 * wall >= diameter:
        raise OutOfRangeError(Finding("pipe.no_bore"))
    # Tables round the wall: 630 × 57.2 mm is SDR 11.
    ratio = min(diameter / wall, round(diameter / wall, 1))
    stress = pressure * (ratio - 1) / 2
    if material == "ductile_iron":
        rating = 2 * reference("hdd", "pipe_rings")[material]["allowed_hoop"] / (ratio - 1)
        return HoopStress(_margin(rating, pressure), stress, rating)
    grade = "PVC" if material == "pvc" else grade and grade.upper()
    grades = reference("hdd", "plastic_grades")
    if grade and grade not in grades:
        raise OutOfRangeError(Finding("pipe.unknown_grade", grade=grade, grades=tuple(grades)))
    code = _stated_code(service) or (grade and ("iso" if grades[grade]["named_by_iso"] else "us"))

    def ratings(duty: Duty, factor: float | None = service.design_factor) -> dict[str, float]:
        codes = [code] if code else CODES
        return {name: _plastic_rating(duty, name, factor, ratio, diameter, service.warming) for name in codes}

    rated = {duty: min(ratings(duty).values()) for duty in _duties(grade, service)}
    best, worst = (pick(rated, key=rated.__getitem__) for pick in (max, min))
    duty = best if _margin(rated[best], pressure) < 1 else worst
    if _margin(rated[worst], pressure) < 1 <= _margin(rated[best], pressure):
        lacking = absent(product=service.product, grade=grade)
        return HoopStress(hoop_stress=stress, missing=lacking or ("location_class",))
    by_code = ratings(duty)
    governing = min(by_code, key=by_code.__getitem__)
    code_margin = None
    if service.design_factor:
        allowed = max(min(_plastic_factor(other, name, diameter) for name in by_code) for other in rated)
        own_rating = max(min(ratings(other, None).values()) for other in rated)
        code_margin = min(_margin_of_factor(allowed, service.design_factor), _margin(own_rating, pressure))
    return HoopStress(
        margin=_margin(rated[duty], pressure),
        hoop_stress=stress,
        rating=rated[duty],
        code_margin=code_margin,
        other_code_gain=None if code else max(by_code.values()) / rated[duty],
        assumptions=(
            Finding(
                "pipe.rated_as", grade=duty.grade, product="gas" if duty.flammable else "water", code=CODES[governing]
            ),
        ),
    )


def _duties(grade: str | None, service: Service) -> list[Duty]:
    grades = [grade] if grade else [name for name in reference("hdd", "plastic_grades") if name != "PVC"]
    flammable = [service.product in FLAMMABLE] if service.product else [False, True]
    near_people = [True] if service.urban else [False, True]
    if service.location_class:
        near_people = [service.location_class > 2]
    return list(itertools.starmap(Duty, itertools.product(grades, flammable, near_people)))


def _plastic_factor(duty: Duty, code: str, diameter: float) -> float:
    """The greatest design factor that the code allows."""
    grade, gas = reference("hdd", "plastic_grades")[duty.grade], reference("hdd", "plastic_gas_limits")[code]
    if not duty.flammable:
        return grade[f"{code}_water"] / grade[f"{code}_strength"]
    if code == "us" and diameter <= gas["small_pipe"]:
        return grade.get("small_gas_factor", gas["factor"])
    return gas["factor"]


def _plastic_rating(
    duty: Duty, code: str, factor: float | None, ratio: float, diameter: float, warming: float | None
) -> float:
    """`factor` is a design factor that was given. It multiplies the long-term strength, and lifts no cap."""
    grade, gas = reference("hdd", "plastic_grades")[duty.grade], reference("hdd", "plastic_gas_limits")[code]
    heat = reference("hdd", "plastic_derating")["pvc" if duty.grade == "PVC" else "polyethylene"]
    if (warming or 0) > heat["greatest_rise"]:
        raise OutOfRangeError(Finding("pipe.too_warm", most=Figure(heat["greatest_rise"], "K")))
    per_stress = 2 / (ratio - 1) * (1 - heat["loss"] * max((warming or 0) - heat["free_rise"], 0))
    strength = grade[f"{code}_strength"]
    if not duty.flammable:
        return per_stress * (factor * strength if factor else grade[f"{code}_water"])
    plain = per_stress * strength * (factor or gas["factor"])
    if code == "iso":
        return min(plain, gas["cap"])
    raised, cap = plain, gas["cap"]
    if duty.grade != "PVC" and diameter <= gas["small_pipe"]:
        raised, cap = per_stress * strength * (factor or grade.get("small_gas_factor", gas["factor"])), gas["small_cap"]
    return min(raised, cap) if duty.near_people else max(plain, min(raised, cap))
