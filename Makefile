# Every target sets up what it needs in .venv.
#
#   make demo     fit RFQ to two data sets and print the summaries
#   make test     run every notebook, or only NOTEBOOKS="nbs/checks nbs/index.ipynb"
#   make test-lowest  run the contracts on the oldest versions that settings.ini allows
#   make lab      open the course in JupyterLab
#   make export   write the package from the notebooks
#   make docs     build the site in _docs/, and README.md from nbs/index.ipynb
#   make bench    run every benchmark, or one: make bench-fit ARGS="--shape churn"
#   make studies  rerun the paper's experiments, or resume: REPETITIONS=250 ARGS="--study noise"

PYTHON ?= python3
BIN := .venv/bin
METADATA := settings.ini setup.py pyproject.toml

.PHONY: docs bench-calls studies demo test lab export bench bench-fit bench-heldout bench-startup bench-importance bench-baselines bench-rose bench-rose_agreement bench-scale bench-scale_dask
# Two installs, or two timings, must never run at once.
.NOTPARALLEL:

demo: .venv/installed
	@$(BIN)/python .ci/demo.py

test: .venv/installed-dev
	@$(BIN)/python .ci/notebooks.py $(NOTEBOOKS)

.PHONY: test-lowest
test-lowest:
	@PYTHON=$(PYTHON) .ci/test-lowest $(NOTEBOOKS)

lab: .venv/installed-lab
	$(BIN)/jupyter lab nbs/index.ipynb $(ARGS)

export: .venv/installed-dev
	$(BIN)/nbdev-export

bench: bench-calls bench-fit bench-heldout bench-startup bench-importance bench-baselines bench-rose bench-rose_agreement bench-scale bench-scale_dask

bench-fit bench-rose bench-rose_agreement bench-importance: .peers/r/bin/Rscript
bench-calls bench-fit bench-heldout bench-startup bench-importance bench-baselines bench-rose bench-rose_agreement bench-scale bench-scale_dask: bench-%: .venv/installed-bench
	$(BIN)/python -m benchmarks.$* $(ARGS)

studies: .venv/installed-studies .peers/r/bin/Rscript
	PATH="$(CURDIR)/.peers/r/bin:$$PATH" $(BIN)/python -m benchmarks.studies \
		$(if $(REPETITIONS),--repetitions $(REPETITIONS)) $(ARGS)

QUARTO := $(if $(shell command -v quarto),,micromamba run --prefix "$(CURDIR)/.peers/quarto")

docs: .venv/installed-dev $(if $(QUARTO),.peers/quarto)
	$(QUARTO) $(BIN)/nbdev-docs
	$(QUARTO) $(BIN)/nbdev-readme
	@# The README stands one folder above the notebooks that it links to.
	sed -E 's#\]\(([^):]+\.ipynb)\)#](nbs/\1)#g' README.md >README.tmp && mv README.tmp README.md

.peers/quarto:
	micromamba create --yes --quiet --prefix "$(CURDIR)/$@" --channel conda-forge quarto

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: $(METADATA) | $(BIN)/pip
	$(BIN)/pip install -qq --disable-pip-version-check --editable .
	@touch $@

.venv/installed-%: $(METADATA) | $(BIN)/pip
	$(BIN)/pip install -qq --disable-pip-version-check --editable ".[$*]"
	@touch $@ .venv/installed

.peers/r/bin/Rscript:
	@command -v micromamba >/dev/null || \
		{ echo "The R peers come from conda-forge: install micromamba, then try again."; exit 1; }
	micromamba create --yes --quiet --prefix "$(CURDIR)/.peers/r" --channel conda-forge \
		r-randomforestsrc r-ranger r-rose
