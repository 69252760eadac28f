package bike.kem

import bike.lanes.{BitSliced, LanesConfig, Sums}
import spinal.core._

/** Decides from a word of counters which bits flip and which are gray, one cycle later. */
private[kem] class Flipper(config: LanesConfig) extends Component {
  private def word = Bits(config.wordBits bits)

  val io = new Bundle {
    val control = in(Control())
    val lastWordMask = in(word)
    val flipFrom, grayFrom = in UInt (config.counterBits bits)
    val sums = in(Sums(config))

    /** The sets that the masked passes are confined to, for the word being decided. */
    val wasBlack, wasGray = in(word)
    val flips = out(word)

    /** Zero outside the first pass. Its bits past r mean nothing, and never flip. */
    val gray = out(word)
  }

  val planes = io.sums.planes.toSeq
  val reached = RegNext(BitSliced.atLeast(planes, io.flipFrom))
  val reachedGray = RegNext(BitSliced.atLeast(planes, io.grayFrom))
  when(!io.control.inFirstPass)(reachedGray := 0)

  val inRing = RegNext(io.lastWordMask)
  when(!io.sums.last)(inRing.setAll())

  val allowed =
    io.wasBlack.orMask(!io.control.inBlackPass) & io.wasGray.orMask(!io.control.inGrayPass)
  io.flips := reached & inRing & allowed
  io.gray := reachedGray & ~reached
}
