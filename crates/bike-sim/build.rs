//! Translates each design in `hw/generated` to C++ with Verilator, and compiles it.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The names of the Verilog files, with `_` for `-`. `src/model.rs` declares a constructor for each.
const DESIGNS: [&str; 3] = ["ring", "kem", "kem_dual"];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    println!("cargo::rerun-if-env-changed=VERILATOR");
    println!("cargo::rerun-if-changed=cpp");
    if let Err(error) = build() {
        for line in error.to_string().lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    let waves = env::var_os("CARGO_FEATURE_WAVES").is_some();
    let root = verilator(|command| command.args(["--getenv", "VERILATOR_ROOT"]))?;
    let runtime = Path::new(root.trim()).join("include");
    let out = PathBuf::from(env::var("OUT_DIR")?);

    let mut compiler = cc::Build::new();
    compiler
        .cpp(true)
        .std("c++17")
        .opt_level(2)
        .debug(false)
        .warnings(false)
        .define("VL_TIME_CONTEXT", None)
        .define("VM_TRACE", if waves { "1" } else { "0" })
        .includes([Path::new("cpp"), &runtime, &runtime.join("vltstd")]);

    let mut support = vec![
        "verilated.cpp",
        "verilated_save.cpp",
        "verilated_threads.cpp",
    ];
    support.extend(waves.then_some("verilated_vcd_c.cpp"));
    let mut support: Vec<_> = support.iter().map(|name| runtime.join(name)).collect();
    support.push(fs::canonicalize("cpp/exports.cpp")?);
    compiler.file(unite(&out.join("support.cc"), &support, "")?);

    for design in DESIGNS {
        compiler.file(translate(design, &out.join(design), waves)?);
    }
    Ok(compiler.try_compile("models")?)
}

/// Runs Verilator, and returns what it printed.
fn verilator(arguments: impl FnOnce(&mut Command) -> &mut Command) -> Result<String> {
    let program = env::var_os("VERILATOR").unwrap_or("verilator".into());
    let output = arguments(&mut Command::new(&program))
        .output()
        .map_err(|error| {
            format!(
                "cannot run {program:?}: {error}. Install Verilator 5, or name it in VERILATOR."
            )
        })?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Returns the one C++ file that holds `design` and its constructor.
fn translate(design: &str, directory: &Path, waves: bool) -> Result<PathBuf> {
    let verilog = format!("../../hw/generated/{}.v", design.replace('_', "-"));
    println!("cargo::rerun-if-changed={verilog}");
    if directory.exists() {
        fs::remove_dir_all(directory)?;
    }
    verilator(|command| {
        command
            .args(["--cc", "-O3", "--savable", "--x-assign", "fast"])
            // `make lint-verilog` does that, with the version whose warnings we know.
            .arg("-Wno-lint")
            .args([
                "--top-module",
                "Accelerator",
                "--prefix",
                &format!("V{design}"),
            ])
            .args(waves.then_some("--trace"))
            .arg("--Mdir")
            .args([directory, Path::new(&verilog)])
    })?;

    let mut sources = Vec::new();
    for entry in fs::read_dir(directory)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "cpp") {
            sources.push(path);
        }
    }
    sources.sort();
    let constructor = format!("#include \"model.h\"\nBIKE_SIM_DESIGN({design})\n");
    unite(&directory.join("all.cc"), &sources, &constructor)
}

/// Makes one translation unit of several, so that Verilator's headers are parsed only once.
fn unite(path: &Path, sources: &[PathBuf], ending: &str) -> Result<PathBuf> {
    let mut text = String::new();
    for source in sources {
        writeln!(text, "#include \"{}\"", source.display())?;
    }
    fs::write(path, text + ending)?;
    Ok(path.to_owned())
}
