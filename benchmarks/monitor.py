"""`monitor` on simulated logs, against fixed thresholds; and its speed on a long log and a timed one."""

import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import borewise
import numpy as np
import yaml
from driller_logs import Shift, shift, timed

# The detectors were tuned on seeds below 1,000.
SEEDS = range(1000, 1200)
IN_TIME, FOUND, FALSE_ALARMS = 3, 0.9, 1
ANSWERS = {
    "pack-off": "annular_pressure_rising",
    "loss": "lost_returns",
    "dogleg": "radius_too_tight",
    "torque": "torque_rising",
    "pull": "pull_load_rising",
}
# Each alarm: the fault that it means, and the joint at which it was raised.
Alarms = list[tuple[str, int]]


def saved(day: Shift, folder: Path) -> tuple[Path, Path]:
    job, log = folder / "job.yaml", folder / "log.csv"
    job.write_text(yaml.safe_dump({"answers": day.answers}))
    day.rows.to_csv(log, index=False)
    return job, log


def by_borewise(day: Shift, folder: Path) -> Alarms:
    job, log = saved(day, folder)
    faults = {answer: fault for fault, answer in ANSWERS.items()}
    findings = borewise.monitor(borewise.load(job), log).findings
    return [(faults[finding.id], finding.known_at) for finding in findings if finding.id in faults]


def by_thresholds(day: Shift, margin: float) -> Alarms:
    """Pressure over the design's, and torque or pull over a straight line from the first joints to 2.5 times those."""
    rows = day.rows
    over = {
        "pack-off": rows["Annular pressure (kPa)"] > (1 + margin) * day.design_pressure + 10,
        "loss": rows["Returns (%)"] < 75,
    }
    done = rows["MD (m)"] / float(day.answers["bore_length"].split()[0])
    for fault, column, growth in (("torque", "Torque (kN m)", 0.7), ("pull", "Pull (kN)", 2.5)):
        if column in rows:
            over[fault] = rows[column] > (1 + margin) * rows[column][:5].median() * (1 + growth * done)
    if day.kind == "pilot":
        turn = np.hypot(rows["Inclination (deg)"].diff(), (rows["Azimuth (deg)"].diff() + 180) % 360 - 180)
        over["dogleg"] = np.radians(turn - 0.3) > 2 * rows["MD (m)"].diff() / day.radius
    # A stretch of readings over the line is one alarm.
    return [
        (fault, int(joint))
        for fault, high in over.items()
        for joint in rows["Joint"][high & ~high.shift(fill_value=False)]
    ]


def score(name: str, days: list[Shift], alarms: list[Alarms]) -> tuple[float, float]:
    found, planted, false = Counter[str](), Counter(day.fault for day in days if day.fault), Counter[str]()
    for day, raised in zip(days, alarms, strict=True):
        true = [joint for fault, joint in raised if fault == day.fault and joint >= day.joint]
        found[day.fault or ""] += bool(true) and min(true) <= day.joint + IN_TIME
        false.update(fault for fault, joint in raised if fault != day.fault or joint < day.joint)
    joints = sum(len(day.rows) for day in days)
    share, rate = found.total() / planted.total(), 200 * false.total() / joints
    kinds = ", ".join(f"{fault} {found[fault]}/{planted[fault]}" for fault in ANSWERS)
    print(f"{name}: {share:.1%} found ({kinds}); {rate:.2f} false alarms in 200 joints, of {joints:,} {dict(false)}")
    return share, rate


def seconds(*arguments: object) -> float:
    started = time.perf_counter()
    subprocess.run([Path(sys.executable).with_name("borewise"), *map(str, arguments)], check=True, capture_output=True)
    return time.perf_counter() - started


def main(seeds: range = SEEDS) -> None:
    days = [shift(seed) for seed in seeds]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        share, rate = score("monitor", days, [by_borewise(day, folder) for day in days])
        print(f"Targets: {FOUND:.0%} found, {'met' if share >= FOUND else 'MISSED'};", end=" ")
        print(f"under {FALSE_ALARMS} false alarm, {'met' if rate < FALSE_ALARMS else 'MISSED'}")
        for margin in (0.25, 0.5, 1.0):
            score(f"fixed thresholds, {margin:.0%} over", days, [by_thresholds(day, margin) for day in days])
        long = shift(0, joints=500)
        job, log = saved(long, folder)
        alone = min(seconds("assess", job) for _ in range(3))
        took = min(seconds("monitor", job, log) for _ in range(3))
        print(f"500 joints, from a cold start: {took:.1f} s, {took / alone:.1f} times an assessment (target 3 s)")
        timed(long.rows, 1_000_000).to_csv(log, index=False)
        took = seconds("monitor", job, log)
        print(f"A timed log of a million rows: {took:.1f} s, {took / alone:.1f} times an assessment (target 30 s)")


if __name__ == "__main__":
    main(range(*map(int, sys.argv[1:])) if sys.argv[1:] else SEEDS)
