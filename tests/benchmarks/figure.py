"""A measured figure beside its baseline."""

from dataclasses import dataclass
from statistics import quantiles


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    baseline: float | None = None
    baseline_is: str = ""
    at_most: float | None = None
    at_least: float | None = None
    """These two are ratios to the baseline."""

    @property
    def holds(self):
        if self.at_most:
            return self.value <= self.at_most * self.baseline
        return not self.at_least or self.value >= self.at_least * self.baseline

    def __str__(self):
        line = f"{self.what}: {_round(self.value)}{self.unit}"
        if self.baseline is None:
            return line
        line += f"\n    {self.baseline_is}: {_round(self.baseline)}{self.unit}"
        if not (self.at_most or self.at_least):
            return line
        aim = f"at most {self.at_most}" if self.at_most else f"at least {self.at_least}"
        verdict = "holds" if self.holds else "MISSED"
        return f"{line}; ratio {self.value / self.baseline:.2f}, aim {aim}: {verdict}"


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def _round(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
