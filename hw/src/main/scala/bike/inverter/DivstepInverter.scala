package bike.inverter

import spinal.core._
import spinal.lib._

/** Inversion by Bernstein and Yang's divsteps, in sweeps over one memory.
  *
  * With k = `spillWords` · b, it starts from delta = -1, f = x^r + 1 and g = a + x^(2r + k). After
  * 2r + 1 steps, and up to k - 1 more, f = 1 + x^k / a. The cofactors thus ride above the
  * remainders in the same two polynomials, and nothing is ever reversed or realigned.
  * docs/hardware/inverters.md derives this.
  *
  * Every address, enable and state change depends on r and the handshakes alone.
  */
class DivstepInverter(config: DivstepConfig) extends Inverter(config) {
  import config._

  private object Phase extends SpinalEnum {
    val Wipe, Idle, Load, Sweep, Unload = newElement()
  }
  private val phase = RegInit(Phase.Wipe)
  private val wiping = phase === Phase.Wipe
  private val loading = phase === Phase.Load
  private val sweeping = phase === Phase.Sweep
  private val unloading = phase === Phase.Unload

  // Reset forgets how far the last job reached, so it wipes for the largest r.
  private val halfR = RegNextWhen(io.cmd.r >> 1, io.cmd.fire).init(maxR / 2)
  private val r = halfR @@ True
  private val lastAddress =
    RegNext((addressOf(r << 1) + 2 * spillWords).max(minLastAddress)).init(memoryWords - 1)

  /** The address while wiping, loading and unloading. */
  private val cursor = Reg(addressType).init(0)

  private val memory = Mem(Coefficients(wordBits), memoryWords)
  private val schedule = new SweepSchedule(config)
  private val control = new DivstepControl(config)
  private val pipeline = new DivstepPipeline(config)

  /** Delta ends at the number of surplus steps, plus twice the degree of gcd(a, x^r + 1). */
  private val invertible = RegNext(control.io.deltaMinusOne < schedule.io.surplusSteps && !wiping)

  /** The first values of f and g, word by word. They are zero in the other phases. */
  private val load = new Area {
    val wantsOperand = Reg(Bool())
    val advances = loading && (io.operand.valid || !wantsOperand)
    io.operand.ready := loading && wantsOperand
    wantsOperand.clearWhen(advances && cursor === addressOf(r)).setWhen(!loading)

    def power(exponent: UInt, address: UInt): Bits =
      ((loading && cursor === address).asBits << exponent.resize(log2Up(wordBits))).resize(wordBits)

    /** A cycle late, which does no harm: neither the old value nor the new is the first address. */
    val top = RegNext(addressOf(r << 1) + spillWords)
    val f = power(r, addressOf(r)) | power(U(0), U(0))
    val g = power(r << 1, top) | io.operand.payload.andMask(io.operand.ready)
  }

  /** The register after the RAM feeds the pipeline, and later holds the result's words. */
  private val fetch = new Area {
    val advances = !io.rsp.isStall
    val address = Mux(unloading, cursor + spillWords, schedule.io.readAddress)
    val word = RegNextWhen(memory.readSync(address, advances), advances)
    when(!(sweeping || unloading && invertible))(word.clearAll())
  }

  private val unload = new Area {
    val issuing = Reg(Bool())
    val atLast = cursor === addressOf(r)
    val advances = unloading && issuing && fetch.advances
    issuing.clearWhen(advances && atLast).setWhen(!unloading)

    val inRam = RegNextWhen(unloading && issuing, fetch.advances).init(False).clearWhen(io.wipe)
    io.rsp.valid := RegNextWhen(inRam, fetch.advances).init(False).clearWhen(io.wipe)
    io.rsp.last := Delay(atLast, fetchCycles, when = fetch.advances)
    io.rsp.word := fetch.word.f
    io.rsp.invertible := invertible
  }

  /** The pipeline holds zeros while we load, so an OR serves as the multiplexer. */
  private val write = new Area {
    val swept = schedule.io.writeAddress
    val valid = RegNext(wiping || load.advances || swept.valid)
    val address = RegNext(Mux(sweeping, swept.payload, cursor))
    val word = RegNext(
      Coefficients.of(pipeline.io.output.f | load.f, pipeline.io.output.g | load.g)
    )
    when(wiping)(word.clearAll())
    memory.write(address, word, valid)
  }

  schedule.io.r := r
  schedule.io.rewind := !(sweeping || unloading)
  schedule.io.launch << control.io.sweep

  control.io.lowWords.valid := write.valid && write.address < spillWords
  control.io.lowWords.payload := write.word
  control.io.start := write.valid && write.address === spillWords - 1 && !schedule.io.exhausted
  control.io.clear := wiping

  pipeline.io.start := Delay(schedule.io.launch.fire, fetchCycles)
  pipeline.io.steps := control.io.steps
  pipeline.io.input := fetch.word
  pipeline.io.clear := wiping

  private def enter(next: Phase.E): Unit = {
    phase := next
    cursor := 0
  }

  io.cmd.ready := phase === Phase.Idle
  when(wiping || load.advances || unload.advances)(cursor := cursor + 1)
  when(wiping && cursor === lastAddress)(enter(Phase.Idle))
  when(io.cmd.fire)(enter(Phase.Load))
  when(load.advances && cursor === lastAddress)(enter(Phase.Sweep))
  when(sweeping && schedule.io.done)(enter(Phase.Unload))
  when(io.rsp.lastFire || io.wipe)(enter(Phase.Wipe))
}
