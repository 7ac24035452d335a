"""An integer program over the tables, solved by HiGHS.

Each table picks one row, consistent with the actions taken. The tables hold far more rows than HiGHS could
take, so rows enter by column generation. The relaxation's reduced costs then show which other rows could
still be in a better plan; with those added, the integer optimum is proved for the whole problem.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import highspy
import numpy as np
from numpy.typing import NDArray

from ...knowledge.formulas import Array
from .problem import Cap, Optimisation, Solution
from .terms import ActionTable, Selection, value_of

# Limits on work rather than on time, so that a plan is the same on every machine.
MAX_ROWS = 60_000
MAX_NODES = 5_000
# The rows of each table that enter at a time. More need fewer rounds, but slow the integer solver if it follows.
FEW_ROWS, MANY_ROWS = 4, 24
_SCALE = 1e4
TOLERANCE = 1e-6
_CAP_MARGIN = 1e-3  # so that the solver's own tolerance cannot pass a cap
_BREACH = 1e6  # the price of breaking an elastic constraint, against an objective near _SCALE
# The primal simplex method restarts well when columns are added, and the dual when rows are added or bounds move.
_DUAL, _PRIMAL = 1, 4
_DECIDED = (highspy.HighsModelStatus.kOptimal, highspy.HighsModelStatus.kInfeasible)
_OPTIONS = {"output_flag": False, "threads": 1, "mip_rel_gap": 1e-9, "mip_max_nodes": MAX_NODES}
# These programs are small and nearly whole, so that this heuristic takes longer than the search.
_OPTIONS["mip_heuristic_run_feasibility_jump"] = False


def solve_tables(problem: Optimisation, starts: Iterable[Selection] = (), prove: bool = True) -> Solution | None:
    """None if nothing is allowed. One of the `starts` must be under any ceiling and caps."""
    if not problem.costs:
        return Solution({}, True, problem.objective({})) if problem.allows({}) else None
    starts = list(starts)
    allowed = [start for start in starts if problem.allows(start)]
    if not allowed or not problem.tables:
        cheapest = Program(Optimisation(problem.costs, problem.limits, budget=problem.budget), [{}]).integer()
        if cheapest is None or not problem.tables:
            return cheapest
        allowed = [cheapest.selection]
    program = Program(problem, [*allowed, *starts])
    bound, reduced = program.relax()
    # The relaxation is usually whole already, and the integer solver is slow to start.
    whole = program.rounded(program.shares(), 0.5)
    if problem.allows(whole) and problem.objective(whole) * program.scale - bound <= TOLERANCE:
        return Solution(min([*allowed, whole], key=problem.objective), True, bound / program.scale)
    found = program.integer()
    best = min([*allowed, *([found.selection] if found else [])], key=problem.objective)
    gap = problem.objective(best) * program.scale - bound
    if gap <= TOLERANCE or not prove:
        return Solution(best, gap <= TOLERANCE, bound / program.scale)
    admitted = program.admit(reduced, gap)
    final = program.integer()
    if final is None:
        return Solution(best, False, bound / program.scale)
    # A plan has only admitted rows, or else has a row that adds more than they do.
    least = max(bound / program.scale, min(final.bound, (bound + admitted) / program.scale))
    return Solution(min(best, final.selection, key=problem.objective), admitted >= gap and final.proved, least)


def relaxed_shares(
    problem: Optimisation, start: Selection, variations: Iterable[Optimisation]
) -> Iterator[dict[tuple[str, int], float]]:
    """How far each action and level is taken in each variation's relaxation, in which all but one or two are whole."""
    program = Program(problem, [start])
    for variation in variations:
        program.reprice(variation)
        if np.isfinite(program.relax(MANY_ROWS)[0]):
            values = program.highs.getSolution().col_value
            yield dict(zip(program.column, values, strict=False))


