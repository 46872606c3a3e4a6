# The worker that fits an R library's forest, set to do the work described in forests.py.
# Arguments: library, data folder, trees, variables a split, threads.
source("benchmarks/worker.R")

arguments <- commandArgs(trailingOnly = TRUE)
library_name <- arguments[1]
settings <- as.integer(arguments[3:5])
variables <- settings[2]
threads <- settings[3]
options(rf.cores = threads, mc.cores = threads)

read_numbers <- function(name, what, size) {
  path <- file.path(arguments[2], name)
  readBin(path, what, n = file.size(path) / size, size = size)
}
y <- factor(read_numbers("y.bin", "integer", 4))
X <- matrix(read_numbers("X.bin", "double", 8), nrow = length(y), byrow = TRUE)
colnames(X) <- paste0("x", seq_len(ncol(X)))

forests <- list(
  ranger = list(
    prepare = function(X, y) list(X = X, y = y),
    fit = function(data, trees) {
      ranger::ranger(
        x = data$X, y = data$y, num.trees = trees, mtry = variables, probability = TRUE,
        min.node.size = 1, replace = FALSE, sample.fraction = 0.632, num.threads = threads,
        seed = 1, verbose = FALSE
      )
    },
    oob = function(model) model$predictions[, "1"],
    leaves = function(model) (lengths(model$forest$split.varIDs) + 1) / 2
  ),
  randomForestSRC = list(
    prepare = function(X, y) data.frame(X, y = y),
    fit = function(data, trees) {
      # nsplit = 0 tries every cut. perf.type drops the error curve, not the probabilities.
      randomForestSRC::rfsrc(
        y ~ ., data, ntree = trees, mtry = variables, nodesize = 1, splitrule = "gini",
        nsplit = 0, perf.type = "none", seed = -1
      )
    },
    oob = function(model) model$predicted.oob[, "1"],
    leaves = function(model) model$leaf.count
  )
)
forest <- forests[[library_name]]

# The Mann-Whitney form, over the rows that were out of bag at least once.
oob_auc <- function(proba) {
  rare <- y[!is.na(proba)] == "1"
  ranks <- rank(proba[!is.na(proba)])
  (mean(ranks[rare]) - (sum(rare) + 1) / 2) / sum(!rare)
}

few <- seq_len(min(length(y), 500))
invisible(forest$fit(forest$prepare(X[few, ], y[few]), 2))
data <- forest$prepare(X, y)
serve(
  function() forest$fit(data, settings[1]),
  function(model) {
    list(
      oob_auc = oob_auc(forest$oob(model)),
      leaves = mean(forest$leaves(model)),
      version = as.character(packageVersion(library_name))
    )
  }
)
