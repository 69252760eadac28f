package bike.proofs

import bike.cores.CoreIo
import bike.protocol.Kind
import bike.protocol.Protocol.{Banks, LineBytes, WordBits}
import bike.shell.{Batch, Dispatcher, JobReader, ShellConfig}
import spinal.core._
import spinal.core.formal._
import spinal.lib._

/** A dispatcher with banks of two lines, and a core that goes at any pace. The jobs may be anything,
  * and may even change while they are read.
  */
abstract class DispatcherHarness(ports: Int, groupSize: Int) extends Harness {
  protected val config: ShellConfig =
    ShellConfig(
      WordBits,
      2 * LineBytes,
      clockKhz = 1,
      TinyCore(Set(Kind.PublicKey), ports, groupSize)
    )

  val doorbell = slave(Flow(Batch(config)))
  val jobWords = in(Vec(Bits(WordBits bits), Banks))
  val whims = in(Vec(Bits(2 bits), config.ports))

  val dispatcher = domain(new Dispatcher(config))
  protected def reader: JobReader = dispatcher.readers.all.head

  /** Keeps one rule of `CoreIo`: results come only between a group's closing and the next job. */
  private def play(port: CoreIo, whims: Bits): Unit = {
    val loading, answering = RegInit(False)
    port.job.ready := !loading && !answering
    port.operands.ready := loading && whims(0)
    port.results.valid := answering && whims(0)
    port.results.payload := 0

    loading.setWhen(port.job.fire)
    // Without groups there is no closing beat.
    when(
      port.operands.fire && port.operands.closes || loading && whims(1) && Bool(groupSize == 1)
    ) {
      loading := False
      answering := True
    }
    answering.clearWhen(answering && whims(1))
  }

  domain {
    // In so small a bank, any count past three does what three does.
    val batch = dispatcher.io.batches
    batch.valid := doorbell.valid
    batch.bank := doorbell.bank
    batch.jobs := doorbell.jobs.resize(2).resized
    batch.jobLines := doorbell.jobLines.resize(2).resized
    batch.resultLines := doorbell.resultLines.resize(2).resized
    assume(!doorbell.valid || !dispatcher.io.inUse(doorbell.bank))
    for ((read, word) <- dispatcher.io.jobReads.head.zip(jobWords)) read.data := word
    for ((port, whim) <- dispatcher.io.cores.zip(whims)) play(port, whim)
  }

  /** A job that is on offer, as accepted or as refused, stays so until it is taken. */
  protected def verdictStands: Bool = {
    val (accepted, refused) = (reader.io.job.accepted, reader.io.job.refused)
    Seq(accepted.valid -> accepted.ready, refused.valid -> refused.ready).map {
      case (valid, ready) => valid.pull() || !RegNext(valid.pull() && !ready.pull(), False)
    }.andR
  }
}

/** What `OneResult` needs to know of the job reader's checks. */
class SteadyVerdict extends DispatcherHarness(ports = 2, groupSize = 2) {
  override def cuts: Seq[String] =
    super.cuts ++ Seq("t:WordFetcher", "t:CorePort*", "t:ResultWriter")

  domain(assert(verdictStands))

  /** The reader forgets a fault while it waits. */
  def sabotage(): Unit = {
    val waiting = reader
    waiting.rework(when(waiting.phase === waiting.Phase.offer)(waiting.faults.status := 0))
  }
}

/** When a bank is let go, each slot of its batch that was read has got exactly one result, and no
  * other slot has got any. The reader may come to any verdict on a job, at any time.
  */
class OneResult(ports: Int, groupSize: Int) extends DispatcherHarness(ports, groupSize) {
  override def cuts: Seq[String] = super.cuts ++
    Seq("t:WordFetcher") ++ wires(
      "header_* faults_status settled fitsSlot shape_*Words shape_bad*"
    ) ++
    wires("cursor_* payloadLeft headerWord_value") ++
    wires("*first_r *first_d").filter(_ => groupSize > 1)

  domain {
    assume(verdictStands)
    // The core gives no word beyond its results, so none waits when the next group opens.
    assume(!(dispatcher.grouper.open.pull() && dispatcher.cores.head.results.valid.pull()))
    for (port <- dispatcher.io.cores) assert(!port.job.valid || port.job.ready)

    // The proof holds for every choice of the slot to watch.
    val bank = anyconst(config.bankIndex)
    val start = anyconst(config.wordAddress)
    val slot = reader.io.slots.pull()
    val report = dispatcher.writer.io.report.pull()

    val read, answered = RegInit(False)
    read.setWhen(slot.valid && slot.bank === bank && slot.result.start === start)
    when(report.fire && report.ticket.bank === bank && report.ticket.start === start) {
      assert(read && !answered)
      answered := True
    }
    when(!dispatcher.io.inUse(bank)) {
      assert(read === answered)
      read := False
      answered := False
    }
  }

  /** A port lets its bank go while its job still runs. */
  def sabotage(): Unit = {
    val port = dispatcher.ports.head
    port.rework(when(port.phase === port.Phase.running)(port.io.inUse := 0))
  }
}
