package bike.figures

import java.nio.file.{Files, Path}
import scala.math.BigDecimal.RoundingMode

import bike.boards.{Card, Cards}
import bike.fabric.Fabric
import bike.shell.DualClockAccelerator
import spinal.core.log2Up

/** How much of its device a card's image fills, with the allowance for the IP. */
final case class Fit(card: Card, area: Area) {
  private def share(used: BigDecimal, all: Int) = (used / all).setScale(3, RoundingMode.CEILING)

  def lutShare: BigDecimal = share(area.luts + card.link.ipLuts, card.part.luts)
  def dspShare: BigDecimal = share(area.dsps, card.part.dsps)

  /** Of the block RAMs or of the UltraRAMs, whichever are fuller. */
  def memoryShare: BigDecimal = share(area.bram36 + card.link.ipBram36, card.part.bram36)
    .max(share(area.ultraRams, card.part.ultraRams max 1))

  def fits: Boolean = lutShare <= 0.8 && memoryShare <= 0.9 && dspShare <= 0.9

  def describe: String =
    s"${card.image}, without the IP: ${area.luts} LUT, ${area.flipFlops} FF, ${area.bram36} BRAM36, " +
      s"${area.ultraRams} URAM, ${area.dsps} DSP. With it: $lutShare of the LUTs, $memoryShare of " +
      s"the memories, $dspShare of the DSPs. That ${if (fits) "fits" else "DOES NOT FIT"}."
}

/** The longest paths of a whole accelerator: in Yosys's delays for an Artix-7, and in LUTs. */
final case class Depth(picoseconds: Int, path: Netlist.Path)

object Fit {
  private val Memory = """(?m)^( *(?:\(\*.*\*\) *)?reg .* \[0:)(\d+)\];""".r

  /** The Verilog with each memory as deep as the next power of two. */
  def withRoundedDepths(verilog: String): String = Memory.replaceAllIn(
    verilog,
    memory => s"$$1${(1 << log2Up(memory.group(2).toInt + 1)) - 1}];"
  )

  /** Synthesizes an image in a directory of its own, and leaves the reports there. */
  final class Workshop(yosys: String, card: Card) {
    val directory: Path = Files.createDirectories(Path.of("target", "throughput", card.image))
    private val family = card.part.family
    private def file(name: String) = directory.resolve(name)

    Synthesis.prepare(directory)(new DualClockAccelerator(card.shell))
    if (family.roundsDepths)
      Files.writeString(file("Top.v"), withRoundedDepths(Files.readString(file("Top.v"))))

    // Synthesis takes many minutes, so a report stands for as long as what went into it.
    private val report = file(s"${family.yosysName}.txt")
    private val recipe = s"card-${family.yosysName}.ys"
    private val inputs = yosys + Files.readString(file(recipe)) + Files.readString(file("Top.v"))
    if (!Files.exists(file("inputs")) || Files.readString(file("inputs")) != inputs) {
      Files.deleteIfExists(report)
      Files.writeString(file("inputs"), inputs)
    }

    def measure(): Fit = {
      if (!Files.exists(report)) Synthesis.yosys(yosys, directory, recipe)
      Fit(card, Area.parse(Files.readString(report)))
    }

    /** Yosys has the cells' delays only for the 7 series, so another family is synthesized twice. */
    def measureAndTime(): (Fit, Depth) = {
      Synthesis.yosys(yosys, directory, "card-timing.ys")
      val arrival = Synthesis.arrival(Files.readString(file("timing.txt")))
      val depth = Depth(arrival, Netlist.parse(Files.readString(file("Top.blif"))).deepestPath)
      (measure(), depth)
    }
  }

  /** For `make test-cards`: fails unless each image in IMAGES fits. YOSYS names the executable. */
  def main(arguments: Array[String]): Unit = {
    val cards =
      sys.env("IMAGES").split(' ').toSeq.map(Cards.find(_, Fabric.Xilinx).fold(sys.error, identity))
    // Cards that differ only in their speed grade hold the same design.
    def design(card: Card) = card.shell.copy(image = "")
    val areas = cards
      .distinctBy(design)
      .map { card =>
        design(card) -> new Workshop(sys.env("YOSYS"), card).measure().area
      }
      .toMap
    val fits = cards.map(card => Fit(card, areas(design(card))))
    fits.foreach(fit => println(fit.describe))
    if (!fits.forall(_.fits)) sys.exit(1)
  }
}
