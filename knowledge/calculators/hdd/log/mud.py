"""The mud in a log: its pressure against the predicted and the allowable, what lies ahead, and its returns."""

import numpy as np
from numpy.typing import NDArray

from ....charts import Chart, Line
from ....drawings import Series
from ....formulas import Array
from ....logs import Episode, RunReading, stretches_in
from ...reference import reference
from ..constants import GRAVITY, WATER_WEIGHT
from ..mud.pressure_window import Workings
from .place import Place, Thresholds, figure
from .survey import Survey
from .trends import QUIET_JOINTS, Trend, watch

# What is believed before the log: of the mud's head, of its loss along the hole, and of the gauge's zero, in Pa.
DOUBTS = np.array([0.12, 0.6, 12e3])
GAUGE_STEP = 3e3  # Pa
# For a job with no drawn path.
USUAL_LOSS = 600.0  # Pa/m
# Under so much of the head of water, a gauge at depth is not working.
DEAD_GAUGE, DEEP = 0.3, 3.0
# A pressure has collapsed if it is under this share of what the fit expected so many joints before.
FALLEN, FALL_JOINTS = 0.7, 4
TAUGHT_BY = 5  # joints


def _kpa(pressure: float) -> str:
    return f"{figure(pressure / 1e3)} kPa"


def read_pressure(
    place: Place, survey: Survey | None, window: Workings | None, limits: Thresholds, reading: RunReading
) -> None:
    run = place.run
    shapes = _shapes(place, survey, window)
    measured = run.get("annular_pressure").copy()
    lift = shapes[:, 0] / (GRAVITY * (window.circuit.density if window else _usual_density()))
    if (dead := (measured < DEAD_GAUGE * WATER_WEIGHT * lift) & (lift > DEEP) | (measured <= 0)).any():
        joints = ", ".join(str(run.joints[at]) for at in np.flatnonzero(dead)[:8])
        reading.notes.append(
            f"The pressure at joint {joints} is far under the mud's own weight, and is taken as not read."
        )
    measured[dead | (run.get("flow") == 0)] = np.nan
    trend = watch(
        measured,
        shapes,
        np.array([1.0, 1, 0]),
        DOUBTS * (1 if window else np.array([1, 3, 3])),
        limits.pressure_rise,
        GAUGE_STEP,
    )
    predicted = shapes[:, :2].sum(axis=1)
    reading.series["annular_pressure"] = Series("Annular pressure", "kPa", 1, measured)
    reading.series["expected_pressure"] = Series("Pressure expected", "kPa", 1, trend.expected)
    for first, last, known_at in trend.rises:
        worst = first + int(np.nanargmax((measured - trend.expected)[first : last + 1]))
        said = (
            f"The annular pressure rose to {_kpa(measured[worst])}, where {_kpa(trend.expected[worst])} was expected."
        )
        reading.episodes.append(Episode("pressure", first, last, known_at, said))
    reading.standing["pressure"] = trend.standing
    note_spikes(reading, "pressure", measured, trend)
    if run.kind == "pilot":
        _falls(place, measured, trend.expected / np.maximum(predicted, GAUGE_STEP), predicted, reading)
    lines = [Line("Measured", place.progress, measured), Line("Expected", place.progress, trend.expected)]
    if window and np.isfinite(measured).any():
        lines = _against_limit(place, survey, window, limits, reading, (measured, predicted), trend)
    elif not window:
        reading.notes.append(
            "The pressure is judged only by its trend. For its limit, draw the path and give the ground."
        )
    reading.charts.append(Chart("Annular pressure", "Length of this pass", "m", "Pressure", "Pa", "kPa", tuple(lines)))


def _falls(place: Place, measured: Array, fitted: Array, predicted: Array, reading: RunReading) -> None:
    """Where the returns are not logged, a pressure that collapses is the sign that the mud has found another way."""
    earlier = np.maximum(np.arange(measured.size) - FALL_JOINTS, 0)
    usual = fitted[earlier] * predicted
    is_unseen = np.isnan(place.run.get("returns")) & np.isnan(place.run.get("return_flow"))
    # It falls in any case as the bit comes out.
    is_inside = (earlier >= QUIET_JOINTS) & (place.progress < 0.9 * (place.length or np.inf))
    for first, last in _held((measured < FALLEN * usual) & is_unseen & is_inside, np.isfinite(measured)):
        said = f"The annular pressure fell to {_kpa(measured[last])}, where {_kpa(usual[last])} was expected."
        reading.episodes.append(Episode("returns", first, last, first + 1, said))
        reading.standing["returns"] = last == measured.size - 1 or None


def note_spikes(reading: RunReading, gauge: str, measured: Array, trend: Trend) -> None:
    if trend.spikes:
        joints = ", ".join(str(reading.run.joints[at]) for at in trend.spikes[-8:])
        reading.notes.append(f"The {gauge} was high for one joint only, at {joints}.")
    if (
        trend.standing is None
        and np.isfinite(measured[-1])
        and measured[-1] > trend.expected[-1]
        and trend.learnt_from >= QUIET_JOINTS
    ):
        reading.ahead.append(f"The last {gauge} reading is high. One more like it is a warning.")


