package bike.chart

import org.scalatest.funsuite.AnyFunSuite

class EngineChartTest extends AnyFunSuite {
  private val page = Seq(
    "## Engines",
    "### Sums & products",
    "| Design | Cycles | LUT | FF |",
    "|---|---|---|---|",
    "| `ours` | 1,000 | 1,000 | 5 |",
    "| A paper, small | about 9,000 | 400 | 7 |",
    "| A paper, large | 200 | 2,000 | 9 |",
    "## Other things",
    "| ignored | 1 | 2 | 3 |"
  ).mkString("\n")

  test("each table of engines becomes a panel") {
    val points = Seq(
      Point("`ours`", 1000, 1000),
      Point("A paper, small", 9000, 400),
      Point("A paper, large", 200, 2000)
    )
    assert(EngineTables.parse(page) == Seq(Panel("Sums & products", points)))
  }

  test("a row without figures is an error") {
    val error = intercept[IllegalArgumentException](EngineTables.parse(page.replace("400", "?")))
    assert(error.getMessage.contains("A paper, small"))
  }

  test("points lie on logarithmic axes") {
    // 1,000 cycles is halfway from 100 to 10,000, and 1,000 LUTs log10(10/3) of 300 to 3,000.
    val svg = EngineChart.svg(EngineTables.parse(page))
    assert(svg.contains("""<circle cx="347" cy="160""""))
    assert(svg.contains("Sums &amp; products"))
  }
}
