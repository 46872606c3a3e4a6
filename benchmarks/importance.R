# The worker that fits randomForestSRC's RFQ with permutation importance, in blocks of ten trees.
# Arguments: data folder, trees.
source("benchmarks/worker.R")

arguments <- commandArgs(trailingOnly = TRUE)
options(rf.cores = 1, mc.cores = 1)
path <- file.path(arguments[1], "y.bin")
y <- readBin(path, "integer", file.size(path) / 4)
path <- file.path(arguments[1], "X.bin")
X <- matrix(readBin(path, "double", file.size(path) / 8), nrow = length(y), byrow = TRUE)
data <- data.frame(X, y = factor(y))

fit <- function(data, trees) {
  randomForestSRC::imbalanced(
    y ~ ., data, ntree = trees, mtry = ceiling(sqrt(ncol(X))), nodesize = 1, splitrule = "gini",
    nsplit = 0, importance = "permute", block.size = min(10, trees), seed = -1
  )
}

invisible(fit(data[seq_len(min(length(y), 500)), ], 2))
serve(
  function() fit(data, as.integer(arguments[2])),
  function(model) {
    list(
      top_column = unname(which.max(model$importance[, 1])) - 1,
      version = as.character(packageVersion("randomForestSRC"))
    )
  }
)
