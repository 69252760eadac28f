package bike.chart

/** Draws area against cycles as SVG, on logarithmic axes, one panel below the other. */
object EngineChart {
  private val Width = 760
  private val PanelHeight = 330

  /** The plot's edges within a panel. The legend stands to its right. */
  private val (left, right, top, bottom) = (80, 590, 40, 280)

  private val OurColour = "#0072b2"
  private val PaperColours = Seq("#d55e00", "#009e73", "#cc79a7")

  def svg(panels: Seq[Panel]): String = {
    val height = panels.size * PanelHeight
    val papers = panels.flatMap(_.points).filterNot(_.isOurs).map(_.paper).distinct
    require(papers.size <= PaperColours.size, s"there are no colours for ${papers.size} papers")
    val colourOf = papers.zip(PaperColours).toMap

    val drawn = panels.zipWithIndex.flatMap { case (panel, index) =>
      s"""<g transform="translate(0 ${index * PanelHeight})">""" +: draw(panel, colourOf) :+ "</g>"
    }
    val opening = Seq(
      s"""<svg xmlns="http://www.w3.org/2000/svg" width="$Width" height="$height" """ +
        """font-family="sans-serif" font-size="12">""",
      "<!-- Written by `make generate` from the tables of figures.md. Do not edit. -->",
      s"""<rect width="$Width" height="$height" fill="white"/>"""
    )
    (opening ++ drawn :+ "</svg>").mkString("", "\n", "\n")
  }

  /** Runs from the last tick below the values to the first above, with ticks at 1 and 3. */
  private class Axis(values: Seq[Int], from: Int, to: Int) {
    private val candidates = Seq.iterate(1, 9)(_ * 10).flatMap(power => Seq(power, 3 * power))
    private val low = candidates.filter(_ < values.min).last
    private val high = candidates.filter(_ > values.max).head
    val ticks: Seq[Int] = candidates.filter(tick => low <= tick && tick <= high)

    def apply(value: Int): Int = {
      val fraction = math.log(value.toDouble / low) / math.log(high.toDouble / low)
      from + math.round(fraction * (to - from)).toInt
    }
  }

  private def draw(panel: Panel, colourOf: Map[String, String]): Seq[String] = {
    val x = new Axis(panel.points.map(_.luts), left, right)
    val y = new Axis(panel.points.map(_.cycles), bottom, top)
    val (ours, published) = panel.points.partition(_.isOurs)

    val frame = Seq(
      text(left, top - 14, panel.title, """font-weight="bold""""),
      text((left + right) / 2, bottom + 36, "LUTs", """text-anchor="middle""""),
      text(-(top + bottom) / 2, 24, "cycles", """text-anchor="middle" transform="rotate(-90)"""")
    ) ++ x.ticks.flatMap { tick =>
      val label = text(x(tick), bottom + 18, short(tick), """text-anchor="middle"""")
      Seq(gridLine(x(tick), top, x(tick), bottom), label)
    } ++ y.ticks.flatMap { tick =>
      val label = text(left - 8, y(tick) + 4, short(tick), """text-anchor="end"""")
      Seq(gridLine(left, y(tick), right, y(tick)), label)
    }

    val marks =
      published.map(point => square(x(point.luts), y(point.cycles), colourOf(point.paper))) ++
        ours.flatMap { point =>
          val (atX, atY) = (x(point.luts), y(point.cycles))
          val style = s"""text-anchor="end" fill="$OurColour""""
          Seq(dot(atX, atY), text(atX - 7, atY + 11, point.label, style))
        }

    val legend = Seq(dot(right + 20, top + 6), text(right + 30, top + 10, "ours (Yosys)")) ++
      published.map(_.paper).distinct.zipWithIndex.flatMap { case (paper, index) =>
        val atY = top + 26 + 20 * index
        Seq(square(right + 20, atY, colourOf(paper)), text(right + 30, atY + 4, s"$paper (Vivado)"))
      }

    frame ++ marks ++ legend
  }

  private def short(value: Int): String =
    if (value >= 1000000) s"${value / 1000000}M"
    else if (value >= 1000) s"${value / 1000}k"
    else value.toString

  private def text(x: Int, y: Int, content: String, attributes: String = ""): String = {
    val escaped = content.replace("&", "&amp;").replace("<", "&lt;")
    s"""<text x="$x" y="$y" $attributes>$escaped</text>"""
  }

  private def gridLine(x1: Int, y1: Int, x2: Int, y2: Int): String =
    s"""<line x1="$x1" y1="$y1" x2="$x2" y2="$y2" stroke="#ddd"/>"""

  private def dot(x: Int, y: Int): String = s"""<circle cx="$x" cy="$y" r="5" fill="$OurColour"/>"""

  private def square(x: Int, y: Int, colour: String): String =
    s"""<rect x="${x - 4}" y="${y - 4}" width="8" height="8" fill="$colour"/>"""
}
