package bike.shell

import bike.cores.CoreIo
import bike.protocol.Registers._
import bike.protocol.{Protocol, Registers}
import spinal.core._
import spinal.lib._
import spinal.lib.bus.amba4.axi.Axi4
import spinal.lib.bus.amba4.axilite.AxiLite4

/** What the XDMA IP, or a bridge in its place, connects to. */
case class HostIo(config: ShellConfig) extends Bundle {
  val registers = slave(AxiLite4(config.registerBus))
  val memory = slave(Axi4(config.memoryBus))
  val interruptRequest = out(Bool())
  val interruptAcknowledge = in(Bool())

  /** A bank is busy or wiping. For a light, and for a simulator to know when it may rest. */
  val working = out(Bool())
}

/** The board's side of `docs/internals/protocol.md`: all between the host's buses and the cores.
  *
  * A soft reset resets the dispatcher and the cores, and wipes the banks. It does not touch the two
  * bus ports, so transfers that are under way end as usual.
  */
class Shell(config: ShellConfig) extends Component {
  val io = new Bundle {
    val host = HostIo(config)
    val cores = Vec.fill(config.ports)(master(CoreIo(config.core)))

    /** The cores' synchronous reset, from a register. */
    val coreReset = out(Bool())

    /** The cores have no sound clock. That is a soft reset, for as long as it lasts. */
    val clockLost = in(Bool())

    /** As the register shows it. */
    val temperature = in(UInt(Temperature.kelvin16.width bits))
  }

  val registers = new RegisterPort(io.host.registers)
  val banks = Seq.fill(Protocol.Banks)(new Bank(config))

  val identity = new Area {
    private val core = config.core
    registers.show(Magic, U(Protocol.Magic))
    registers.show(Version, U(Protocol.Version))
    registers.show(ClockKhz, U(config.clockKhz))
    registers.show(Build, U(Stamp.Blank, 32 bits))
    registers.showText(Image, config.image)
    registers.showFields(
      Features,
      Features.kinds -> U(core.kinds.map(1 << _.code).sum),
      Features.cores -> U(config.ports)
    )
    registers.showFields(
      RingLimits,
      RingLimits.minR -> U(core.minR),
      RingLimits.maxR -> U(core.maxR)
    )
    registers.showFields(
      WeightLimits,
      WeightLimits.maxD -> U(core.maxD),
      WeightLimits.maxT -> U(core.maxT)
    )
    registers.showFields(
      BankSize,
      BankSize.jobLines -> U(config.jobLines),
      BankSize.resultLines -> U(config.resultLines)
    )
  }

  val owner = new Area {
    val written = registers.writesTo(Owner)
    val id = RegNextWhen(written.payload, written.valid) init (0)
    val changes = written.valid && written.payload =/= id
    registers.show(Owner, id)
  }

  val softReset = new Area {
    val requested = owner.changes || registers.writesTo(Reset).valid || io.clockLost
    val cyclesLeft = Reg(UInt(log2Up(Shell.ResetCycles + 1) bits)) init (Shell.ResetCycles)
    val asserted = RegNext(requested || cyclesLeft =/= 0) init (True)
    val allClean = io.cores.map(_.job.ready).andR && banks.map(_.io.clean).andR
    val underWay = RegInit(True) clearWhen (!asserted && allClean) setWhen (requested)
    when(cyclesLeft =/= 0)(cyclesLeft := cyclesLeft - 1)
    when(requested)(cyclesLeft := Shell.ResetCycles)

    // The banks leave their wiping state a cycle after `underWay` falls.
    val shown = underWay || RegNext(underWay, init = True)
    io.coreReset := asserted
  }

  val dispatcher = ClockDomain.current.copy(reset = softReset.asserted)(new Dispatcher(config))
  dispatcher.io.cores <> io.cores

  val doorbell = new Area {
    val written = registers.writesTo(Doorbell)
    val batches = dispatcher.io.batches
    batches.bank := Fields.extract(written.payload, Doorbell.bank)
    batches.jobs := Fields.extract(written.payload, Doorbell.jobs)
    batches.jobLines := Fields.extract(written.payload, Doorbell.jobLines)
    batches.resultLines := Fields.extract(written.payload, Doorbell.resultLines)
    batches.valid := written.valid && banks.map(_.io.idle).read(batches.bank)
  }
  val acknowledged = registers.writesTo(Acknowledge).map(Fields.extract(_, Acknowledge.bank))

  val memoryPort = new MemoryPort(config)
  memoryPort.io.bus <> io.host.memory

  val overruns = Reg(Bits(Protocol.Banks bits)) init (0)
  for ((bank, index) <- banks.zipWithIndex) {
    bank.io.hostWrite << memoryPort.io.writes(index)
    bank.io.hostRead <> memoryPort.io.reads(index)
    for ((read, reader) <- bank.io.jobReads.zip(dispatcher.io.jobReads)) read <> reader(index)
    bank.io.resultWrite << dispatcher.io.resultWrites(index)
    bank.io.start := doorbell.batches.valid && doorbell.batches.bank === index
    bank.io.inUse := dispatcher.io.inUse(index)
    bank.io.acknowledge := acknowledged.valid && acknowledged.payload === index
    bank.io.abandon := softReset.underWay
    overruns(index).setWhen(dispatcher.io.overrun.valid && dispatcher.io.overrun.payload === index)
    overruns(index).clearWhen(!bank.io.busy && !bank.io.done)
  }

  val interrupt = new Area {
    private val enable = Registers.Interrupt.enable
    val written = registers.writesTo(Registers.Interrupt)
    val enabled = RegNextWhen(written.payload(enable.shift), written.valid) init (False)
    enabled.clearWhen(softReset.requested)
    registers.showFields(Registers.Interrupt, enable -> enabled)

    val line = new InterruptLine
    line.io.cause := enabled && banks.map(_.io.done).orR
    line.io.served := acknowledged.valid
    line.io.acknowledge := io.host.interruptAcknowledge
    io.host.interruptRequest := line.io.request
  }

  val status = new Area {
    val ofBanks = Status.bank.zip(banks.map(_.io.state)) ++ Status.overrun.zip(overruns.asBools)
    val ofBoard = Seq(
      Status.resetting -> softReset.shown,
      Status.owner -> owner.id.takeLow(Status.owner.width)
    )
    registers.showFields(Status, ofBanks ++ ofBoard: _*)
    registers.showFields(Temperature, Temperature.kelvin16 -> io.temperature)
    registers.show(Jobs, Counter(32 bits, dispatcher.io.resultWritten).value)
    registers.show(Cycles, Counter(32 bits, banks.map(_.io.busy).orR).value)
    io.host.working := softReset.shown || banks.map(bank => !bank.io.idle && !bank.io.done).orR
  }
}

object Shell {

  /** Long enough for a synchronizer into a core clock several times slower than the bus's. */
  val ResetCycles = 31
}
