# The R end of the protocol in measure.py.

# Answer requests until the input closes. `report` describes the last run's result in a named list.
serve <- function(run, report) {
  answer <- function(text) {
    cat("@", text, "\n", sep = "")
    flush(stdout())
  }
  requests <- file("stdin", "r")
  gc()
  answer("ready")
  while (length(request <- readLines(requests, n = 1))) {
    if (request == "run") {
      result <- NULL
      answer(system.time(result <- run())[["elapsed"]])
    } else {
      fields <- lapply(report(result), function(x) if (is.character(x)) dQuote(x, FALSE) else x)
      answer(paste0("{", paste0('"', names(fields), '": ', fields, collapse = ", "), "}"))
    }
  }
}
