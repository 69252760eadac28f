//! The bindings to `cpp/model.h` and `cpp/pins.h`.

#![allow(unsafe_code)]

use std::ffi::{CString, c_char, c_void};
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::{io, ptr, slice};

/// A configuration of the accelerator, from `hw/generated`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Design {
    /// An inverter and a sparse multiplier
    Ring,
    /// One core for whole operations and their parts
    Kem,
    /// Two smaller such cores
    KemDual,
    /// The level-1 image of the Artix-7 200T cards: three decoders and an inverter
    Tile,
}

const MAX_BUS_BYTES: usize = 64;

/// The bus's data lanes, of which a design uses the first [`Model::bus_bytes`].
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Lanes(pub [u8; MAX_BUS_BYTES]);

impl Default for Lanes {
    fn default() -> Self {
        Self([0; MAX_BUS_BYTES])
    }
}

/// What the host drives. A flag named after an AXI channel is its `valid`. The host is always
/// ready for an answer.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Inputs {
    pub address: u64,
    pub strobes: u64,
    pub data: Lanes,
    pub register_offset: u32,
    pub register_data: u32,
    /// One less than the number of beats.
    pub burst_length: u8,
    pub reset: bool,
    pub interrupt_acknowledge: bool,
    pub register_aw: bool,
    pub register_w: bool,
    pub register_ar: bool,
    pub aw: bool,
    pub w: bool,
    pub last: bool,
    pub ar: bool,
    /// The line to a serial board.
    pub serial: bool,
}

/// What the design drives. A flag named after an AXI channel is the design's half of its handshake.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Outputs {
    pub data: Lanes,
    pub register_data: u32,
    pub working: bool,
    pub interrupt_request: bool,
    pub register_aw: bool,
    pub register_w: bool,
    pub register_b: bool,
    pub register_ar: bool,
    pub register_r: bool,
    pub aw: bool,
    pub w: bool,
    pub b: bool,
    pub ar: bool,
    pub r: bool,
    /// The line from a serial board.
    pub serial: bool,
}

type Sink = unsafe extern "C" fn(target: *mut c_void, bytes: *const u8, count: usize);

unsafe extern "C" {
    safe fn bike_sim_new_ring() -> *mut c_void;
    safe fn bike_sim_new_kem() -> *mut c_void;
    safe fn bike_sim_new_kem_dual() -> *mut c_void;
    safe fn bike_sim_new_tile() -> *mut c_void;
    safe fn bike_sim_new_ulx3s() -> *mut c_void;
    fn bike_sim_free(model: *mut c_void);
    fn bike_sim_bus_bytes(model: *const c_void) -> usize;
    fn bike_sim_tick(model: *mut c_void, inputs: &Inputs, outputs: &mut Outputs);
    fn bike_sim_save(model: *mut c_void, sink: Sink, target: *mut c_void);
    fn bike_sim_record(model: *mut c_void, path: *const c_char) -> bool;
}

/// Owns a C++ `Model`.
pub struct Model(*mut c_void);

// SAFETY: a model has a Verilator context of its own, which it makes the calling thread's before
// it evaluates anything.
unsafe impl Send for Model {}

impl Model {
    pub fn new(design: Design) -> Self {
        Self(match design {
            Design::Ring => bike_sim_new_ring(),
            Design::Kem => bike_sim_new_kem(),
            Design::KemDual => bike_sim_new_kem_dual(),
            Design::Tile => bike_sim_new_tile(),
        })
    }

    pub fn ulx3s() -> Self {
        Self(bike_sim_new_ulx3s())
    }

    pub fn bus_bytes(&self) -> usize {
        // SAFETY: the model lives until `drop`.
        unsafe { bike_sim_bus_bytes(self.0) }
    }

    /// Runs one clock cycle, and returns the outputs as they were just before its rising edge.
    pub fn tick(&mut self, inputs: &Inputs) -> Outputs {
        let mut outputs = Outputs::default();
        // SAFETY: the model is alive and ours alone, and both structures match their C++ twins.
        unsafe { bike_sim_tick(self.0, inputs, &mut outputs) };
        outputs
    }

    pub fn state(&mut self) -> Vec<u8> {
        unsafe extern "C" fn append(target: *mut c_void, bytes: *const u8, count: usize) {
            // SAFETY: `target` is the vector below, and the caller passes a buffer of `count` bytes.
            unsafe {
                (*target.cast::<Vec<u8>>()).extend_from_slice(slice::from_raw_parts(bytes, count));
            }
        }
        let mut state = Vec::<u8>::new();
        // SAFETY: the model is alive and ours alone, and uses `state` only during the call.
        unsafe { bike_sim_save(self.0, append, ptr::from_mut(&mut state).cast()) };
        state
    }

    pub fn record_waves(&mut self, path: &Path) -> io::Result<()> {
        if !cfg!(feature = "waves") {
            let advice = "bike-sim was built without waveforms; build it with `--features waves`";
            return Err(io::Error::new(io::ErrorKind::Unsupported, advice));
        }
        // Verilator would not say why it failed.
        File::create(path)?;
        let path = CString::new(path.as_os_str().as_bytes())?;
        // SAFETY: the model is alive and ours alone, and copies the path.
        if unsafe { bike_sim_record(self.0, path.as_ptr()) } {
            Ok(())
        } else {
            Err(io::Error::other("Verilator cannot write to it"))
        }
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        // SAFETY: the pointer came from a constructor, and is not used again.
        unsafe { bike_sim_free(self.0) }
    }
}
