package bike.lanes

import spinal.core._

/** How the ring of the current job lies in words. All of it is public. */
case class RingShape(config: LanesConfig) extends Bundle {
  val r = UInt(config.offsetBits bits)

  /** Coefficient r - 1 is bit `lastBit` of word `lastWord`. */
  val lastWord = UInt(config.indexBits bits)
  val lastBit = UInt(config.shiftBits bits)

  /** `lastWord + 1`. */
  val words = UInt(config.indexBits bits)

  /** The bits of the last word that hold coefficients. */
  def lastWordMask: Bits = Vec.tabulate(config.wordBits)(lastBit >= _).asBits
}

object RingShape {

  /** Registers that take `r` when `load` is high, and are complete two cycles later. A reset gives
    * them the longest ring, so that the wipe that follows reaches every word.
    */
  def latch(config: LanesConfig, r: UInt, load: Bool): RingShape = {
    val shape = RingShape(config)
    val length = RegNextWhen(r.resize(config.offsetBits), load, U(config.maxR))
    val top = RegNext(length - 1, U(config.maxR - 1))
    shape.r := length
    shape.lastWord := top >> config.shiftBits
    shape.lastBit := top.resized
    shape.words := RegNext(shape.lastWord + 1, U(config.maxWords))
    shape
  }
}
