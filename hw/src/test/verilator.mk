# Read, through MAKEFILES, by the make that SpinalSim runs on Verilator's output.

# Parsing Verilator's headers takes longer than compiling a design, so do it once and not per file.
override VM_PARALLEL_BUILDS := 0
override OPT_FAST := -O1

# Every simulation compiles Verilator's run-time library again.
override OBJCACHE := $(shell command -v ccache)
