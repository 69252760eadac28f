package bike.inverter

import spinal.core._
import spinal.lib._

/** The addresses of each sweep, which follow from r alone.
  *
  * After i steps, only two ranges of coefficients can be non-zero: the remainders, from 0 to r, and
  * the cofactors, which have spread down to 2r - i and reach up to min(2r, 3r - i), both counted
  * from word `spillWords`. A sweep skips the gap between the two and stops at the top, so it reads
  * 1.5r coefficients on average.
  */
private class SweepSchedule(config: DivstepConfig) extends Component {
  import config._

  val io = new Bundle {
    val r = in(UInt(log2Up(maxR + 1) bits))

    /** Returns to the first sweep. It must last three cycles, with r steady. */
    val rewind = in(Bool())

    /** The first address follows in the next cycle. */
    val launch = slave(Event)
    val readAddress = out(addressType)

    /** Where the pipeline's output belongs in this cycle. */
    val writeAddress = master(Flow(addressType))

    /** No sweep is left to launch. */
    val exhausted = out(Bool())

    /** The last sweep has been written. */
    val done = out(Bool())

    /** Once `exhausted`: how many steps the sweeps made beyond the 2r + 1 needed. */
    val surplusSteps = out(stepCountType)
  }

  /** The lowest coefficient of the cofactors before the next sweep: 2r - i. */
  private val front = Reg(stepCountType)
  io.exhausted := front.msb
  io.surplusSteps := ~front

  private val cofactorSpan = RegNext(front.asUInt.min(io.r))
  private val nextTop = RegNext(addressOf(cofactorSpan +^ io.r) + spillWords)

  /** Where reading resumes after the remainders: `spillWords` zero words below the cofactors. */
  private val gapEnd = Reg(addressType)

  /** The control needs the lowest `spillWords` words, so a short ring's gap must not take any. With
    * up to two, a ring that short has no gap.
    */
  private val gapStart =
    if (spillWords <= 2) addressOf(io.r) else RegNext(addressOf(io.r).max(spillWords - 1))
  private val top = Reg(addressType)
  private val address = Reg(addressType)

  /** A sweep reads `spillWords` words past the top, which it does not write back. */
  private val reading, rewriting = Reg(Bool())
  private val atTop = rewriting && address === top
  private val atEnd = Delay(atTop, spillWords)

  when(reading) {
    address := Mux(address === gapStart && gapEnd > gapStart, gapEnd, address + 1)
  }
  rewriting.clearWhen(atTop)
  when(atEnd) {
    reading := False
    address := 0
  }

  io.launch.ready := (!reading || atEnd) && !io.rewind
  when(io.launch.fire) {
    reading := True
    rewriting := True
    gapEnd := addressOf(front.asUInt)
    top := nextTop
    front := front - stepsPerSweep
  }

  when(io.rewind) {
    reading := False
    rewriting := False
    address := 0
    front := (io.r << 1).resize(front.getWidth).asSInt
  }

  io.readAddress := address
  io.writeAddress.valid := Delay(rewriting, loopCycles - 1)
  io.writeAddress.payload := Delay(address, loopCycles - 1)
  io.done := Delay(atTop && io.exhausted, loopCycles)
}
