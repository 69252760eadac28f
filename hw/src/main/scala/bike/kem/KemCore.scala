package bike.kem

import bike.hash.{Sampler, Sponge, SpongeMode}
import bike.kem.Step.{MainBank, SideBank}
import bike.lanes.{LaneArray, RingShape, Wiper}
import bike.shell.Core
import spinal.core._
import spinal.lib._

/** The whole KEM: a sequencer, and the engines and memories that its programs share.
  *
  * Words travel on one bus, from a source and the two banks to any number of sinks. Each area below
  * joins one engine to that bus as the current step asks. docs/hardware/kem-core.md has the picture.
  *
  * Secrets choose RAM addresses and write enables, which take no time. They never choose a step or
  * a stall.
  */
class KemCore(config: KemConfig) extends Core {
  private val lanes = config.array

  val sequencer = new Sequencer
  val control = sequencer.io.control
  val starts = sequencer.io.starts
  sequencer.io.job << io.job.toFlowFire.map(_.kind)

  val job = new Area {
    val shape = RingShape.latch(lanes, io.job.r, io.job.fire)
    val d = RegNextWhen(io.job.d.resize(lanes.counterBits), io.job.fire, U(0))
    val t = RegNextWhen(io.job.t.resize(log2Up(config.maxT + 1)), io.job.fire, U(0))
    val slope = RegNextWhen(io.job.slope, io.job.fire)
    val offset = RegNextWhen(io.job.offset, io.job.fire)
  }

  val wiper = new Wiper(
    job.shape,
    start = starts && control.ends,
    Bank.Columns,
    fixedDepth = lanes.tableDepth max (Bank.Columns * Bank.BlockRows)
  )

  val mover = new Mover(lanes)
  val bus = mover.io.bus
  mover.io.shape := job.shape
  mover.io.start := starts && control.moves
  mover.io.isBlock := control.isBlock
  mover.io.wipe := wiper.active

  /** The step's list of positions. */
  val list = new Area {
    val firstRow = U(config.keyRows, lanes.rowBits bits).andMask(control.ofH1)
    val weight =
      Mux(control.ofError, job.t.resize(lanes.weightBits), job.d.resize(lanes.weightBits))
  }

  val array = new LaneArray(lanes)
  val sweeping = new Area {
    array.io.shape := job.shape
    array.io.wipe << wiper.walk(array.io.wipe.payload.getWidth)

    array.io.element.valid := bus.valid && control.toLanes
    array.io.element.data := bus.fragment
    array.io.element.slot := control.storedSlot
    array.io.element.ofOne := control.fromOne

    val wanted = control.fromProduct || control.fromFlips
    array.io.sweep.valid := starts && wanted
    array.io.sweep.firstRow := list.firstRow
    array.io.sweep.weight := list.weight
    array.io.sweep.slot := control.sweptSlot
    array.io.sweep.counting := control.fromFlips

    // As late as the flipper's decisions.
    val valid = RegNext(array.io.sums.valid, False)
    val product = RegNext(array.io.sums.planes.head)
    when(!control.fromProduct)(product := 0)
  }

  val sponge = new Sponge(config.fabric)
  val hashing = new Area {
    sponge.io.start.valid := (starts && control.opensSponge) || wiper.active
    sponge.io.start.payload := Mux(control.seeds, SpongeMode.shake256(), SpongeMode.sha3_384())

    val absorb = sponge.io.absorb
    val endsElement = bus.last && !control.isBlock
    absorb.valid := bus.valid && control.toSponge
    absorb.data := bus.fragment
    absorb.bytes := Mux(endsElement, (job.shape.lastBit >> 3) +^ 1, U(8))
    absorb.last := bus.last && control.closesSponge
  }

  val sampler = new Sampler(2 * config.maxR, config.maxT max config.maxD max 2)
  val marker = new Marker(lanes, sampler.io.draws.fragment)
  val sampling = new Area {
    sampler.io.wipe := wiper.active
    sampler.io.cmd.valid := starts && control.samples
    sampler.io.cmd.n := (job.shape.r << control.ofError.asUInt).resized
    sampler.io.cmd.k := list.weight.resized
    sampler.io.cmd.fresh := !control.ofH1
    sampler.io.random.valid := sponge.io.squeeze.valid && control.samples
    sampler.io.random.payload := sponge.io.squeeze.payload

    marker.io.r := job.shape.r
    marker.io.inSecondHalf := control.ofH1
    marker.io.wipe := wiper.active
    marker.io.draws << sampler.io.draws
  }

