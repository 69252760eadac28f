package bike.shell

import bike.protocol.Protocol.Banks
import spinal.core._
import spinal.lib._

/** The job readers, as one. Where there are several they take the slots in turn, so that one job is
  * checked while another is fed, and offer their jobs in the same order.
  */
private[shell] class Readers(config: ShellConfig, slots: Stream[Slot], reads: Vec[Vec[RowRead]])
    extends Area {
  val all = Seq.fill(config.readers)(new JobReader(config))
  for ((reader, ports) <- all.zip(reads)) reader.io.reads <> ports

  val job = CheckedJob(config)

  /** The banks of the slots that have been taken, and not yet read. */
  val inUse = Bits(Banks bits)

  if (config.readers == 1) {
    all.head.io.slots << slots
    job <> all.head.io.job
    inUse := 0
  }

  val turns = (config.readers > 1) generate new Area {
    val held = StreamDispatcherSequential(slots, config.readers).map(_.halfPipe())
    for ((reader, slot) <- all.zip(held)) reader.io.slots << slot
    inUse := held.map(slot => UIntToOh(slot.bank).andMask(slot.valid)).reduce(_ | _)

    val turn = RegInit(B(1, config.readers bits))
    when(held.map(_.fire).orR)(turn := turn.rotateLeft(1))
    private def current[T <: Data](of: CheckedJob => T) = OhMux.or(turn, all.map(r => of(r.io.job)))

    // An offer waits until what it says has stood in these registers for a cycle.
    private def settled(valid: Bool) = History(valid, 3, init = False).andR
    job.ticket := RegNext(current(_.ticket))
    job.accepted.payload := RegNext(current(_.accepted.payload))
    job.accepted.valid := settled(current(_.accepted.valid))
    job.refused.valid := settled(current(_.refused.valid))
    job.operands.valid := all.map(_.io.job.operands.valid).orR
    job.operands.payload := current(_.operands.payload)

    for ((reader, index) <- all.zipWithIndex) {
      reader.io.job.accepted.ready := job.accepted.fire && turn(index)
      reader.io.job.refused.ready := job.refused.fire && turn(index)
      reader.io.job.operands.ready := job.operands.ready
    }
  }
}
