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

/** Keeps the tickets of the job or the group of keys in one port of a core, times them, and holds
  * their bank until the core has wiped itself.
  */
class CorePort(config: ShellConfig) extends Component {
  val io = new Bundle {

    /** Only while `free`, or for a further key before the group's first result. */
    val start = slave(Flow(Ticket(config)))
    val coreClean, coreHasResults = in(Bool())
    val free = out(Bool())
    val report = master(Stream(Report(config)))
    val inUse = out(Bits(Banks bits))
  }

  object Phase extends SpinalEnum {
    val free, running, reporting, following, wiping = newElement()
  }
  val phase = RegInit(Phase.free)
  val report = Reg(Report(config))

  switch(phase) {
    is(Phase.free) {
      report.cycles := 0
      report.ticket := io.start.payload
      when(io.start.valid)(phase := Phase.running)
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

  /** The tickets of a group differ only in their tags and places. */
  val further = (config.core.groupSize > 1) generate new Area {
    private def entry = Bits(widthOf(report.ticket.tag) + widthOf(report.ticket.start) bits)
    val queue = Mem(entry, 1 << log2Up(config.core.groupSize))
    val pushed, popped = Reg(queue.addressType) init 0

    val joins = io.start.valid && phase === Phase.running
    queue.write(pushed, io.start.tag ## io.start.payload.start, joins)
    when(joins)(pushed := pushed + 1)

    when(io.report.fire && pushed =/= popped)(phase := Phase.following)
    when(phase === Phase.following) {
      (report.ticket.tag, report.ticket.start) := queue.readAsync(popped)
      popped := popped + 1
      phase := Phase.running
    }
  }

  io.free := phase === Phase.free && io.coreClean
  io.report.valid := phase === Phase.reporting
  io.report.payload := report
  io.inUse := UIntToOh(report.ticket.bank).andMask(phase =/= Phase.free)
}
