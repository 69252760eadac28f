package bike.kem

import bike.lanes.RingShape
import bike.protocol.Protocol.WordBits
import spinal.core._
import spinal.lib._

/** Between the words of a port, here called pieces, and the lanes' words, which may be wider. An
  * element's last word has only as many pieces as the ring reaches into.
  */
private[kem] object Gearbox {

  /** Takes a piece in each cycle in which the word could be taken, and keeps nothing of a word that
    * has left.
    */
  def join(pieces: Stream[Bits], shape: RingShape, isLast: Bool): Stream[Bits] =
    if (shape.config.wordBits == WordBits) pieces
    else
      new Composite(pieces, "joined") {
        val place = new Place(shape, isLast, pieces.fire)
        val words = Stream(Bits(shape.config.wordBits bits))
        val earlier = Reg(Bits(shape.config.wordBits - WordBits bits)) init 0
        val placed = Vec.tabulate(place.count)(n => pieces.payload.andMask(place.number === n))

        words.payload := earlier.resized | placed.asBits
        words.valid := pieces.valid && place.isFinal
        pieces.ready := words.ready
        when(pieces.fire)(earlier := words.payload.resized)
        when(words.fire)(earlier := 0)
      }.words

  def split(words: Stream[Fragment[Bits]], shape: RingShape): Stream[Bits] =
    if (shape.config.wordBits == WordBits) words.map(_.fragment)
    else
      new Composite(words, "split") {
        val pieces = Stream(Bits(WordBits bits))
        val place = new Place(shape, words.last, pieces.fire)

        pieces.payload := words.fragment.subdivideIn(WordBits bits)(place.number)
        pieces.valid := words.valid
        words.ready := pieces.ready && place.isFinal
      }.pieces

  /** Where the current piece lies in its word. */
  private class Place(shape: RingShape, inLastWord: Bool, advance: Bool) extends Area {
    val count: Int = shape.config.wordBits / WordBits
    val number = Reg(UInt(log2Up(count) bits)) init 0
    val isFinal = number === (shape.lastBit >> log2Up(WordBits)).orMask(!inLastWord)
    when(advance)(number := (number + 1).andMask(!isFinal))
  }
}
