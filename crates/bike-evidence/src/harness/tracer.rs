//! Calls to the `bike-tracer` library, which is either preloaded into this process or a plugin of
//! the QEMU that runs it.

#![allow(unsafe_code)]

use std::ffi::c_void;
use std::fs;
use std::path::Path;

#[allow(dead_code, reason = "each architecture uses a part")]
#[path = "../../../bike-tracer/src/interface.rs"]
mod interface;
#[cfg(target_arch = "aarch64")]
#[path = "../../../bike-tracer/src/signals.rs"]
mod signals;

use interface::Record;
pub use interface::{Features, MAILBOX_VARIABLE, Settings, Summary};

pub enum Tracer {
    Native(Record),
    /// The file in which the plugin leaves its summaries.
    #[cfg(target_arch = "aarch64")]
    Qemu(std::ffi::OsString),
}

extern "C" fn call(operation: *mut c_void) {
    // SAFETY: `record` passes a pointer to such a reference, and outlives the call.
    let operation = unsafe { &mut *operation.cast::<&mut dyn FnMut()>() };
    operation();
}

impl Tracer {
    /// The tracer that this program was started with.
    pub fn find() -> Option<Self> {
        #[cfg(target_arch = "aarch64")]
        if let Some(mailbox) = std::env::var_os(MAILBOX_VARIABLE) {
            return Some(Self::Qemu(mailbox));
        }
        // SAFETY: the name is a C string, and the tracer defines it with this type.
        let record: Option<Record> = unsafe {
            let symbol = libc::dlsym(libc::RTLD_DEFAULT, c"bike_tracer_record".as_ptr());
            std::mem::transmute::<*mut c_void, Option<Record>>(symbol)
        };
        record.map(Self::Native)
    }

    /// Runs and traces an operation, which must not call the C library's allocator: the native
    /// tracer does, between any two of its instructions. QEMU takes no settings.
    pub fn record(&self, mut operation: &mut dyn FnMut(), settings: Settings<'_>) -> Summary {
        match self {
            // SAFETY: `call` fits its argument.
            Self::Native(record) => unsafe { record(call, (&raw mut operation).cast(), settings) },
            #[cfg(target_arch = "aarch64")]
            Self::Qemu(mailbox) => {
                // SAFETY: no kernel has these calls, so they do nothing but pass by the plugin.
                let signal = |number: i32| unsafe { libc::syscall(number.into()) };
                crate::harness::divisions::take();
                signal(signals::START_CALL);
                operation();
                signal(signals::STOP_CALL);
                let [divisions, operands] = crate::harness::divisions::take();

                let summary = empty_mailbox(mailbox.as_ref())[0];
                Summary {
                    digest: summary.digest ^ operands,
                    divisions,
                    ..summary
                }
            }
        }
    }
}

/// Takes the summaries that QEMU's plugin has left in a file. They count no divisions.
pub fn empty_mailbox(mailbox: &Path) -> Vec<Summary> {
    let text = fs::read_to_string(mailbox).expect("QEMU has not loaded the tracer");
    fs::remove_file(mailbox).expect("the file was just read");
    let parse = |line: &str| {
        let (digest, instructions) = line.split_once(' ')?;
        Some(Summary {
            digest: digest.parse().ok()?,
            instructions: instructions.parse().ok()?,
            divisions: 0,
        })
    };
    let summaries: Option<_> = text.lines().map(parse).collect();
    summaries.expect("the tracer writes two numbers on each line")
}
