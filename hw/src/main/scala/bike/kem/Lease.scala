package bike.kem

import bike.fabric.Relay
import spinal.core._
import spinal.lib._

/** A worker's claim on a unit that it may share with others. */
private[kem] case class Claim() extends Bundle with IMasterSlave {

  /** High from asking for the unit until the worker has done with it. */
  val wanted = Bool()
  val granted = Bool()

  /** The unit may hold something of this worker's job. */
  val tainted = Bool()

  override def asMaster(): Unit = {
    out(wanted)
    in(granted, tainted)
  }
}

/** Gives a unit to one worker at a time, in turn, and wipes it between them and after a reset.
  *
  * @param seniors
  *   where there are several workers, those whose turn comes before the others'
  * @param clean
  *   the unit has finished the wipe that `wipe` began
  */
private[kem] class Lease(claims: collection.Seq[Claim], seniors: Option[Bits], clean: Bool)
    extends Area {
  private val nobody = B(0, claims.size bits)

  /** The workers that may take the unit over as it is, and with it the duty to wipe it. */
  val heirs = CombInit(nobody)

  val holder = RegInit(nobody)
  val latest = RegInit(B(1, claims.size bits))
  val tainted = RegInit(~nobody)
  val wiping = RegInit(True)

  /** Cycles since the unit changed hands, or since its wipe began. */
  val age = Reg(UInt(log2Up(Lease.WipeCycles) + 1 bits)) init 0
  when(!age.msb)(age := age + 1)
  val wipe = RegNext(wiping && !age.msb, True)

  val wanted = B(claims.map(_.wanted))
  private def waiting = seniors.fold(wanted & ~holder) { first =>
    val all = wanted & ~holder
    RegNext(all & first.orMask(!(all & first).orR), nobody)
  }
  val next = RegNext(OHMasking.roundRobin(waiting, latest.rotateLeft(1)), nobody)
  val released = (holder & ~wanted).orR

  when(released) {
    holder := 0
    wiping := True
    age := 0
  }
  when(wiping && age.msb && clean) {
    wiping := False
    tainted := 0
  }
  when(Mux(released, (next & heirs).orR, next.orR && !tainted.orR)) {
    Seq(holder, latest, tainted).foreach(_ := next)
    wiping := False
    age := 0
  }

  for ((claim, index) <- claims.zipWithIndex) {
    claim.granted := RegNext(holder(index) && claim.wanted && age >= Lease.SettleCycles, False)
    claim.tainted := tainted(index)
  }

  /** `holder`, as `select` sees it. Where workers share the unit, that is a cycle late, from copies
    * that can stand beside the multiplexers.
    */
  def selector(): Bits = if (claims.size > 1) Relay(holder) else holder

  /** The holder's value, and zeros while there is no holder. */
  def select[T <: Data](values: collection.Seq[T]): T = {
    val chosen = cloneOf(values.head).setAsDirectionLess()
    lazy val shared = selector()
    // Signal by signal, so that a secret and a handshake never share a vector.
    for ((signal, choices) <- chosen.flatten.zip(values.map(_.flatten).transpose)) {
      val gates = if (widthOf(signal) >= Lease.WideBits) selector() else shared
      signal.assignFromBits(choices.lazyZip(gates.asBools).map(_.asBits.andMask(_)).reduce(_ | _))
    }
    chosen
  }
}

private[kem] object Lease {
  def seniorsInput(workers: Int): Option[Bits] = Option.when(workers > 1)(in(Bits(workers bits)))

  /** A signal this wide has a selector of its own. */
  private val WideBits = 24

  /** Enough for zeros to pass through the registers on either side of a unit. */
  private val WipeCycles = 8

  /** Enough for a unit to take in the new holder's parameters. */
  private val SettleCycles = 2
}
