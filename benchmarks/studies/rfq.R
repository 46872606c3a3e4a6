# Cross-validate randomForestSRC's imbalanced(), with its defaults but for the number of trees.
# Arguments: a CSV with the columns, `y` and `fold`; the CSV to write; trees; seed.
arguments <- commandArgs(trailingOnly = TRUE)
options(rf.cores = 1, mc.cores = 1)
suppressPackageStartupMessages(library(randomForestSRC))
set.seed(as.integer(arguments[4]))

data <- read.csv(arguments[1])
folds <- data$fold
data$fold <- NULL
data$y <- factor(data$y)
result <- data.frame(score = rep(NA_real_, nrow(data)), call = NA_character_)

time <- system.time(for (fold in unique(folds)) {
  test <- folds == fold
  model <- imbalanced(y ~ ., data[!test, ], ntree = as.integer(arguments[3]))
  predicted <- predict(model, data[test, names(data) != "y"])
  result$score[test] <- predicted$predicted[, "1"]
  result$call[test] <- as.character(predicted$class)
})
result$seconds <- time[["user.self"]] + time[["sys.self"]]
write.csv(result, arguments[2], row.names = FALSE)
