package bike.figures

import java.nio.file.{Files, Path, StandardCopyOption}
import scala.sys.process.Process

import bike.boards.Cards
import bike.fabric.Fabric
import bike.kem.TileParts
import bike.shell.Shell
import spinal.core._

/** `make route`: places and routes each part of the Artix-7's level-1 image alone on an ECP5, the
  * largest FPGA that open tools route. docs/hardware/throughput.md says what follows from it.
  */
object Route {
  private val WantedMhz = 120

  /** More do not route in any time that a person would wait. */
  private val Lanes = 24

  private val card = Cards.find("acorn-cle215plus-l1", Fabric.Portable).toOption.get
  private val tile = new TileParts(card.shell, card.engines.core)

  private val parts = Seq[(String, () => Component)](
    "shell" -> (() => new Shell(card.shell)),
    "worker" -> (() => tile.workerAndCrossing()),
    "decoder" -> (() => tile.decoder(sys.env.get("LANES").fold(Lanes)(_.toInt))),
    "inverter" -> (() => tile.inverter())
  )

  /** Gives each port a register. Those of the inputs form one chain, and those of the outputs feed
    * another, so that two pins keep all of the part alive.
    */
  private class BetweenRegisters(part: => Component) extends Component {
    val input = in(Bool())
    val dut = ClockDomain.current.copy(reset = RegNext(ClockDomain.current.isResetActive))(part)
    private val (inputs, outputs) = dut.getOrdredNodeIo.toSeq.partition(_.isInput)

    val source = Reg(Bits(inputs.map(widthOf(_)).sum bits))
    source := (source ## input).resized
    for ((port, at) <- inputs.zip(inputs.scanLeft(0)(_ + widthOf(_))))
      port.assignFromBits(RegNext(~source(at, widthOf(port) bits)))

    val seen = RegNext(Cat(outputs))
    val signature = Reg(seen)
    signature := (signature |<< 1) ^ seen
    val output = out(signature.msb)
  }

  /** PART in the environment may name one. YOSYS and NEXTPNR name the executables. */
  def main(arguments: Array[String]): Unit = {
    val chosen = parts.filter { case (name, _) => sys.env.get("PART").forall(_ == name) }
    require(chosen.nonEmpty, s"There is no such part. Try ${parts.map(_._1).mkString(", ")}.")
    val clocks = for ((name, part) <- chosen) yield report(name, route(name)(part()))
    if (clocks.min < WantedMhz) {
      Console.err.println(s"Each part should reach $WantedMhz MHz.")
      sys.exit(1)
    }
  }

  private def route(name: String)(part: => Component): ujson.Value = {
    val directory = Files.createDirectories(Path.of("target", "route", name))
    Synthesis.prepare(directory)(new BetweenRegisters(part))
    val mapping = Path.of("boards", "ulx3s", "logic.ys")
    Files.copy(mapping, directory.resolve("logic.ys"), StandardCopyOption.REPLACE_EXISTING)
    Synthesis.yosys(sys.env("YOSYS"), directory, "route.ys")

    val options = "--quiet --log nextpnr.log --85k --package CABGA381 --speed 8 --seed 1 " +
      s"--placer static --router router2 --freq $WantedMhz --timing-allow-fail " +
      "--lpf-allow-unconstrained --json Top.json --report report.json " +
      "--detailed-timing-report"
    val status = Process(sys.env("NEXTPNR") +: options.split(' ').toSeq, directory.toFile).!
    require(status == 0, s"nextpnr failed: see ${directory.resolve("nextpnr.log")}")
    ujson.read(directory.resolve("report.json"))
  }

  /** Prints a part's size, clock and critical path, and gives the clock. */
  private def report(name: String, routed: ujson.Value): Double = {
    val (clock, figures) = routed("fmax").obj.head
    val mhz = figures("achieved").num
    val steps = routed("critical_paths").arr
      .find { path =>
        Seq("from", "to").forall(path(_).str.endsWith(clock))
      }
      .get("path")
      .arr
    val (wires, cells) = steps.partition(_("type").str == "routing")
    def delay(of: Iterable[ujson.Value]) = of.map(_("delay").num).sum
    val nets = wires.map(_("net").str.replaceAll("_(TRELLIS|LUT4|CCU2C|PFUMX).*", "")).distinct

    println(
      f"$name: $mhz%.1f MHz, in ${routed("utilization")("TRELLIS_COMB")("used")} logic cells. The " +
        f"critical path has ${delay(cells)}%.2f ns of cells and ${delay(wires)}%.2f ns of wire:"
    )
    println(nets.mkString("  ", " > ", ""))
    mhz
  }
}
