"""`methods` against the choices that were made on real crossings. It is a sanity check, and no validation."""

import time
from pathlib import Path

import borewise
import yaml


def main() -> None:
    cases = yaml.safe_load(Path(__file__).with_name("method_cases.yaml").read_text())
    first, second, feasible, rivals, times = 0, 0, 0, [], []
    for case in cases:
        started = time.perf_counter()
        found = borewise.methods(borewise.load(case["answers"]))
        times.append(time.perf_counter() - started)
        order = [item.id for item in found.ranked]
        chosen = found.ranked[order.index(case["chosen"])]
        first += chosen is found.recommended
        second += chosen.is_eligible and order.index(chosen.id) < 2
        feasible += chosen.feasibility != "not feasible"
        rivals += [order.index(chosen.id) < order.index(case["over"])] if "over" in case else []
        print(
            f"{case['name']}: {chosen.id} was chosen, and is ranked {order.index(chosen.id) + 1}; first is {order[0]}"
        )
    print(f"Of {len(cases)}: recommended in {first}, in the first two in {second}, and not ruled out in {feasible}")
    print(f"Ranked above the rival that the account names in {sum(rivals)} of {len(rivals)}")
    print(f"A comparison takes a median of {sorted(times)[len(times) // 2]:.1f} s, and at most {max(times):.1f} s")


if __name__ == "__main__":
    main()
