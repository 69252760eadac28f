package bike.kem

import bike.lanes.{BitSliced, LanesConfig, Sums}
import spinal.core._
import spinal.lib._

/** What a sweep gives for one word of the ring. */
private[kem] case class SweptWords(config: LanesConfig) extends Bundle {

  /** The product, or else the bits whose counters reach the threshold. */
  val word = Bits(config.wordBits bits)

  /** Zero outside the first pass. Its bits past r mean nothing, and never flip. */
  val gray = Bits(config.wordBits bits)
}

/** Decides from a word of counters which bits may flip and which are gray, one cycle later, or
  * two in a relayed layout. A product passes through.
  */
private[kem] class Flipper(config: LanesConfig) extends Component {
  val io = new Bundle {
    val counting, inFirstPass = in Bool ()
    val lastWordMask = in Bits (config.wordBits bits)
    val flipFrom, grayFrom = in UInt (config.counterBits bits)
    val sums = slave(Flow(Sums(config)))
    val swept = master(Flow(SweptWords(config)))
  }

  private def relayed[T <: Data](signal: T) = Delay(signal, config.relays)

  // Three planes and their bits of the bound fill a LUT.
  private val (low, high) = io.sums.planes.toSeq.splitAt(3)
  val upper = high.map(relayed)
  private def reaching(bound: UInt) = {
    val lower = BitSliced.atLeast(low, bound, ifEqual = low.head.getAllTrue)
    BitSliced.atLeast(upper, bound >> low.size, relayed(lower))
  }

  val reached = reaching(io.flipFrom) & io.lastWordMask.orMask(!relayed(io.sums.last))
  val word = RegNext(Mux(io.counting, reached, relayed(low.head)))
  val reachedGray = RegNext(reaching(io.grayFrom))
  when(!io.inFirstPass)(reachedGray := 0)

  io.swept.valid := Delay(io.sums.valid, 1 + config.relays, init = False)
  io.swept.word := word
  io.swept.gray := reachedGray & ~word
}
