package bike.kem

/** One step of a program. The sequencer starts it when the step before has finished. */
private[kem] sealed trait Step

/** The language of [[Programs]]. */
private[kem] object Step {

  /** Takes a list of positions from the operands, into the lanes. */
  final case class ReadPositions(list: Positions) extends Step

  /** Draws a list from the open SHAKE256 stream, into the lanes, and sets its bits in `Marks`. */
  final case class Sample(list: Positions) extends Step

  /** Streams the sum of `terms` to all of `sinks`, one word per cycle. */
  final case class Move(terms: Seq[Term], sinks: Seq[Sink]) extends Step {
    val sources: Seq[Source] = terms.collect { case source: Source => source }
    val reads: Seq[Place] = terms.collect { case place: Place => place }
    val writes: Seq[Place] = sinks.collect { case place: Place => place }

    /** A 32-byte block moves, not a ring element. */
    val isBlock: Boolean = sources.contains(Digest) || (reads ++ writes).exists(_.block.nonEmpty)

    private val stalling = sinks.count(_.isInstanceOf[Stalling])
    require(sources.size <= 1, s"$this has more than one source")
    require(reads.distinctBy(_.bank) == reads, s"$this reads one bank twice")
    require(writes.distinctBy(_.bank) == writes, s"$this writes one bank twice")
    require(stalling == 0 || sinks.size == 1, s"in $this, a sink that stalls is not alone")
    for (sweep <- sources.collect { case sweep: Swept => sweep }) {
      require(stalling == 0, s"$this could stall a sweep")
      require(!sinks.contains(sweep.slot), s"$this overwrites the slot that it sweeps")
    }
  }

  /** Wipes the core and waits for a job. */
  case object End extends Step

  sealed trait Positions
  case object H0 extends Positions
  case object H1 extends Positions
  case object Error extends Positions

  sealed trait Term {
    def +(that: Term): Sum = Sum(Seq(this, that))
    def to(sinks: Sink*): Move = Move(Seq(this), sinks)
  }

  final case class Sum(terms: Seq[Term]) {
    def +(that: Term): Sum = Sum(terms :+ that)
    def to(sinks: Sink*): Move = Move(terms, sinks)
  }

  /** A term that does not come from the banks. */
  sealed trait Source extends Term
  case object Operand extends Source
  case object Digest extends Source
  case object Inverse extends Source

  /** The element 1, for a slot. */
  case object One extends Source

  /** A source that runs the lanes over the element in a slot. */
  sealed trait Swept extends Source {
    def list: Positions
    def slot: Slot
  }

  /** The sparse product. For `Error`, slot B must hold `One`. */
  final case class Times(list: Positions, slot: Slot) extends Swept

  /** The bits that a pass flips in one half of the guess, given the syndrome in `slot`. The move
    * must read that half, and its gray set from `Marks`. The gray set is not added, only used.
    */
  final case class Flips(pass: Pass, list: Positions, slot: Slot) extends Swept

  sealed trait Pass

  /** Flips at the threshold T(|s|), and writes the gray set where the move writes `Marks`. */
  case object FirstPass extends Pass

  /** Flips black bits, which are the guess so far, at the masked threshold. */
  case object BlackPass extends Pass

  /** Flips gray bits at the masked threshold. */
  case object GrayPass extends Pass

  /** Flips at the threshold T(|s|). */
  case object PlainPass extends Pass

  sealed trait Sink

  /** Computes the threshold for this syndrome. */
  case object Weigh extends Sink

  /** Rejects the ciphertext if any bit is set. */
  case object RejectUnlessZero extends Sink

  /** Rejects the ciphertext if a bit past r is set. */
  case object RejectPadding extends Sink

  /** One of the two dense elements that every lane holds. */
  sealed abstract class Slot(val number: Int) extends Sink
  case object SlotA extends Slot(0)
  case object SlotB extends Slot(1)

  sealed trait Stalling extends Sink
  case object Invert extends Stalling
  case object Result extends Stalling

  /** A part of the input of SHA3-384. After the last part, `Digest` gives 32 bytes of the hash. */
  final case class Hash(first: Boolean = false, last: Boolean = false) extends Stalling

  /** The whole input of SHAKE256, whose stream `Sample` then uses. */
  case object Seed extends Stalling

  /** A ring element or a block in one of the two banks. All are zero when a job starts. */
  sealed abstract class Place(val bank: Int, val column: Int, val block: Option[Int] = None)
      extends Term
      with Sink

  val MainBank = 0
  val SideBank = 1

  /** The decoder's guess at e0 or e1. */
  final case class Guess(half: Int) extends Place(MainBank, half)
  case object FirstSyndrome extends Place(MainBank, 2)
  case object HalfSyndrome extends Place(MainBank, 3)

  /** The decoder's gray sets, and the sampler's (e0, e1) or (h0, h1). */
  final case class Marks(half: Int) extends Place(SideBank, half)

  /** c0, or another element on its way out. */
  case object C0 extends Place(SideBank, 2)
  case object Message extends Place(SideBank, 3, Some(0))
  case object Sigma extends Place(SideBank, 3, Some(1))
  case object C1 extends Place(SideBank, 3, Some(2))
  case object Secret extends Place(SideBank, 3, Some(3))

  /** Reads as `Message`, or as `Sigma` once the ciphertext is rejected. */
  case object MessageOrSigma extends Place(SideBank, 3, Message.block)
}
