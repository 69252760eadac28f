package bike.kem

import bike.cores.CoreIo
import bike.kem.Step._
import bike.lanes.{RingShape, Wiper}
import bike.protocol.Kind
import bike.protocol.Protocol.WordBits
import spinal.core._
import spinal.lib._

/** Runs the program of one job, or of one group of keys, on two banks of its own and the units that
  * it holds.
  *
  * Words travel on one bus, from a source and the two banks to any number of sinks. Each area below
  * joins one part to that bus as the current step asks. What a unit gives is masked by the step,
  * so no register here ever takes another worker's words. The last three areas are optional, and hold
  * all that v5.2, a hash unit and a tile add. What they assign overrides the areas before them.
  *
  * Secrets choose RAM addresses and write enables, which take no time. They never choose a step or
  * a stall.
  */
private[kem] class Worker(config: KemConfig) extends Component {
  private val lanes = config.array

  val io = new Bundle {
    val port = slave(CoreIo(config))
    val decoder = master(DecoderLink(config))
    val hash = config.hashes generate master(HashLink(config))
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
    fixedDepth = ElementBank.Columns * ElementBank.BlockRows
  )

  val mover = new Mover(lanes)
  val bus = mover.io.bus
  mover.io.shape := job.shape
  mover.io.start := starts && control.mover.moves
  mover.io.isBlock := control.mover.isBlock
  mover.io.wipe := wiper.active

  private val claims = Seq(TheDecoder -> io.decoder.claim, TheInverter -> io.inverter.claim) ++
    Option(io.hash).map(TheHash -> _.claim)
  for ((unit, claim) <- claims) claim.wanted := control.holds(Shared.all.indexOf(unit))
  val awaitsUnit = claims.map { case (_, claim) => claim.wanted && !claim.granted }.orR

  /** Counts off the positions of a list, and sends them to the lanes. */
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
    position.valid := takesOperand && operands.valid
    position.payload := operands.word.asUInt.resized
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

  val gray = RegNext(io.decoder.swept.gray)
  when(!control.sweep.flips)(gray := 0) otherwise (side.write.data := gray)

  val port = new Area {
    val offered = Stream(Bits(WordBits bits))
    offered.valid := operands.valid
    offered.payload := operands.word
    val operand = Gearbox.join(offered, job.shape, mover.io.sumIsLast)
    operand.ready := control.port.takesOperands && mover.io.sum.ready
    operands.ready := offered.ready || filling.takesOperand

    val result = cloneOf(bus)
    result.valid := bus.valid && control.port.givesResults
    result.payload := bus.payload
    results << Gearbox.split(result, job.shape)
  }

  val summing = new Area {
    val sum = mover.io.sum
    val swept = io.decoder.swept
    val digest = B(0, lanes.wordBits bits)

    /** The masked passes are confined to the black set, which is the guess, or to the gray set. */
    val flips = swept.word & main.word.orMask(!control.sweep.inBlackPass) &
      side.word.orMask(!control.sweep.inGrayPass)

    sum.payload := Seq(
      main.word,
      Mux(control.sweep.flips, flips, side.word),
      swept.word.andMask(control.sweep.multiplies),
      port.operand.payload.andMask(control.port.takesOperands),
      digest,
      io.inverter.inverse.payload.andMask(control.inverter.unloads)
    ).reduce(_ ^ _)

    private val awaited = Seq(
      decoding.sweeps -> swept.valid,
      control.port.takesOperands -> port.operand.valid,
      control.inverter.unloads -> io.inverter.inverse.valid
    )
    sum.valid := awaited.map { case (wanted, valid) => valid || !wanted }.andR
  }

  bus.ready := !port.result.isStall && !io.inverter.operand.isStall

  val waits = RegNext(filling.busy || awaitsUnit, False)
  sequencer.io.busy := mover.io.busy || io.decoder.busy || waits

  val clean = CombInit(!wiper.active && !claims.map(_._2.tainted).orR)
  io.port.job.ready := RegNext(sequencer.io.idle && clean && !io.port.job.fire, False)

  val v52 = config.withV52 generate new Area {
    private val (offered, order) = (io.port.job, io.decoder.order.v52)
    order.chosen := RegNextWhen(offered.isOneOf(Kind.ofV52: _*), offered.fire)
    order.margin := RegNextWhen(offered.margin, offered.fire)
    order.thirds := control.decoder.thirds
  }

  val hashing = config.hashes generate new Hashing(this, config)
  val keeping = config.isTile generate new Keeping(this, config)
}
