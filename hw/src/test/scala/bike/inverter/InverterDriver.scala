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

  /** Inverts `a`, checks the result against the model, and returns the cycles from the command to
    * the last word.
    */
  def check(ring: Ring, a: BigInt): Long = {
    val inverse = ring.invert(a)
    val words = ring.toWords(inverse.getOrElse(0), port.wordBits)
    val expected = words.indices.map(i => (words(i), inverse.isDefined, i == words.size - 1))

    val started = submit(ring, a)
    val beats = traffic.receive(port.rsp, words.size) { beat =>
      (beat.word.toBigInt, beat.invertible.toBoolean, beat.last.toBoolean)
    }
    assert(beats == expected, s"wrong result at r = ${ring.r} for 0x${a.toString(16)}")
    Simulation.cycle - started
  }
}
