//! What the tracer and the program that it traces agree on. Both compile this file.

use std::ffi::c_void;

/// A trace in short.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Summary {
    /// A hash of the addresses of all instructions and all data, in order.
    pub digest: u64,
    /// The instructions that ran.
    pub instructions: u64,
    /// How many of them were divisions.
    pub divisions: u64,
}

/// The words in which an x86-64 CPU and its operating system report their features.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Features {
    pub leaf1_ecx: u32,
    pub leaf7_ebx: u32,
    pub leaf7_ecx: u32,
    pub xcr0: u32,
}

/// How to run an operation natively.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Settings<'a> {
    /// Every second run with this prints where its trace parts from that of the one before.
    pub locate: bool,
    /// What the operation is told if it asks for the CPU's features, in place of the truth.
    pub features: Option<&'a Features>,
}

/// The type of `bike_tracer_record`.
pub type Record =
    unsafe extern "C" fn(extern "C" fn(*mut c_void), *mut c_void, Settings<'_>) -> Summary;

/// Under QEMU, the environment variable that names the file to which each summary is added.
pub const MAILBOX_VARIABLE: &str = "BIKE_TRACER_MAILBOX";