class Program:
    def __init__(self, problem: Optimisation, starts: Sequence[Selection], elastic: bool = False) -> None:
        """An `elastic` program stays feasible whichever levels are closed, even before their rows have entered."""
        self.problem, self.elastic = problem, elastic
        self.tables = [table for table in problem.tables if table.actions]
        self.constant = value_of([table for table in problem.tables if not table.actions], {})
        self.scale = _SCALE / max(abs(problem.objective(starts[0])), 1e-9) if problem.tables else 1
        # What one unit of a wide term's column stands for.
        self.unit = (problem.ceiling or max(value_of(problem.terms, starts[0]), 1e-9)) / _SCALE
        if problem.wide_terms:
            self.scale = _SCALE / max(min(map(problem.objective, starts)), 1e-9)
        self._floors: dict[int, float] = {}
        self._combinations: dict[tuple[str, ...], NDArray[np.int_]] = {}
        self.work = 0
        self.highs: Any = highspy.Highs()
        for name, value in _OPTIONS.items():
            self.highs.setOptionValue(name, value)

        self.spending = self._constrain({}, -np.inf, problem.budget)
        self.column: dict[tuple[str, int], int] = {}
        for action, costs in problem.costs.items():
            for level, cost in enumerate([0, *costs]):
                self.column[action, level] = len(self.column)
                self.highs.addCol(cost * problem.cost_weight * self.scale, 0, 1, 1, [self.spending], [cost])
            self._constrain({(action, level): 1 for level in range(len(costs) + 1)}, 1, 1)
        for limit in problem.limits:
            self._constrain(limit.weights, -np.inf, limit.most)
        headroom = np.inf if problem.ceiling is None else (problem.ceiling - self.constant) * _SCALE
        self.ceiling = self._constrain({}, -np.inf, headroom)
        # For each table, what each of its rows uses up of each cap.
        self.capped: list[dict[int, Array]] = [{} for _ in self.tables]
        upper = [self.ceiling, *map(self._add_cap, problem.caps)]

        # Each table picks one row, and for each action and size, picks it just when that size is taken.
        self.picks_one = [self._constrain({}, 1, 1) for _ in self.tables]
        self.agrees = [
            [
                np.array([-1, *(self._constrain({(action, level): -1}, 0, 0) for level in range(1, size))])
                for action, size in zip(table.actions, table.values.shape, strict=True)
            ]
            for table in self.tables
        ]
        self.batches: list[tuple[int, Any]] = []
        self.entered = [np.zeros(table.values.size, bool) for table in self.tables]
        for position, table in enumerate(self.tables):
            levels = [[start.get(action, 0) for start in starts] for action in table.actions]
            self._enter(position, np.unique(np.ravel_multi_index(levels, table.values.shape)))
        if elastic:
            # It is solved hundreds of times from the last basis, and presolve can fail on its switched-off rows.
            self.highs.setOptionValue("presolve", "off")
            agreeing = [row for table in self.agrees for rows in table for row in rows[1:]]
            for row, sign in [*((row, -1) for row in upper), *((row, sign) for row in agreeing for sign in (1, -1))]:
                self.highs.addCol(_BREACH, 0, np.inf, 1, [row], [sign])

    def _add_cap(self, cap: Cap) -> int:
        """Each of its tables rides on one that has all its actions, so that the two pick the same row."""
        tables = [table for table in cap.terms if isinstance(table, ActionTable)]
        scale = _SCALE / cap.most
        constant = value_of([table for table in tables if not table.actions], {})
        row = self._constrain({}, -np.inf, (cap.most - constant) * scale - _CAP_MARGIN)
        for table in (table for table in tables if table.actions):
            hosts = (at for at, host in enumerate(self.tables) if {*table.actions} <= {*host.actions})
            if (position := next(hosts, len(self.tables))) == len(self.tables):
                self.tables.append(ActionTable(table.actions, np.zeros(table.values.shape)))
                self.capped.append({})
            host = self.tables[position]
            used = np.broadcast_to(table.spread_over(host.actions) * scale, host.values.shape).ravel()
            self.capped[position][row] = self.capped[position].get(row, 0) + used
        return row

    def add_term(self) -> int:
        """A column for a part of the sum that has no table."""
        self.highs.addCol(
            self.problem.loss_weight * self.scale * self.unit, 0, np.inf, 1, [self.ceiling], [self.unit * _SCALE]
        )
        return int(self.highs.getNumCol()) - 1

    def level_columns(self, table: ActionTable) -> NDArray[np.int_]:
        """For each of the table's actions, the column of its level in each combination."""
        levels = np.indices(table.values.shape[: len(table.actions)]).reshape(len(table.actions), -1)
        return np.asarray(levels + np.array([[self.column[action, 0]] for action in table.actions]))

    def combination_columns(self, table: ActionTable) -> NDArray[np.int_]:
        """A column for each combination of the table's actions, which is taken just when they are."""
        if table.actions not in self._combinations:
            levels = self.level_columns(table)
            columns = levels[0]
            if len(table.actions) > 1:
                columns = self.highs.getNumCol() + np.arange(columns.size)
                self.highs.addVars(columns.size, np.zeros(columns.size), np.full(columns.size, np.inf))
                for level in np.unique(levels):
                    agreeing = columns[(levels == level).any(axis=0)]
                    self.add_row(np.append(agreeing, level), np.append(np.ones(agreeing.size), -1), 0, 0)
            self._combinations[table.actions] = columns
        return self._combinations[table.actions]

    def add_row(self, columns: NDArray[np.int_], weights: Array, least: float, most: float = np.inf) -> int:
        distinct, position = np.unique(columns, return_inverse=True)
        self.highs.addRow(least, most, distinct.size, distinct, np.bincount(position, weights))
        row = int(self.highs.getNumRow()) - 1
        self._floors[row] = least
        return row

    def floor(self, row: int) -> float:
        """The least that a row was added with."""
        return self._floors[row]

    def bound_rows(self, bounds: Mapping[int, tuple[float, float]]) -> None:
        for row, (least, most) in bounds.items():
            self.highs.changeRowBounds(row, least, most)

    def open_only(self, levels: NDArray[np.bool_]) -> None:
        self.highs.changeColsBounds(levels.size, np.arange(levels.size), np.zeros(levels.size), levels.astype(float))

    def shares(self) -> Array:
        return np.array(self.highs.getSolution().col_value)

    def penalties(self, open_levels: NDArray[np.bool_]) -> Array:
        """What taking each open level of each action would add to the relaxation's objective at least."""
        duals = np.where(open_levels, self.highs.getSolution().col_dual[: len(self.column)], np.inf)
        starts = [self.column[action, 0] for action in self.problem.costs]
        return np.asarray(duals - np.repeat(np.minimum.reduceat(duals, starts), np.diff([*starts, duals.size])))

    def rounded(self, shares: Iterable[float], above: float) -> Selection:
        taken = zip(self.column, shares, strict=False)
        return {action: level for (action, level), share in taken if level and share > above}

    def _constrain(self, weights: Mapping[tuple[str, int], float], least: float, most: float) -> int:
        self.highs.addRow(least, most, len(weights), [self.column[pair] for pair in weights], list(weights.values()))
        return int(self.highs.getNumRow()) - 1

    def _enter(self, position: int, rows: Any) -> int:
        """Adds these rows of a table as columns, and counts those that are new."""
        table, entered = self.tables[position], self.entered[position]
        rows = rows[~entered[rows]]
        entered[rows] = True
        self.batches.append((position, rows))
        values, levels = table.values.take(rows), np.unravel_index(rows, table.values.shape)
        ceiling = -1 if self.problem.ceiling is None else self.ceiling
        index = np.empty((rows.size, 2 + len(levels)), np.int32)
        index[:, 0], index[:, 1] = ceiling, self.picks_one[position]
        for place, (constraints, level) in enumerate(zip(self.agrees[position], levels, strict=True), 2):
            index[:, place] = constraints[level]
        weights = np.ones(index.shape)
        weights[:, 0] = values * _SCALE
        for cap, uses in self.capped[position].items():
            index = np.column_stack([index, np.full(rows.size, cap, np.int32)])
            weights = np.column_stack([weights, uses[rows]])
        used = index >= 0
        counts = used.sum(axis=1)
        costs = values * self.problem.loss_weight * self.scale
        bounds = np.zeros(rows.size), np.full(rows.size, np.inf)
        self.highs.addCols(
            rows.size, costs, *bounds, counts.sum(), counts.cumsum() - counts, index[used], weights[used]
        )
        return int(rows.size)

    def reprice(self, problem: Optimisation) -> None:
        """Takes other costs, losses and budget for the same actions, keeping the solver's progress. It has no caps."""
        self.problem, self.tables = problem, [table for table in problem.tables if table.actions]
        prices = [cost for costs in problem.costs.values() for cost in (0, *costs)]
        for column, price in enumerate(prices):
            self.highs.changeCoeff(self.spending, column, price)
        self.highs.changeRowBounds(self.spending, -np.inf, problem.budget)
        losses = [self.tables[position].values.take(rows) * problem.loss_weight for position, rows in self.batches]
        objective = np.concatenate([np.multiply(prices, problem.cost_weight), *losses]) * self.scale
        self.highs.changeColsCost(objective.size, np.arange(objective.size), objective)

    def relax(self, at_a_time: int = FEW_ROWS) -> tuple[float, list[Array]]:
        """A lower bound on the objective, and what taking each row of each table would add to it at least."""
        method = _DUAL if self.elastic else _PRIMAL
        while True:
            status, method = self._simplex(method), _PRIMAL
            if status != highspy.HighsModelStatus.kOptimal:
                bound = np.inf if status == highspy.HighsModelStatus.kInfeasible and self.elastic else -np.inf
                return bound, [np.zeros(table.values.size) for table in self.tables]
            objective = self.highs.getObjectiveValue() + self.constant * self.problem.loss_weight * self.scale
            duals = np.array([*self.highs.getSolution().row_dual, 0])
            reduced = [self._reduced(position, duals) for position in range(len(self.tables))]
            new = 0
            for position, costs in enumerate(reduced):
                if (cheap := np.flatnonzero(costs < -TOLERANCE)).size:
                    new += self._enter(position, cheap[np.argsort(costs[cheap], kind="stable")[:at_a_time]])
            if not new:
                return objective + sum(min(float(costs.min()), 0) for costs in reduced), reduced

    def _simplex(self, method: int) -> highspy.HighsModelStatus:
        self.highs.setOptionValue("simplex_strategy", method)
        self.highs.run()
        # A restart can stall on rounding where a fresh start does not, and one method where the other does not.
        for fresh in (_DUAL, _PRIMAL):
            if self.highs.getModelStatus() not in _DECIDED:
                self.highs.clearSolver()
                self.highs.setOptionValue("simplex_strategy", fresh)
                self.highs.run()
        self.work += self.highs.getInfo().simplex_iteration_count * self.highs.getNumNz()
        status: highspy.HighsModelStatus = self.highs.getModelStatus()
        return status

    def _reduced(self, position: int, duals: Array) -> Array:
        credit = duals[[self.picks_one[position]]]
        # From the last action back, so that numpy's inner loop is the long one.
        for constraints in reversed(self.agrees[position]):
            credit = (duals[constraints][:, None] + credit).ravel()
        weight = self.problem.loss_weight * self.scale - duals[self.ceiling] * _SCALE
        for cap, uses in self.capped[position].items():
            credit = credit + duals[cap] * uses
        return np.asarray(weight * self.tables[position].values.ravel() - credit)

    def admit(self, reduced: list[Array], gap: float) -> float:
        """Adds the rows that could close the gap, or as many as it can. Returns the reduced cost that they go up to."""
        every = np.concatenate([np.zeros(0), *reduced])
        complete = np.count_nonzero(every <= gap + TOLERANCE) <= MAX_ROWS
        cutoff = gap + TOLERANCE if complete else np.nextafter(np.partition(every, MAX_ROWS)[MAX_ROWS], -np.inf)
        for position, costs in enumerate(reduced):
            self._enter(position, np.flatnonzero(costs <= cutoff))
        return float(cutoff)

    def integer(self) -> Solution | None:
        count = len(self.column)
        self.highs.changeColsIntegrality(count, np.arange(count), np.ones(count, np.uint8))
        self.highs.run()
        solution = self.highs.getSolution()
        if not solution.value_valid:
            return None
        selection = self.rounded(solution.col_value, 0.5)
        proved = self.highs.getModelStatus() == highspy.HighsModelStatus.kOptimal
        bound = self.highs.getInfo().mip_dual_bound / self.scale + self.constant * self.problem.loss_weight
        return Solution(selection, proved, bound) if self.problem.allows(selection) else None
