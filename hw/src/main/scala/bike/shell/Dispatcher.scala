package bike.shell

import bike.cores.{CoreIo, Operand}
import bike.fabric.Relay
import bike.protocol.Protocol.Banks
import spinal.core._
import spinal.lib._

/** Takes batches from the banks through the cores and back. A soft reset resets all of it.
  *
  * {{{
  * Scheduler ─▶ Readers ───┬─▶ CorePort, core ─┬─▶ ResultWriter
  *                         ├─▶ CorePort, core ─┤
  *                         └──── refusals ─────┘
  * }}}
  */
class Dispatcher(config: ShellConfig) extends Component {
  val io = new Bundle {
    val batches = slave(Flow(Batch(config)))
    val overrun = master(Flow(config.bankIndex))
    val jobReads = Vec.fill(config.readers)(Vec.fill(Banks)(master(RowRead(config))))
    val resultWrites = Vec.fill(Banks)(master(Flow(RowWrite(config, config.rowWords))))
    val cores = Vec.fill(config.ports)(master(CoreIo(config.core)))
    val inUse = out(Bits(Banks bits))
    val resultWritten = out(Bool())
  }

  /** Round robin, one-hot. The library's has one carry chain of twice the length. */
  private def nextAfter(last: Bits, requests: Bits): Bits = {
    val later = requests.asUInt -^ last.rotateLeft(1).asUInt
    Mux(later.msb, OHMasking.first(requests), requests & ~later.asBits.dropHigh(1))
  }

  val scheduler = new Scheduler(config)
  scheduler.io.batches << io.batches
  io.overrun << scheduler.io.overrun

  val readers = new Readers(config, scheduler.io.slots, io.jobReads)
  private val job = readers.job
  private val reading = scheduler.io.inUse | readers.inUse

  // So that no path runs from a core's logic through the shell's.
  val cores = Vec.fill(config.ports)(CoreIo(config.core))
  for ((inner, outer) <- cores.zip(io.cores)) inner.relayTo(outer)

  val ports = Seq.fill(config.ports)(new CorePort(config))
  val free = B(ports.map(_.io.free))

  /** The port that got the last job, and the next free one after it. */
  val fed = RegInit(B(1, config.ports bits).rotateRight(1))
  val next = RegNext(nextAfter(fed, free), B(0, config.ports bits))

  val grouper = new Grouper(config, job.accepted, reading)
  val starts = job.accepted.valid && !grouper.open && next.orR
  job.accepted.ready := starts || grouper.joins
  when(starts)(fed := next)

  val operands = Stream(Operand())
  operands.valid := job.operands.valid || grouper.closing.valid
  operands.word := job.operands.payload
  operands.closes := grouper.closing.valid
  operands.ready := (fed & B(cores.map(_.operands.ready))) =/= 0
  job.operands.ready := operands.ready
  grouper.closing.ready := operands.ready

  // The ports hear of a job a cycle late. Its reader holds the bank for longer than that.
  val ticket = RegNext(job.ticket)
  for (((core, port), index) <- cores.zip(ports).zipWithIndex) {
    core.job.valid := starts && next(index)
    core.job.payload := job.accepted.payload
    core.operands.valid := operands.valid && fed(index)
    // No core sees another's operands, so none could keep them.
    core.operands.word := operands.word.andMask(job.operands.valid && fed(index))
    core.operands.closes := operands.closes
    port.io.start.valid := RegNext(core.job.valid || (grouper.joins && fed(index)), False)
    port.io.start.payload := ticket
    port.io.coreClean := core.job.ready
    port.io.coreHasResults := core.results.valid
  }

  val refusal = Report(config)
  refusal.ticket := job.ticket
  refusal.cycles := 0
  val reports = ports.map(_.io.report) :+ job.refused.translateWith(refusal)

  val writer = new ResultWriter(config)
  writer.io.writes <> io.resultWrites

  /** Takes the reports in turn. Each decision has a cycle of its own, however many ports there are. */
  val turn = new Area {
    private def nobody = B(0, reports.size bits)
    val chosen = RegInit(nobody)
    val latest = RegInit(B(1, reports.size bits))
    val waiting = RegNext(B(reports.map(_.valid)) & ~chosen, nobody)
    val next = RegNext(nextAfter(latest, waiting), nobody)
    val taken = RegInit(False)

    when(!taken && next.orR) {
      taken := True
      chosen := next
      latest := next
    }
    when(writer.io.report.ready) {
      taken := False
      chosen := 0
    }
  }
  writer.io.report.valid := RegNext(turn.taken && !writer.io.report.ready, False)
  writer.io.report.payload := RegNext(OhMux.or(turn.chosen, reports.map(_.payload)))
  for ((report, index) <- reports.zipWithIndex)
    report.ready := writer.io.report.ready && turn.chosen(index)

  val collected = RegNext(turn.chosen.takeLow(config.ports))
  writer.io.payload.valid := (collected & B(cores.map(_.results.valid))) =/= 0
  writer.io.payload.payload :=
    OhMux.or(Relay(turn.chosen.takeLow(config.ports)), cores.map(_.results.payload))
  for ((core, index) <- cores.zipWithIndex)
    core.results.ready := writer.io.payload.ready && collected(index)

  io.inUse := ports.map(_.io.inUse).fold(reading)(_ | _)
  io.resultWritten := RegNext(writer.io.report.fire, False)
}
