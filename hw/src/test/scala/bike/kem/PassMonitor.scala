package bike.kem

import scala.collection.mutable

import spinal.core.sim._

/** Watches the decoder inside a core, pass by pass. */
final class PassMonitor(dut: KemCore) {
  private val weights, thresholds, flips = mutable.Buffer.empty[Int]
  private var syndromeWeight, flipped = 0

  dut.clockDomain.onSamplings {
    if (dut.sweeping.valid.toBoolean && dut.control.fromFlips.toBoolean)
      flipped += dut.flipper.io.flips.toBigInt.bitCount
    if (dut.bus.valid.toBoolean) {
      val last = dut.bus.last.toBoolean
      if (dut.control.fromFlips.toBoolean && last) {
        thresholds += dut.threshold.io.flipFrom.toInt
        flips += flipped
        flipped = 0
      }
      if (dut.control.fromProduct.toBoolean && dut.control.toLanes.toBoolean) {
        syndromeWeight += dut.bus.fragment.toBigInt.bitCount
        if (last) {
          weights += syndromeWeight
          syndromeWeight = 0
        }
      }
    }
  }

  /** The passes since the last call. Each is two sweeps, one for either half. */
  def take(): Seq[Pass] = {
    val passes = weights.indices.map { pass =>
      assert(thresholds(2 * pass) == thresholds(2 * pass + 1))
      Pass(weights(pass), thresholds(2 * pass), flips(2 * pass) + flips(2 * pass + 1))
    }
    Seq(weights, thresholds, flips).foreach(_.clear())
    passes
  }
}

object PassMonitor {

  /** Makes the signals that the monitor reads visible to the simulation. */
  def expose(dut: KemCore): KemCore = {
    Seq(dut.sweeping.valid, dut.control, dut.bus, dut.flipper.io.flips, dut.threshold.io.flipFrom)
      .foreach(_.simPublic())
    dut
  }
}
