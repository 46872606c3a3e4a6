"""Fit RFQ to two of the packaged data sets and print the out-of-bag summaries."""

from rose_rfq import RFQClassifier
from rose_rfq.datasets import load_breast_prognosis, load_churn

print("Customer churn, with the default settings\n")
model = RFQClassifier(random_state=0).fit(*load_churn())
print(model.summary())

print("\nBreast cancer prognosis, with the settings of R's imbalanced()\n")
model = RFQClassifier(n_estimators=3000, criterion="gini", n_splits=10, random_state=0)
model.fit(*load_breast_prognosis())
print(model.summary())
