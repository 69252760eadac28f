package bike.chart

/** A design on a chart. Ours are named in code type; a paper's start with its name and a comma. */
final case class Point(design: String, cycles: Int, luts: Int) {
  def isOurs: Boolean = design.startsWith("`")
  def label: String = design.replace("`", "")
  def paper: String = design.takeWhile(_ != ',')
}

final case class Panel(title: String, points: Seq[Point])

/** Reads the tables of docs/hardware/figures.md, so that the chart cannot disagree with them. */
object EngineTables {
  private val Row = """\| ([^|]+) \| (?:about )?([\d,]+) \| ([\d,]+) \|.*""".r

  /** One panel for each subsection of "Engines". Its table begins with design, cycles and LUTs. */
  def parse(page: String): Seq[Panel] = {
    val engines = page.split("(?m)^## ").find(_.startsWith("Engines\n"))
    require(engines.nonEmpty, "the page has no section 'Engines'")
    engines.get.split("(?m)^### ").toSeq.tail.map { subsection =>
      val lines = subsection.linesIterator.toSeq
      val rows = lines.filter(_.startsWith("|")).drop(2)
      require(rows.nonEmpty, s"'${lines.head}' has no table")
      Panel(lines.head, rows.map(point))
    }
  }

  private def point(row: String): Point = row match {
    case Row(design, cycles, luts) => Point(design, number(cycles), number(luts))
    case _ => throw new IllegalArgumentException(s"no cycles and LUTs in: $row")
  }

  private def number(text: String): Int = text.replace(",", "").toInt
}
