package bike.shell

import bike.protocol.Protocol.WordBits
import spinal.core._
import spinal.lib._

/** CRC-64/GO-ISO, a word a cycle. `clear` starts afresh, and so wipes it. */
private[shell] class Checksum(words: Flow[Bits], clear: Bool) extends Area {

  /** The exponents of the polynomial between x^0 and x^64. */
  private val taps = Seq(1, 3, 4)

  val state = Reg(Bits(WordBits bits))

  // The bits are reflected, so a right shift multiplies by x. What it would push out of the word
  // is folded in beforehand.
  val sum = state ^ words.payload
  val folded = taps.map(tap => sum |<< (WordBits - tap)).fold(sum)(_ ^ _)
  when(words.valid)(state := taps.map(folded |>> _).fold(folded)(_ ^ _))
  when(clear)(state.setAll())

  /** The checksum of the words before this cycle. */
  def value: Bits = ~state
}
