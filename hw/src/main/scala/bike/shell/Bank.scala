package bike.shell

import bike.protocol.{BankState, Registers}
import spinal.core._
import spinal.lib._

/** The jobs and results of one batch, and the state that says who may touch them.
  *
  * They are two memories with one writer and one reader each, so there is no path from the jobs to
  * the host's read channel. A bank that its owner has left with anything in it expires: it wipes
  * itself as if it had been acknowledged.
  */
class Bank(config: ShellConfig) extends Component {
  private val stateField = Registers.Status.bank.head

  val io = new Bundle {
    val hostWrite = slave(Flow(RowWrite(config, config.busBytes)))
    val hostRead = slave(RowRead(config))
    val jobReads = Vec.fill(config.readers)(slave(RowRead(config)))
    val resultWrite = slave(Flow(RowWrite(config, config.rowWords)))

    /** Only while idle. */
    val start = in(Bool())

    /** Some part of the shell or some core still works on this bank's batch. */
    val inUse = in(Bool())
    val acknowledge = in(Bool())

    /** Wipes from any state, and keeps the bank from becoming idle. */
    val abandon = in(Bool())

    val state = out(UInt(stateField.width bits))
    val idle, busy, done, clean = out(Bool())
  }

  val state = RegInit(Fields.literal(BankState.Wiping, stateField))
  private def enter(next: BankState): Unit = state := next.code
  io.state := state
  io.idle := state === BankState.Idle.code
  io.busy := state === BankState.Busy.code
  io.done := state === BankState.Done.code
  val wiping = state === BankState.Wiping.code

  val hostWrite = io.hostWrite.takeWhen(io.idle)
  val jobs = for (read <- io.jobReads.toSeq) yield {
    val copy = new WipedRam(config, config.bankBytes, config.busBytes)
    copy.io.write << hostWrite
    copy.io.read <> read
    copy.io.wipe := wiping
    copy
  }

  /** Cycles since the batch was done, or since the last write that no doorbell has followed. */
  val neglect = Reg(UInt(log2Up(config.expiryCycles) bits)) init 0
  val waits = io.done || (io.idle && !jobs.head.io.clean && !io.hostWrite.valid)
  val expires = RegNext(waits && neglect === config.expiryCycles - 1, False)
  neglect := (neglect + 1).andMask(waits)

  when((io.acknowledge || expires) && (io.idle || io.done))(enter(BankState.Wiping))
  when(io.start)(enter(BankState.Busy))
  when(io.busy && !io.inUse)(enter(BankState.Done))
  when(wiping && io.clean)(enter(BankState.Idle))
  when(io.abandon)(enter(BankState.Wiping))

  val results = new WipedRam(config, config.resultBytes, config.rowWords, config.ultraResults)
  results.io.write << io.resultWrite.takeWhen(io.busy)
  results.io.read.enable := io.hostRead.enable
  results.io.read.row := io.hostRead.row
  results.io.wipe := wiping
  // What counts is the state when the memory is read, a cycle after the address.
  val readable = Delay(io.done, RowRead.Latency - 1, when = io.hostRead.enable)
  io.hostRead.data := results.io.read.data.andMask(readable)

  io.clean := (results +: jobs).map(_.io.clean).andR
}
