//! Latency and throughput against batch size, with a column for each operation.

use plotters::coord::Shift;
use plotters::prelude::*;

use crate::board::{CARDS, USUAL_DMA_MICROS};
use crate::{BATCHES, Case, Result};

const GREYS: [RGBColor; 2] = [RGBColor(0, 0, 0), RGBColor(150, 150, 150)];
const COLOURS: [RGBColor; CARDS.len()] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
];
const FONT: (&str, u32) = ("sans-serif", 16);

struct Series {
    label: String,
    colour: RGBColor,
    micros: [f64; BATCHES.len()],
}

/// What a row of the chart shows, from the size and the time of a batch.
struct Measure(&'static str, fn(f64, f64) -> f64);

const ROWS: [Measure; 2] = [
    Measure("latency of the batch, µs", |_, micros| micros),
    Measure("operations a second", |jobs, micros| jobs / micros * 1e6),
];

pub fn draw(path: &str, cases: &[Case]) -> Result<()> {
    let canvas = SVGBackend::new(path, (1080, 700)).into_drawing_area();
    canvas.fill(&WHITE)?;
    let (legend, panels) = canvas.split_vertically(40);
    let all = series(&cases[0]);
    for (series, place) in all.iter().zip(legend.split_evenly((1, all.len()))) {
        let sample = PathElement::new([(20, 20), (45, 20)], series.colour.stroke_width(3));
        place.draw(&sample)?;
        place.draw(&Text::new(series.label.as_str(), (52, 13), FONT))?;
    }
    let mut panels = panels.split_evenly((ROWS.len(), cases.len())).into_iter();
    for measure in &ROWS {
        for (case, panel) in cases.iter().zip(&mut panels) {
            draw_panel(&panel, case, measure)?;
        }
    }
    Ok(canvas.present()?)
}

fn series(case: &Case) -> Vec<Series> {
    let cpus = case.cpus.iter().zip(GREYS).map(|(cpu, colour)| Series {
        label: format!("CPU, {}", cpu.backend),
        colour,
        micros: cpu.micros,
    });
    let cards = CARDS.iter().zip(COLOURS).map(|(card, colour)| Series {
        label: format!("{} (modelled)", card.name),
        colour,
        micros: BATCHES.map(|jobs| card.micros(case, jobs, USUAL_DMA_MICROS)),
    });
    cpus.chain(cards).collect()
}

fn draw_panel(
    panel: &DrawingArea<SVGBackend<'_>, Shift>,
    case: &Case,
    &Measure(unit, value): &Measure,
) -> Result<()> {
    let sizes = BATCHES.map(|jobs| jobs as f64);
    let points = |series: &Series| {
        let batches = sizes.into_iter().zip(series.micros);
        batches.map(move |(jobs, micros)| (jobs, value(jobs, micros)))
    };
    let all = series(case);
    let decades = all.iter().flat_map(points).map(|(_, y)| y.log10());
    let low = 10f64.powf(decades.clone().fold(f64::MAX, f64::min).floor());
    let high = 10f64.powf(decades.fold(f64::MIN, f64::max).ceil());

    let across = (sizes[0]..sizes[sizes.len() - 1]).log_scale().base(2.0);
    let mut chart = ChartBuilder::on(panel)
        .caption(format!("{}, {}", case.kind, case.level), FONT)
        .margin(12)
        .x_label_area_size(40)
        .y_label_area_size(68)
        .build_cartesian_2d(across, (low..high).log_scale())?;
    let whole = |number: &f64| format!("{number:.0}");
    (chart.configure_mesh().max_light_lines(0))
        .x_desc("batch size")
        .y_desc(unit)
        .axis_desc_style(FONT)
        .label_style((FONT.0, 13))
        .x_label_formatter(&whole)
        .y_label_formatter(&whole)
        .draw()?;
    for series in &all {
        chart.draw_series(LineSeries::new(
            points(series),
            series.colour.stroke_width(2),
        ))?;
    }
    Ok(())
}
