//! The ratios as an SVG bar chart.

use bike_core::Level;

use crate::operations::{NAMES, Results};

const WIDTH: usize = 720;
/// Where the bars start, and the length of the longest.
const LEFT: f64 = 170.0;
const LONGEST: f64 = 480.0;
const TOP: usize = 64;
const BAR: usize = 14;
const GROUP: usize = 3 * BAR + 14;
const COLOURS: [&str; 3] = ["#8ecae6", "#219ebc", "#023047"];

fn text(x: f64, y: usize, attributes: &str, content: &str) -> String {
    let content = content.replace('&', "&amp;").replace('<', "&lt;");
    format!(r#"<text x="{x:.0}" y="{y}" {attributes}>{content}</text>"#)
}

fn rectangle(x: f64, y: usize, width: f64, height: usize, colour: &str) -> String {
    format!(r#"<rect x="{x:.0}" y="{y}" width="{width:.0}" height="{height}" fill="{colour}"/>"#)
}

pub fn draw(results: &[Results; 3], machine: &str) -> String {
    let largest = results
        .as_flattened()
        .iter()
        .map(|times| times.ratio())
        .fold(1.0, f64::max);
    let (scale, bottom) = (LONGEST / largest, TOP + NAMES.len() * GROUP);
    let height = bottom + 22;

    let mut parts = vec![
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" "#)
            + r#"font-family="sans-serif" font-size="12">"#,
        rectangle(0.0, 0, WIDTH as f64, height, "white"),
        text(
            12.0,
            24,
            r#"font-size="16" font-weight="bold""#,
            "Times faster than liboqs",
        ),
        text(12.0, 44, r#"fill="dimgray""#, machine),
    ];
    for (index, (level, colour)) in Level::ALL.into_iter().zip(COLOURS).enumerate() {
        let x = LEFT + LONGEST - 190.0 + 80.0 * index as f64;
        parts.push(rectangle(x, 14, 12.0, 12, colour));
        parts.push(text(x + 17.0, 24, "", &format!("level {}", level.number())));

        for (group, times) in results[index].iter().enumerate() {
            let (y, length) = (TOP + group * GROUP + index * BAR, scale * times.ratio());
            parts.push(rectangle(LEFT, y, length, BAR - 2, colour));
            parts.push(text(
                LEFT + length + 5.0,
                y + 10,
                "",
                &format!("{:.1}", times.ratio()),
            ));
        }
    }
    for (group, name) in NAMES.into_iter().enumerate() {
        parts.push(text(
            LEFT - 10.0,
            TOP + group * GROUP + BAR + 10,
            r#"text-anchor="end""#,
            name,
        ));
    }
    parts.push(rectangle(
        LEFT + scale,
        TOP - 6,
        1.0,
        bottom - TOP,
        "crimson",
    ));
    parts.push(text(
        LEFT + scale,
        bottom + 8,
        r#"fill="crimson" text-anchor="middle""#,
        "liboqs",
    ));
    parts.join("\n") + "\n</svg>\n"
}
