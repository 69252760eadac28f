package bike.kem

import bike.kem.Step._
import spinal.core._

/** A step's use of one port of a bank. */
private[kem] case class BankUse() extends Bundle {
  val used = Bool()
  val column = UInt(2 bits)
  val block = UInt(2 bits)

  /** The place is `Top`, whose bank and column the key tree knows. */
  val atTop = Bool()
}

/** A list of positions: H0, if neither is set. */
private[kem] case class ListName() extends Bundle {
  val ofH1, ofError = Bool()
}

/** The current step, as control signals for each part of a [[Worker]]. They hold until the step has
  * finished.
  */
private[kem] case class Control(counterBits: Int, withV52: Boolean) extends Bundle {
  val ends = Bool()

  /** A bit for each of `Shared.all`. */
  val holds = Vec(Bool(), Shared.all.size)

  val jump = new Bundle {

    /** A bit for each of `Condition.all`. */
    val condition = Bits(Condition.all.size bits)
    val unless = Bool()
    val target = UInt(counterBits bits)
  }

  val group = new Bundle {

    /** A bit for each of `Turn.all`. */
    val turn = Bits(Turn.all.size bits)
    val awaitsOperand = Bool()
  }

  val port = new Bundle {
    val takesOperands, givesResults = Bool()
  }

  val mover = new Bundle {
    val moves, isBlock = Bool()
  }

  val banks = new Bundle {
    val reads, writes = Vec(BankUse(), 2)
    val readsSigmaIfRejected = Bool()
  }

  val filling = new Bundle {
    val list = ListName()
    val reads, samples, enters = Bool()
  }

  val hash = new Bundle {
    val opens, absorbs, closes, seeds, digests = Bool()
  }

  val decoder = new Bundle {
    val stores, storesOne, weighs = Bool()
    val storedSlot = UInt(1 bits)
    val thirds = withV52 generate UInt(2 bits)
  }

  val sweep = new Bundle {
    val multiplies, flips = Bool()
    val list = ListName()
    val slot = UInt(1 bits)
    val inFirstPass, inBlackPass, inGrayPass = Bool()
  }

  val inverter = new Bundle {
    val loads, unloads = Bool()
  }

  val rejects = new Bundle {
    val unlessZero, padding = Bool()
  }
}

private[kem] object Control {

  /** The signals of step number `counter`. Each is a constant with one bit per step. */
  def of(steps: Seq[Step], counter: UInt, withV52: Boolean): Control = {
    def table(holds: Int => Boolean): Bool = {
      val bits = steps.indices.filter(holds).foldLeft(BigInt(0))(_.setBit(_))
      if (bits == 0) False else B(bits, 1 << counter.getWidth bits)(counter)
    }
    def stepFlag(holds: PartialFunction[Step, Boolean]): Bool =
      table(number => holds.lift(steps(number)).contains(true))
    def flag(holds: Move => Boolean): Bool = stepFlag { case move: Move => holds(move) }
    def number(width: Int)(value: Move => Option[Int]): UInt =
      Vec.tabulate(width)(bit => flag(value(_).exists(BigInt(_).testBit(bit)))).asBits.asUInt
    def from(source: PartialFunction[Source, Boolean]) =
      flag(_.sources.collect(source).contains(true))
    def to(sink: PartialFunction[Sink, Boolean]) = flag(_.sinks.collect(sink).contains(true))
    def name(signals: ListName)(list: PartialFunction[Step, Option[Positions]]): Unit = {
      signals.ofH1 := stepFlag(list.andThen(_.contains(H1)))
      signals.ofError := stepFlag(list.andThen(_.contains(Error)))
    }
    def describe(use: BankUse, bank: Int, places: Move => Seq[Place]): Unit = {
      def place(move: Move) = places(move).find(place => place != Top && place.bank == bank)
      use.used := flag(place(_).nonEmpty)
      use.column := number(2)(place(_).map(_.column))
      use.block := number(2)(place(_).flatMap(_.block))
      use.atTop := flag(places(_).contains(Top))
    }

    val control = Control(counter.getWidth, withV52)
    import control.{banks, decoder, filling, group, hash, inverter, mover, port, rejects, sweep}

    val held = Step.unitsHeld(steps)
    control.ends := stepFlag(_ == End)
    control.holds := Vec(Shared.all.map(unit => table(held(_).contains(unit))))

    control.jump.condition := Vec(Condition.all.map { condition =>
      stepFlag { case jump: Jump => jump.condition == condition }
    }).asBits
    control.jump.unless := stepFlag { case jump: Jump => jump.unless }
    val targets = steps.zipWithIndex.collect { case (jump: Jump, at) => at -> (at + jump.by) }.toMap
    for (bit <- control.jump.target.bitsRange)
      control.jump.target(bit) := table(targets.get(_).exists(BigInt(_).testBit(bit)))

    group.turn := Vec(Turn.all.map(turn => stepFlag(_ == turn))).asBits
    group.awaitsOperand := stepFlag(_ == AwaitOperand)

    port.takesOperands := from(_ == Operand)
    port.givesResults := to(_ == Result)

    mover.moves := flag(_ => true)
    mover.isBlock := flag(_.isBlock)

    for (bank <- Seq(MainBank, SideBank)) {
      describe(banks.reads(bank), bank, _.reads)
      describe(banks.writes(bank), bank, _.writes)
    }
    banks.readsSigmaIfRejected := flag(_.reads.contains(MessageOrSigma))

    name(filling.list) {
      case ReadPositions(list) => Some(list)
      case Sample(list)        => Some(list)
      case Enter(list)         => Some(list)
      case move: Move          => move.entered
    }
    filling.reads := stepFlag(_.isInstanceOf[ReadPositions])
    filling.samples := stepFlag(_.isInstanceOf[Sample])
    filling.enters := stepFlag {
      case Enter(_)   => true
      case move: Move => move.entered.nonEmpty
    }

    hash.opens := to { case Seed(true, _) | Hash(true, _) => true }
    hash.absorbs := to { case Seed(_, _) | Hash(_, _) => true }
    hash.closes := to { case Seed(_, true) | Hash(_, true) => true }
    hash.seeds := to(_.isInstanceOf[Seed])
    hash.digests := from(_ == Digest)

    decoder.stores := to(_.isInstanceOf[Slot])
    decoder.storesOne := from(_ == One)
    decoder.weighs := to(_.isInstanceOf[Weigh])
    decoder.storedSlot := number(1)(_.sinks.collectFirst { case slot: Slot => slot.number })
    if (withV52) decoder.thirds := number(2)(_.sinks.collectFirst { case Weigh(thirds) => thirds })

    sweep.multiplies := from(_.isInstanceOf[Times])
    sweep.flips := from(_.isInstanceOf[Flips])
    name(sweep.list) { case move: Move => swept(move).map(_.list) }
    sweep.slot := number(1)(swept(_).map(_.slot.number))
    sweep.inFirstPass := from { case flips: Flips => flips.pass == FirstPass }
    sweep.inBlackPass := from { case flips: Flips => flips.pass == BlackPass }
    sweep.inGrayPass := from { case flips: Flips => flips.pass == GrayPass }

    inverter.loads := to(_ == Invert)
    inverter.unloads := from(_ == Inverse)

    rejects.unlessZero := to(_ == RejectUnlessZero)
    rejects.padding := to(_ == RejectPadding)
    control
  }

  private def swept(move: Move): Option[Swept] = move.sources.collectFirst { case s: Swept => s }
}
