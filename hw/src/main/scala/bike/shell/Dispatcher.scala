package bike.shell

import bike.protocol.Protocol.Banks
import spinal.core._
import spinal.lib._

/** Takes batches from the banks through the cores and back. A soft reset resets all of it.
  *
  * {{{
  * Scheduler ─▶ JobReader ─┬─▶ CorePort, core ─┬─▶ ResultWriter
  *                         ├─▶ CorePort, core ─┤
  *                         └──── refusals ─────┘
  * }}}
  */
class Dispatcher(config: ShellConfig) extends Component {
  val io = new Bundle {
    val batches = slave(Flow(Batch(config)))
    val overrun = master(Flow(config.bankIndex))
    val jobReads = Vec.fill(Banks)(master(RowRead(config)))
    val resultWrites = Vec.fill(Banks)(master(Flow(RowWrite(config, config.rowWords))))
    val cores = Vec.fill(config.cores)(master(CoreIo()))
    val inUse = out(Bits(Banks bits))
    val resultWritten = out(Bool())
  }

  val scheduler = new Scheduler(config)
  scheduler.io.batches << io.batches
  io.overrun << scheduler.io.overrun

  val reader = new JobReader(config)
  reader.io.slots << scheduler.io.slots
  reader.io.reads <> io.jobReads

  // Registers in both directions, so that no path runs from a core's logic through the shell's.
  val cores = Vec.fill(config.cores)(CoreIo())
  for ((inner, outer) <- cores.zip(io.cores)) {
    outer.job.valid := inner.job.valid
    outer.job.payload := inner.job.payload
    // A core stays ready until it gets a job, so late news of it is still true.
    inner.job.ready := RegNext(outer.job.ready, init = False)
    outer.operands <-/< inner.operands
    inner.results <-/< outer.results
  }

  val ports = Seq.fill(config.cores)(new CorePort(config))
  val firstFree = OHMasking.first(B(ports.map(_.io.free)))
  val fed = RegNextWhen(firstFree, reader.io.accepted.fire) init (0)
  reader.io.accepted.ready := firstFree =/= 0
  reader.io.operands.ready := (fed & B(cores.map(_.operands.ready))) =/= 0

  for (((core, port), index) <- cores.zip(ports).zipWithIndex) {
    core.job.valid := reader.io.accepted.valid && firstFree(index)
    core.job.payload := reader.io.accepted.payload
    core.operands.valid := reader.io.operands.valid && fed(index)
    // No core sees another's operands, so none could keep them.
    core.operands.payload := reader.io.operands.payload.andMask(core.operands.valid)
    port.io.start.valid := core.job.valid
    port.io.start.payload := reader.io.ticket
    port.io.coreClean := core.job.ready
    port.io.coreHasResults := core.results.valid
  }

  val refusal = Report(config)
  refusal.ticket := reader.io.ticket
  refusal.cycles := 0
  val arbiter = StreamArbiterFactory().roundRobin.transactionLock.buildOn(
    ports.map(_.io.report) :+ reader.io.refused.translateWith(refusal)
  )

  val writer = new ResultWriter(config)
  writer.io.report << arbiter.io.output
  writer.io.writes <> io.resultWrites

  val collected = RegNext(arbiter.io.chosenOH.takeLow(config.cores))
  writer.io.payload.valid := (collected & B(cores.map(_.results.valid))) =/= 0
  writer.io.payload.payload := OhMux.or(collected, cores.map(_.results.payload))
  for ((core, index) <- cores.zipWithIndex)
    core.results.ready := writer.io.payload.ready && collected(index)

  io.inUse := ports.map(_.io.inUse).fold(scheduler.io.inUse)(_ | _)
  io.resultWritten := writer.io.report.fire
}
