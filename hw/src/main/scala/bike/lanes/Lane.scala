package bike.lanes

import bike.fabric.LutPair
import spinal.core._
import spinal.lib._

/** A write to a memory. */
case class Write[T <: Data](dataType: HardType[T], addressBits: Int) extends Bundle {
  val address = UInt(addressBits bits)
  val data = dataType()
}

/** A position, in the form that a lane uses. */
case class Rotation(config: LanesConfig) extends Bundle {

  /** The coefficient that comes out first, from 0 to r. */
  val offset = UInt(config.offsetBits bits)

  /** Rotate the element 1, which must be in slot 1, whatever slot the sweep names. */
  val ofOne = Bool()
}

/** What all lanes of an array are told alike. */
case class LaneFeed(config: LanesConfig) extends Bundle {
  val shape = RingShape(config)
  val store = Flow(Write(Bits(config.wordBits bits), config.indexBits + 1))
  val enter = Write(Rotation(config), config.tableBits)

  /** The table entry that `load` takes in the next cycle. */
  val entry = UInt(config.tableBits bits)
  val load = Bool()
  val slot = UInt(1 bits)

  /** Word 0 of the element in `slot`. */
  val head = Bits(config.wordBits bits)
}

/** Reads an element as a ring, from any offset, one word per cycle.
  *
  * A word of output is a window on two neighbouring words of memory: the one just read and the one
  * before. When the window passes coefficient r - 1 the lane goes on from the start of the element,
  * with another shift. That would take two reads in one cycle, at a time that depends on the
  * secret offset. So word 0 comes from a register that all lanes share, and the lane never pauses.
  *
  * {{{
  * cycle        0      1       2        3        4        5        6
  * load         high
  * address             a       a + 1    a + 2    ...
  * window                                                          word 0
  * }}}
  */
class Lane(config: LanesConfig, inUltraRam: Boolean) extends Component {
  import config._

  val io = new Bundle {
    val feed = in(LaneFeed(config))
    val enters = in Bool ()

    /** Taken with `load`. A lane that is not enabled gives zeros. */
    val enable = in Bool ()
    val window = out Bits (wordBits bits)
  }
  import io.feed

  val table = Mem(Rotation(config), tableDepth max 2)
  if (tableDepth > Lane.DeepestLutRam) table.addAttribute("ram_style", "block")
  table.write(feed.enter.address, feed.enter.data, io.enters)

  /** Two elements, interleaved, each followed by a copy of its first coefficients. */
  val elements = Mem(Bits(wordBits bits), 2 * (maxWords + 1))
  if (inUltraRam) elements.addAttribute("ram_style", "ultra")
  elements.write(feed.store.address, feed.store.data, feed.store.valid)

  val cursor = new Area {
    val word = Reg(UInt(indexBits bits))
    val shift = Reg(UInt(shiftBits bits))
    val next = table.readSync(feed.entry)
    val ofOne = RegNextWhen(next.ofOne, feed.load)
    val enabled = RegNextWhen(io.enable, feed.load)

    // shift - r, modulo the word; the carry says that shift > lastBit.
    val shiftAfterWrap = shift +^ ~feed.shape.lastBit
    val wraps = Mux(shiftAfterWrap.msb, word === feed.shape.lastWord, word === feed.shape.words)

    when(feed.load) {
      word := next.offset >> shiftBits
      shift := next.offset.resized
    } elsewhen (wraps) {
      word := 1
      shift := shiftAfterWrap.resized
    } otherwise {
      word := word + 1
    }
  }

  val pair = new Area {
    val upper = Delay(elements.readSync(cursor.word @@ (feed.slot | cursor.ofOne.asUInt)), relays)
    val wraps = Delay(cursor.wraps, relays)
    val lower = RegNext(LutPair.select(fabric)(RegNext(wraps), feed.head, upper))
    when(RegNext(wraps && Delay(cursor.ofOne, relays)))(lower := 1)
  }

  val shifter = new Shifter(
    config,
    pair.upper ## pair.lower,
    Delay(cursor.shift, 1 + relays),
    Delay(cursor.enabled, 1 + relays)
  )
  io.window := shifter.window
}

object Lane {

  /** Cycles from the address of a window's upper word to the window. */
  def latency(config: LanesConfig): Int = 1 + config.relays + Shifter.latency(config)

  /** A deeper table takes several LUTs per bit, and is cheaper in block RAM. */
  private val DeepestLutRam = 64
}
