package bike.kem

import bike.lanes.Write
import spinal.core._
import spinal.lib._

/** A worker's lists of positions, kept until it holds a decoder: h0 and h1 for each key of a group,
  * or an error in the place of the first key.
  */
private[kem] class Lists(config: KemConfig) extends Component {
  private val indexBits = log2Up(config.maxD max (config.maxT + 1) / 2)
  private def position = UInt(config.array.positionBits bits)

  val io = new Bundle {

    /** Names a list, from `open` until its last position has passed. */
    val key = in UInt (log2Up(config.groupSize) bits)
    val ofH1 = in Bool ()
    val open = in Bool ()

    val write = slave(Flow(position))
    val read = in Bool ()

    /** Comes `Lists.Latency` cycles after `read`. */
    val found = master(Flow(position))

    /** Hold until `clean`. */
    val wipe = in Bool ()
    val clean = out Bool ()
  }

  // At a power of two, block RAMs can stand side by side, with no multiplexer behind them.
  val memory = Mem(position, 1 << (log2Up(config.groupSize) + 1 + indexBits))
  val address = Reg(memory.addressType) init 0
  val lastDirty = Reg(memory.addressType) init (memory.wordCount - 1)
  val clean = RegInit(False)

  val write = Reg(Write(position, memory.addressWidth))
  val writes = RegNext(io.write.valid || io.wipe, False)
  write.address := Mux(io.wipe, lastDirty, address)
  write.data := io.write.payload.andMask(io.write.valid)
  memory.write(write.address, write.data, writes)

  when(io.write.valid || io.read)(address := address + 1)
  when(io.open)(address := (io.key @@ io.ofH1) << indexBits)
  when(io.write.valid) {
    clean := False
    when(address > lastDirty)(lastDirty := address)
  }
  when(io.wipe) {
    address := 0
    when(lastDirty === 0)(clean := True) otherwise (lastDirty := lastDirty - 1)
  }

  io.found.valid := Delay(io.read, Lists.Latency, init = False)
  io.found.payload := RegNext(memory.readSync(address))

  // By then the zero at address 0 has been written, and read into both registers.
  io.clean := clean && Delay(clean, Lists.Latency + 1, init = False)
}

private[kem] object Lists {
  val Latency = 2
}
