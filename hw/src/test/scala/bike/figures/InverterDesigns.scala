package bike.figures

import bike.fabric.Fabric
import bike.inverter._
import bike.{Ring, Simulation}

import scala.util.Random

object InverterDesigns {
  private val Level1 = 12323
  private val Level3 = 24659

  val all: Seq[Design] = Seq(
    design("divstep-small", Level1)(DivstepConfig.small),
    design("divstep", Level1)(DivstepConfig.medium),
    design("divstep-large", Level1)(DivstepConfig.large),
    design("divstep-fast", Level1)(DivstepConfig.fast),
    design("divstep-l3", Level3)(DivstepConfig.medium),
    design("fermat-small", Level3)(FermatConfig.small),
    design("fermat-large", Level3)(FermatConfig.large)
  )

  private def design(name: String, r: Int)(config: (Int, Fabric) => InverterConfig): Design =
    Design(
      name,
      r,
      synthesize = () => config(r, Fabric.Xilinx).build(),
      simulate = () => Map("invert" -> cycles(config(r, Fabric.Portable)))
    )

  /** From the command to the last word of the result, so loading and unloading count. */
  private def cycles(config: InverterConfig): Long = {
    val ring = Ring(config.maxR)
    val key = ring.fromPositions(ring.randomPositions(new Random(1), 71))
    var cycles = 0L
    Simulation.run(Simulation.compile(config.build()), maxCycles = 10000000) { dut =>
      cycles = new InverterDriver(dut).check(ring, key)
    }
    cycles
  }
}
