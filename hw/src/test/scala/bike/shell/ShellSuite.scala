package bike.shell

import scala.collection.mutable
import scala.util.Random

import bike.cores.{Core, CoreConfig, CoreIo, JobKind}
import bike.protocol.Protocol.{BlockWords, WordBits}
import bike.protocol.{Kind, Section, Status}
import bike.{SimSuite, Simulation}
import spinal.core.sim._

/** Simulates the shell alone. The test bench plays the cores, so that it can offer every kind of
  * job, finish out of order and hang.
  */
abstract class ShellSuite extends SimSuite {

  def simulate(config: ShellConfig)(body: Bench => Unit): Unit =
    Simulation.run(ShellSuite.build(config), maxCycles = 2000000)(dut => body(new Bench(dut)))

  /** Every job ran, and its core got exactly its header and operands. */
  def assertRan(jobs: Seq[Job], results: Seq[Result]): Unit = {
    assert(results.map(_.status) == jobs.map(_ => Status.Ok))
    assert(results.map(r => (r.tag, r.kind)) == jobs.map(job => (job.tag, job.kind.code)))
    assert(results.map(_.payload) == jobs.map(Bench.digest))
  }
}

object ShellSuite {
  final case class Limits(kinds: Set[Kind]) extends CoreConfig {
    val minR = 5
    val maxR = 1001
    val maxD = 20
    val maxT = 31
    def build(): Core = throw new UnsupportedOperationException("the bench plays the cores")
  }

  val Usual: ShellConfig = ShellConfig(128, 8192, 125000, Limits(Kind.all.toSet), cores = 3)
  val Narrow: ShellConfig = ShellConfig(64, 8192, 60000, Limits(Set(Kind.Invert, Kind.Multiply)))

  /** By its clock, a bank expires within a test. */
  val Wide: ShellConfig = Usual.copy(busBits = 512, clockKhz = 1, cores = 2, readers = 2)

  private val built = mutable.Map.empty[ShellConfig, SimCompiled[Shell]]

  private def build(config: ShellConfig) =
    built.getOrElseUpdate(config, Simulation.compile(new Shell(config)))
}

/** A host on one side of the shell, and stand-ins for the cores on the other. */
class Bench(val dut: Shell) {
  val random = new Random(1)
  val config: ShellConfig = dut.io.host.config
  private val clock = dut.clockDomain

  /** The kinds of the jobs that have reached a core, in order. */
  val started = mutable.Buffer.empty[Kind]

  /** While these are set, no core gives a result, or finishes its wipe. */
  var holdResults, holdWipes = false
  var mostAtOnce = 0

  dut.io.clockLost #= false
  dut.io.temperature #= 0
  private val cores = dut.io.cores.map(new StandIn(_))
  val host = new Host(dut.io.host, clock, random)

  def pause(cycles: Int): Unit = clock.waitSampling(cycles)

  def job(kind: Kind, r: Int = 131, d: Int = 3, t: Int = 5): Job = Job.random(random, kind, r, d, t)

  def anyJob(): Job = {
    val core = config.core
    val r = random.between(core.minR, core.maxR + 1) | 1
    val kind = random.shuffle(Kind.all.filter(core.kinds)).head
    job(kind, r, 1 + random.nextInt(core.maxD.min(r)), 1 + random.nextInt(core.maxT.min(2 * r)))
  }

  /** Keeps the rules of `CoreIo` with random timing, and answers with a digest of what it got. */
  private class StandIn(io: CoreIo) {
    var current = Option.empty[Job]
    private val operands = mutable.Buffer.empty[BigInt]
    private var results = Seq.empty[BigInt]
    private var delay = 0

    for (signal <- Seq(io.job.ready, io.operands.ready, io.results.valid)) signal #= false

    private def accept(): Unit = {
      val kind = Kind.all.find(JobKind.of(_) == io.job.kind.toEnum).get
      val header = Job(kind, io.job.r.toInt, io.job.d.toInt, io.job.t.toInt, Nil)
        .copy(margin = if (kind.isV52) io.job.margin.toInt else 0)
      current = Some(header.copy(slope = io.job.slope.toBigInt, offset = io.job.offset.toBigInt))
      started += kind
      mostAtOnce = mostAtOnce.max(cores.count(_.current.nonEmpty))
    }

    private def wipe(): Unit = {
      current = None
      operands.clear()
      results = Nil
      delay = 1 + random.nextInt(20)
    }

    private def loading = current.exists(operands.size < Bench.operandBeats(_))

    clock.onSamplings {
      val resultStalled = io.results.valid.toBoolean && !io.results.ready.toBoolean
      if (delay > 0 && !(holdWipes && current.isEmpty)) delay -= 1
      if (io.job.valid.toBoolean && io.job.ready.toBoolean) accept()
      if (io.operands.valid.toBoolean && io.operands.ready.toBoolean) {
        operands += io.operands.word.toBigInt
        if (!loading) {
          results = Bench.digest(current.get.copy(operands = Seq(operands.toSeq)))
          delay = random.nextInt(300)
        }
      } else if (io.operands.valid.toBoolean) assert(loading, "an operand too many")
      if (io.results.valid.toBoolean && io.results.ready.toBoolean) {
        results = results.tail
        if (results.isEmpty) wipe()
      }
      if (dut.io.coreReset.toBoolean) wipe()

      val mayAnswer = delay == 0 && !holdResults && random.nextInt(4) > 0
      io.job.ready #= current.isEmpty && delay == 0
      io.operands.ready #= loading && random.nextInt(4) > 0
      io.results.valid #= results.nonEmpty && (mayAnswer || resultStalled)
      io.results.payload #= results.headOption.getOrElse(BigInt(0))
    }
  }
}

object Bench {

  /** A payload of the right length that depends on all that a core is told. */
  def digest(job: Job): Seq[BigInt] = {
    val told = Seq[BigInt](job.kind.code, job.r, job.d, job.t, job.slope, job.offset, job.margin)
    val seed = Frames.checksum((told ++ job.operands.flatten).flatMap(Frames.toBytes(_, 8)))
    val source = new Random(seed.toLong)
    Seq.fill(job.resultWords)(BigInt(WordBits, source))
  }

  private def operandBeats(job: Job): Int = job.kind.operands.map {
    case (_, Section.Block)          => BlockWords
    case (_, Section.KeyPositions)   => 2 * job.d
    case (_, Section.ErrorPositions) => job.t
    case _                           => job.r / WordBits + 1
  }.sum
}
