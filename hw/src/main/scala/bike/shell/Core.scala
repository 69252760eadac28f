package bike.shell

import bike.protocol.{JobHeader, Kind, Protocol}
import spinal.core._
import spinal.lib._

/** The protocol's kinds of job, as a signal. */
object JobKind extends SpinalEnum {
  val invert, multiply, decode, keygen, encaps, decaps = newElement()

  def of(kind: Kind): E = kind match {
    case Kind.Invert   => invert
    case Kind.Multiply => multiply
    case Kind.Decode   => decode
    case Kind.Keygen   => keygen
    case Kind.Encaps   => encaps
    case Kind.Decaps   => decaps
  }
}

/** The public parameters of a job, as in its header. Those that its kind does not use may have any
  * value.
  */
case class CoreJob() extends Bundle {
  val kind = JobKind()
  val r = UInt(JobHeader.r.width bits)
  val d = UInt(JobHeader.d.width bits)
  val t = UInt(JobHeader.t.width bits)
  val slope = UInt(JobHeader.slope.width bits)
  val offset = UInt(JobHeader.offset.width bits)
}

/** What passes between the shell and a core. It is three streams and a reset, with no rule about
  * latency, so a clock crossing fits in between.
  *
  * The shell has checked a job in full before it offers it, so a core has no way to fail.
  */
case class CoreIo() extends Bundle with IMasterSlave {

  /** Ready exactly when the core is idle and holds no secret, whether or not a job is offered. So a
    * core wipes what it used after each job, and everything after a reset, before it raises this.
    */
  val job = Stream(CoreJob())

  /** The kind's operands in the protocol's order: whole words, but one position a beat. */
  val operands = Stream(Bits(Protocol.WordBits bits))

  /** The words of the result's payload. */
  val results = Stream(Bits(Protocol.WordBits bits))

  override def asMaster(): Unit = {
    master(job, operands)
    slave(results)
  }
}

/** Runs one job at a time. All cores share one path for operands and one for results, so a core
  * should take its operands at the start and give its results together at the end.
  */
abstract class Core extends Component {
  val io = slave(CoreIo())
}

/** What a core can do, and how to build one. */
trait CoreConfig {
  def kinds: Set[Kind]
  def minR: Int
  def maxR: Int
  def maxD: Int
  def maxT: Int
  def build(): Core
}
