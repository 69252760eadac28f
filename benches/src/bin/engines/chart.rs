//! Cycles against area on logarithmic axes, with a panel for each comparison.

use plotters::coord::combinators::WithKeyPoints;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::{COMPARISONS, Engine, Result, with_commas};

const FONT: (&str, u32) = ("sans-serif", 15);
const OURS: RGBColor = RGBColor(0, 114, 178);
const PAPERS: [(&str, RGBColor); 3] = [
    ("Racing BIKE", RGBColor(213, 94, 0)),
    ("Galimberti et al.", RGBColor(0, 158, 115)),
    ("HSPA", RGBColor(204, 121, 167)),
];

/// Has ticks at 1 and 3 times the powers of ten, and ends at the first that clear the values.
fn axis(values: impl Iterator<Item = u64> + Clone) -> Result<WithKeyPoints<LogCoord<u64>>> {
    let ticks = (0..12).flat_map(|power| [1, 3].map(|digit| digit * 10u64.pow(power)));
    let low = (ticks.clone()).rfind(|&tick| values.clone().all(|value| tick < value));
    let high = (ticks.clone()).find(|&tick| values.clone().all(|value| tick > value));
    let (low, high) = low.zip(high).ok_or("a figure is off the chart")?;
    let ticks = ticks.filter(|tick| (low..=high).contains(tick)).collect();
    Ok((low..high).log_scale().with_key_points(ticks))
}

pub fn svg(engines: &[Engine]) -> Result<String> {
    let mut papers = engines.iter().filter_map(|engine| engine.paper.as_deref());
    if let Some(paper) = papers.find(|&paper| PAPERS.iter().all(|&(known, _)| known != paper)) {
        return Err(format!("the chart has no colour for {paper}").into());
    }

    let mut text = String::new();
    let canvas = SVGBackend::with_string(&mut text, (760, 990)).into_drawing_area();
    canvas.fill(&WHITE)?;
    for (place, panel) in (canvas.split_evenly((COMPARISONS.len(), 1)).into_iter()).enumerate() {
        let compared = engines.iter().filter(|engine| engine.comparison == place);
        let mut chart = ChartBuilder::on(&panel)
            .caption(COMPARISONS[place].0, (FONT.0, 18))
            .margin(12)
            .margin_right(30)
            .x_label_area_size(44)
            .y_label_area_size(90)
            .build_cartesian_2d(
                axis(compared.clone().map(|engine| engine.luts))?,
                axis(compared.clone().map(|engine| engine.cycles))?,
            )?;
        (chart.configure_mesh().max_light_lines(0))
            .x_desc("LUTs")
            .y_desc("cycles")
            .label_style(FONT)
            .x_label_formatter(&|&luts| with_commas(luts))
            .y_label_formatter(&|&cycles| with_commas(cycles))
            .draw()?;

        let of = |paper| (compared.clone()).filter(move |engine| engine.paper.as_deref() == paper);
        let at = |engine: &Engine| EmptyElement::at((engine.luts, engine.cycles));
        let dot = || Circle::new((0, 0), 5, OURS.filled());
        let style = (TextStyle::from(FONT).color(&OURS)).pos(Pos::new(HPos::Right, VPos::Top));
        let name = |engine: &Engine| Text::new(engine.design.clone(), (-7, 2), style.clone());
        (chart.draw_series(of(None).map(|engine| at(engine) + dot() + name(engine)))?)
            .label("ours (Yosys)")
            .legend(move |(x, y)| EmptyElement::at((x + 10, y)) + dot());
        for (paper, colour) in PAPERS {
            let square = move || Rectangle::new([(-4, -4), (4, 4)], colour.filled());
            if of(Some(paper)).count() > 0 {
                (chart.draw_series(of(Some(paper)).map(|engine| at(engine) + square()))?)
                    .label(format!("{paper} (Vivado)"))
                    .legend(move |(x, y)| EmptyElement::at((x + 10, y)) + square());
            }
        }
        (chart.configure_series_labels().label_font(FONT))
            .background_style(WHITE.mix(0.8))
            .position(SeriesLabelPosition::UpperRight)
            .draw()?;
    }
    canvas.present()?;
    drop(canvas);
    Ok(text)
}
