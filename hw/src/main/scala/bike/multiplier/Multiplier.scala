package bike.multiplier

import spinal.core._
import spinal.lib._

/** What every sparse multiplier states about itself. */
trait MultiplierConfig {

  /** The range of ring lengths, inclusive. */
  def minR: Int
  def maxR: Int

  /** The most positions in a job. */
  def maxWeight: Int

  /** The width of the dense operand's and the product's streams. */
  def wordBits: Int

  def build(): Multiplier

  final def positionBits: Int = log2Up(2 * maxR + 1)
}

case class MultiplierCmd(config: MultiplierConfig) extends Bundle {
  val r = UInt(log2Up(config.maxR + 1) bits)

  /** The number of positions, from 0 to `maxWeight`. */
  val weight = UInt(log2Up(config.maxWeight + 1) bits)
}

/** The streams of one job, in the order of their use. Any of them may stall at any time. */
case class MultiplierIo(config: MultiplierConfig) extends Bundle with IMasterSlave {

  /** `ready` is high exactly when the multiplier is idle and holds nothing of an earlier job: it
    * wipes itself after the product's last word, and after a reset.
    */
  val cmd = Stream(MultiplierCmd(config))

  /** A position q < r adds x^q, and one from r to 2r - 1 adds x^(q - r) · h. */
  val positions = Stream(UInt(config.positionBits bits))

  /** h, lowest word first. Bits past r are ignored. */
  val dense = Stream(Bits(config.wordBits bits))

  /** e0 + e1 · h, lowest word first. Bits past r are zero. */
  val product = Stream(Fragment(Bits(config.wordBits bits)))

  /** Valid with `product`: a position was 2r or more, and the product means nothing. */
  val outOfRange = Bool()

  override def asMaster(): Unit = {
    master(cmd, positions, dense)
    slave(product)
    in(outOfRange)
  }
}

/** Computes e0 + e1 · h in GF(2)[x]/(x^r + 1), in a time that depends only on r and the weight. */
abstract class Multiplier(config: MultiplierConfig) extends Component {
  val io = slave(MultiplierIo(config))
}