def _usual_density() -> float:
    return reference("hdd", "usual_muds")["pilot"]["density"]


def _shapes(place: Place, survey: Survey | None, window: Workings | None, from_rig: Array | None = None) -> Array:
    """The head, the loss along the hole and a constant: at each joint, or else on the plan at these distances."""
    distance = place.from_rig if from_rig is None else from_rig
    is_logged = from_rig is None
    if window is None:
        level = survey.depth if survey else place.planned(place.path.depth) if place.path else np.zeros(distance.size)
        head, loss = _usual_density() * GRAVITY * np.maximum(level, 0), USUAL_LOSS * np.maximum(distance, 0)
        return np.column_stack([head, loss, np.ones(distance.size)])
    circuit, needed, path = window.circuit, window.needed, window.soil.path
    lift = place.planned(needed.lift, distance)
    if place.run.kind != "pilot" and needed.later:
        head = circuit.density * GRAVITY * lift
        loss = place.planned(needed.later["reaming" if place.run.kind == "ream" else "pullback"], distance) - head
        return np.column_stack([head, loss, np.ones(distance.size)])
    lift = lift + (survey.depth - place.planned(path.depth) if survey and is_logged else 0)
    flows = place.run.get("flow")
    usual = float(np.median(flows[flows > 0][-5:])) if (flows > 0).any() else circuit.flow
    flow = np.where(flows > 0, flows, usual) if is_logged else usual
    # Bingham flow is linear in the flow.
    still, pumped = (
        circuit._replace(flow=pumping).gradient(circuit.hole, circuit.rod) for pumping in (1e-9, circuit.flow)
    )
    loss = (still + (pumped - still) * flow / circuit.flow) * place.planned(needed.way, distance)
    return np.column_stack([circuit.density * GRAVITY * np.maximum(lift, 0), loss, np.ones(distance.size)])


def _against_limit(
    place: Place,
    survey: Survey | None,
    window: Workings,
    limits: Thresholds,
    reading: RunReading,
    pressures: tuple[Array, Array],
    trend: Trend,
) -> list[Line]:
    measured, predicted = pressures
    path, is_pilot = window.soil.path, place.run.kind == "pilot"
    planned_limit = window.soil.limit if is_pilot else window.soil.reamed_limit
    limit, cover = place.planned(planned_limit), place.planned(path.cover)
    if survey:
        # A hole that is shallower than its plan holds less. A deeper one is given no credit.
        limit = limit * np.clip((survey.depth - place.planned(path.ground)) / np.maximum(cover, 0.1), 0.05, 1)
    allowable, chainage = limit / place.planned(window.required), place.planned(path.chainage)
    reading.series["allowable_pressure"] = Series("Pressure allowed", "kPa", 1, allowable)
    last = int(np.flatnonzero(np.isfinite(measured))[-1])
    allowed = (
        f"{_kpa(allowable[last])} is allowed" if np.isfinite(allowable[last]) else "the end is left to containment"
    )
    is_now = "is" if last == measured.size - 1 else f"was last read at joint {place.run.joints[last]}, as"
    reading.state.append(
        f"The annular pressure {is_now} {_kpa(measured[last])}. "
        f"The design predicts {_kpa(predicted[last])}, and {allowed}."
    )

    over = measured > allowable
    under_feature = np.array([place.feature_at(station) is not None for station in chainage.tolist()])
    splitting = over & ((measured > limit) | (measured > limits.far_over_prediction * predicted))
    for sign, showing in (("over_allowable", over & under_feature), ("pressure", splitting)):
        # Under a feature, every other joint is enough.
        stretches = _held(showing, np.isfinite(measured), gap=int(sign == "over_allowable"))
        if sign == "over_allowable" and place.run.is_timed:
            # A pressure that was held is no spike.
            stretches = stretches_in(showing, gap=1)
        for first, end in stretches:
            if all(episode.sign != sign or episode.last < first or episode.first > end for episode in reading.episodes):
                said = (
                    f"The annular pressure is {_kpa(measured[end])} {place.where(float(chainage[end]))}, "
                    f"and {_kpa(allowable[end])} is allowed."
                )
                reading.episodes.append(Episode(sign, first, end, min(first + 1, end), said))
        stands = bool(stretches) and stretches[-1][1] == last
        is_clear = last == measured.size - 1 and not showing[max(last - int(bool(stretches)), 0) :].any()
        otherwise = reading.standing.get(sign, False if is_clear else None)
        reading.standing[sign] = stands or otherwise
    if is_pilot and trend.learnt_from >= TAUGHT_BY:
        reading.numbers["head_factor"] = round(float(np.clip(trend.weights[0], 0.6, 2)), 2)
        reading.numbers["loss_factor"] = round(float(np.clip(trend.weights[1], 0.1, 10)), 2)

    whole = np.linspace(0, path.length, 200)
    to_rig = whole if is_pilot else path.length - whole
    lines = [
        Line("Measured", place.progress, measured),
        Line("Allowed", whole, place.planned(planned_limit / window.required, to_rig)),
    ]
    lines.append(Line("Design", whole, _shapes(place, survey, window, to_rig)[:, :2].sum(axis=1)))
    return lines + _forecast(place, window, limits, reading, measured, trend)


