//! Writes the engines' tables and chart of `docs/hardware/figures.md`, for `make figures-page`.
//!
//! `engines FIGURES PAGE CHART` reads a line of JSON for each engine, as `make figures` prints it.
//! The line of a published engine also names its `paper`.

mod chart;

use std::error::Error;
use std::{env, fs};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The title of each comparison, and the operation and the r of its engines.
const COMPARISONS: [(&str, &str, u64); 3] = [
    ("Inversion at r = 12323", "invert", 12323),
    ("Inversion at r = 24659", "invert", 24659),
    (
        "Sparse multiplication at r = 12323, weight 71",
        "multiply",
        12323,
    ),
];

/// The lines of the page between which the tables stand.
const BEGIN: &str = "<!-- make figures-page: begin -->\n";
const END: &str = "<!-- make figures-page: end -->\n";

struct Engine {
    /// Its place in [`COMPARISONS`].
    comparison: usize,
    /// Ours have none.
    paper: Option<String>,
    design: String,
    cycles: u64,
    luts: u64,
    flip_flops: u64,
    bram36: f64,
    logic_ns: Option<f64>,
}

impl Engine {
    fn new(line: &Value) -> Option<Self> {
        let mut comparisons = COMPARISONS.iter().enumerate();
        let (comparison, cycles) = comparisons.find_map(|(place, &(_, operation, r))| {
            let cycles = line["cycles"][operation].as_u64()?;
            (line["r"] == r).then_some((place, cycles))
        })?;
        Some(Self {
            comparison,
            paper: line["paper"].as_str().map(Into::into),
            design: line["design"].as_str()?.into(),
            cycles,
            luts: line["lut"].as_u64()?,
            flip_flops: line["ff"].as_u64()?,
            bram36: line["bram36"].as_f64()?,
            logic_ns: line["logic_ns"].as_f64(),
        })
    }

    fn row(&self) -> String {
        let name = match &self.paper {
            Some(paper) => format!("{paper}, {}", self.design),
            None => format!("`{}`", self.design),
        };
        let counts = [self.cycles, self.luts, self.flip_flops].map(with_commas);
        let logic = self.logic_ns.map(|ns| format!("{ns:.2} "));
        let (counts, logic) = (counts.join(" | "), logic.unwrap_or_default());
        format!("| {name} | {counts} | {} | {logic}|\n", self.bram36)
    }
}

fn with_commas(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

fn parse(figures: &str) -> Result<Vec<Engine>> {
    let engine = |line| {
        let engine = Engine::new(&serde_json::from_str(line)?);
        Ok(engine.ok_or(format!("this lacks a figure, or fits no table: {line}"))?)
    };
    figures.lines().map(engine).collect()
}

/// The page with fresh tables.
fn refresh(page: &str, engines: &[Engine]) -> Result<String> {
    let (before, rest) = (page.split_once(BEGIN)).ok_or("the page has no beginning mark")?;
    let (_, after) = rest.split_once(END).ok_or("the page has no end mark")?;
    let mut tables = String::new();
    for (place, (title, ..)) in COMPARISONS.iter().enumerate() {
        tables += &format!("\n### {title}\n\n");
        tables +=
            "| Design | Cycles | LUT | FF | BRAM36 | Logic, ns |\n|---|--:|--:|--:|--:|--:|\n";
        let compared = engines.iter().filter(|engine| engine.comparison == place);
        tables.extend(compared.map(Engine::row));
    }
    Ok([before, BEGIN, &tables, "\n", END, after].concat())
}

fn main() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [figures, page, chart] = &arguments[..] else {
        return Err("usage: engines FIGURES PAGE CHART".into());
    };
    let read = |path: &str| fs::read_to_string(path).map_err(|error| format!("{path}: {error}"));
    let engines = parse(&read(figures)?)?;
    let (text, svg) = (refresh(&read(page)?, &engines)?, chart::svg(&engines)?);
    fs::write(page, text)?;
    Ok(fs::write(chart, svg)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIGURES: &str = include_str!("../../../../docs/hardware/figures.jsonl");

    #[test]
    fn the_committed_tables_and_chart_follow_from_the_figures() {
        let page = include_str!("../../../../docs/hardware/figures.md");
        let svg = include_str!("../../../../docs/hardware/figures.svg");
        let engines = parse(FIGURES).unwrap();
        let advice = "run `make figures-page` and commit the result";
        assert!(refresh(page, &engines).unwrap() == page, "{advice}");
        assert!(chart::svg(&engines).unwrap() == svg, "{advice}");
    }

    #[test]
    fn a_line_that_would_be_left_out_is_an_error() {
        for (right, wrong) in [("\"lut\"", "\"luts\""), ("12323", "12325")] {
            let error = parse(&FIGURES.replacen(right, wrong, 1)).err().unwrap();
            assert!(error.to_string().contains(wrong), "{error}");
        }
    }
}
