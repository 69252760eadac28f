package bike.figures

import spinal.core.Component

/** A row of docs/hardware/figures.md.
  *
  * @param synthesize
  *   builds the design for `Fabric.Xilinx`, with r as its maximum.
  * @param simulate
  *   runs its portable twin, checks the results, and gives the cycles of each operation.
  */
final case class Design(
    name: String,
    r: Int,
    synthesize: () => Component,
    simulate: () => Map[String, Long]
)

object Designs {
  val all: Seq[Design] = InverterDesigns.all ++ LaneDesigns.all
}
