package bike.lanes

import bike.fabric.LutPair
import spinal.core._
import spinal.lib._

/** The word that starts `shift` bits into a pair of words, or zeros if not `enabled`. It comes
  * `Shifter.latency` cycles later, whatever the shift.
  */
private[lanes] class Shifter(config: LanesConfig, pair: Bits, shift: UInt, enabled: Bool)
    extends Area {
  import config.{layout, shiftBits, wordBits}

  // Each stage shifts by one base-4 digit, which is one six-input LUT per bit, and drops what no
  // later stage can reach.
  private val lowest = if (layout.dsps) MultiplyingShifter.ShiftBits else 0
  private val digits = (shiftBits - 1 to lowest by -1).grouped(2).toSeq
  val stages = digits.map(digit => Reg(Bits(wordBits + (1 << digit.last) - 1 bits)))
  val shifts = History(shift, stages.size)

  for ((((digit, stage), input), later) <- digits.zip(stages).zip(pair +: stages).zip(shifts)) {
    val amount = later(digit.head downto digit.last)
    val choices = (0 until 1 << digit.size).map(n => input(n << digit.last, widthOf(stage) bits))
    // A tree of multiplexers would share halves between bits, and Yosys then spends more LUTs.
    stage := (
      if (digit.size == 1) LutPair.select(config.fabric)(amount.lsb, choices.last, choices.head)
      else choices.indices.map(n => choices(n).andMask(amount === n)).reduce(_ | _)
    )
  }

  private val passes = Delay(enabled, stages.size - 1)
  val fine = layout.dsps generate new MultiplyingShifter(stages.last, shifts.last, passes)
  if (!layout.dsps) when(!passes)(stages.last := 0)

  val window: Bits = if (layout.dsps) fine.window else stages.last
}

private[lanes] object Shifter {

  /** Two multiplications take the place of the last two stages. */
  def latency(config: LanesConfig): Int = (config.shiftBits + 1) / 2
}
