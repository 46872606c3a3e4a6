"""ROSE resampling and the random forests quantile classifier, for tables with a rare class."""

from .resampled import ResampledClassifier
from .rfq import BalancedForestClassifier, RFQClassifier
from .sampler import ROSE

__version__ = "0.1.0"
__all__ = ["ROSE", "BalancedForestClassifier", "RFQClassifier", "ResampledClassifier"]
