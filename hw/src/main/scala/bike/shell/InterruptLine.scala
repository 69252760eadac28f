package bike.shell

import spinal.core._

/** A user interrupt of the XDMA IP, for MSI.
  *
  * The kernel's handler reads the request to find the source, so the request must stay high until
  * the IP has acknowledged it and the host has cleared the cause. It fires once for each rise, so
  * it must then drop before the next.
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

  when(request)(request := !(acknowledged && cleared)) otherwise (request := io.cause)
  io.request := request
}
