package bike.kem

import bike.cores.CoreIo
import bike.hash.SpongeMode
import bike.kem.Step._
import bike.lanes.{RingShape, Wiper}
import bike.protocol.Kind
import spinal.core._
import spinal.lib._

/** Runs the program of one job, or of one group of keys, on two banks of its own and the units that
  * it holds.
  *
  * Words travel on one bus, from a source and the two banks to any number of sinks. Each area below
  * joins one part to that bus as the current step asks. What a unit gives is masked by the step,
  * so no register here ever takes another worker's words. The last two areas are optional, and hold
  * all that v5.2 and a tile add.
  *
  * Secrets choose RAM addresses and write enables, which take no time. They never choose a step or
  * a stall.
  */
private[kem] class Worker(config: KemConfig) extends Component {
  private val lanes = config.array

  val io = new Bundle {
    val port = slave(CoreIo(config))
    val decoder = master(DecoderLink(config))
    val hash = master(HashLink(config))
    val inverter = master(InverterLink(config))
  }
  import io.port.{operands, results}

  val sequencer = new Sequencer(config)
  val control = sequencer.io.control
  val starts = sequencer.io.starts
  sequencer.io.job << io.port.job.toFlowFire.map(_.kind)
  sequencer.io.taken := False

  val job = new Area {
    private val offered = io.port.job
    val shape = RingShape.latch(lanes, offered.r, offered.fire)
    val d = RegNextWhen(offered.d.resize(lanes.counterBits), offered.fire, U(0))
    val t = RegNextWhen(offered.t.resize(log2Up(config.maxT + 1)), offered.fire, U(0))
    val slope = RegNextWhen(offered.slope, offered.fire)
    val offset = RegNextWhen(offered.offset, offered.fire)
    val batch = RegNextWhen(offered.batch, offered.fire, False)
    val decodes = RegNextWhen(
      offered.isOneOf(Kind.Decode, Kind.DecodeV5_2, Kind.Decaps, Kind.DecapsV5_2),
      offered.fire,
      False
    )

    def weightOf(list: ListName): UInt =
      Mux(list.ofError, t.resize(lanes.weightBits), d.resize(lanes.weightBits))
  }
  private def firstRowOf(list: ListName) = U(config.keyRows, lanes.rowBits bits).andMask(list.ofH1)

  val wiper = new Wiper(
    job.shape,
    start = starts && control.ends,
    ElementBank.Columns,
    fixedDepth = ElementBank.Columns * ElementBank.fixedRows(config)
  )

  val mover = new Mover(lanes)
  val bus = mover.io.bus
  mover.io.shape := job.shape
  mover.io.start := starts && control.mover.moves
  mover.io.isBlock := control.mover.isBlock
  mover.io.wipe := wiper.active

  private val claims = Seq(io.decoder.claim, io.hash.claim, io.inverter.claim)
  for ((claim, wanted) <- claims.zip(control.holds)) claim.wanted := wanted
  val awaitsUnit = claims.map(claim => claim.wanted && !claim.granted).orR

  val hashing = new Area {
    import io.hash.{message, order}
    order.start.valid := starts && control.hash.opens
    order.start.payload := Mux(control.hash.seeds, SpongeMode.shake256(), SpongeMode.sha3_384())
    order.digests := starts && control.hash.digests

    val endsElement = bus.last && !control.mover.isBlock
    message.valid := bus.valid && control.hash.absorbs
    message.data := bus.fragment
    message.bytes := Mux(endsElement, (job.shape.lastBit >> 3) +^ 1, U(8))
    message.last := bus.last && control.hash.closes

    order.sample.valid := starts && control.filling.samples
    order.sample.n := (job.shape.r << control.filling.list.ofError.asUInt).resized
    order.sample.k := job.weightOf(control.filling.list).resized
    order.sample.fresh := !control.filling.list.ofH1
  }

  val marker = new Marker(config, io.hash.draws.fragment)
  marker.io.r := job.shape.r
  marker.io.inSecondHalf := control.filling.list.ofH1
  marker.io.wipe := wiper.active
  marker.io.draws << io.hash.draws

  /** Counts off the positions of a list, and sends those of the operands or the marker to the lanes. */
  val filling = new Area {
    import control.filling.{enters, list, reads, samples}
    import io.decoder.order

    /** The list stays in the worker. */
    val keeps = False

    val opens = starts && (reads || samples || enters)
    val missing = Reg(UInt(lanes.weightBits bits)) init 0
    val passes = Bool()
    when(passes)(missing := missing - 1)
    when(opens)(missing := job.weightOf(list))

    val counts = job.decodes && !list.ofError
    val rests = RegNext(passes && counts && !keeps, False)
    val takes = missing =/= 0 && !rests
    val takesOperand = takes && reads

    val position = Flow(UInt(lanes.positionBits bits))
    position.valid := (takesOperand && operands.valid) || marker.io.position.valid
    position.payload := Mux(samples, marker.io.position.payload, operands.word.asUInt.resized)
    passes := position.valid

    order.list.valid := opens && !keeps
    order.list.firstRow := firstRowOf(list)
    order.list.isError := list.ofError
    order.list.counts := counts
    order.position << position

    val busy = opens || History(missing =/= 0, Lists.Latency, init = False).orR
  }

  val decoding = new Area {
    import io.decoder.order

    /** Slots A and B have changed their names. */
    val swapped = False

    order.batch := job.batch
    order.r := job.shape.r
    order.d := job.d
    order.slope := job.slope
    order.offset := job.offset

    order.word.data := bus.fragment
    order.word.slot := control.decoder.storedSlot ^ swapped.asUInt
    order.word.ofOne := control.decoder.storesOne
    order.last := bus.last
    order.stores := bus.valid && control.decoder.stores
    order.weighs := bus.valid && control.decoder.weighs

    val sweeps = control.sweep.multiplies || control.sweep.flips
    order.sweep.valid := starts && sweeps
    order.sweep.firstRow := firstRowOf(control.sweep.list)
    order.sweep.weight := job.weightOf(control.sweep.list)
    order.sweep.slot := control.sweep.slot ^ swapped.asUInt
    order.sweep.counting := control.sweep.flips
    order.inFirstPass := control.sweep.inFirstPass
    order.masked := control.sweep.inBlackPass || control.sweep.inGrayPass
  }

  io.inverter.start.valid := starts && control.inverter.loads
  io.inverter.start.payload := job.shape.r.resized
  io.inverter.operand.valid := bus.valid && control.inverter.loads
  io.inverter.operand.payload := bus.fragment

  /** No signal but the address of the message depends on this. */
  val rejected = RegInit(False)
  val padding = bus.fragment & ~RegNext(job.shape.lastWordMask)
  rejected.setWhen(bus.valid && control.rejects.unlessZero && bus.fragment.orR)
  rejected.setWhen(bus.valid && control.rejects.padding && bus.last && padding.orR)
  rejected.clearWhen(wiper.active)

  /** Where the step's use of a bank's port falls, for the word with this index. */
  class Site(wanted: BankUse, val index: UInt) extends Area {
    val use = CombInit(wanted)
    val address = CombInit(ElementBank.address(config, use, index))
  }

  val banks = for (number <- Seq(MainBank, SideBank)) yield new Area {
    val read = new Site(control.banks.reads(number), mover.io.readIndex)
    val write = new Site(control.banks.writes(number), mover.io.busIndex)

    val bank = new ElementBank(config)
    bank.io.wipe << wiper.walk(ElementBank.addressBits(config))
    bank.io.advance := mover.io.advance
    bank.io.used := read.use.used
    bank.io.address := read.address
    bank.io.write.valid := bus.valid && write.use.used
    bank.io.write.address := write.address
    bank.io.write.data := bus.fragment
  }
  private val (main, side) = (banks(MainBank).bank.io, banks(SideBank).bank.io)

  when(control.banks.readsSigmaIfRejected && rejected) {
    banks(SideBank).read.use.block := Sigma.block.get
  }

  val gray = RegNext(io.decoder.swept.gray)
  when(!control.sweep.flips)(gray := 0) otherwise (side.write.data := gray)

  marker.io.word := side.word
  when(control.filling.samples) {
    side.used := True
    side.address := marker.io.address
    side.write << marker.io.write
  }

  val summing = new Area {
    val sum = mover.io.sum
    val swept = io.decoder.swept

    /** The masked passes are confined to the black set, which is the guess, or to the gray set. */
    val flips = swept.word & main.word.orMask(!control.sweep.inBlackPass) &
      side.word.orMask(!control.sweep.inGrayPass)

    sum.payload := Seq(
      main.word,
      Mux(control.sweep.flips, flips, side.word),
      swept.word.andMask(control.sweep.multiplies),
      operands.word.andMask(control.port.takesOperands),
      io.hash.digest.payload.andMask(control.hash.digests),
      io.inverter.inverse.payload.andMask(control.inverter.unloads)
    ).reduce(_ ^ _)

    private val awaited = Seq(
      decoding.sweeps -> swept.valid,
      control.port.takesOperands -> operands.valid,
      control.hash.digests -> io.hash.digest.valid,
      control.inverter.unloads -> io.inverter.inverse.valid
    )
    sum.valid := awaited.map { case (wanted, valid) => valid || !wanted }.andR
  }

  operands.ready := (control.port.takesOperands && summing.sum.ready) || filling.takesOperand

  results.valid := bus.valid && control.port.givesResults
  results.payload := bus.fragment
  bus.ready := !Seq(results, io.inverter.operand, io.hash.message).map(_.isStall).orR

  val waits = RegNext(filling.busy || awaitsUnit, False)
  sequencer.io.busy := mover.io.busy || io.decoder.busy || waits

  val clean = CombInit(!wiper.active && !claims.map(_.tainted).orR)
  io.port.job.ready := RegNext(sequencer.io.idle && clean && !io.port.job.fire, False)

  val v52 = config.withV52 generate new Area {
    private val (offered, order) = (io.port.job, io.decoder.order.v52)
    order.chosen := RegNextWhen(offered.isOneOf(Kind.ofV52: _*), offered.fire)
    order.margin := RegNextWhen(offered.margin, offered.fire)
    order.thirds := control.decoder.thirds
  }

  /** A tile's worker walks the tree of a group of keys, and keeps its lists until it holds a decoder.
    * What is assigned here overrides the areas above.
    */
  val tile = config.isTile generate new Area {
    val tree = new KeyTree(config.groupSize)
    tree.io.turn := control.group.turn.andMask(starts)
    tree.io.clear := wiper.active
    decoding.swapped.setWhen(tree.io.swapped)

    private val conditions = Map[Condition, Bool](
      SeedFollows -> !operands.closes,
      KeysLeft -> tree.io.keysLeft,
      Splits -> tree.io.splits,
      Unfinished -> tree.io.unfinished
    )
    val holds = (control.jump.condition & B(Condition.all.map(conditions))).orR
    sequencer.io.taken.setWhen(holds =/= control.jump.unless)

    waits.setWhen(control.group.awaitsOperand && !operands.valid)
    operands.ready.setWhen(tree.io.turn(Turn.all.indexOf(CloseGroup)))

    for ((bank, number) <- banks.zipWithIndex) for (site <- Seq(bank.read, bank.write)) {
      when(site.use.atTop) {
        site.use.used := tree.io.depth.msb === Bool(number == SideBank)
        site.use.column := tree.io.depth.resized
      }
      if (number == MainBank)
        when(control.group.atSeed)(
          site.address := ElementBank.address(config, tree.io.key, site.index)
        )
    }

    val lists = new Lists(config)
    lists.io.key := tree.io.key.resized
    lists.io.ofH1 := control.filling.list.ofH1
    lists.io.open := filling.opens
    lists.io.write << filling.position
    lists.io.read := filling.takes && control.filling.enters
    lists.io.wipe := control.ends
    filling.keeps.setWhen(!control.filling.enters)
    filling.passes.setWhen(lists.io.read)
    io.decoder.order.position.removeAssignments() << lists.io.found
    clean.clearWhen(!lists.io.clean)
  }
}
