package bike.shell

import bike.protocol.Protocol.Banks
import bike.protocol.ResultHeader
import spinal.core._
import spinal.lib._

/** A request to write a result. It is taken when the whole result has been written. */
case class Report(config: ShellConfig) extends Bundle {
  val ticket = Ticket(config)
  val cycles = UInt(ResultHeader.cycles.width bits)
}

/** Keeps the ticket of the job in one core, times the job, and holds the job's bank until the core
  * has wiped itself.
  */
class CorePort(config: ShellConfig) extends Component {
  val io = new Bundle {

    /** Only while `free`. */
    val start = slave(Flow(Ticket(config)))
    val coreClean, coreHasResults = in(Bool())
    val free = out(Bool())
    val report = master(Stream(Report(config)))
    val inUse = out(Bits(Banks bits))
  }

  object Phase extends SpinalEnum {
    val free, running, reporting, wiping = newElement()
  }
  val phase = RegInit(Phase.free)
  val report = Reg(Report(config))

  switch(phase) {
    is(Phase.free) {
      report.cycles := 0
      when(io.start.valid) {
        report.ticket := io.start.payload
        phase := Phase.running
      }
    }
    is(Phase.running) {
      report.cycles := report.cycles + 1
      when(io.coreHasResults)(phase := Phase.reporting)
    }
    is(Phase.reporting) {
      when(io.report.ready)(phase := Phase.wiping)
    }
    is(Phase.wiping) {
      when(io.coreClean)(phase := Phase.free)
    }
  }

  io.free := phase === Phase.free && io.coreClean
  io.report.valid := phase === Phase.reporting
  io.report.payload := report
  io.inUse := UIntToOh(report.ticket.bank).andMask(phase =/= Phase.free)
}
