//! The commands. Each has its arguments beside the code that uses them.

pub mod bench;
pub mod completions;
pub mod convert;
pub mod devices;
pub mod exchange;
pub mod inspect;
pub mod kat;
pub mod keygen;
pub mod selftest;

use bike_cli::document::{Form, Object};
use bike_core::{Ciphertext, DecapsulationKey, EncapsulationKey, Item, Level};

use crate::arguments::{Arguments, Command};
use crate::engine::{Engine, Load};
use crate::failure::{Context, Result};
use crate::files::{Content, Destination, Files, Output, Source};
use crate::messages;

pub fn run(Arguments { command, options }: &Arguments) -> Result {
    let files = &mut Files::new(options.force);
    let engine = |load| Engine::open(options, load);
    match command {
        Command::Keygen(keygen) => keygen.run(files, &engine(keygen.load())?),
        Command::Encaps(encaps) => encaps.run(files, &engine(Load::OneOperation)?),
        Command::Decaps(decaps) => decaps.run(files, &engine(Load::OneOperation)?),
        Command::Pubkey(pubkey) => pubkey.run(files),
        Command::Convert(convert) => convert.run(files),
        Command::Inspect(inspect) => inspect.run(files),
        Command::Kat(kat) => kat.run(files, &engine(Load::Many)?),
        Command::Selftest(selftest) => selftest.run(&engine(Load::Many)?),
        Command::Bench(bench) => bench.run(&engine(Load::Many)?),
        Command::Devices(devices) => devices.run(options),
        Command::Completions(completions) => completions.run(),
    }
}

/// Declares a function that reads one kind of object.
macro_rules! reader {
    ($name:ident, $kind:ident, $object:ident) => {
        fn $name(files: &mut Files, source: &Source) -> Result<Box<$object<Level>>> {
            match Object::parse(&files.read(source)?, Some(Item::$kind)).about(source)? {
                (Object::$kind(object), _) => Ok(object),
                _ => unreachable!("the parser gives only what is wanted"),
            }
        }
    };
}

reader!(read_public_key, PublicKey, EncapsulationKey);
reader!(read_secret_key, SecretKey, DecapsulationKey);
reader!(read_ciphertext, Ciphertext, Ciphertext);

fn secret_key_output(files: &mut Files, name: &Destination, form: Form) -> Result<Output> {
    let output = files.output(name, Content::secret(form))?;
    if output.is_exposed() {
        messages::say("warning: the secret key goes to a file that other users can read");
    }
    Ok(output)
}