  /** Fills a list, from the operands or from the marker. */
  val filling = new Area {
    val position = array.io.position
    val missing = Reg(UInt(lanes.weightBits bits)) init 0
    val busy = missing =/= 0

    array.io.list.valid := starts && (control.readsPositions || control.samples)
    array.io.list.firstRow := list.firstRow
    array.io.list.isError := control.ofError
    when(position.fire)(missing := missing - 1)
    when(array.io.list.valid)(missing := list.weight)

    val takesOperand = control.readsPositions && busy
    position.valid := (takesOperand && io.operands.valid) || marker.io.position.valid
    position.payload :=
      Mux(control.samples, marker.io.position.payload, io.operands.payload.asUInt.resized)
  }

  val inverter = config.inverter.build()
  val inverting = new Area {
    inverter.io.wipe := False
    inverter.io.cmd.valid := starts && control.toInverter
    inverter.io.cmd.r := job.shape.r.resized
    inverter.io.operand.valid := bus.valid && control.toInverter
    inverter.io.operand.payload := bus.fragment
  }

  /** No signal but the address of the message depends on this. */
  val rejected = RegInit(False)
  val padding = bus.fragment & ~array.io.lastWordMask
  rejected.setWhen(bus.valid && control.rejectsUnlessZero && bus.fragment.orR)
  rejected.setWhen(bus.valid && control.rejectsPadding && bus.last && padding.orR)
  rejected.clearWhen(wiper.active)

  val banks = Seq(MainBank, SideBank).map { number =>
    val bank = new Bank(lanes)
    val read = CombInit(control.reads(number))
    if (number == SideBank)
      when(control.readsSigmaIfRejected && rejected)(read.block := Step.Sigma.block.get)

    bank.io.wipe << wiper.walk(Bank.addressBits(lanes))
    bank.io.advance := mover.io.advance
    bank.io.used := read.used
    bank.io.address := Bank.address(lanes, read, mover.io.readIndex)
    bank.io.write.valid := bus.valid && control.writes(number).used
    bank.io.write.address := Bank.address(lanes, control.writes(number), mover.io.busIndex)
    bank.io.write.data := bus.fragment
    bank
  }
  private val (main, side) = (banks(MainBank).io, banks(SideBank).io)

  val threshold = new Threshold(lanes)
  val flipper = new Flipper(lanes)
  val decoding = new Area {
    threshold.io.d := job.d
    threshold.io.slope := job.slope
    threshold.io.offset := job.offset
    threshold.io.wipe := wiper.active
    threshold.io.masked := control.inBlackPass || control.inGrayPass
    threshold.io.syndrome.valid := bus.valid && control.toWeight
    threshold.io.syndrome.payload := bus.payload

    flipper.io.control := control
    flipper.io.lastWordMask := array.io.lastWordMask
    flipper.io.flipFrom := threshold.io.flipFrom
    flipper.io.grayFrom := threshold.io.grayFrom
    flipper.io.sums := array.io.sums.payload
    flipper.io.wasBlack := main.word
    flipper.io.wasGray := side.word
    val gray = RegNext(flipper.io.gray)
    when(control.fromFlips)(side.write.data := gray)
  }

  marker.io.word := side.word
  when(control.samples) {
    side.used := True
    side.address := marker.io.address
    side.write << marker.io.write
  }

  val summing = new Area {
    val sum = mover.io.sum
    val squeeze = sponge.io.squeeze
    val inverse = inverter.io.rsp

    sum.payload := Seq(
      main.word,
      Mux(control.fromFlips, flipper.io.flips, side.word),
      sweeping.product,
      io.operands.payload.andMask(control.fromOperands),
      squeeze.payload.andMask(control.fromDigest),
      inverse.word.andMask(control.fromInverter)
    ).reduce(_ ^ _)

    private val awaited = Seq(
      sweeping.wanted -> sweeping.valid,
      control.fromOperands -> io.operands.valid,
      control.fromDigest -> squeeze.valid,
      control.fromInverter -> inverse.valid
    )
    sum.valid := awaited.map { case (wanted, valid) => valid || !wanted }.andR

    io.operands.ready :=
      (control.fromOperands && sum.ready) || (filling.takesOperand && filling.position.ready)
    squeeze.ready := (control.fromDigest && sum.ready) || sampler.io.random.ready
    inverse.ready := control.fromInverter && sum.ready
  }

  io.results.valid := bus.valid && control.toResults
  io.results.payload := bus.fragment
  bus.ready := !Seq(io.results, inverter.io.operand, sponge.io.absorb).map(_.isStall).orR

  sequencer.io.busy := mover.io.busy || array.io.busy || threshold.io.busy || filling.busy
  io.job.ready := sequencer.io.idle && !wiper.active && inverter.io.cmd.ready
}
