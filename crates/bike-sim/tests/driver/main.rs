//! `bike-fpga` against the real Verilog: in this process behind a stand-in for the kernel, and in
//! other processes through FUSE.

mod engines;
mod futures;
mod host;
mod kem;
mod kernel;
mod link_failures;
mod module_faults;
mod ownership;
mod processes;
mod rings;
mod scheduling;
mod serial;
mod signals;
mod stops;
mod stress;
mod tile;
mod tls;
