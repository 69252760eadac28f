//! The page's tables.

use std::fs;

use crate::board::{CARDS, Card, DMA_MICROS, USUAL_DMA_MICROS};
use crate::{BATCHES, Case};

const LARGEST: usize = BATCHES[BATCHES.len() - 1];

pub fn render(cases: &[Case]) -> String {
    let cpus = cases[0]
        .cpus
        .iter()
        .map(|cpu| format!("CPU, {}", cpu.backend));
    let cards = || CARDS.iter().map(|card| card.name.to_owned());
    let times = table(cases, cpus.chain(cards()), |case| {
        let cpus = case.cpus.iter().map(|cpu| cpu.micros);
        let modelled = |card: &Card| BATCHES.map(|jobs| card.micros(case, jobs, USUAL_DMA_MICROS));
        let ends = |[one, .., all]: [f64; BATCHES.len()]| {
            format!("{one:.0} / {:.0}", all / LARGEST as f64)
        };
        cpus.chain(CARDS.iter().map(modelled)).map(ends).collect()
    });
    let break_even = table(cases, cards(), |case| {
        CARDS.iter().map(|card| wins(card, case)).collect()
    });
    let headings = ["First job", "Each further job"].map(String::from);
    let cycles = table(cases, headings.into_iter(), |case| {
        vec![case.cycles.0.to_string(), case.cycles.1.to_string()]
    });

    let (processor, [good, usual, bad]) = (processor(), DMA_MICROS);
    let describe = |card: Card| format!("{}, {} × {} MHz", card.name, card.cores, card.megahertz);
    let (backend, cores) = (cases[0].cpus[0].backend, CARDS.map(describe).join("; "));
    format!(
        "
Microseconds for one operation alone / for each in a batch of {LARGEST}. The CPU is one measured thread
({processor}). The cards are modelled: {cores}.

{times}
The batch sizes up to {LARGEST} at which a card is faster than the {backend} thread, if a DMA call
takes {good} / {usual} / {bad} µs. A dash means that the CPU wins at every size.

{break_even}
Simulated cycles of one core behind the shell, with checksums, loading, unloading and wiping:

{cycles}
"
    )
}

/// The batch sizes at which a card beats the best CPU backend, for each assumption about the link.
fn wins(card: &Card, case: &Case) -> String {
    let range = |dma_micros| {
        let sizes = BATCHES.into_iter().zip(case.cpus[0].micros);
        let won = sizes.filter(|&(jobs, on_cpu)| card.micros(case, jobs, dma_micros) < on_cpu);
        match won.map(|(jobs, _)| jobs).collect::<Vec<_>>()[..] {
            [] => "–".to_owned(),
            [1, .., LARGEST] => "all".to_owned(),
            [only] => only.to_string(),
            [first, .., last] => format!("{first} to {last}"),
        }
    };
    DMA_MICROS.map(range).join(" / ")
}

fn table(
    cases: &[Case],
    headings: impl Iterator<Item = String>,
    cells: impl Fn(&Case) -> Vec<String>,
) -> String {
    let headings: Vec<_> = headings.collect();
    let rule = "--:|".repeat(headings.len());
    let row = |case: &Case| {
        let (level, cells) = (case.level.number(), cells(case).join(" | "));
        format!("| {level} | {} | {cells} |\n", case.kind)
    };
    let rows: String = cases.iter().map(row).collect();
    let headings = headings.join(" | ");
    format!("| Level | Operation | {headings} |\n|---|---|{rule}\n{rows}")
}

fn processor() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let line = info.lines().find(|line| line.starts_with("model name"));
    let name = line.and_then(|line| line.split_once(": "));
    name.map_or("unnamed processor", |(_, name)| name)
        .to_owned()
}
