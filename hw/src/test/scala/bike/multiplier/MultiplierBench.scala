package bike.multiplier

import bike.{Ring, Simulation, Traffic}
import spinal.core.sim._

/** A job for a multiplier. */
final case class Job(r: Int, positions: Seq[Int], h: BigInt) {

  /** e0 + e1 · h, by the model. */
  def expected: BigInt = {
    val ring = Ring(r)
    val (e0, e1) = positions.partition(_ < r)
    ring.fromPositions(e0) ^ ring.multiplySparse(h & ring.ones, e1.map(_ - r))
  }
}

/** @param cycles
  *   from the last operand to the first word of the product
  * @param totalCycles
  *   from the command until the multiplier has wiped itself
  */
final case class Outcome(product: BigInt, outOfRange: Boolean, cycles: Long, totalCycles: Long)

/** Runs jobs on any multiplier. */
final class MultiplierBench(dut: Multiplier, stalls: Double = 0) {
  import dut.io

  private val clock = dut.clockDomain
  private val width = io.config.wordBits
  private val traffic = new Traffic(clock, stalls)

  Seq(io.cmd.valid, io.positions.valid, io.dense.valid, io.product.ready).foreach(_ #= false)
  awaitIdle()

  def awaitIdle(): Unit = clock.waitSamplingWhere(io.cmd.ready.toBoolean)

  /** Sends the command and the operands. */
  def load(job: Job): Unit = {
    traffic.send(io.cmd, Seq(job)) { (cmd, _) =>
      cmd.r #= job.r
      cmd.weight #= job.positions.size
    }
    traffic.send(io.positions, job.positions)(_ #= _)
    traffic.send(io.dense, Ring(job.r).toWords(job.h, width))(_ #= _)
    io.positions.payload #= 0
    io.dense.payload #= 0
  }

  def run(job: Job): Outcome = {
    val began = Simulation.cycle
    load(job)
    val loaded = Simulation.cycle
    clock.waitSamplingWhere(io.product.valid.toBoolean)
    val cycles = Simulation.cycle - loaded

    val count = (job.r + width - 1) / width
    val beats = traffic.receive(io.product, count) { word =>
      (word.fragment.toBigInt, word.last.toBoolean, io.outOfRange.toBoolean)
    }
    val (words, lasts, outOfRange) = beats.unzip3
    assert(lasts.indexOf(true) == count - 1, "only the last word may be marked last")
    assert(outOfRange.distinct.size == 1, "outOfRange must hold for the whole product")
    awaitIdle()
    Outcome(Ring(job.r).fromWords(words, width), outOfRange.head, cycles, Simulation.cycle - began)
  }
}
