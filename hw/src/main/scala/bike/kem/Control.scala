package bike.kem

import bike.kem.Step._
import spinal.core._

/** A step's use of one port of a bank. */
private[kem] case class Access() extends Bundle {
  val used = Bool()
  val column = UInt(2 bits)
  val block = UInt(2 bits)
}

/** The current step, as control signals. They hold until it has finished. */
private[kem] case class Control() extends Bundle {
  val ends, moves, readsPositions, samples = Bool()

  /** The list of positions that the step fills or sweeps: H0, if neither is set. */
  val ofH1, ofError = Bool()

  val isBlock = Bool()
  val reads, writes = Vec(Access(), 2)
  val readsSigmaIfRejected = Bool()

  val fromOperands, fromDigest, fromInverter, fromOne, fromProduct, fromFlips = Bool()
  val sweptSlot = UInt(1 bits)
  val inFirstPass, inBlackPass, inGrayPass = Bool()

  val toLanes, toInverter, toResults, toWeight, toSponge = Bool()
  val storedSlot = UInt(1 bits)
  val opensSponge, closesSponge, seeds = Bool()
  val rejectsUnlessZero, rejectsPadding = Bool()
}

private[kem] object Control {

  /** The signals of step number `counter`. Each is a constant with one bit per step. */
  def of(steps: Seq[Step], counter: UInt): Control = {
    def stepFlag(holds: PartialFunction[Step, Boolean]): Bool = {
      val set = steps.indices.filter(number => holds.lift(steps(number)).contains(true))
      B(set.foldLeft(BigInt(0))(_.setBit(_)), 1 << counter.getWidth bits)(counter)
    }
    def flag(holds: Move => Boolean): Bool = stepFlag { case move: Move => holds(move) }
    def number(width: Int)(value: Move => Option[Int]): UInt =
      Vec.tabulate(width)(bit => flag(value(_).exists(BigInt(_).testBit(bit)))).asBits.asUInt
    def from(source: PartialFunction[Source, Boolean]) =
      flag(_.sources.collect(source).contains(true))
    def to(sink: PartialFunction[Sink, Boolean]) = flag(_.sinks.collect(sink).contains(true))
    def usesList(list: Positions) = stepFlag {
      case ReadPositions(used) => used == list
      case Sample(used)        => used == list
      case move: Move          => swept(move).exists(_.list == list)
    }
    def describe(access: Access, place: Move => Option[Place]): Unit = {
      access.used := flag(place(_).nonEmpty)
      access.column := number(2)(place(_).map(_.column))
      access.block := number(2)(place(_).flatMap(_.block))
    }

    val control = Control()
    control.ends := stepFlag(_ == End)
    control.moves := flag(_ => true)
    control.readsPositions := stepFlag(_.isInstanceOf[ReadPositions])
    control.samples := stepFlag(_.isInstanceOf[Sample])
    control.ofH1 := usesList(H1)
    control.ofError := usesList(Error)

    control.isBlock := flag(_.isBlock)
    for (bank <- Seq(MainBank, SideBank)) {
      describe(control.reads(bank), _.reads.find(_.bank == bank))
      describe(control.writes(bank), _.writes.find(_.bank == bank))
    }
    control.readsSigmaIfRejected := flag(_.reads.contains(MessageOrSigma))

    control.fromOperands := from(_ == Operand)
    control.fromDigest := from(_ == Digest)
    control.fromInverter := from(_ == Inverse)
    control.fromOne := from(_ == One)
    control.fromProduct := from(_.isInstanceOf[Times])
    control.fromFlips := from(_.isInstanceOf[Flips])
    control.sweptSlot := number(1)(swept(_).map(_.slot.number))
    control.inFirstPass := from { case flips: Flips => flips.pass == FirstPass }
    control.inBlackPass := from { case flips: Flips => flips.pass == BlackPass }
    control.inGrayPass := from { case flips: Flips => flips.pass == GrayPass }

    control.toLanes := to(_.isInstanceOf[Slot])
    control.storedSlot := number(1)(_.sinks.collectFirst { case slot: Slot => slot.number })
    control.toInverter := to(_ == Invert)
    control.toResults := to(_ == Result)
    control.toWeight := to(_ == Weigh)
    control.toSponge := to { case Seed | Hash(_, _) => true }
    control.opensSponge := to { case Seed | Hash(true, _) => true }
    control.closesSponge := to { case Seed | Hash(_, true) => true }
    control.seeds := to(_ == Seed)
    control.rejectsUnlessZero := to(_ == RejectUnlessZero)
    control.rejectsPadding := to(_ == RejectPadding)
    control
  }

  private def swept(move: Move): Option[Swept] = move.sources.collectFirst { case s: Swept => s }
}
