package bike.figures

import scala.collection.mutable

/** The logic between the registers of a flat Xilinx netlist.
  *
  * @param drivers
  *   for each net that logic drives: the LUTs that this takes, and the nets that it reads
  */
final class Netlist(drivers: Map[String, (Int, Seq[String])]) {
  import Netlist.Path

  private val known = mutable.Map.empty[String, Path]

  private def deepestTo(net: String): Path = known.getOrElse(
    net, {
      val path =
        drivers.get(net).filter(_._2.nonEmpty).fold(Path(0, List(net))) { case (luts, inputs) =>
          val before = inputs.map(deepestTo).maxBy(_.luts)
          Path(before.luts + luts, net :: before.nets)
        }
      known(net) = path
      path
    }
  )

  def deepestPath: Path = drivers.keys.toSeq.sorted.map(deepestTo).maxBy(_.luts)
}

object Netlist {

  /** `nets` runs from the path's end back to its start. */
  final case class Path(luts: Int, nets: List[String]) {
    def describe: String = nets.reverse.filterNot(_.contains('$')).mkString(" > ")
  }

  private val Lut = """LUT\d|INV""".r
  private val LutRam = """RAM\d+X1D""".r
  private val Pin = """([A-Z_]+\d*)(?:\[(\d+)\])?=(\S+)""".r

  /** Reads Yosys's BLIF, once `hw/synthesis/card-timing.ys` has given every LUT one output. A carry
    * chain passes a path on, and counts for nothing.
    */
  def parse(blif: String): Netlist = {
    val cells = blif.linesIterator.filter(_.startsWith(".subckt ")).map(_.split(' ').toSeq.tail)
    val drivers = cells.flatMap { cell =>
      lazy val pins = cell.tail.collect { case Pin(port, bit, net) =>
        (port, Option(bit).fold(0)(_.toInt), net)
      }
      lazy val (outputs, inputs) = pins.partition(pin => Set("O", "CO")(pin._1))
      def reaching(bit: Int) = inputs.collect { case (_, lower, net) if lower <= bit => net }
      cell.head match {
        case Lut()    => outputs.map(_._3 -> (1, reaching(0)))
        case "CARRY4" => outputs.map { case (_, bit, net) => net -> (0, reaching(bit)) }
        case LutRam() =>
          val address = pins.collect { case (port, _, net) if port.startsWith("DPRA") => net }
          pins.collect { case ("DPO", _, net) => net -> (1, address) }
        case "RAM32M" | "RAM64M" | "LUT6_2" => sys.error(s"a ${cell.head} has not been split")
        case _                              => Nil
      }
    }
    new Netlist(drivers.toMap)
  }
}
