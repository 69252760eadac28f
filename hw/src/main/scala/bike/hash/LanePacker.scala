package bike.hash

import spinal.core._
import spinal.lib._

/** Up to eight bytes of a message, the first in the low bits. */
final case class MessageBeat() extends Bundle {
  val data = Bits(64 bits)

  /** From 1 to 8. The bytes after them are ignored. */
  val bytes = UInt(4 bits)
}

private final case class PackedLane() extends Bundle {
  val data = Bits(64 bits)

  /** The message has ended in this lane or before it. */
  val padded = Bool()
}

/** Packs beats of any length into whole lanes, one a cycle. After the last beat it appends the
  * suffix byte, and then zeros for ever.
  */
private class LanePacker extends Component {
  val io = new Bundle {
    val message = slave(Stream(Fragment(MessageBeat())))

    /** The domain bits and the first bit of the padding. */
    val suffix = in(Bits(8 bits))
    val lanes = master(Stream(PackedLane()))

    /** Forgets the message and awaits a new one. */
    val clear = in(Bool())
  }

  private val advances = !io.lanes.isStall

  private val ended, suffixSent = Reg(Bool())
  io.message.ready := advances && !ended
  ended.setWhen(io.message.lastFire)

  private val beat = RegNextWhen(io.message.fragment, advances)
  private val beatValid = RegNextWhen(io.message.valid || ended, advances)
  private val beatPadded = RegNextWhen(ended, advances)
  when(advances && ended) {
    beat.data := io.suffix.andMask(!suffixSent).resized
    beat.bytes := 8
    suffixSent := True
  }

  /** The first `filled` bytes of `pending` are the start of the next lane. */
  private val pending = Reg(Vec(Bits(8 bits), 7))
  private val filled = Reg(UInt(3 bits))
  private val total = filled + beat.bytes
  private val completesLane = total.msb

  private val aligned = beat.data.rotateLeft(filled << 3).subdivideIn(8 bits)
  private val merged = pending.indices.map(i => Mux(filled > i, pending(i), aligned(i)))
  when(advances && beatValid) {
    filled := total.resized
    for (i <- pending.indices) when(completesLane || filled <= i)(pending(i) := aligned(i))
  }

  private val lane = Reg(PackedLane())
  private val laneValid = RegNextWhen(beatValid && completesLane, advances)
  when(advances) {
    lane.data := aligned.last ## Cat(merged)
    lane.padded := beatPadded
  }
  io.lanes.valid := laneValid
  io.lanes.payload := lane

  // The payload of an idle stream may be anybody's secret.
  when(advances && !ended && !io.message.valid)(beat.clearAll())
  when(io.clear) {
    Seq(ended, suffixSent, beat, beatValid, beatPadded, pending, filled, lane, laneValid)
      .foreach(_.clearAll())
  }
}