def _held(showing: NDArray[np.bool_], is_read: NDArray[np.bool_], gap: int = 0) -> list[tuple[int, int]]:
    """Stretches of two readings or more, across any joints that were not read."""
    read = np.flatnonzero(is_read)
    return [(int(read[first]), int(read[last])) for first, last in stretches_in(showing[read], gap) if last > first]


def _forecast(
    place: Place, window: Workings, limits: Thresholds, reading: RunReading, measured: Array, trend: Trend
) -> list[Line]:
    path, is_pilot = window.soil.path, place.run.kind == "pilot"
    joints = np.arange(1.0, max((path.length - place.progress[-1]) // place.joint_length, 0) + 1)
    if not joints.size or trend.learnt_from < QUIET_JOINTS:
        return []
    progress = place.progress[-1] + joints * place.joint_length
    from_rig = progress if is_pilot else path.length - progress
    forecast = _shapes(place, None, window, from_rig) @ trend.weights + trend.excess_ahead(measured, joints)
    allowable = place.planned((window.soil.limit if is_pilot else window.soil.reamed_limit) / window.required, from_rig)
    chainage, failing = place.planned(path.chainage, from_rig), np.flatnonzero(forecast > allowable).tolist()
    # The first place, and the first that matters, if that is another.
    beneath = [at for at in failing if place.feature_at(float(chainage[at]))]
    is_over = bool(reading.standing.get("over_allowable"))
    for at in dict.fromkeys(failing[:1] + beneath[:1]):
        where = place.where(float(chainage[at]))
        said = f"passes the allowable {where}, in {at + 1} joint{'s' if at else ''}"
        reading.ahead.append(f"At this rate the pressure {'stays over the allowable' if is_over and not at else said}.")
    if not failing and measured[-1] <= np.nan_to_num(reading.series["allowable_pressure"].values[-1], nan=np.inf):
        reading.ahead.append("At this rate the pressure stays under the allowable to the end of this pass.")
    is_soon = reading.standing["limit_ahead"] = bool(beneath) and beneath[0] < limits.joints_of_notice and not is_over
    if is_soon:
        reading.episodes.append(Episode("limit_ahead", last := measured.size - 1, last, last, reading.ahead[-1]))
    return [Line("Forecast", progress, np.minimum(forecast, 1.5 * np.nanmax([*measured, *allowable])))]


def read_returns(place: Place, limits: Thresholds, reading: RunReading) -> None:
    run = place.run
    flow = np.where(run.get("flow") > 0, run.get("flow"), np.nan)
    returns = np.where(np.isnan(run.get("returns")), run.get("return_flow") / flow, run.get("returns"))
    returns = np.where(run.get("flow") == 0, np.nan, returns)
    reading.series["returns"] = Series("Returns", "percent", 0, returns)
    if not (is_read := np.isfinite(returns)).any():
        reading.notes.append("The returns are not judged: a return flow needs the flow that is pumped.")
        return
    poor, last = returns < limits.poor_returns, int(np.flatnonzero(is_read)[-1])
    stretches = _held(poor, is_read)
    # A heavy loss cannot wait for a second joint.
    heavy = np.flatnonzero(returns < limits.no_returns).tolist()
    stretches = sorted(
        [*stretches, *((at, at) for at in heavy if all(not first <= at <= end for first, end in stretches))]
    )
    for first, end in stretches:
        said = f"The returns fell to {np.nanmin(returns[first : end + 1]):.0%} of what is pumped."
        reading.episodes.append(Episode("returns", first, end, first + int(returns[first] >= limits.no_returns), said))
    if lone := [
        str(run.joints[at]) for at in np.flatnonzero(poor) if all(not first <= at <= end for first, end in stretches)
    ]:
        reading.notes.append(f"The returns were poor for one joint only, at {', '.join(lone[-8:])}.")
    stands = reading.standing.get("returns") or (bool(stretches) and stretches[-1][1] == last)
    reading.standing["returns"] = stands or (False if last == returns.size - 1 and not poor[last] else None)
    losing = (
        f", so {figure((1 - returns[last]) * flow[last] * 6e4)} L/min are lost"
        if flow[last] > 0 and returns[last] < 0.95
        else ""
    )
    reading.state.append(
        f"The returns are {returns[last]:.0%}{losing}. Over this pass they average {np.nanmean(returns):.0%}."
    )
