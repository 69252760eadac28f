package bike.figures

import bike.Elaboration
import spinal.core.Component

import java.nio.file.{Files, Path, StandardCopyOption}
import scala.sys.process.Process

/** What Yosys makes of a design on an Artix-7. */
final case class Synthesis(area: Area, logicPicoseconds: Int)

object Synthesis {
  private val Arrival = """Latest arrival time in 'Top' is (\d+)""".r

  /** Generates the design, runs `figures.ys`, and leaves the reports behind. */
  def run(program: String, directory: Path)(design: => Component): Synthesis = {
    prepare(directory)(design)
    yosys(program, directory, "figures.ys")
    parse(
      Files.readString(directory.resolve("area.txt")),
      Files.readString(directory.resolve("timing.txt"))
    )
  }

  /** Writes the design as `Top.v`, beside copies of the recipes in `hw/synthesis`. */
  def prepare(directory: Path)(design: => Component): Unit = {
    Elaboration.config(directory.toString).generateVerilog(design.setDefinitionName("Top"))
    copyRecipes(directory)
  }

  def copyRecipes(directory: Path): Unit =
    for (file <- Path.of("synthesis").toFile.listFiles)
      Files.copy(file.toPath, directory.resolve(file.getName), StandardCopyOption.REPLACE_EXISTING)

  def yosys(program: String, directory: Path, recipe: String): Unit = {
    val status = Process(Seq(program, "-qq", "-l", "yosys.log", "-s", recipe), directory.toFile).!
    require(status == 0, s"Yosys failed with status $status: see ${directory.resolve("yosys.log")}")
  }

  /** Reads the reports of Yosys's `stat` and `sta`. */
  def parse(area: String, timing: String): Synthesis = Synthesis(Area.parse(area), arrival(timing))

  def arrival(timing: String): Int = {
    val found = Arrival.findFirstMatchIn(timing)
    require(found.nonEmpty, "the timing report has no arrival time")
    found.get.group(1).toInt
  }
}
