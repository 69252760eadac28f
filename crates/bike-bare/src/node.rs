//! The few calls that the program makes of `node.js`.

#![allow(unsafe_code)]

#[link(wasm_import_module = "node")]
unsafe extern "C" {
    #[link_name = "read"]
    fn read_into(start: *mut u8, len: usize) -> usize;
    #[link_name = "write"]
    safe fn write_from(start: usize, len: usize);
    /// Tells the timer that an operation starts, or stops.
    pub safe fn signal(starts: bool);
    pub safe fn exit(status: usize) -> !;
}

/// Fills `buffer` from the standard input, and returns the part that it filled.
pub fn read(buffer: &mut [u8]) -> &[u8] {
    // SAFETY: the call writes only to the buffer.
    let len = unsafe { read_into(buffer.as_mut_ptr(), buffer.len()) };
    &buffer[..len]
}

/// Writes to the standard output.
pub fn write(bytes: &[u8]) {
    write_from(bytes.as_ptr().expose_provenance(), bytes.len());
}

/// Writes the stack below `top` to the standard output. It lies at the start of the memory.
pub fn write_stack(top: usize) {
    write_from(0, top);
}
