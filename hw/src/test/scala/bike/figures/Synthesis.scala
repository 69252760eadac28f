package bike.figures

import bike.Elaboration
import spinal.core.Component

import java.nio.file.{Files, Path, StandardCopyOption}
import scala.sys.process.Process

/** What Yosys makes of a design on an Artix-7. */
final case class Synthesis(cells: Map[String, Int], logicPicoseconds: Int) {
  import Synthesis._

  // A cell that we do not know might occupy LUTs, and would make the design look smaller.
  private val unknown = cells.keySet -- Seq(LutSites, FlipFlops, Bram18s, Dsps).flatMap(_.keys) --
    Uncounted
  require(unknown.isEmpty, s"the netlist has cells of unknown size: ${unknown.mkString(", ")}")

  def luts: Int = total(LutSites)
  def flipFlops: Int = total(FlipFlops)
  def bram36: BigDecimal = BigDecimal(total(Bram18s)) / 2
  def dsps: Int = total(Dsps)

  private def total(sizes: Map[String, Int]): Int =
    cells.map { case (cell, count) => sizes.getOrElse(cell, 0) * count }.sum
}

object Synthesis {
  private def each(size: Int, cells: String*) = cells.map(_ -> size).toMap

  private val LutSites =
    each(1, "LUT1", "LUT2", "LUT3", "LUT4", "LUT5", "LUT6", "LUT6_2", "INV") ++
      each(1, "SRL16E", "SRLC16E", "SRLC32E", "RAM32X1S", "RAM64X1S") ++
      each(2, "RAM32X1D", "RAM64X1D", "RAM128X1S") ++
      each(4, "RAM32M", "RAM64M", "RAM128X1D", "RAM256X1S")
  private val FlipFlops = each(1, "FDRE", "FDSE", "FDCE", "FDPE")
  private val Bram18s = each(1, "RAMB18E1") ++ each(2, "RAMB36E1")
  private val Dsps = each(1, "DSP48E1")
  private val Uncounted = Set("CARRY4", "MUXF7", "MUXF8", "$scopeinfo")

  private val Recipe = Seq("figures.ys", "split_lut6_2.v")
  private val CellCount = """(?m)^\s+(\d+) {3,}(\S+)$""".r
  private val Arrival = """Latest arrival time in 'Top' is (\d+)""".r

  /** Generates the design, runs the recipe in `hw/synthesis`, and leaves the reports behind. */
  def run(yosys: String, directory: Path)(design: => Component): Synthesis = {
    Elaboration.config(directory.toString).generateVerilog(design.setDefinitionName("Top"))
    for (file <- Recipe)
      Files.copy(
        Path.of("synthesis", file),
        directory.resolve(file),
        StandardCopyOption.REPLACE_EXISTING
      )
    val command = Seq(yosys, "-qq", "-l", "yosys.log", "-s", Recipe.head)
    val status = Process(command, directory.toFile).!
    require(status == 0, s"Yosys failed with status $status: see ${directory.resolve("yosys.log")}")
    parse(
      Files.readString(directory.resolve("area.txt")),
      Files.readString(directory.resolve("timing.txt"))
    )
  }

  /** Reads the reports of Yosys's `stat` and `sta`. */
  def parse(area: String, timing: String): Synthesis = {
    val cells = CellCount.findAllMatchIn(area).map(line => line.group(2) -> line.group(1).toInt)
    val arrival = Arrival.findFirstMatchIn(timing).map(_.group(1).toInt)
    require(cells.nonEmpty, "the area report lists no cells")
    require(arrival.nonEmpty, "the timing report has no arrival time")
    Synthesis(cells.toMap, arrival.get)
  }
}
