package bike.lanes

import spinal.core._
import spinal.lib._

/** Walks the addresses of an engine's memories, which all write zero there. It starts at `start`
  * and at a reset, and goes only as far as the current ring reaches.
  *
  * Memories hold `columns` elements interleaved word by word, so one run of addresses covers them.
  * Address 0 comes first, and idle engines read address 0: what remains of the walk flushes their
  * pipelines with zeros.
  *
  * @param fixedDepth
  *   the depth of the largest memory whose use does not scale with the ring
  */
class Wiper(shape: RingShape, start: Bool, columns: Int, fixedDepth: Int) extends Area {
  require(isPow2(columns))
  private val shortest = fixedDepth max Wiper.FlushCycles
  private val longest = (columns * (shape.config.maxWords + 1)) max shortest

  val active = RegInit(True)
  val address = Reg(UInt(log2Up(longest + 1) bits)) init 0

  when(active) {
    address := address + 1
    when((address >> log2Up(columns)) > shape.words && address >= shortest) {
      active := False
      address := 0
    }
  }
  active.setWhen(start)

  /** The walk, for a memory with `addressBits` of address. */
  def walk(addressBits: Int): Flow[UInt] = {
    val flow = Flow(UInt(addressBits bits))
    flow.valid := active
    flow.payload := address.resized
    flow
  }
}

object Wiper {

  /** More than the depth of any pipeline behind a wiped memory. */
  private val FlushCycles = 32
}
