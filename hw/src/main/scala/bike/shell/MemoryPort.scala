package bike.shell

import bike.protocol.Protocol.{BankStride, Banks, ResultsOffset}
import spinal.core._
import spinal.lib._
import spinal.lib.bus.amba4.axi.Axi4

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

  private def rowOf(address: UInt): UInt =
    address(log2Up(config.busBytes), log2Up(config.bankRows) bits)

  /** Bit b says that `address` is in the memory at `offset` in bank b. */
  private def banksAt(address: UInt, offset: Int): Bits = B(
    for (bank <- 0 until Banks)
      yield address >> log2Up(config.bankBytes) === (bank * BankStride + offset) / config.bankBytes
  )

  val writing = new Area {
    val addresses = io.bus.aw.halfPipe().unburstify
    val beats = StreamJoin(Seq(addresses, io.bus.w))

    val response = cloneOf(io.bus.b.payload)
    response.id := addresses.id
    response.setOKAY()
    io.bus.b << beats.takeWhen(addresses.last).translateWith(response).halfPipe()

    val banks = RegNext(banksAt(addresses.addr, 0).andMask(beats.fire)) init (0)
    val write = Reg(RowWrite(config, config.busBytes))
    write.row := rowOf(addresses.addr)
    write.mask := io.bus.w.strb
    // The master may leave its last data on the bus, and that must not stay here.
    write.data := io.bus.w.data.andMask(beats.fire)
    for ((port, bank) <- io.writes.zipWithIndex) {
      port.valid := banks(bank)
      port.payload := write
    }
  }

  val reading = new Area {
    val addresses = io.bus.ar.halfPipe().unburstify
    for (port <- io.reads) {
      port.enable := addresses.ready
      port.row := rowOf(addresses.addr)
    }
    val banks =
      RegNextWhen(banksAt(addresses.addr, ResultsOffset).andMask(addresses.valid), addresses.ready)
    val fetched = addresses.m2sPipe()

    val beat = cloneOf(io.bus.r.payload)
    beat.id := fetched.id
    beat.last := fetched.last
    beat.data := OhMux.or(banks, io.reads.map(_.data))
    beat.setOKAY()
    io.bus.r << fetched.translateWith(beat).m2sPipe()
  }
}
