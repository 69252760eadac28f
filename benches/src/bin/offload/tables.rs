//! The page's tables.

use serde_json::Value;

use crate::Case;
use crate::card::CARDS;

pub fn render(cases: &[Case], cpu: &Value) -> String {
    let cards = || CARDS.iter().map(|card| card.name);
    let rates = table(
        cases,
        ["One thread", "The driver"].into_iter().chain(cards()),
        |case| {
            let offers = case.offers.iter().map(|offer| offer.per_second);
            let rates = [1e6 / case.cpu_micros, case.sustained]
                .into_iter()
                .chain(offers);
            rates.map(|rate| rounded(rate / 1e3)).collect()
        },
    );
    let threads = table(
        cases,
        ["Host, µs a job"].into_iter().chain(cards()),
        |case| {
            let cells = case.offers.iter().map(|offer| {
                let threads = |micros: f64| offer.per_second * micros / 1e6;
                let done = threads(case.cpu_micros);
                let needed = threads(case.host_micros + offer.dma_micros);
                format!("{done:.1} − {needed:.1} = **{:.1}**", done - needed).replace('-', "−")
            });
            [rounded(case.host_micros)]
                .into_iter()
                .chain(cells)
                .collect()
        },
    );

    let [machine, backend] = ["machine", "backend"].map(|key| cpu[key].as_str().unwrap_or("?"));
    let clocks = CARDS.map(|card| format!("{} at {} MHz", card.name, card.megahertz));
    let clocks = clocks.join(", ");
    format!(
        "
Thousands of operations a second. One thread that does them in batches is measured, and so is the driver
with a board that takes no time, both with `{backend}` on
{machine}.
The cards are modelled: {clocks}.

{rates}
What that is worth, in threads of that CPU: those whose work the card does, less those that feed it.

{threads}
"
    )
}

/// To two or three digits.
fn rounded(number: f64) -> String {
    format!(
        "{number:.*}",
        usize::from(number < 100.0) + usize::from(number < 1.0)
    )
}

fn table<'a>(
    cases: &[Case],
    headings: impl Iterator<Item = &'a str>,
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
