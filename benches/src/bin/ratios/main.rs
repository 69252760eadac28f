//! Prints the tables of `docs/performance.md`, and draws the README's chart.
//!
//! Usage: `ratios [CHART.svg]`

mod chart;
mod floors;
mod inverters;
mod operations;
mod threads;

use std::time::Duration;
use std::{env, fs, io};

use bike_core::{Backend, Bike1, Bike3, Bike5};

/// How long each race runs.
const RACE: Duration = Duration::from_millis(1500);

fn cpu_name() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name| {
        let mut fields = info.lines().filter_map(|line| line.split_once(':'));
        fields
            .find(|(key, _)| key.trim() == name)
            .map(|(_, value)| value.trim())
    };
    match [field("model name"), field("cpu family"), field("model")] {
        [Some(name), Some(family), Some(model)] => {
            format!("{name} (family {family}, model {model})")
        }
        _ => env::consts::ARCH.to_owned(),
    }
}

/// Starts a Markdown table.
fn table(title: &str, columns: &[&str]) {
    println!("\n{title}\n");
    row(columns.iter().map(|&column| column.to_owned()));
    println!("|{}", "---|".repeat(columns.len()));
}

fn row(cells: impl IntoIterator<Item = String>) {
    println!("| {} |", Vec::from_iter(cells).join(" | "));
}

fn main() -> io::Result<()> {
    let machine = format!("{}, backend {}", cpu_name(), Backend::detect());
    println!("{machine}");

    let results = [
        operations::measure::<Bike1>(),
        operations::measure::<Bike3>(),
        operations::measure::<Bike5>(),
    ];
    operations::print(&results);
    if let Some(path) = env::args_os().nth(1) {
        fs::write(path, chart::draw(&results, &machine))?;
    }

    operations::print_backends();
    threads::print();
    floors::print();
    inverters::print();
    Ok(())
}
