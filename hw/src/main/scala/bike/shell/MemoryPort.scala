package bike.shell

import bike.protocol.Protocol.{BankStride, Banks, ResultsOffset}
import spinal.core._
import spinal.lib._
import spinal.lib.bus.amba4.axi.Axi4

/** What a beat of a read needs to know when its row arrives. */
private[shell] case class ReadBeat(config: ShellConfig) extends Bundle {
  val id = UInt(config.memoryBus.idWidth bits)
  val last = Bool()
  val banks = Bits(Banks bits)
}

/** The AXI4 slave: writes go to the banks' jobs, and reads come from their results, a beat a cycle.
  *
  * It takes every kind of burst, answers every address with OKAY and never waits for a bank, so
  * nothing that the rest of the shell does can stall the bus.
  */
class MemoryPort(config: ShellConfig) extends Component {
  val io = new Bundle {
    val bus = slave(Axi4(config.memoryBus))
    val writes = Vec.fill(Banks)(master(Flow(RowWrite(config, config.busBytes))))
    val reads = Vec.fill(Banks)(master(RowRead(config)))
  }

  /** The row of a memory of `bytes` bytes. */
  private def rowOf(address: UInt, bytes: Int): UInt =
    address(log2Up(bytes) - 1 downto log2Up(config.busBytes)).resize(widthOf(config.rowAddress))

  /** Bit b says that `address` is in the memory at `offset` in bank b. */
  private def banksAt(address: UInt, offset: Int, bytes: Int): Bits = B(
    for (bank <- 0 until Banks)
      yield address >> log2Up(bytes) === (bank * BankStride + offset) / bytes
  )

  val writing = new Area {
    val addresses = io.bus.aw.halfPipe().unburstify
    val beats = StreamJoin(Seq(addresses, io.bus.w))

    val response = cloneOf(io.bus.b.payload)
    response.id := addresses.id
    response.setOKAY()
    io.bus.b << beats.takeWhen(addresses.last).translateWith(response).halfPipe()

    val banks = RegNext(banksAt(addresses.addr, 0, config.bankBytes).andMask(beats.fire)) init (0)
    val write = Reg(RowWrite(config, config.busBytes))
    write.row := rowOf(addresses.addr, config.bankBytes)
    write.mask := io.bus.w.strb
    // The master may leave its last data on the bus, and that must not stay here.
    write.data := io.bus.w.data.andMask(io.bus.w.valid)
    for ((port, bank) <- io.writes.zipWithIndex) {
      port.valid := banks(bank)
      port.payload := write
    }
  }

  val reading = new Area {
    val addresses = io.bus.ar.halfPipe().unburstify
    val request = ReadBeat(config)
    request.id := addresses.id
    request.last := addresses.last
    request.banks := banksAt(addresses.addr, ResultsOffset, config.resultBytes)

    val row = rowOf(addresses.addr, config.resultBytes)
    io.bus.r << RowRead.stream(addresses.translateWith(request), row, io.reads) { served =>
      val beat = cloneOf(io.bus.r.payload)
      beat.id := served.id
      beat.last := served.last
      beat.data := OhMux.or(served.banks.andMask(served.valid), io.reads.map(_.data))
      beat.setOKAY()
      beat
    }
  }
}
