package bike.lanes

import scala.util.Random

import bike.fabric.Fabric
import bike.{SimSuite, Simulation}
import spinal.core._
import spinal.core.sim._

class ShifterTest extends SimSuite {
  private val configs = for {
    wordBits <- Seq(32, 64, 128, 256)
    dsps <- Seq(false, true)
  } yield LanesConfig(999, 1, wordBits, 1, 1, layout = Layout(dsps = dsps), fabric = Fabric.Xilinx)

  private class Shifters extends Component {
    val pair = in Bits (512 bits)
    val shift = in UInt (8 bits)
    val enabled = in Bool ()
    val windows = Vec(configs.map { config =>
      val narrow = shift.resize(config.shiftBits)
      out(CombInit(new Shifter(config, pair.resize(2 * config.wordBits), narrow, enabled).window))
    })
  }

  test("every shift is right at every width, in LUTs and in DSPs, with a new one in each cycle") {
    val source = new Random(1)
    val pairs = Seq.fill(6)(BigInt(512, source)) :+ (BigInt(1) << 512) - 1
    val inputs = source.shuffle(for {
      pair <- pairs
      shift <- 0 until 256
      enabled <- Seq(true, false)
    } yield (pair, shift, enabled))

    Simulation.run(compile(new Shifters), maxCycles = 10000) { dut =>
      dut.clockDomain.waitSampling()
      val seen = for ((pair, shift, enabled) <- inputs) yield {
        dut.pair #= pair
        dut.shift #= shift
        dut.enabled #= enabled
        dut.clockDomain.waitSampling()
        dut.windows.map(_.toBigInt)
      }
      for ((config, index) <- configs.zipWithIndex)
        for (((pair, shift, enabled), windows) <- inputs.zip(seen.drop(Shifter.latency(config)))) {
          val window = (pair >> shift % config.wordBits) % (BigInt(1) << config.wordBits)
          assert(windows(index) == (if (enabled) window else 0), s"$config, shift $shift")
        }
    }
  }
}
