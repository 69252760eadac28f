package bike.inverter

import spinal.core._
import spinal.lib._

/** What is fixed when an inverter is built. */
trait InverterConfig {

  /** The largest r that a job may have. */
  def maxR: Int

  /** The width of the operand and result streams. */
  def wordBits: Int

  def build(): Inverter
}

object InverterConfig {
  private[inverter] def validate(config: InverterConfig): Unit = {
    import config._
    require(maxR >= 3 && maxR % 2 == 1, s"the largest r must be odd and at least 3, not $maxR")
    require(
      wordBits >= 2 && isPow2(wordBits),
      s"the word width must be a power of two, at least 2, not $wordBits"
    )
  }
}

final case class InverterCmd(maxR: Int) extends Bundle {

  /** Odd, from 3 to `maxR`, and for the Fermat inverter prime. The inverter does not check it. */
  val r = UInt(log2Up(maxR + 1) bits)
}

final case class InverterRsp(wordBits: Int) extends Bundle {
  val word = Bits(wordBits bits)

  /** The same on every word of a result. Where it is low, the words are zero. */
  val invertible = Bool()
}

/** A job is one `cmd`, then the operand, and then the result. Both are ceil(r / wordBits) words,
  * lowest first, with zeros from bit r up. Any stream may stall; if none does, the number of cycles
  * depends on r alone.
  *
  * The inverter wipes itself after each result and after reset. `cmd.ready` is high exactly when it
  * is idle and no register or memory holds anything of an operand.
  */
final case class InverterIo(maxR: Int, wordBits: Int) extends Bundle with IMasterSlave {
  val cmd = Stream(InverterCmd(maxR))
  val operand = Stream(Bits(wordBits bits))
  val rsp = Stream(Fragment(InverterRsp(wordBits)))

  /** Abandons the job, if there is one, and wipes. */
  val wipe = Bool()

  override def asMaster(): Unit = {
    master(cmd, operand)
    slave(rsp)
    out(wipe)
  }
}

/** Inversion in GF(2)[x]/(x^r + 1). */
abstract class Inverter(config: InverterConfig) extends Component {
  val io = slave(InverterIo(config.maxR, config.wordBits))
}
