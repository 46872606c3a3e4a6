"""ROSE resampling and the random forests quantile classifier, for tables with a rare class."""

from .importance import variable_importance
from .intervals import importance_intervals
from .regression import RFQRegressor
from .resampled import ResampledClassifier
from .rfq import BalancedForestClassifier, RFQClassifier
from .sampler import ROSE
from .saving import load
from .selection import RFQSelectClassifier

__version__ = "0.1.0"
__all__ = [
    "ROSE",
    "BalancedForestClassifier",
    "RFQClassifier",
    "RFQRegressor",
    "RFQSelectClassifier",
    "ResampledClassifier",
    "importance_intervals",
    "load",
    "variable_importance",
]
