//! The plugin, for version 1 of QEMU's interface (QEMU 6 to 8) and a guest with one thread.

use std::cell::Cell;
use std::ffi::{c_int, c_uint, c_void};
use std::fs::File;
use std::io::Write;
use std::sync::OnceLock;
use std::{env, ptr};

use crate::interface::{MAILBOX_VARIABLE, Summary};
use crate::signals::{START_CALL, STOP_CALL};

type Id = u64;
type Opaque = *mut c_void;

const NO_REGISTERS: c_int = 0;
const READS_AND_WRITES: c_int = 3;

/// The version of the interface.
#[unsafe(export_name = "qemu_plugin_version")]
static VERSION: c_int = 1;

/// Calls a function of QEMU's. It is looked up at run time, since other programs load this too.
macro_rules! qemu {
    ($name:literal($($argument:expr => $type:ty),*) $(-> $result:ty)?) => {{
        type Function = unsafe extern "C" fn($($type),*) $(-> $result)?;
        static FUNCTION: OnceLock<Function> = OnceLock::new();
        let function = FUNCTION.get_or_init(|| {
            let symbol = libc::dlsym(libc::RTLD_DEFAULT, $name.as_ptr());
            assert!(!symbol.is_null(), "this QEMU has no {:?}", $name);
            std::mem::transmute::<Opaque, Function>(symbol)
        });
        function($($argument),*)
    }};
}

thread_local! {
    static SUMMARY: Cell<Summary> = const { Cell::new(Summary { digest: 0, instructions: 0, divisions: 0 }) };
}

/// What is known of a block of guest code when it is translated.
struct Block {
    address: u64,
    instructions: u64,
}

extern "C" fn on_block(_: c_uint, block: Opaque) {
    // SAFETY: `on_translation` leaked this block.
    let block = unsafe { &*block.cast::<Block>() };
    let mut summary = SUMMARY.get();
    summary.absorb(block.address);
    summary.instructions += block.instructions;
    SUMMARY.set(summary);
}

extern "C" fn on_access(_: c_uint, _: u32, address: u64, _: Opaque) {
    let mut summary = SUMMARY.get();
    summary.absorb(address);
    SUMMARY.set(summary);
}

/// QEMU passes the call's arguments too, which the C calling convention lets this ignore.
extern "C" fn on_system_call(_: Id, _: c_uint, number: i64) {
    if number == START_CALL.into() {
        SUMMARY.set(Summary::default());
    } else if number == STOP_CALL.into() {
        let summary = SUMMARY.get();
        let mailbox = env::var_os(MAILBOX_VARIABLE).expect("the mailbox is not named");
        (File::options().create(true).append(true).open(mailbox))
            .and_then(|mut file| writeln!(file, "{} {}", summary.digest, summary.instructions))
            .expect("the mailbox cannot be written");
    }
}

extern "C" fn on_translation(_: Id, code: Opaque) {
    // SAFETY: the types are those of qemu-plugin.h, and `code` is valid during this call.
    unsafe {
        let count = qemu!(c"qemu_plugin_tb_n_insns"(code => Opaque) -> usize);
        for index in 0..count {
            let step = qemu!(c"qemu_plugin_tb_get_insn"(code => Opaque, index => usize) -> Opaque);
            qemu!(c"qemu_plugin_register_vcpu_mem_cb"(
                step => Opaque,
                on_access => extern "C" fn(c_uint, u32, u64, Opaque),
                NO_REGISTERS => c_int,
                READS_AND_WRITES => c_int,
                ptr::null_mut() => Opaque
            ));
        }
        let block = Box::new(Block {
            address: qemu!(c"qemu_plugin_tb_vaddr"(code => Opaque) -> u64),
            instructions: count as u64,
        });
        qemu!(c"qemu_plugin_register_vcpu_tb_exec_cb"(
            code => Opaque,
            on_block => extern "C" fn(c_uint, Opaque),
            NO_REGISTERS => c_int,
            Box::into_raw(block).cast() => Opaque
        ));
    }
}

/// QEMU's entry.
#[unsafe(no_mangle)]
extern "C" fn qemu_plugin_install(id: Id) -> c_int {
    // SAFETY: the types are those of qemu-plugin.h.
    unsafe {
        qemu!(c"qemu_plugin_register_vcpu_tb_trans_cb"(
            id => Id,
            on_translation => extern "C" fn(Id, Opaque)
        ));
        qemu!(c"qemu_plugin_register_vcpu_syscall_cb"(
            id => Id,
            on_system_call => extern "C" fn(Id, c_uint, i64)
        ));
    }
    0
}
