"""The mud in a log: its pressure against the predicted and the allowable, what lies ahead, and its returns."""

import numpy as np
from numpy.typing import NDArray

from ....charts import Chart, Line
from ....drawings import Series
from ....findings import Count, Figure, Finding, Pressure, Share
from ....formulas import Array
from ....logs import Episode, RunReading, stretches_in
from ...reference import reference
from ..constants import GRAVITY, WATER_WEIGHT
from ..mud.pressure_window import Workings
from .checks import LogCheck, LoggedPass, Survey, Thresholds
from .place import Place, joints_at
from .trends import QUIET_JOINTS, Trend, report_trend, watch

RULES = reference("hdd", "log_mud")["usual"]


def read_pressure(work: LoggedPass, reading: RunReading) -> None:
    place, survey, limits, run = work.place, work.survey, work.limits, work.place.run
    window: Workings | None = design.workings if (design := work.given.get("window")) else None
    shapes = _shapes(place, survey, window)
    measured = run.get("annular_pressure").copy()
    lift = shapes[:, 0] / (GRAVITY * (window.circuit.density if window else _usual_density()))
    dead = (measured < RULES["dead_share"] * WATER_WEIGHT * lift) & (lift > RULES["dead_below"]) | (measured <= 0)
    if dead.any():
        reading.notes.append(Finding("log_notes.dead_gauge", joints=joints_at(run, np.flatnonzero(dead)[:8])))
    measured[dead | (run.get("flow") == 0)] = np.nan
    prior = "pressure" if window else "pressure_without_design"
    trend = watch(measured, shapes, prior, limits.pressure_rise, RULES["gauge_step"])
    predicted = shapes[:, :2].sum(axis=1)
    reading.series["annular_pressure"] = Series("Annular pressure", "kPa", 1, measured)
    reading.series["expected_pressure"] = Series("Pressure expected", "kPa", 1, trend.expected)
    report_trend(reading, "pressure", "annular pressure", Pressure, measured, trend)
    if run.kind == "pilot":
        _falls(place, measured, trend.expected / np.maximum(predicted, RULES["gauge_step"]), predicted, reading)
    lines = [Line("Measured", place.progress, measured), Line("Expected", place.progress, trend.expected)]
    if window and np.isfinite(measured).any():
        lines = _against_limit(place, survey, window, limits, reading, (measured, predicted), trend)
    elif not window:
        reading.notes.append(Finding("log_notes.no_allowable"))
    reading.charts.append(Chart("Annular pressure", "Length of this pass", "m", "Pressure", "Pa", "kPa", tuple(lines)))


def _falls(place: Place, measured: Array, fitted: Array, predicted: Array, reading: RunReading) -> None:
    """Where the returns are not logged, a pressure that collapses is the sign that the mud has found another way."""
    earlier = np.maximum(np.arange(measured.size) - int(RULES["fall_joints"]), 0)
    usual = fitted[earlier] * predicted
    is_unseen = np.isnan(place.run.get("returns")) & np.isnan(place.run.get("return_flow"))
    # It falls in any case as the bit comes out.
    is_inside = (earlier >= QUIET_JOINTS) & (place.progress < RULES["fall_within"] * (place.length or np.inf))
    for first, last in _held((measured < RULES["fallen_share"] * usual) & is_unseen & is_inside, np.isfinite(measured)):
        said = Finding(
            "log.fell", gauge="annular pressure", measured=Pressure(measured[last]), expected=Pressure(usual[last])
        )
        reading.episodes.append(Episode("returns", first, last, first + 1, said))
        reading.standing["returns"] = last == measured.size - 1 or None


def _usual_density() -> float:
    return reference("hdd", "usual_muds")["pilot"]["density"]


