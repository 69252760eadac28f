package bike.shell

import spinal.core._

/** A user interrupt of the XDMA IP, for MSI.
  *
  * The kernel's handler reads the request to find the source, so the request must stay high until
  * the IP has acknowledged it and the host has cleared the cause. It fires once for each rise, so
  * it must then drop before the next. The IP's guide gives no least time for that, and a gap that it
  * missed would be the end of interrupts, so the gap is long.
  */
class InterruptLine extends Component {
  val io = new Bundle {
    val cause = in(Bool())

    /** The host has dealt with one cause, though another may remain. */
    val served = in(Bool())
    val request = out(Bool())
    val acknowledge = in(Bool())
  }

  val request = RegInit(False)
  val acknowledged = RegInit(False) setWhen (io.acknowledge) clearWhen (!request)
  val cleared = RegInit(False) setWhen (io.served || !io.cause) clearWhen (!request)
  val gapLeft = Reg(UInt(log2Up(InterruptLine.GapCycles) bits)) init (0)

  when(request) {
    request := !(acknowledged && cleared)
    gapLeft := InterruptLine.GapCycles - 1
  } elsewhen (gapLeft =/= 0) {
    gapLeft := gapLeft - 1
  } otherwise {
    request := io.cause
  }
  io.request := request
}

object InterruptLine {
  val GapCycles = 16
}
