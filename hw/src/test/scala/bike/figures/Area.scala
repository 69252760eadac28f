package bike.figures

/** The cells of a Xilinx netlist, by type. */
final case class Area(cells: Map[String, Int]) {
  import Area._

  // A cell that we do not know might occupy LUTs, and would make the design look smaller.
  private val unknown = cells.keySet -- Uncounted --
    Seq(LutSites, FlipFlops, Bram18s, UltraRams, Dsps).flatMap(_.keys)
  require(unknown.isEmpty, s"the netlist has cells of unknown size: ${unknown.mkString(", ")}")

  def luts: Int = total(LutSites)
  def flipFlops: Int = total(FlipFlops)
  def bram36: BigDecimal = BigDecimal(total(Bram18s)) / 2
  def ultraRams: Int = total(UltraRams)
  def dsps: Int = total(Dsps)

  private def total(sizes: Map[String, Int]): Int =
    cells.map { case (cell, count) => sizes.getOrElse(cell, 0) * count }.sum
}

object Area {
  private def each(size: Int, cells: String*) = cells.map(_ -> size).toMap

  private val LutSites =
    each(1, "LUT1", "LUT2", "LUT3", "LUT4", "LUT5", "LUT6", "LUT6_2", "INV") ++
      each(1, "SRL16E", "SRLC16E", "SRLC32E", "RAM32X1S", "RAM64X1S") ++
      each(2, "RAM32X1D", "RAM64X1D", "RAM128X1S") ++
      each(4, "RAM32M", "RAM64M", "RAM128X1D", "RAM256X1S") ++
      each(8, "RAM32M16", "RAM64M8", "RAM32X16DR8", "RAM64X8SW")
  private val FlipFlops = each(1, "FDRE", "FDSE", "FDCE", "FDPE")
  private val Bram18s = each(1, "RAMB18E1", "RAMB18E2") ++ each(2, "RAMB36E1", "RAMB36E2")
  private val UltraRams = each(1, "URAM288")
  private val Dsps = each(1, "DSP48E1", "DSP48E2")
  private val Uncounted = Set("CARRY4", "CARRY8", "MUXF7", "MUXF8", "MUXF9", "$scopeinfo")

  private val CellCount = """(?m)^\s+(\d+) {3,}(\S+)$""".r

  /** Reads the report of Yosys's `stat`. In a hierarchy, its last list of cells has the totals. */
  def parse(report: String): Area = {
    val list = report.split("""(?m)^\s+\d+ cells$""").last.split("""(?m)^\s+\d+ submodules$""").head
    val cells = CellCount.findAllMatchIn(list).map(line => line.group(2) -> line.group(1).toInt)
    require(cells.nonEmpty, "the area report lists no cells")
    Area(cells.toMap)
  }
}
