package bike.inverter

import bike.{Ring, Simulation, Traffic}
import spinal.core.sim._

/** Runs jobs on a simulated inverter. Each stream stalls in a cycle with the chance `stalls`. */
final class InverterDriver(dut: Inverter, stalls: Double = 0) {
  private val port = dut.io
  private val traffic = new Traffic(dut.clockDomain, stalls)

  port.cmd.valid #= false
  port.operand.valid #= false
  port.rsp.ready #= false
  port.wipe #= false
  dut.clockDomain.waitSampling()

  def awaitIdle(): Unit = dut.clockDomain.waitSamplingWhere(port.cmd.ready.toBoolean)

  /** Sends the command and the operand, and returns the cycle in which the command was taken. */
  def submit(ring: Ring, a: BigInt): Long = {
    traffic.send(port.cmd, Seq(ring.r))(_.r #= _)
    val started = Simulation.cycle
    port.cmd.r #= 0
    traffic.send(port.operand, ring.toWords(a, port.wordBits))(_ #= _)
    started
  }

  /** The inverse, if the inverter finds one. */
  def invert(ring: Ring, a: BigInt): Option[BigInt] = {
    submit(ring, a)
    receive(ring)
  }

  /** Inverts `a`, checks the result against the model, and returns the cycles from the command to
    * the last word.
    */
  def check(ring: Ring, a: BigInt): Long = {
    val started = submit(ring, a)
    assert(receive(ring) == ring.invert(a), s"wrong at r = ${ring.r} for 0x${a.toString(16)}")
    Simulation.cycle - started
  }

  private def receive(ring: Ring): Option[BigInt] = {
    val count = ring.toWords(0, port.wordBits).size
    val (words, flags, lasts) = traffic
      .receive(port.rsp, count)(beat =>
        (beat.word.toBigInt, beat.invertible.toBoolean, beat.last.toBoolean)
      )
      .unzip3
    assert(lasts.indexOf(true) == count - 1, "`last` is misplaced")
    assert(flags.distinct.size == 1, "`invertible` changes within a result")
    assert(flags.head || words.forall(_ == 0), "there is no inverse, but the words are not zero")
    Option.when(flags.head)(ring.fromWords(words, port.wordBits))
  }
}
