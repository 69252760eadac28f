package bike.kem

import bike.lanes.{LanesConfig, RingShape}
import spinal.core._
import spinal.lib._

/** The pipeline of a move: address the banks, read them, add the source, and offer the sum on the
  * bus. It fills up to the addition and waits there for the source, so a sweep, which cannot be
  * stalled, finds its words from the banks ready.
  */
private[kem] class Mover(config: LanesConfig) extends Component {
  private def word = Bits(config.wordBits bits)

  val io = new Bundle {
    val shape = in(RingShape(config))
    val start = in Bool ()
    val isBlock = in Bool ()
    val wipe = in Bool ()
    val busy = out Bool ()

    val readIndex = out(Reg(UInt(config.indexBits bits)) init 0)
    val advance = out Bool ()

    /** The sum of the move's terms, for the word at the addition. */
    val sum = slave(Stream(word))
    val sumIsLast = out Bool ()
    val bus = master(Stream(Fragment(word)))
    val busIndex = out(Reg(UInt(config.indexBits bits)) init 0)
  }

  val lastIndex = Mux(io.isBlock, U(ElementBank.BlockWords - 1), io.shape.lastWord)

  val addressing = RegInit(False).setWhen(io.start)
  when(addressing && io.advance) {
    io.readIndex := io.readIndex + 1
    when(io.readIndex === lastIndex) {
      io.readIndex := 0
      addressing := False
    }
  }
  val reading = RegNextWhen(addressing, io.advance, False)
  val adding = RegNextWhen(reading, io.advance, False)

  io.sum.ready := adding && io.bus.isFree
  io.sumIsLast := !reading
  io.advance := !adding || io.sum.fire

  val data = RegNextWhen(io.sum.payload, io.sum.fire)
  when(io.wipe)(data := 0)
  io.bus.fragment := data
  io.bus.valid := RegNextWhen(io.sum.fire, io.bus.isFree, False)
  io.bus.last := RegNextWhen(io.sumIsLast, io.sum.fire, False)

  when(io.bus.fire)(io.busIndex := io.busIndex + 1)
  when(io.bus.lastFire)(io.busIndex := 0)

  io.busy := addressing || reading || adding || io.bus.valid
}
