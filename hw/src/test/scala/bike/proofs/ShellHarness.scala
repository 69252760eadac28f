package bike.proofs

import bike.cores.CoreIo
import bike.protocol.Kind
import bike.protocol.Protocol.{LineBytes, WordBits, WordBytes}
import bike.shell.{HostIo, JobReader, Shell, ShellConfig}
import spinal.core._
import spinal.lib._

/** A whole shell with banks of two lines, between a host and a core that may do anything. */
abstract class ShellHarness extends Harness {
  protected val config: ShellConfig =
    ShellConfig(WordBits, 2 * LineBytes, clockKhz = 1, TinyCore(Set(Kind.Invert), 1, 1))

  val host = HostIo(config)
  val core = master(CoreIo(config.core))
  val clockLost = in(Bool())

  val shell = domain(new Shell(config))
  shell.io.host <> host
  shell.io.cores.head <> core
  shell.io.clockLost := clockLost
  shell.io.temperature := 0
}

/** An answer stays on offer, unchanged, until it is taken. None comes without its request, and the
  * reads get as many beats and as many last beats as they asked for.
  */
class BusRules extends ShellHarness {
  import host.{memory, registers}

  override def cuts: Seq[String] = Seq("t:Dispatcher", "t:Bank*")

  /** Counts what the shell owes on a channel, and asserts that it offers no more. */
  private def owed(more: UInt, answer: Stream[_ <: Data], settles: Bool = True): UInt = {
    val count = Reg(UInt(6 bits)) init 0
    count := count + more - U(answer.fire && settles)
    assert(!answer.valid || count =/= 0)
    count
  }

  domain {
    Seq(memory.b, memory.r, registers.b, registers.r).foreach(_.formalAssertsMaster())

    assume(memory.ar.len < 4)
    for (request <- Seq(registers.aw, registers.w)) owed(U(request.fire), registers.b)
    owed(U(registers.ar.fire), registers.r)
    owed(U(memory.aw.fire), memory.b)
    val bursts = owed(U(memory.ar.fire), memory.r, settles = memory.r.last)
    val beats = owed((memory.ar.len.resize(2) +^ 1).andMask(memory.ar.fire), memory.r)
    assert((bursts === 0) === (beats === 0))
  }

  /** The shell withdraws a beat that was not taken. */
  def sabotage(): Unit = shell.memoryPort.rework {
    val beat = shell.memoryPort.io.bus.r
    beat.valid.clearWhen(domain(RegNext(beat.isStall, False)))
  }
}

/** One bit marks the jobs' words: the host may set it in any word but the first of a line, where a
  * tag may be. It is zero in all that may be read by right.
  */
abstract class MarkedJobs extends ShellHarness {

  /** A result's second word has a zero here. */
  protected val Mark = 15

  override def cuts: Seq[String] = super.cuts ++
    wires("softReset_cyclesLeft owner_id expires writing_banks reading_request_banks")

  protected def writesNoMark: Bool =
    shell.dispatcher.io.resultWrites
      .map(_.pull())
      .map(write => !write.valid || !write.data(Mark))
      .andR

  domain {
    val write = shell.memoryPort.writing.write.pull()
    assume(write.row.resize(log2Up(LineBytes / WordBytes)) =/= 0 || !write.data(Mark))
  }
}

/** The dispatcher's part in following the mark. */
abstract class MarkedReader extends MarkedJobs {
  protected def reader: JobReader = shell.dispatcher.readers.all.head

  /** All that decides when and where, but for the reader's way through a header. */
  override def cuts: Seq[String] = super.cuts ++
    wires("batch_jobs batch_*Lines jobs_line results_line settled fitsSlot sound faults_damaged") ++
    wires("shape_*Words shape_isKind shape_length cursor_following cursor_ends cursor_section") ++
    wires("payloadLeft writing_write_row results_io_clean dispatcher_*_io_inUse")

  /** Nothing is left to fetch when a span begins, or when its last word is on offer. */
  protected def spansAreWhole: Bool = {
    val fetcher = reader.fetcher
    !(fetcher.io.span.valid.pull() || reader.lastWord.pull()) || fetcher.rest.words.pull() === 0
  }
}

/** What `CleanResults` needs to know of the fetcher's long counter. */
class WholeSpans extends MarkedReader {
  override def cuts: Seq[String] = super.cuts ++ Seq("t:Scheduler", "t:Bank*", "t:CorePort*")

  domain(assert(spansAreWhole))

  /** The reader goes on before a payload's last word. */
  def sabotage(): Unit = {
    val hasty = reader
    hasty.rework(when(hasty.faults.checking)(hasty.phase := hasty.Phase.judge))
  }
}

/** No word of a job, but for its tag, is written among the results, whatever the doorbells say. */
class CleanResults extends MarkedReader {
  domain {
    assume(spansAreWhole)
    assume(!core.results.payload(Mark))
    assume(shell.dispatcher.writer.summing.checksum.state.pull()(Mark))
    assert(writesNoMark)
  }

  /** A result echoes the wrong word of its job. */
  def sabotage(): Unit = {
    val wrong = reader
    wrong.rework(when(wrong.sound)(wrong.io.job.ticket.tag := wrong.header(1).asUInt.resized))
  }
}

/** Given `CleanResults`, no read shows a word of a job, whenever the reads, acknowledgements and
  * resets come.
  */
class NoReadBack extends MarkedJobs {
  override def cuts: Seq[String] = super.cuts :+ "t:Dispatcher"

  domain {
    assume(writesNoMark)
    assert(!(host.memory.r.valid && host.memory.r.data(Mark)))
  }

  /** A bank answers from the wrong one of its memories. */
  def sabotage(): Unit = {
    val bank = shell.banks.head
    bank.rework(when(bank.readable)(bank.io.hostRead.data := bank.jobs.head.io.read.data))
  }
}
