package bike.kem

import scala.collection.mutable

import spinal.core.sim._

/** Watches the decoder inside a core, pass by pass. */
final class PassMonitor(dut: KemCore) {
  private val worker = dut.workers.head
  private val weights, thresholds, flips = mutable.Buffer.empty[Int]
  private var syndromeWeight, flipped = 0

  dut.clockDomain.onSamplings {
    if (worker.io.decoder.swept.valid.toBoolean && worker.control.sweep.flips.toBoolean)
      flipped += worker.summing.flips.toBigInt.bitCount
    if (worker.bus.valid.toBoolean) {
      val last = worker.bus.last.toBoolean
      if (worker.control.sweep.flips.toBoolean && last) {
        thresholds += dut.decoders.head.threshold.io.flipFrom.toInt
        flips += flipped
        flipped = 0
      }
      if (worker.control.sweep.multiplies.toBoolean && worker.control.decoder.stores.toBoolean) {
        syndromeWeight += worker.bus.fragment.toBigInt.bitCount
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
    val worker = dut.workers.head
    Seq(
      worker.io.decoder.swept.valid,
      worker.control,
      worker.bus,
      worker.summing.flips,
      dut.decoders.head.threshold.io.flipFrom
    )
      .foreach(_.simPublic())
    dut
  }
}
