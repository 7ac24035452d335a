"""The best plan under caps.

A cap is often met by one costly action, of which the relaxation buys only a part. So this branches on such actions,
with rows entering at each branch, before it calls the integer solver.
"""

import heapq
from collections.abc import Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from .problem import Optimisation, Solution
from .program import MANY_ROWS, TOLERANCE, Program, solve_tables
from .terms import Selection

# With no more rows than this in all its tables, the integer solver proves a plan at once.
FEW_ENOUGH = 4_000
# A limit on work rather than on time, so that a plan is the same on every machine.
MAX_BRANCHES = 30
# The search stops when the plan is this close to the bound, as a share of its loss.
CLOSE_ENOUGH = 0.005


def solve_capped(problem: Optimisation, starts: Sequence[Selection], prove: bool) -> Solution | None:
    """None unless the problem allows one of the `starts`."""
    if not (allowed := [start for start in starts if problem.allows(start)]):
        return None
    if sum(table.values.size for table in problem.tables) <= FEW_ENOUGH:
        return solve_tables(problem, starts, prove)
    tree = _Tree(problem, [*sorted(allowed, key=problem.objective), *starts])
    for _ in range(MAX_BRANCHES if prove else MAX_BRANCHES // 5):
        if tree.is_close:
            break
        tree.branch()
    if not tree.is_close:
        tree.finish()
    proved = (problem.objective(tree.best) - tree.bound) * tree.program.scale <= TOLERANCE
    return Solution(tree.best, proved, tree.bound)


class _Tree:
    def __init__(self, problem: Optimisation, starts: Sequence[Selection]) -> None:
        self.problem, self.best = problem, starts[0]
        self.program = Program(problem, starts, elastic=True)
        self.prices = np.array([price for costs in problem.costs.values() for price in (0, *costs)])
        # Each branch with its bound, the levels that are open in it, and the level to split it on.
        self.waiting: list[tuple[float, int, NDArray[np.bool_], int]] = []
        # The least bound of any branch on which the simplex method failed.
        self.unsolved = np.inf
        self._numbers = count()
        self._visit(np.ones(self.prices.size, bool), 0)

    @property
    def bound(self) -> float:
        return min(self.unsolved, self.problem.objective(self.best), *(bound for bound, *_ in self.waiting[:1]))

    @property
    def is_close(self) -> bool:
        return not self.waiting or self.problem.gap(self.best, self.bound) <= CLOSE_ENOUGH

    def _offer(self, selection: Selection) -> None:
        if self.problem.allows(selection):
            self.best = min(self.best, selection, key=self.problem.objective)

    def _visit(self, levels: NDArray[np.bool_], parent_bound: float) -> None:
        program = self.program
        program.open_only(levels)
        bound = program.relax(MANY_ROWS)[0] / program.scale
        if bound == -np.inf:
            self.unsolved = min(self.unsolved, parent_bound)
        if not -np.inf < bound < self.problem.objective(self.best):
            return
        shares = program.shares()[: levels.size]
        for above in (0.5, 1e-6):
            self._offer(program.rounded(shares, above))
        slack = self.problem.objective(self.best) - bound + TOLERANCE / program.scale
        levels = levels & (program.penalties(levels) / program.scale <= slack)
        doubt = np.minimum(shares, 1 - shares) * (self.prices + 1)
        if doubt.max() > 1e-6:
            heapq.heappush(self.waiting, (bound, next(self._numbers), levels, int(doubt.argmax())))
        elif slack * program.scale > 2 * TOLERANCE:
            self.unsolved = min(self.unsolved, bound)

    def branch(self) -> None:
        bound, _, levels, split = heapq.heappop(self.waiting)
        action = list(self.program.column)[split][0]
        with_it = levels & [name != action for name, _ in self.program.column]
        without = levels.copy()
        with_it[split], without[split] = True, False
        for child in (with_it, without):
            self._visit(child, bound)

    def finish(self) -> None:
        """The best plan among the rows that have entered, in the most promising branch."""
        self.program.open_only(self.waiting[0][2])
        self.program.highs.setOptionValue("presolve", "on")
        if found := self.program.integer():
            self._offer(found.selection)
