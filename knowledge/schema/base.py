"""What the items of a pack are built from."""

from typing import Annotated, Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from ..conditions import Condition, parse_condition

Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]*$")]
Text = Annotated[str, StringConstraints(min_length=1, strip_whitespace=True)]
When = Annotated[Condition, PlainValidator(lambda written: parse_condition(written))]
Share = Annotated[float, Field(ge=0, le=1)]
Positive = Annotated[float, Field(gt=0)]
Grade = Literal["published", "calculated", "judgement"]
PLACEHOLDER = r"\{(\w+)\}"
Stage = Literal["design", "investigation", "mobilisation", "site"]


def _one_message(written: Any, validate: ValidatorFunctionWrapHandler) -> Any:
    try:
        return validate(written)
    except ValidationError:
        raise ValueError("give a share from 0 to 1, a share for each choice, or a list of numbers") from None


Typical = Annotated[Share | list[float] | dict[str, Annotated[float, Field(ge=0)]], WrapValidator(_one_message)]
# `fixed`, plus so much of each named number.
Amount = dict[str, Annotated[float, Field(ge=0)]]


class Strict(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Item(Strict):
    id: Id


class Sourced(Strict):
    source: Text
    grade: Grade

    @property
    def source_id(self) -> str:
        return self.source.partition(",")[0].strip()
