# The worker that resamples a table with R's ROSE. Arguments: table file, label file.
source("benchmarks/worker.R")

files <- commandArgs(trailingOnly = TRUE)
y <- factor(readBin(files[2], "integer", file.size(files[2]) / 4))
cells <- readBin(files[1], "double", file.size(files[1]) / 8)
table <- data.frame(matrix(cells, nrow = length(y), byrow = TRUE), y = y)
rm(cells)

invisible(ROSE::ROSE(y ~ ., table[1:500, ]))
serve(
  function() ROSE::ROSE(y ~ ., table, seed = 1)$data,
  function(new) {
    list(
      generated = nrow(new),
      output_mb = 8 * nrow(new) * (ncol(new) - 1) / 1e6,
      version = as.character(packageVersion("ROSE"))
    )
  }
)
