//! Reading an encrypted file, in a time that is linear in its length.

use std::io::{self, BufRead, Read};
use std::iter;

use age::armor::ArmoredReader;
use age::{DecryptError, Decryptor};

use crate::Identity;

impl Identity {
    /// Opens a file of age, binary or armoured, and gives its content as a stream.
    ///
    /// Prefer this to `age::decrypt` and `age::Decryptor`. They give the same result, but their time
    /// grows with the square of the number of lines in the header, and each recipient adds 90.
    ///
    /// # Errors
    ///
    /// If the header is damaged, or the file is not for this identity. Damage further on is an error
    /// of the stream, which gives only bytes that it has authenticated.
    pub fn decrypt<R: Read>(&self, file: R) -> Result<impl Read + use<R>, DecryptError> {
        let decryptor = Decryptor::new_buffered(ManyLines(ArmoredReader::new(file)))?;
        decryptor.decrypt(iter::once(self as _))
    }
}

/// The crate `age` parses a header from its start each time that `read_until` has added to it. This
/// adds lines until the header has doubled or ended, so all those parses cost as much as a few.
struct ManyLines<R>(R);

impl<R: BufRead> BufRead for ManyLines<R> {
    fn read_until(&mut self, line_end: u8, header: &mut Vec<u8>) -> io::Result<usize> {
        let before = header.len();
        loop {
            let line = header.len();
            let is_last =
                self.0.read_until(line_end, header)? == 0 || header[line..].starts_with(b"---");
            if is_last || header.len() > 2 * before {
                return Ok(header.len() - before);
            }
        }
    }

    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.0.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.0.consume(count);
    }
}

impl<R: Read> Read for ManyLines<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}
