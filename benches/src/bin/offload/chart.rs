//! Decapsulations a second against the level.

use plotters::prelude::*;

use crate::card::CARDS;
use crate::{Case, Result};

/// The CPU's, and then each card's.
const COLOURS: [RGBColor; 1 + CARDS.len()] = [
    RGBColor(0, 0, 0),
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
];
const FONT: (&str, u32) = ("sans-serif", 16);

pub fn draw(path: &str, cases: &[Case]) -> Result<()> {
    let canvas = SVGBackend::new(path, (900, 400)).into_drawing_area();
    canvas.fill(&WHITE)?;
    let (legend, panel) = canvas.split_vertically(40);
    let cards = CARDS.iter().map(|card| format!("{} (modelled)", card.name));
    let labels = ["One CPU thread".to_owned()].into_iter().chain(cards);
    let places = legend.split_evenly((1, COLOURS.len()));
    for ((label, colour), place) in labels.zip(COLOURS).zip(places) {
        let sample = PathElement::new([(20, 20), (45, 20)], colour.stroke_width(3));
        place.draw(&sample)?;
        place.draw(&Text::new(label, (52, 13), FONT))?;
    }

    let levels = (1..5).with_key_points(vec![1, 3, 5]);
    let mut chart = ChartBuilder::on(&panel)
        .margin(12)
        .x_label_area_size(40)
        .y_label_area_size(76)
        .build_cartesian_2d(levels, (1e3..1e6).log_scale())?;
    (chart.configure_mesh().max_light_lines(0))
        .x_desc("level")
        .y_desc("decapsulations a second")
        .axis_desc_style(FONT)
        .label_style((FONT.0, 13))
        .y_label_formatter(&|number| format!("{number:.0}"))
        .draw()?;
    for (index, colour) in COLOURS.into_iter().enumerate() {
        let points = cases.iter().map(|case| {
            let rate = match index.checked_sub(1) {
                Some(card) => case.offers[card].per_second,
                None => 1e6 / case.cpu_micros,
            };
            (i32::from(case.level.number()), rate)
        });
        chart.draw_series(LineSeries::new(points, colour.stroke_width(2)))?;
    }
    Ok(canvas.present()?)
}