def _shapes(place: Place, survey: Survey | None, window: Workings | None, from_rig: Array | None = None) -> Array:
    """The head, the loss along the hole and a constant: at each joint, or else on the plan at these distances."""
    distance = place.from_rig if from_rig is None else from_rig
    is_logged = from_rig is None
    if window is None:
        level = survey.depth if survey else place.planned(place.path.depth) if place.path else np.zeros(distance.size)
        head, loss = _usual_density() * GRAVITY * np.maximum(level, 0), RULES["loss"] * np.maximum(distance, 0)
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
        of_planned = (survey.depth - place.planned(path.ground)) / np.maximum(cover, 0.1)
        limit = limit * np.clip(of_planned, RULES["least_limit_share"], 1)
    allowable, chainage = limit / place.planned(window.required), place.planned(path.chainage)
    reading.series["allowable_pressure"] = Series("Pressure allowed", "kPa", 1, allowable)
    last = int(np.flatnonzero(np.isfinite(measured))[-1])
    allowed = Finding(
        "log.allowed" if np.isfinite(allowable[last]) else "log.contained", allowable=Pressure(allowable[last])
    )
    reading.state.append(
        Finding(
            "log.pressure" if last == measured.size - 1 else "log.pressure_last_read",
            joint=place.run.joints[last],
            measured=Pressure(measured[last]),
            predicted=Pressure(predicted[last]),
            limit=allowed,
        )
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
                said = Finding(
                    "log.over_allowable",
                    measured=Pressure(measured[end]),
                    where=place.where(float(chainage[end])),
                    allowable=Pressure(allowable[end]),
                )
                reading.episodes.append(Episode(sign, first, end, min(first + 1, end), said))
        stands = bool(stretches) and stretches[-1][1] == last
        is_clear = last == measured.size - 1 and not showing[max(last - int(bool(stretches)), 0) :].any()
        otherwise = reading.standing.get(sign, False if is_clear else None)
        reading.standing[sign] = stands or otherwise
    if is_pilot and trend.can_forecast:
        for name, weight in zip(("head_factor", "loss_factor"), trend.weights[:2], strict=True):
            reading.numbers[name] = round(float(np.clip(weight, RULES[f"least_{name}"], RULES[f"most_{name}"])), 2)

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
        if is_over and not at:
            reading.ahead.append(Finding("log.will_stay_over"))
        else:
            where = place.where(float(chainage[at]))
            reading.ahead.append(Finding("log.will_pass_allowable", where=where, joints=Count(at + 1, "joint")))
    if not failing and measured[-1] <= np.nan_to_num(reading.series["allowable_pressure"].values[-1], nan=np.inf):
        reading.ahead.append(Finding("log.will_stay_under"))
    is_soon = reading.standing["limit_ahead"] = bool(beneath) and beneath[0] < limits.joints_of_notice and not is_over
    if is_soon:
        reading.episodes.append(Episode("limit_ahead", last := measured.size - 1, last, last, reading.ahead[-1]))
    return [Line("Forecast", progress, np.minimum(forecast, 1.5 * np.nanmax([*measured, *allowable])))]


def read_returns(work: LoggedPass, reading: RunReading) -> None:
    run, limits = work.place.run, work.limits
    flow = np.where(run.get("flow") > 0, run.get("flow"), np.nan)
    returns = np.where(np.isnan(run.get("returns")), run.get("return_flow") / flow, run.get("returns"))
    returns = np.where(run.get("flow") == 0, np.nan, returns)
    reading.series["returns"] = Series("Returns", "percent", 0, returns)
    if not (is_read := np.isfinite(returns)).any():
        reading.notes.append(Finding("log_notes.no_flow"))
        return
    poor, last = returns < limits.poor_returns, int(np.flatnonzero(is_read)[-1])
    stretches = _held(poor, is_read)
    # A heavy loss cannot wait for a second joint.
    heavy = np.flatnonzero(returns < limits.no_returns).tolist()
    stretches = sorted(
        [*stretches, *((at, at) for at in heavy if all(not first <= at <= end for first, end in stretches))]
    )
    for first, end in stretches:
        said = Finding("log.returns_fell", share=Share(float(np.nanmin(returns[first : end + 1]))))
        reading.episodes.append(Episode("returns", first, end, first + int(returns[first] >= limits.no_returns), said))
    if lone := [at for at in np.flatnonzero(poor).tolist() if all(not first <= at <= end for first, end in stretches)]:
        reading.notes.append(Finding("log_notes.poor_returns", joints=joints_at(run, lone[-8:])))
    stands = reading.standing.get("returns") or (bool(stretches) and stretches[-1][1] == last)
    reading.standing["returns"] = stands or (False if last == returns.size - 1 and not poor[last] else None)
    is_losing = flow[last] > 0 and returns[last] < RULES["full_returns"]
    reading.state.append(
        Finding(
            "log.returns_with_loss" if is_losing else "log.returns",
            share=Share(returns[last]),
            lost=Figure((1 - returns[last]) * flow[last] * 6e4, "L/min"),
            mean=Share(float(np.nanmean(returns))),
        )
    )


CHECKS = (
    LogCheck("the pressure", ("annular_pressure",), read_pressure),
    LogCheck("the returns", ("returns", "return_flow"), read_returns),
)
