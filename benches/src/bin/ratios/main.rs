//! Prints the tables of `docs/performance.md`, and draws the README's chart.
//!
//! Usage: `ratios [FOLDER]`

mod chart;
mod floors;
mod inverters;
mod operations;
mod peaks;
mod threads;
mod versions;

use std::env;
use std::error::Error;
use std::path::PathBuf;
use std::time::Duration;

use bike_core::{Backend, Bike1, Bike3, Bike5};
use bike_testkit::race::cpu_name;

/// How long each race runs.
const RACE: Duration = Duration::from_millis(1500);

/// Starts a Markdown table.
fn table(title: &str, columns: &[&str]) {
    println!("\n{title}\n");
    row(columns.iter().map(|&column| column.to_owned()));
    println!("|{}", "---|".repeat(columns.len()));
}

fn row(cells: impl IntoIterator<Item = String>) {
    println!("| {} |", Vec::from_iter(cells).join(" | "));
}

fn main() -> Result<(), Box<dyn Error>> {
    let machine = format!("{}, backend {}", cpu_name(), Backend::detect());
    println!("{machine}");

    let results = [
        operations::measure::<Bike1>(),
        operations::measure::<Bike3>(),
        operations::measure::<Bike5>(),
    ];
    operations::print(&results);
    if let Some(folder) = env::args_os().nth(1).map(PathBuf::from) {
        chart::draw(&folder.join("speed.svg"), &results, &machine)?;
    }

    versions::print();
    operations::print_backends();
    threads::print();
    floors::print();
    inverters::print();
    Ok(())
}
