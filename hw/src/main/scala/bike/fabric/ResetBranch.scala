package bike.fabric

import spinal.core._

/** Builds a part whose reset comes from a register of its own, a cycle late. Nested, these make a
  * tree, so that no one flip-flop has to reach a whole design.
  */
object ResetBranch {
  def apply[T](part: => T): T = {
    val trunk = ClockDomain.current
    trunk.copy(reset = Relay(trunk.isResetActive))(part)
  }
}
