# Bitstreams, and what can be checked of them without a board or Vivado. See docs/fpga/boards.md.

HW_TESTS += test-boards
FULL_TESTS += test-cards test-netlist

BOARDS := build/boards
CARDS := acorn-cle215plus nitefury litefury alveo-u200
IMAGES := $(CARDS) $(foreach card,$(filter-out litefury,$(CARDS)),$(card)-l1 $(card)-l3) \
  alveo-u200-l5
# A NiteFury's image is the Acorn's at another clock, and the simulation has its own clock.
SIMULATED = $(filter-out $(patsubst acorn-cle215plus%,nitefury%,$(filter acorn%,$(IMAGES))),$(IMAGES))
IMAGE = $(BOARD)$(if $(LEVEL),-l$(LEVEL))
CARD_CHECK := hw/boards/test/card.sh
VIVADO := vivado

.PHONY: bitstream test-boards test-foreign-master test-cards test-netlist

# Writes the Verilog and the settings of the images $(1).
projects = $(MVN) --quiet compile exec:java -Dexec.mainClass=bike.boards.Project \
  -Dexec.args='../$(BOARDS) $(1)'

ifeq ($(IMAGE),ulx3s)
bitstream:
	hw/boards/ulx3s/build.sh $(BOARDS)/ulx3s
	mkdir -p hw/bitstreams
	cp $(BOARDS)/ulx3s/ulx3s.{bit.gz,manifest} hw/bitstreams/
else ifeq ($(words $(BOARD)) $(filter $(CARDS),$(BOARD)),1 $(BOARD))
bitstream: hw-tools
	$(call projects,$(IMAGE))
	@command -v $(VIVADO) >/dev/null || { echo "The project is in $(BOARDS)/$(IMAGE), but building" \
	  "it needs Vivado. Source its settings64.sh, or name it in VIVADO." >&2; exit 1; }
	cd $(BOARDS)/$(IMAGE) && $(VIVADO) -mode batch -source '$(CURDIR)/hw/boards/xdma.tcl' -tclargs .
else
bitstream: ## Build BOARD=name, perhaps for one LEVEL=, with MHZ= or DECODERS=; all but the ulx3s need Vivado
	@echo "Set BOARD to one of: ulx3s $(CARDS). The ulx3s takes no LEVEL." >&2; exit 2
endif

test-boards: hw-tools test-foreign-master ## The shipped bitstream's digests, and one PCIe project
	$(NEED) tcl
	hw/boards/test/shipped.sh
	$(call projects,litefury)
	$(CARD_CHECK) lint $(BOARDS)/litefury

test-foreign-master: ## The shell under cocotbext-axi on Icarus Verilog, and that test's linters
	$(NEED) iverilog
	tools=$$(scripts/python-tools.sh cocotb hw/src/test/cocotb/requirements.txt); \
	cd hw/src/test/cocotb; \
	"$$tools/ruff" format --check --no-cache; \
	"$$tools/ruff" check --no-cache; \
	"$$tools/mypy" --cache-dir '$(CURDIR)/build/mypy' .; \
	"$$tools/python" foreign_master.py '$(CURDIR)/build/foreign-master'

test-cards: hw-tools sim-tools ## Lint, synthesize and simulate each PCIe image, or IMAGES=name
	$(NEED) tcl
	$(call projects,$(IMAGES))
	@IMAGES='$(IMAGES)' && export IMAGES && $(call with-yosys,figures.Fit)
	for image in $(IMAGES); do $(CARD_CHECK) lint $(BOARDS)/$$image; done
	for image in $(SIMULATED); do $(CARD_CHECK) simulate $(BOARDS)/$$image; done

test-netlist: sim-tools ## Known answers on the ULX3S's netlist
	hw/boards/test/netlist.sh $(BOARDS)/ulx3s-netlist
