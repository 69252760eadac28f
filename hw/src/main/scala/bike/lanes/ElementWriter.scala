package bike.lanes

import spinal.core._
import spinal.lib._

/** One word of an element on its way into the lanes. Words come in order, from 0. */
case class ElementWord(config: LanesConfig) extends Bundle {

  /** Bits past r are ignored. */
  val data = Bits(config.wordBits bits)
  val slot = UInt(1 bits)

  /** Store the word of the element 1 instead of `data`. */
  val ofOne = Bool()
}

/** Stores an element in every lane, and continues it past its end with its first word, so that a
  * window that starts at any coefficient finds the ring's next coefficients behind it.
  *
  * The continuation is word 0 rotated left by r. It turns one bit per cycle while the other words
  * arrive, which costs a third of a barrel shifter. On rings of fewer words than a word has bits,
  * the last word waits for it. No new element may start while `busy` is high.
  */
class ElementWriter(config: LanesConfig) extends Component {
  import config._

  val io = new Bundle {
    val shape = in(RingShape(config))
    val lastWordMask = in Bits (wordBits bits)
    val wipe = slave(Flow(UInt(indexBits + 1 bits)))
    val word = slave(Flow(ElementWord(config)))
    val store = master(Flow(Write(Bits(wordBits bits), indexBits + 1)))

    /** Word 0 of each slot. */
    val heads = out(Vec(Reg(Bits(wordBits bits)), 2))
    val busy = out Bool ()
  }

  val held = new Area {
    val valid = RegInit(False)
    val index = Reg(UInt(indexBits bits)) init 0
    val slot = RegNextWhen(io.word.slot, io.word.valid, U(0))
    val ofOne = RegNextWhen(io.word.ofOne, io.word.valid, False)
    val received = RegNextWhen(io.word.data, io.word.valid)
    when(io.wipe.valid || (io.word.valid && io.word.ofOne))(received := 0)

    val isFirst = valid && index === 0
    val isLast = index === io.shape.lastWord
    val data = received | (ofOne && isFirst).asBits.resized
  }

  val continuation = new Area {
    val data = Reg(Bits(wordBits bits))
    val turning = RegInit(False)
    val turns = Reg(UInt(shiftBits bits)) init 0

    when(held.isFirst) {
      data := held.data
      turning := True
      turns := 0
      io.heads(held.slot) := held.data
    } elsewhen (turning) {
      data := data.rotateLeft(1)
      turns := turns + 1
      turning := turns =/= io.shape.lastBit
    }
    when(io.wipe.valid) {
      data := 0
      io.heads.foreach(_ := 0)
    }
  }

  val writesHeld = held.valid && !(held.isLast && continuation.turning)
  val writesBeyond = RegNext(writesHeld && held.isLast, False)
  held.valid.clearWhen(writesHeld).setWhen(io.word.valid)
  when(writesHeld)(held.index := held.index + 1)
  when(writesBeyond)(held.index := 0)

  val fromHeld = io.lastWordMask.orMask(!held.isLast).andMask(!writesBeyond)
  val store = io.store.setAsReg()
  store.valid.init(False)
  store.valid := writesHeld || writesBeyond
  store.address := held.index @@ held.slot
  store.data := (held.data & fromHeld) | (continuation.data & ~fromHeld)
  when(io.wipe.valid) {
    store.valid := True
    store.address := io.wipe.payload
    store.data := 0
  }

  io.busy := held.valid || writesBeyond
}
