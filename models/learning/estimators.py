"""Our scikit-learn estimators. Each adds to the log-odds that the knowledge gives, and keeps its directions."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from scipy.optimize import lsq_linear
from sklearn.base import BaseEstimator

from ...knowledge.formulas import Array
from ..classifiers import Split, Trees, sigmoid
from .evidence import Cases

_TINY = 1e-9
_MOST_STEPS, _SETTLED = 40, 1e-4


class MissingOpenMPError(Exception):
    def __init__(self, cause: OSError | ImportError) -> None:
        super().__init__(
            f"LightGBM could not be loaded ({cause}), so boosted trees are left out. It needs the system's OpenMP "
            "library: `apt install libgomp1` on Debian and Ubuntu, `brew install libomp` on macOS."
        )


def load_lightgbm() -> Any:
    try:
        import lightgbm
    except (OSError, ImportError) as error:
        raise MissingOpenMPError(error) from None
    return lightgbm


def log_loss(outcome: Array, probability: Array) -> Array:
    bounded = np.clip(probability, _TINY, 1 - _TINY)
    return np.asarray(-outcome * np.log(bounded) - (1 - outcome) * np.log1p(-bounded))


def _slopes(cases: Cases) -> tuple[Array, Array]:
    """Each record's chance, and how fast that rises with the log-odds of each fill."""
    own = sigmoid(cases.log_odds)
    scaled = cases.scale * own
    return np.clip(cases.base + scaled.mean(axis=-1), _TINY, 1 - _TINY), scaled * (1 - own) / scaled.shape[-1]


def _along(slopes: Array, features: Array) -> Array:
    """How fast each record's chance rises with each weight."""
    if features.shape[1] == 1:
        return np.asarray(slopes.sum(axis=1)[:, None] * features[:, 0])
    return np.asarray((slopes[:, None] @ features)[:, 0])


class PriorLogistic(BaseEstimator):  # type: ignore[misc]
    """Changes to a logistic model's weights, under a normal prior and within bounds, by Fisher scoring."""

    def __init__(self, mean: Array, covariance: Array, bounds: tuple[Array, Array]) -> None:
        self.mean, self.covariance, self.bounds = mean, covariance, bounds

    def fit(self, features: Array, cases: Cases, start: Array | None = None) -> Self:
        """`features` has the axes record, fill and weight."""
        precision = np.linalg.inv(self.covariance)

        def tried(weights: Array) -> tuple[float, Array, Array]:
            chance, slopes = _slopes(cases.shifted(features @ weights))
            gap = weights - self.mean
            return float(log_loss(cases.outcome, chance).sum() + gap @ precision @ gap / 2), chance, slopes

        weights = np.clip(self.mean if start is None else start, *self.bounds)
        loss, chance, slopes = tried(weights)
        for _ in range(_MOST_STEPS):
            rises, variance = _along(slopes, features), chance * (1 - chance)
            curvature = (rises.T / variance) @ rises + precision
            gradient = rises.T @ ((chance - cases.outcome) / variance) + precision @ (weights - self.mean)
            step = self._step(weights, gradient, curvature)
            if -gradient @ step < _SETTLED:
                break
            while (trial := tried(weights + step))[0] > loss and np.abs(step).max() > _TINY:
                step /= 2
            weights, (loss, chance, slopes) = weights + step, trial
        self.coef_, self.covariance_ = weights, np.linalg.inv(curvature)
        # By Laplace's method: how well this prior explains the records, up to a constant.
        self.evidence_ = -loss - np.linalg.slogdet(curvature @ self.covariance)[1] / 2
        return self

    def _step(self, weights: Array, gradient: Array, curvature: Array) -> Array:
        root = np.linalg.cholesky(curvature)
        room = self.bounds[0] - weights, self.bounds[1] - weights
        return np.asarray(lsq_linear(root.T, -np.linalg.solve(root, gradient), room, "bvls").x)


class PriorBoosting(BaseEstimator):  # type: ignore[misc]
    """LightGBM, boosted from the cases' own log-odds. An input with a direction is held to it."""

    def __init__(self, directions: Sequence[int], options: Mapping[str, Any]) -> None:
        self.directions, self.options = directions, options

    def fit(self, features: Array, cases: Cases) -> Self:
        lightgbm = load_lightgbm()

        def derivatives(added: Array, _: object) -> tuple[Array, Array]:
            chance, slopes = _slopes(cases.shifted(added[:, None]))
            slope, variance = slopes.sum(axis=1), chance * (1 - chance)
            return (chance - cases.outcome) * slope / variance, slope**2 / variance

        options = {"objective": derivatives, "monotone_constraints": list(self.directions), "min_data_in_bin": 1}
        options |= {"feature_pre_filter": False, "deterministic": True, "force_col_wise": True, "num_threads": 1}
        options |= {"verbosity": -1, **self.options}
        rounds = options.pop("rounds")
        # LightGBM fails on inputs that it cannot split at all.
        can_split = np.ptp(features, axis=0).any()
        self.booster_ = (
            lightgbm.train(options, lightgbm.Dataset(features, cases.outcome), rounds) if can_split else None
        )
        return self

    def decision_function(self, features: Array) -> Array:
        return np.asarray(self.booster_.predict(features, raw_score=True)) if self.booster_ else np.zeros(len(features))

    def plain_trees(self, weight: float = 1) -> Trees:
        def plain(node: dict[str, Any]) -> Split | float:
            if "split_feature" not in node:
                return round(weight * float(node["leaf_value"]), 6)
            below, above = plain(node["left_child"]), plain(node["right_child"])
            return Split(input=node["split_feature"], threshold=node["threshold"], below=below, above=above)

        found = self.booster_.dump_model()["tree_info"] if self.booster_ else ()
        return tuple(plain(tree["tree_structure"]) for tree in found)
