package bike.shell

import spinal.core._
import spinal.lib._

/** A write to some of the `lanes` equal parts of a row. */
case class RowWrite(config: ShellConfig, lanes: Int) extends Bundle {
  val row = config.rowAddress
  val data = Bits(config.busBits bits)
  val mask = Bits(lanes bits)
}

/** A read that takes one cycle. `data` holds while `enable` is low. */
case class RowRead(config: ShellConfig) extends Bundle with IMasterSlave {
  val enable = Bool()
  val row = config.rowAddress
  val data = Bits(config.busBits bits)

  override def asMaster(): Unit = {
    out(enable, row)
    in(data)
  }
}

/** A block RAM that knows how far it has been written, and can zero that much, a row a cycle.
  * A reset leaves its contents unknown, so then all of it counts as written.
  */
class WipedRam(config: ShellConfig, lanes: Int) extends Component {
  val io = new Bundle {
    val write = slave(Flow(RowWrite(config, lanes)))
    val read = slave(RowRead(config))

    /** Hold until `clean`, and do not write meanwhile. */
    val wipe = in(Bool())
    val clean = out(Bool())
  }

  val rows = Mem(Bits(config.busBits bits), config.bankRows)
  val clean = RegInit(False)
  val lastDirty = Reg(config.rowAddress) init (config.bankRows - 1)

  when(io.write.valid) {
    clean := False
    when(io.write.row > lastDirty)(lastDirty := io.write.row)
  }
  when(io.wipe) {
    when(lastDirty === 0)(clean := True) otherwise (lastDirty := lastDirty - 1)
  }

  rows.write(
    address = Mux(io.wipe, lastDirty, io.write.row),
    data = io.write.data.andMask(!io.wipe),
    enable = io.wipe || io.write.valid,
    mask = io.write.mask.orMask(io.wipe)
  )
  io.read.data := rows.readSync(io.read.row, io.read.enable)
  io.clean := clean
}
