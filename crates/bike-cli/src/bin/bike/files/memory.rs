//! Makes running out of memory an error, where Rust would abort with the files half written.
//!
//! The first allocation that fails is served from a reserve, which lasts until the transaction has
//! noticed and taken its changes back. If one fails even so, the process says what it leaves.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{Write, stderr};
use std::sync::Mutex;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicPtr};
use std::{process, ptr};

/// More than a batch of keys takes. It is never touched, so it costs only addresses.
const RESERVE_LAYOUT: Layout = Layout::new::<[u8; 8 << 20]>();

static RESERVE: AtomicPtr<u8> = AtomicPtr::new(ptr::null_mut());
static HAS_RUN_OUT: AtomicBool = AtomicBool::new(false);
static LAST_WORDS: Mutex<String> = Mutex::new(String::new());

/// Sets the reserve aside if there is room. `last_words` end the message if it does not suffice.
#[allow(unsafe_code)]
pub fn prepare(last_words: String) {
    *LAST_WORDS.lock().expect("no holder panics") = last_words;
    if RESERVE.load(SeqCst).is_null() {
        // SAFETY: the layout is not empty.
        RESERVE.store(unsafe { System.alloc(RESERVE_LAYOUT) }, SeqCst);
    }
}

pub fn has_run_out() -> bool {
    HAS_RUN_OUT.load(SeqCst)
}

#[allow(unsafe_code)]
fn insist(allocate: impl Fn() -> *mut u8) -> *mut u8 {
    loop {
        let block = allocate();
        if !block.is_null() {
            return block;
        }
        HAS_RUN_OUT.store(true, SeqCst);
        let reserve = RESERVE.swap(ptr::null_mut(), SeqCst);
        if reserve.is_null() {
            let words = LAST_WORDS.try_lock();
            let words = words.as_ref().map_or("", |words| words);
            writeln!(stderr(), "bike: out of memory{words}").ok();
            process::exit(1);
        }
        // SAFETY: `prepare` allocated it with this layout, and the swap gave it to us alone.
        unsafe { System.dealloc(reserve, RESERVE_LAYOUT) };
    }
}

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

#[allow(unsafe_code)]
// SAFETY: every block is `System`'s, and nothing here unwinds or allocates.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are the same.
        insist(|| unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are the same.
        insist(|| unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promises are the same, and a failure leaves the block as it was.
        insist(|| unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are the same.
        unsafe { System.dealloc(block, layout) }
    }
}
