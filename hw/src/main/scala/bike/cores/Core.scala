package bike.cores

import bike.protocol.{JobHeader, Kind, Protocol}
import spinal.core._
import spinal.lib._

/** The protocol's kinds of job, as a signal. */
object JobKind extends SpinalEnum {
  val of: Map[Kind, E] = Kind.all.map(kind => kind -> newElement(kind.toString)).toMap
}

/** The public parameters of a job, as in its header. Those that its kind does not use may have any
  * value.
  */
case class CoreJob(config: CoreConfig) extends Bundle {
  val kind = JobKind()
  val r = UInt(JobHeader.r.width bits)
  val d = UInt(JobHeader.d.width bits)
  val t = UInt(JobHeader.t.width bits)
  val slope = UInt(JobHeader.slope.width bits)
  val offset = UInt(JobHeader.offset.width bits)
  val margin = config.hasV52 generate UInt(JobHeader.margin.width bits)

  /** Equal for two jobs in a core exactly if they belong to one batch. */
  val batch = Bool()

  /** Kinds that the core lacks cost no logic. */
  def isOneOf(kinds: Kind*): Bool = kinds.filter(config.kinds).map(kind === JobKind.of(_)).orR
}

/** A word or a position of a job. */
case class Operand() extends Bundle {
  val word = Bits(Protocol.WordBits bits)

  /** This beat has no word, and ends a group of keys. It is public. */
  val closes = Bool()
}

/** What passes between the shell and one port of a core. It is three streams and a reset, with no
  * rule about latency, so a clock crossing fits in between.
  *
  * The shell has checked a job in full before it offers it, so a core has no way to fail.
  */
case class CoreIo(config: CoreConfig) extends Bundle with IMasterSlave {

  /** Ready exactly when the port is idle and the core holds nothing of its last job, whether or not
    * a job is offered. So a core wipes what it used after each job, and everything after a reset,
    * before it raises this. It may leave that to another port that has a job of the same batch.
    */
  val job = Stream(CoreJob(config))

  /** The kind's operands in the protocol's order: whole words, but one position a beat. A
    * `PublicKey` job has any number of keys up to the core's limit, and a beat that closes.
    */
  val operands = Stream(Operand())

  /** The words of the result's payload; for a group, those of each key in turn. */
  val results = Stream(Bits(Protocol.WordBits bits))

  override def asMaster(): Unit = {
    master(job, operands)
    slave(results)
  }

  /** Drives `core` through registers in both directions. The streams' registers flush themselves,
    * since idle payloads are zero. A job must be offered only when it is sure to be taken.
    */
  def relayTo(core: CoreIo): Unit = {
    core.job.valid := RegNext(job.valid, init = False)
    core.job.payload := RegNext(job.payload)
    // A core stays ready until it gets a job, so late news of it is still true.
    job.ready := RegNext(core.job.ready, init = False)
    core.operands <-/< operands
    results <-/< core.results
  }
}

/** Runs one job at a time on each of its ports. All ports share one path for operands and one for
  * results, so a job should take its operands at the start and give each result in one piece.
  */
abstract class Core(config: CoreConfig) extends Component {
  val io = Vec.fill(config.ports)(slave(CoreIo(config)))
}

/** What a core can do, and how to build one. */
trait CoreConfig {
  def kinds: Set[Kind]
  def minR: Int
  def maxR: Int
  def maxD: Int
  def maxT: Int
  def build(): Core

  final def hasV52: Boolean = kinds.exists(_.isV52)

  def ports: Int = 1

  /** The most `PublicKey` jobs that a port takes as one. */
  def groupSize: Int = 1

  /** The r at which every h0 of odd weight has an inverse, so that no key can spoil its group. */
  def groupRings: Seq[Int] = Nil
}
