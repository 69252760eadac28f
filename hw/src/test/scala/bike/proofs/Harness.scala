package bike.proofs

import bike.cores.{Core, CoreConfig}
import bike.protocol.Kind
import spinal.core._
import spinal.lib.Delay

/** Surrounds a design for a proof. The design starts in any state at all, and is then reset. The
  * harness's inputs take any values that its assumptions allow.
  */
abstract class Harness extends Component {
  private val clock = in(Bool()).setName("clock")
  private val boot = ClockDomain(clock, config = ClockDomainConfig(resetKind = BOOT))
  private val reset = boot(Delay(False, 4, init = True))

  /** The domain of the design, and of the assertions, which do not count during the reset. */
  protected val domain: ClockDomain =
    ClockDomain(clock, reset, config = ClockDomainConfig(resetKind = SYNC))

  /** Yosys's names for the parts that the proof replaces by any values. That can only make it harder
    * to hold, and spares the solver.
    */
  def cuts: Seq[String] = wires("*checksum_state")

  protected def wires(names: String): Seq[String] = names.split(' ').toSeq.map("w:" + _)

  /** Plants one fault in the design, which the proof must then find. */
  def sabotage(): Unit
}

/** The limits of a core that the harness plays. Every element is one word. */
final case class TinyCore(kinds: Set[Kind], override val ports: Int, override val groupSize: Int)
    extends CoreConfig {
  val minR = 5
  val maxR = 63
  val maxD = 3
  val maxT = 3
  override val groupRings: Seq[Int] = Seq(11)
  def build(): Core = throw new UnsupportedOperationException("the harness plays the cores")
}
