package bike.shell

import bike.cores.{CoreIo, JobKind}
import bike.protocol.Kind
import bike.protocol.Protocol.WordBits
import spinal.core._
import spinal.lib._

/** Joins the shell to a core on an unrelated clock, and keeps the promises of `CoreIo`.
  *
  * There is one FIFO each way, which moves a word in each cycle of the slower clock. A sender with
  * nothing to say sends zeros, so the FIFOs wipe themselves. Everything else travels in them too,
  * and so stays in order with the data: the start of a job, and the news that the core is clean.
  *
  * The two domains must be reset together, and `bus` must not leave reset first: see
  * [[CrossingResets]].
  */
class CoreCrossing(bus: ClockDomain, engine: ClockDomain, config: ShellConfig) extends Component {
  import CoreCrossing._

  val io = new Bundle {
    val shell = slave(CoreIo(config.core))
    val core = master(CoreIo(config.core))
  }

  val toCore = new StreamFifoCC(Beat(), Depth, bus, engine, withPopBufferedReset = false)
  val toShell = new StreamFifoCC(Beat(), Depth, engine, bus, withPopBufferedReset = false)

  val busSide = new ClockingArea(bus) {
    // Steady from long before its signal leaves the FIFO until the job's end.
    val job = RegNextWhen(io.shell.job.payload, io.shell.job.fire)
    job.kind.init(JobKind.of(Kind.Invert))
    val announcing = RegInit(False) clearWhen (toCore.io.push.ready) setWhen (io.shell.job.fire)

    val operands = io.shell.operands.haltWhen(announcing)
    val closes = operands.valid && operands.closes
    send(toCore.io.push, operands.map(_.word), signal = announcing || closes)
    io.shell.results << toShell.io.pop.takeWhen(toShell.io.pop.isWord).map(_.word)

    // Until the first result, a signal that the core is clean may date from before the job.
    val stale = RegInit(False) clearWhen (io.shell.results.valid) setWhen (io.shell.job.fire)
    val cleanBeats = Reg(UInt(log2Up(FlushBeats + 1) bits)) init (0)
    io.shell.job.ready := cleanBeats === FlushBeats
    when(toShell.io.pop.fire && toShell.io.pop.signal && !stale && !io.shell.job.ready) {
      cleanBeats := cleanBeats + 1
    }
    when(io.shell.job.fire)(cleanBeats := 0)
  }

  val engineSide = new ClockingArea(engine) {
    // So that no path runs from one FIFO through the core to the other, or between two dies.
    val core = CoreIo(config.core)
    core.relayTo(io.core)
    private val arrived = toCore.io.pop

    core.operands.arbitrationFrom(arrived.takeWhen(arrived.isWord))
    core.operands.word := arrived.word
    core.operands.closes := arrived.signal
    send(toShell.io.push, core.results, signal = core.job.ready)

    // The shell starts a job only after the core has said that it is ready, so this is taken.
    core.job.valid := arrived.valid && arrived.signal && !arrived.isWord
    core.job.payload := RegNext(busSide.job).addTag(crossClockDomain)
  }
}

object CoreCrossing {
  private val Depth = 16

  /** Enough beats of zeros to overwrite both FIFOs and their output registers. */
  private val FlushBeats = 2 * Depth + 4

  /** A word or zeros, and perhaps a signal. Towards the core, a signal with a word closes a group of
    * keys, and one without starts a job.
    */
  case class Beat() extends Bundle {
    val word = Bits(WordBits bits)
    val isWord, signal = Bool()
  }

  private def send(fifo: Stream[Beat], words: Stream[Bits], signal: Bool): Unit = {
    fifo.valid := True
    fifo.word := words.payload.andMask(words.valid)
    fifo.isWord := words.valid
    fifo.signal := signal
    words.ready := fifo.ready
  }
}

/** Makes the two domains of a [[CoreCrossing]] from a request in the current one, the bus's. The
  * request must last at least four cycles.
  *
  * The engines' reset is asserted at once and released by their own clock, so they see it however
  * slow that is, even if it has stopped. The bus side waits for the release.
  */
class CrossingResets(request: Bool, engineClock: Bool) extends Area {
  val held = RegNext(request) init (True)
  val engineReset =
    ResetCtrl.asyncAssertSyncDeassert(held, ClockDomain(engineClock), bufferDepth = Some(4))
  val busReset = RegNext(request || BufferCC(engineReset)) init (True)

  val engine: ClockDomain = ClockDomain(engineClock, engineReset)
  val bus: ClockDomain = ClockDomain.current.copy(reset = busReset)
}
