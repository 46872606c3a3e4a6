"""The methods that RFQ is compared with, and that scikit-learn and imbalanced-learn lack."""

from .class_switching import ClassSwitchingEnsemble
from .eus_boost import EUSBoost
from .hellinger_tree import HellingerTree
from .near_bayesian_svm import NearBayesianSVM
from .neighbourhood_bagging import NeighbourhoodBalancedBagging
from .shrink import Shrink
from .smote_boost import SMOTEBoost
from .spline_boost import SplineBoost

__all__ = [
    "ClassSwitchingEnsemble",
    "EUSBoost",
    "HellingerTree",
    "NearBayesianSVM",
    "NeighbourhoodBalancedBagging",
    "SMOTEBoost",
    "Shrink",
    "SplineBoost",
]
