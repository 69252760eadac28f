package bike.kem

/** One step of a program. The sequencer starts it when the step before has finished. */
private[kem] sealed trait Step

/** The language of [[Programs]]. */
private[kem] object Step {

  /** Takes a list of positions from the operands. A lone worker puts it into the lanes. */
  final case class ReadPositions(list: Positions) extends Step

  /** Draws a list from the open SHAKE256 stream into the lanes, and sets its bits in `Marks`. */
  final case class Sample(list: Positions) extends Step

  /** In a tile: copies a list that was read, of the current key, into the lanes. */
  final case class Enter(list: Positions) extends Step

  /** Streams the sum of `terms` to all of `sinks`, one word per cycle.
    *
    * @param entered
    *   a list that goes into the lanes meanwhile, as by `Enter`
    */
  final case class Move(terms: Seq[Term], sinks: Seq[Sink], entered: Option[Positions] = None)
      extends Step {
    def entering(list: Positions): Move = copy(entered = Some(list))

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
    require(stalling == 0 || sources.forall(_ == Operand), s"$this could stall a unit")
    for (sweep <- sources.collect { case sweep: Swept => sweep }) {
      require(!entered.contains(sweep.list), s"$this overwrites the list that it sweeps")
      require(!sinks.contains(sweep.slot), s"$this overwrites the slot that it sweeps")
    }
  }

  /** Gives up the units that are not named, and waits for those that are. */
  final case class Hold(units: Shared*) extends Step

  /** Gives up all units, wipes the worker and waits for a job. */
  case object End extends Step

  sealed trait Shared
  case object TheDecoder extends Shared
  case object TheHash extends Shared
  case object TheInverter extends Shared

  object Shared {
    val all: Seq[Shared] = Seq(TheDecoder, TheHash, TheInverter)
  }

  /** The units that the worker holds in each step. A loop must end with those that it began with. */
  def unitsHeld(steps: Seq[Step]): Seq[Seq[Shared]] = steps
    .scanLeft(Seq.empty[Shared]) {
      case (_, hold: Hold) => hold.units
      case (_, End)        => Nil
      case (held, _)       => held
    }
    .tail

  /** Waits until the shell offers an operand, and leaves it on offer. */
  case object AwaitOperand extends Step

  /** Goes `by` steps on or back if the condition holds, or else `unless` it does. */
  final case class Jump(condition: Condition, unless: Boolean, by: Int) extends Step

  /** Runs the body, and again as long as the condition holds. */
  def repeat(body: Seq[Step])(condition: Condition): Seq[Step] =
    body :+ Jump(condition, unless = false, -body.size)

  /** The same, but tests the condition first. */
  def loop(condition: Condition)(parts: Seq[Step]*): Seq[Step] = {
    val repeated = repeat(parts.flatten)(condition)
    Jump(condition, unless = true, repeated.size + 1) +: repeated
  }

  sealed trait Condition

  /** The operand on offer does not close the group. */
  case object KeyFollows extends Condition

  /** The current chain of keys has not ended. */
  case object KeysLeft extends Condition

  /** The current node has more than one key. */
  case object Splits extends Condition

  /** Some node still has keys to give. */
  case object Unfinished extends Condition

  object Condition {
    val all: Seq[Condition] = Seq(KeyFollows, KeysLeft, Splits, Unfinished)
  }

  /** A step through the [[KeyTree]]. */
  sealed trait Turn extends Step

  /** Also swaps the names of slots A and B. */
  case object NextKey extends Turn

  /** Takes the operand that closes the group. The keys so far are the root, and a chain. */
  case object CloseGroup extends Turn

  /** Goes to the first key of the node. */
  case object FirstKey extends Turn

  /** Goes to the node's first half, and makes its second half the chain. */
  case object Descend extends Turn

  /** Goes from a leaf to the next second half, and makes its first half the chain. */
  case object Ascend extends Turn

  object Turn {
    val all: Seq[Turn] = Seq(NextKey, CloseGroup, FirstKey, Descend, Ascend)
  }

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

  /** Computes the threshold for this syndrome.
    *
    * @param thirds
    *   in v5.2: how far its floor has fallen from the first syndrome's line to a majority, 0 to 3
    */
  final case class Weigh(thirds: Int = 0) extends Sink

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

  /** The input of SHAKE256 or a part of it. After the last part, `Sample` uses its stream. */
  final case class Seed(first: Boolean = true, last: Boolean = true) extends Stalling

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

  /** The μ of v5.2, as a decapsulation is given it. It is used before `Secret` is written. */
  case object Mu extends Place(SideBank, 3, Secret.block)

  /** The μ of an encapsulation: the first block of the public key, while that is in `C0`. */
  case object StartOfKey extends Place(SideBank, C0.column, Some(0))

  /** The top of the key tree's stack, which fills the columns of both banks. */
  case object Top extends Place(MainBank, 0)

  /** Reads as `Message`, or as `Sigma` once the ciphertext is rejected. */
  case object MessageOrSigma extends Place(SideBank, 3, Message.block)
}
