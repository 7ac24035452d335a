"""A date in a cell."""

import re
import warnings
from datetime import date, datetime

import pandas as pd

from ...knowledge.problems import quoted

_YEAR = r"(?<!\d)(?:19|20)\d\d(?!\d)"


def read_date(cell: object) -> date | None:
    """None if it is blank. Raises ValueError, also where the day cannot be told from the month."""
    if isinstance(cell, date):
        return cell.date() if isinstance(cell, datetime) else cell
    if not (text := str(cell).strip()):
        return None
    readings = set()
    if re.search(_YEAR, text) and len(re.findall(r"\d+|[^\W\d]{3,}", text)) >= 3 and len(text) < 40:
        with warnings.catch_warnings(action="ignore"):
            orders = (False,) if re.match(_YEAR, text) else (False, True)
            moments = (pd.to_datetime(text, errors="coerce", dayfirst=day_first) for day_first in orders)
            readings = {moment.date() for moment in moments if not pd.isna(moment)}
    if len(readings) != 1:
        fault = f"could be {min(readings)} or {max(readings)}" if readings else "is not a date"
        raise ValueError(f"{quoted(text)} {fault}. Write it year first, like 2027-03-15")
    return readings.pop()
