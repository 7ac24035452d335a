"""A pattern search over each space's lists of values. It is seeded and counts steps, so its result is repeatable."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice, product

import numpy as np
from numpy.typing import NDArray

from ...knowledge.designs import Space
from .trials import Tester, Trial

# Lower is better. All but the last figure say how far a trial is from passing.
Rank = tuple[float, ...]
Ranking = Callable[[Trial], Rank]
Places = NDArray[np.int_]

SEEDS = 64
MOST_STEPS = 60
# At each step: the random moves of several answers at once, and the moves of two.
MIXED_MOVES, PAIRED_MOVES = 8, 14
# Stride lengths, as shares of each list of values. The next is taken once a step gains less than LEAST_GAIN.
STRIDES = (0.2, 0.08, 0.03, 0.01)
LEAST_GAIN = 7e-4
# From each of these steps on, a mode is dropped if its total is more than this share above the best mode's.
LAG_ALLOWED_FROM_STEP = {2: 0.15, 4: 0.06, 7: 0.025, 10: 0.01}
# A mode with no passing design yet is kept for this many steps, since it may still prove the cheapest.
STEPS_TO_PASS = 6
# A search that resumes from earlier trials starts at this step, where little lag is allowed.
RESUME_STEP = 7
# Rounds of long random jumps from the best design, and the jumps in each mode.
JUMP_ROUNDS, JUMPS_PER_MODE = 3, 40
# The last scans of one answer: how far each reaches, as a share of the list, and how many values it tries.
SCAN_REACHES, SCAN_POINTS = (0.4, 0.04), 21


class LocalSearch:
    """The search in one space, by one ranking."""

    def __init__(self, space: Space, rank: Ranking, trials: Sequence[Trial]) -> None:
        self.space, self.rank = space, rank
        self.sizes = np.array([axis.values.size for axis in space.axes], int)
        self.best, self.random, self.stride_index = min(trials, key=rank), np.random.RandomState(0), 0
        # What the last step showed of the single moves, which the next one combines.
        self.singles = np.zeros((0, self.sizes.size), int)
        self.outcomes: list[Rank] = []
        self.was = rank(self.best)
        # Earlier best trials. Going on in the same direction tends to follow a limit.
        self.visited: list[Trial] = []

    @property
    def done(self) -> bool:
        # Whether anything passes at all is worth the finest steps.
        extra_steps = 2 if any(self.rank(self.best)[:-1]) else 0
        return self.stride_index >= len(STRIDES) + extra_steps

    def place_of(self, trial: Trial) -> Places:
        return np.array([np.abs(axis.values - trial.values[axis.name]).argmin() for axis in self.space.axes], int)

    def proposals(self) -> list[dict[str, float]]:
        stride = STRIDES[self.stride_index] if self.stride_index < len(STRIDES) else 0
        strides = np.maximum(np.round(stride * self.sizes), 1).astype(int) * (self.sizes > 1)
        # Along a limit no single move helps, so several are made at once.
        shape = (MIXED_MOVES, strides.size)
        mixed = np.round(self.random.normal(size=shape) * strides * (self.random.rand(*shape) < 0.4)).astype(int)
        combined = [move * strides for move in self._combined()]
        self.singles = np.vstack([np.diag(strides), -np.diag(strides)])
        place = self.place_of(self.best)
        onward = [place - self.place_of(earlier) for earlier in self.visited[-3:]]
        return values_at(self.space, place + np.vstack([self.singles, mixed, *combined, *onward]))

    def _combined(self) -> list[Places]:
        """All the gaining moves made at once; and each blocked move, paired with one that may make room for it."""
        moves, was = list(zip(np.sign(self.singles), self.outcomes, strict=True)), self.was
        blocked = [move for move, rank in moves if rank[:-1] > was[:-1]]
        free = [move for move, rank in moves if rank[:-1] <= was[:-1] and rank != was]
        pairs = [
            one + other for one, other in (*product(blocked, free), *combinations(blocked, 2)) if (one + other).any()
        ]
        gaining = [move for move, rank in moves if rank < was]
        paired = [pairs[at] for at in self.random.permutation(len(pairs))[:PAIRED_MOVES]]
        return [np.sum(gaining, axis=0), *paired] if gaining else paired

    def take(self, trials: list[Trial]) -> None:
        self.was, self.outcomes = self.rank(self.best), [self.rank(trial) for trial in trials[: len(self.singles)]]
        self.visited.append(self.best)
        self.best = min([self.best, *trials], key=self.rank)
        if not _gains(self.rank(self.best), self.was):
            self.stride_index += 1


def values_at(space: Space, places: Places) -> list[dict[str, float]]:
    return [
        space.mode
        | {
            axis.name: float(axis.values[min(max(at, 0), axis.values.size - 1)])
            for axis, at in zip(space.axes, row, strict=True)
        }
        for row in places.tolist()
    ]


def _seeds(space: Space) -> Places:
    """Random starting points within the allowed ranges. Many lie on a bound, where the best design tends to be."""
    random = np.random.RandomState(0)
    shares = np.clip(random.uniform(-0.3, 1.3, (SEEDS, len(space.axes))), 0, 1)
    for column, axis in enumerate(space.axes):
        if axis.choice.start:
            shares[:, column] = axis.choice.start == "high"
        elif not axis.choice.at_low:
            shares[:, column] = (random.permutation(SEEDS) / (SEEDS - 1)) ** 1.5
        low, high = np.clip(np.searchsorted(axis.values, axis.allowed), 0, axis.values.size - 1)
        shares[:, column] = low + shares[:, column] * (high - low)
    return np.round(shares).astype(int)


def best_of(test: Tester, *rankings: Ranking) -> list[Trial]:
    """The best trial by each ranking. All modes are searched together, and those that fall behind are dropped."""
    is_first = len(test.tried) < 2
    if is_first:
        test([values for space in test.spaces for values in values_at(space, _seeds(space))])
    _search_modes(test, rankings, 0 if is_first else RESUME_STEP)
    if not any(rankings[0](leader := min(test.tried.values(), key=rankings[0]))):
        return [leader] * len(rankings)
    for _ in range(JUMP_ROUNDS if is_first else 1):
        # A better design may lie across a step in the wall, the mud or the mode, where no small move leads.
        leaders = [min(test.tried.values(), key=rank) for rank in rankings]
        test([values for leader in leaders for values in _jumps(test, leader, is_first)])
        gains = [
            rank
            for rank, leader in zip(rankings, leaders, strict=True)
            if _gains(rank(min(test.tried.values(), key=rank)), rank(leader))
        ]
        if not gains:
            break
        _search_modes(test, gains, RESUME_STEP)
    # The total is nearly flat in the design's `nudge` answer, which an engineer looks at first, so scan it finely.
    for reach in SCAN_REACHES:
        test([values for rank in rankings for values in _scan(test, min(test.tried.values(), key=rank), reach)])
    return [min(test.tried.values(), key=rank) for rank in rankings]


def _search_modes(test: Tester, rankings: Sequence[Ranking], start: int) -> None:
    """Steps every search in one batch of trials, since a batch costs as much as twenty trials."""
    found = {space: [trial for trial in test.tried.values() if test.space_of(trial) is space] for space in test.spaces}
    by_ranking = [[LocalSearch(space, rank, trials) for space, trials in found.items()] for rank in rankings]
    for search in (search for searches in by_ranking for search in searches):
        search.stride_index = 1 if start else 0
    for step in range(start, MOST_STEPS):
        if not (running := [search for searches in by_ranking for search in _still_promising(searches, step)]):
            break
        proposed = [search.proposals() for search in running]
        trials = iter(test([values for batch in proposed for values in batch]))
        for search, batch in zip(running, proposed, strict=True):
            search.take(list(islice(trials, len(batch))))


def _jumps(test: Tester, leader: Trial, is_wide: bool) -> Iterator[dict[str, float]]:
    """Random variants of the best design: in each mode, at other depths, and with other discrete choices."""
    random, own = np.random.RandomState(len(test.tried)), test.space_of(leader)
    for space in test.spaces:
        place = np.array([np.abs(axis.values - leader.values[axis.name]).argmin() for axis in space.axes], int)
        if is_wide:
            count = 4 * JUMPS_PER_MODE if space is own else JUMPS_PER_MODE
        else:
            count = JUMPS_PER_MODE if space is own else 0
        places = np.tile(place, (count, 1))
        for column, axis in enumerate(space.axes):
            changing = random.rand(len(places))
            if axis.name == test.design.nudge:
                moved = place[column] * random.uniform(0.45, 1.35, len(places))
                places[:, column] = np.where(changing < (0.8 if space is own else 0.3), moved, place[column])
            elif axis.choice.among:
                places[:, column] += (changing < 0.4) * random.choice([-2, -1, -1, 1], len(places))
            elif space is not own and axis.choice.of in test.pack.parameters and not axis.choice.bounded_by:
                places[:, column] = np.where(
                    changing < 0.5, random.randint(axis.values.size, size=len(places)), place[column]
                )
        yield from values_at(space, places)


def _gains(now: Rank, was: Rank) -> bool:
    changed = next((at for at, figure in enumerate(now) if figure != was[at]), -1)
    return now[changed] < was[changed] * (1 - LEAST_GAIN)


def _scan(test: Tester, trial: Trial, reach: float) -> Iterator[dict[str, float]]:
    for axis in (axis for axis in test.space_of(trial).axes if axis.name == test.design.nudge):
        at = (
            np.searchsorted(axis.values, trial.values[axis.name])
            + np.linspace(-reach, reach, SCAN_POINTS) * axis.values.size
        )
        for value in axis.values[np.clip(at.round().astype(int), 0, axis.values.size - 1)].tolist():
            yield trial.values | {axis.name: value}


def _still_promising(searches: list[LocalSearch], step: int) -> list[LocalSearch]:
    lead = min(search.rank(search.best) for search in searches)
    behind = min((share for steps, share in LAG_ALLOWED_FROM_STEP.items() if step >= steps), default=None)

    def keeps_up(rank: Rank) -> bool:
        if rank[:-1] == lead[:-1]:
            return behind is None or rank[-1] <= lead[-1] * (1 + behind)
        return step < STEPS_TO_PASS or (any(lead[:-1]) and rank[0] == lead[0] and step < 3 * STEPS_TO_PASS)

    return [search for search in searches if any(lead) and not search.done and keeps_up(search.rank(search.best))]
