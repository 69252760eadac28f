package bike.figures

import scala.util.Random

import bike.fabric.Fabric
import bike.kem.{Bike, Jobs, KemBench, KemConfig, Parameters}
import bike.multiplier.{Job, LaneMultiplierConfig, MultiplierBench, MultiplierConfig, PwpConfig}
import bike.{Ring, Simulation}

/** The sparse multipliers and the KEM cores. Their cycles run from the last operand to the first
  * word of the result, all of which is on chip by then.
  */
object LaneDesigns {
  private val MaxCycles = 100000000L

  private val kemSizes = Seq[(String, (Parameters, Fabric) => KemConfig)](
    "kem-small" -> KemConfig.small,
    "kem" -> KemConfig.medium,
    "kem-large" -> KemConfig.large
  )

  private val multipliers = Seq(
    multiplier("sparse-small")(LaneMultiplierConfig(_, _, lanes = 2)),
    multiplier("sparse-psa")(LaneMultiplierConfig(_, _, lanes = 18)),
    multiplier("sparse-pwp")(PwpConfig(_, _, radix = 8))
  )

  private val kems = for {
    (suffix, bike) <- Seq("" -> Bike.Level1, "-l3" -> Bike.Level3, "-l5" -> Bike.Level5)
    (name, config) <- kemSizes
  } yield Design(
    name + suffix,
    bike.parameters.r,
    synthesize = () => config(bike.parameters, Fabric.Xilinx).build(),
    simulate = () => kemCycles(config(bike.parameters, Fabric.Portable), bike)
  )

  val all: Seq[Design] = multipliers ++ kems

  /** Built for an error's weight, and timed at a key's, as in the papers. */
  private def multiplier(name: String)(configure: (Int, Int) => MultiplierConfig): Design = {
    import Parameters.Level1.{d, r, t}
    val config = configure(r, t)

    def simulate(): Map[String, Long] = {
      val source = new Random(1)
      val job = Job(r, Ring(2 * r).randomPositions(source, d), Ring(r).random(source))
      var cycles = 0L
      Simulation.run(Simulation.compile(config.build()), MaxCycles) { dut =>
        val outcome = new MultiplierBench(dut).run(job)
        assert(outcome.product == job.expected, "the product is wrong")
        cycles = outcome.cycles
      }
      Map("multiply" -> cycles)
    }
    Design(name, r, () => config.build(), () => simulate())
  }

  private def kemCycles(config: KemConfig, bike: Bike): Map[String, Long] = {
    val source = new Random(1)
    val jobs = new Jobs(bike).exchange(() => BigInt(256, source))
    var cycles = Map.empty[String, Long]
    Simulation.run(Simulation.compile(config.build()), MaxCycles) { dut =>
      val bench = new KemBench(dut)
      cycles = jobs.map(job => job.kind.toString.toLowerCase -> bench.check(job).cycles).toMap
    }
    cycles
  }
}
