# Resample a CSV file whose labels are in `y`.
# Arguments: input, output, rows, minority share, majority hmult, minority hmult.
arguments <- commandArgs(trailingOnly = TRUE)
settings <- as.numeric(arguments[3:6])
new <- ROSE::ROSE(
  y ~ ., read.csv(arguments[1], stringsAsFactors = TRUE), N = settings[1], p = settings[2],
  hmult.majo = settings[3], hmult.mino = settings[4], seed = 1
)
write.csv(new$data, arguments[2], row.names = FALSE)
