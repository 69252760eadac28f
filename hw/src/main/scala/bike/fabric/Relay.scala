package bike.fabric

import spinal.core._

/** A register that synthesis must not merge with its twins: one branch of a tree that carries a
  * signal to many places. Vivado heeds the attribute, and Yosys the module's boundary.
  */
class Relay(width: Int) extends Component {
  val input = in Bits (width bits)
  val output = out(RegNext(input).addAttribute("keep", "true"))
}

object Relay {

  /** Signal by signal, so that a secret and a handshake never share a vector. */
  def apply[T <: Data](signal: T): T = {
    val copy = cloneOf(signal).setAsDirectionLess()
    for ((to, from) <- copy.flatten.zip(signal.flatten)) {
      val relay = new Relay(widthOf(from))
      relay.setCompositeName(to, "relay", weak = true)
      relay.input := from.asBits
      to.assignFromBits(relay.output)
    }
    copy
  }
}
