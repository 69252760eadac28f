//! Secret tracking: Memcheck takes secrets for uninitialised memory, and so reports every branch
//! and every address that depends on one, whatever its value.

#![allow(unsafe_code)]

use super::{Subject, Verdict};

const RUNNING_ON_VALGRIND: usize = 0x1001;
const COUNT_ERRORS: usize = 0x1201;
const MAKE_MEM_UNDEFINED: usize = 0x4d43_0001;
const GET_VBITS: usize = 0x4d43_0008;

/// Sends a client request. The answer is 0 if Valgrind is not there.
fn request(code: usize, [first, second, third]: [usize; 3]) -> usize {
    let words = [code, first, second, third, 0, 0];
    core::cfg_select! {
        target_arch = "x86_64" => {
            let mut answer = 0;
            // SAFETY: the rotations add up to 128 bits, so a real CPU changes only its flags.
            unsafe {
                std::arch::asm!(
                    "rol rdi, 3", "rol rdi, 13", "rol rdi, 61", "rol rdi, 51", "xchg rbx, rbx",
                    in("rax") words.as_ptr(),
                    inout("rdx") answer,
                    options(nostack),
                );
            }
            answer
        }
        _ => { panic!("the request {words:x?} can be made on x86-64 only") }
    }
}

fn mark_secret(bytes: &mut [u8]) {
    let start = bytes.as_mut_ptr().expose_provenance();
    request(MAKE_MEM_UNDEFINED, [start, bytes.len(), 0]);
}

fn has_secret_bits(bytes: &[u8]) -> bool {
    let mut secret_bits = vec![0u8; bytes.len()];
    let from = bytes.as_ptr().expose_provenance();
    let to = secret_bits.as_mut_ptr().expose_provenance();
    request(GET_VBITS, [from, to, bytes.len()]);
    secret_bits.iter().any(|&bits| bits != 0)
}

pub fn check(subject: &Subject<'_>) -> Verdict {
    let attached = request(RUNNING_ON_VALGRIND, [0; 3]) != 0;
    assert!(attached, "this check runs under Valgrind");

    // With the ciphertext secret too, one run stands for the valid and the invalid ones.
    let mut input = subject.inputs[0].clone();
    mark_secret(&mut input.seed);
    mark_secret(&mut input.message);
    mark_secret(&mut input.ciphertext);
    mark_secret(&mut input.element);

    let before = request(COUNT_ERRORS, [0; 3]);
    let output = subject.play(&input, &mut |operation| operation());
    let errors = request(COUNT_ERRORS, [0; 3]) - before;
    if errors > 0 {
        return Err(format!("{errors} branches or addresses depend on a secret"));
    }
    // This comes second, since Memcheck does not follow a secret through a branch.
    assert!(has_secret_bits(&output), "no secret reached the result");
    Ok("clean".into())
}
