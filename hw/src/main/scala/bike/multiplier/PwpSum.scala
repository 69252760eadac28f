package bike.multiplier

import spinal.core._
import spinal.lib._

/** Rotate down by one of the powers. Only a turn by 1, which is power 0, can add as well. */
private[multiplier] case class PwpStep(config: PwpConfig) extends Bundle {
  val power = UInt(log2Up(config.powers.size) bits)
  val addsH = Bool()
  val addsOne = Bool()
}

/** The r-bit register of [[PwpMultiplier]], which takes a step in the cycle after it is given.
  *
  * Its logic is all of that multiplier's area, so the choices are arranged for six-input LUTs: one
  * LUT picks among each four of the higher powers, and the last among those, the turn by 1, and
  * that turn plus h.
  */
private[multiplier] class PwpSum(config: PwpConfig) extends Component {
  import config.{powers, r}

  val io = new Bundle {
    val h = in Bits (r bits)
    val step = slave(Flow(PwpStep(config)))
    val wipe = in Bool ()
    val low = out Bits (config.wordBits bits)
  }

  /** Two higher powers fit the last LUT as they are. */
  private val groupSize = if (powers.size <= 3) 1 else 4
  private val groups = powers.tail.grouped(groupSize).toSeq

  val control = new Area {
    val higher = io.step.power - 1
    val choiceBits = log2Up(2 + groups.size)
    val group = (higher >> log2Up(groupSize)).resize(choiceBits)
    val turnOrAdd = io.step.addsH.asUInt.resize(choiceBits)

    val enable = RegNext(io.step.valid, False)
    val addsOne = RegNext(io.step.addsOne)
    val inGroup = RegNext(higher.resize(log2Up(groupSize) max 1))
    val choice = RegNext(Mux(io.step.power === 0, turnOrAdd, group + 2))
  }

  val total = Reg(Bits(r bits))

  val byOne = total.rotateRight(1) ^ control.addsOne.asBits.resized
  val byHigher = groups.map(group => pick(group.map(total.rotateRight(_)), control.inGroup))
  when(control.enable)(total := pick(Seq(byOne, byOne ^ io.h) ++ byHigher, control.choice))
  when(io.wipe)(total := 0)

  io.low := total.resized

  private def pick(choices: Seq[Bits], index: UInt): Bits =
    if (choices.size == 1) choices.head
    else {
      val used = index.resize(log2Up(choices.size))
      choices.zipWithIndex.map { case (choice, at) => choice.andMask(used === at) }.reduce(_ | _)
    }
}
