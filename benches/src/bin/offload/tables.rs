//! The parts of the page that hold figures.

use serde_json::Value;

use crate::Case;
use crate::card::{CARDS, Offer};

/// The threads that each card frees of decapsulations, at no higher a rate than the driver sustained.
pub fn answer(cases: &[Case], cpu: &Value) -> String {
    let cell = |case: &Case, offer: &Offer| {
        let rate = case.rate(offer);
        let mark = if rate < offer.per_second { " †" } else { "" };
        let threads = signed(case.threads_freed(offer, rate));
        format!("**{threads}** at {}{mark}", thousands(rate))
    };
    let threads = table(cases, cards(), |case| {
        Vec::from_iter(case.offers.iter().map(|offer| cell(case, offer)))
    });
    let [machine, backend] = ["machine", "backend"].map(|key| cpu[key].as_str().unwrap_or("?"));
    let mut text = format!(
        "Threads that a busy card frees, net of all that the host does for each job, and at how many decapsulations a second.
They are threads of {machine}, with `{backend}`.

{threads}"
    );
    let is_capped =
        |case: &Case| (case.offers.iter()).any(|offer| offer.per_second > case.sustained);
    if cases.iter().any(is_capped) {
        text += "
† The card is modelled to be faster. This is the most that the driver was measured to sustain, with one calling thread.
";
    }
    text
}

pub fn figures(cases: &[Case]) -> String {
    let headings = ["Doing it", "Sending it", "Ratio", "On the board's thread"];
    let times = table(cases, headings, |case| {
        let ratio = case.cpu_micros / case.host_micros;
        [
            case.cpu_micros,
            case.host_micros,
            ratio,
            case.board_thread_micros,
        ]
        .map(|number| format!("{number:.1}"))
        .into()
    });
    let headings = ["One thread", "The driver"].into_iter().chain(cards());
    let rates = table(cases, headings, |case| {
        let offers = case.offers.iter().map(|offer| offer.per_second);
        let rates = [1e6 / case.cpu_micros, case.sustained]
            .into_iter()
            .chain(offers);
        rates.map(thousands).collect()
    });
    let threads = table(cases, cards(), |case| {
        let freed = |offer: &Offer| signed(case.threads_freed(offer, offer.per_second));
        case.offers.iter().map(freed).collect()
    });

    let clocks = cards().enumerate().map(|(card, name)| {
        let mut clocks = Vec::from_iter(
            cases
                .iter()
                .map(|case| case.offers[card].megahertz.to_string()),
        );
        clocks.dedup();
        format!("{name} at {} MHz", clocks.join(" or "))
    });
    let clocks = Vec::from_iter(clocks).join(", ");
    format!(
        "Microseconds of CPU time for a decapsulation, measured: doing it in a batch, and all that is left if a board
gets it. The last column is a part of the second.

{times}
Decapsulations a second. One thread is measured, and so is the driver with a board that takes no time. The cards are
modelled: {clocks}.

{rates}
Threads freed at each card's own rate, **even where the driver was not measured to sustain it**.

{threads}"
    )
}

fn cards<'a>() -> impl Iterator<Item = &'a str> {
    CARDS.iter().map(|card| card.name)
}

fn signed(number: f64) -> String {
    format!("{number:.1}")
        .replace("-0.0", "0.0")
        .replace('-', "−")
}

/// Rounded down, to hundreds or from 10,000 on to thousands.
fn thousands(rate: f64) -> String {
    match rate as u64 {
        rate @ ..1000 => rate.to_string(),
        rate @ ..10_000 => format!("{},{}00", rate / 1000, rate / 100 % 10),
        rate => format!("{},000", rate / 1000),
    }
}

fn table<'a>(
    cases: &[Case],
    headings: impl IntoIterator<Item = &'a str>,
    cells: impl Fn(&Case) -> Vec<String>,
) -> String {
    let headings = Vec::from_iter(headings);
    let rule = "--:|".repeat(headings.len());
    let row = |case: &Case| {
        let (level, cells) = (case.level.number(), cells(case).join(" | "));
        format!("| {level} | {cells} |\n")
    };
    let rows: String = cases.iter().map(row).collect();
    let headings = headings.join(" | ");
    format!("| Level | {headings} |\n|---|{rule}\n{rows}")
}
