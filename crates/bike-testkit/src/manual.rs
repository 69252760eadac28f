//! The pages whose Rust is compiled, and run unless it is marked `no_run`.

#[doc = include_str!("../../../README.md")]
struct Readme;

#[doc = include_str!("../../../docs/library.md")]
struct Library;

#[doc = include_str!("../../../docs/encrypting.md")]
struct Encrypting;

#[doc = include_str!("../../../docs/tls.md")]
struct Tls;

#[doc = include_str!("../../../docs/fpga/offload.md")]
struct Offload;

#[doc = include_str!("../../../docs/fpga/operating.md")]
struct Operating;

#[doc = include_str!("../../../docs/fpga/simulator.md")]
struct Simulator;
