package bike.shell

import bike.cores.CoreJob
import bike.protocol.Kind
import spinal.core._
import spinal.lib._

/** Joins the consecutive `PublicKey` jobs of a batch into groups, for a core that takes them.
  *
  * Keys join only if they have one r and one d, at which each is sure to have an inverse. Any other
  * key is a group of one. Refused jobs never come here, so they neither join a group nor end it.
  *
  * @param accepted
  *   steady for some cycles before it is valid
  * @param reading
  *   the banks that still have jobs to be read
  */
private[shell] class Grouper(config: ShellConfig, accepted: Stream[CoreJob], reading: Bits)
    extends Area {

  /** The port that got the last job still takes keys, so no other job may start. */
  val open = False

  /** The accepted job goes to that port now. */
  val joins = False

  /** Asks for the beat that closes the group. No operand passes meanwhile. */
  val closing = Event.setIdle()

  val grouping = (config.core.groupSize > 1) generate new Area {
    val isOpen = RegInit(False)
    val first = RegNextWhen(accepted.payload, !isOpen)
    val size = Reg(UInt(log2Up(config.core.groupSize + 1) bits))

    val isKey = accepted.isOneOf(Kind.PublicKey)
    val fits = RegNext(
      isKey && accepted.r === first.r && accepted.d === first.d && first.d.lsb &&
        config.core.groupRings.map(first.r === _).orR && size =/= config.core.groupSize
    )
    val batchGoesOn = reading(first.batch.asUInt)

    open.setWhen(isOpen)
    joins.setWhen(isOpen && batchGoesOn && accepted.valid && fits)
    closing.valid.setWhen(isOpen && (!batchGoesOn || (accepted.valid && !fits)))

    when(accepted.fire && isKey)(isOpen := True)
    when(closing.fire)(isOpen := False)
    when(joins)(size := size + 1)
    when(!isOpen)(size := 1)
  }
}
