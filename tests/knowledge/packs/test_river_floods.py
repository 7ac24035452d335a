"""The river pack's flood frequencies, and the fit to a gauge's annual peaks."""

import re

import borewise
import numpy as np
import pytest
from borewise.knowledge.calculators.river import flood_frequency
from borewise.knowledge.formulas import ImpossibleError
from scipy import stats

YEAR = flood_frequency.YEAR


def table(*rows):
    return tuple((("return_period", period * YEAR), ("discharge", discharge)) for period, discharge in rows)


FLOODS = table((2, 480), (10, 800), (100, 1200), (500, 1480))


def test_a_hundred_year_flood_has_the_textbook_chance_over_thirty_years():
    found = flood_frequency.life_chance(1200, 1.0, 1.0, FLOODS, 30 * YEAR)
    assert (found.return_period / YEAR, found.life_chance) == pytest.approx((100, 1 - 0.99**30))
    assert [line.label for line in found.charts()[0].lines] == ["Floods", "Vulnerable from"]


def test_a_crossing_that_is_vulnerable_in_any_flood_is_certain_to_meet_one():
    assert flood_frequency.life_chance(1200, 0.0, 0.0, FLOODS, YEAR).life_chance == 1


@pytest.mark.parametrize("rows", [[(10, 800)], [(10, 800), (100, 700)], [(10, 800), (10, 900)]])
def test_an_impossible_flood_table_is_refused(rows):
    with pytest.raises(ImpossibleError):
        flood_frequency.largest_flood(table(*rows), 30 * YEAR)


PEAKS = [1100, 1090, 900, 870, 840, 780, 750, 630, 570, 550, 540, 520, 520, 480, 480, 440, 410, 360, 310, 200]


def peak_rows(peaks):
    return tuple((("discharge", float(peak)),) for peak in peaks)


def test_ranked_peaks_may_tie_and_are_fitted_as_the_bare_peaks_are():
    ranked = flood_frequency.FloodCurve(table(*((21 / (PEAKS.index(peak) + 1), peak) for peak in PEAKS)))
    bare = flood_frequency.FloodCurve((), peak_rows(reversed(PEAKS)))
    assert ranked.largest(1, 0.99) == pytest.approx(bare.largest(1, 0.99))
    assert bare.largest(1, 0.99) > 1300, "a close top pair does not flatten the rare floods"


def test_a_long_table_from_a_study_is_read_as_it_stands():
    periods = [1.05, 1.11, 1.25, 1.5, 2, 2.33, 5, 10, 25, 50, 100]
    curve = flood_frequency.FloodCurve(table(*((period, 100 * period) for period in periods)), peak_rows(PEAKS))
    assert curve.largest(1, 0.99) == pytest.approx(10_000)
    assert "not used" in str(next(curve.basis(0)))


@pytest.mark.parametrize("river", [stats.genextreme(-0.1, 400, 150), stats.lognorm(1.2, scale=50)])
def test_a_fit_finds_the_century_flood_of_a_steady_river_and_of_a_flashy_one(river):
    curve = flood_frequency.FloodCurve((), peak_rows(river.ppf((np.arange(60) + 0.5) / 60)))
    assert curve.largest(1, 0.99) == pytest.approx(river.isf(0.01), rel=0.1)


def test_neither_one_peak_nor_dry_years_sway_the_fit():
    usual, higher, dry = (
        flood_frequency.FloodCurve((), peak_rows(peaks)).chance(1000, 30)
        for peaks in (PEAKS, [1500, *PEAKS[1:]], [*PEAKS[:-2], 0, 0])
    )
    assert usual == dry < higher < 1.2 * usual


def test_annual_peaks_come_from_a_file_and_a_poor_record_is_refused(cli, write):
    text = borewise.example("river-oil-line").read_text()
    job = write(re.sub(r"flood_frequencies:.*(\n +- .*)+", "annual_peaks: gauge.csv", text))
    rows = [f"{1990 + at},{peak}" for at, peak in enumerate(PEAKS)]
    write("\n".join(["Water year,Peak flow (m3/s)", *rows]), "gauge.csv")
    assert "fitted to 20 years of peaks" in cli("assess", job, "--detail").text
    write("\n".join(["year,discharge,remarks", *(f"{row},revised" for row in rows)]), "gauge.csv")
    assert "fitted to 20 years of peaks" in cli("assess", job, "--detail").text
    write("\n".join(["year,discharge", *(f"{1990 + at},{peak / 35}" for at, peak in enumerate(PEAKS))]), "gauge.csv")
    assert "floods_of_another_river" in str(cli("assess", job, "--json").json["conditions"])
    for faulty, cause in (
        ([*rows, "2020,about 900.5"], "about 900.5"),
        (rows[:6], "There are 6 annual peaks"),
        ([*rows, "1995,300"], "1995 twice"),
    ):
        write("\n".join(["year,discharge", *faulty]), "gauge.csv")
        assert cause in " ".join(cli("assess", job).refusal.split())
